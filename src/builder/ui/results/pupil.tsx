// One pupil's attempts.
import { h, type VNode } from '@stencil/core';
import { MAX_NAME_LENGTH, tidyName } from '../../../scores/rows';
import type { Attempt } from '../../results/attempts';
import { keyOfResult } from '../../results/names';
import { missedIn } from '../../results/summary';
import { Button } from '../controls';
import { dateIn, joined, percentIn, Sign, type SummaryProps } from './shared';

const MAX_NAMES = 500;
const MAX_ATTEMPTS = 100;

export function Pupil({ view, summary }: SummaryProps): VNode | null {
  const { t, display, show, editResults, send } = view;
  const pupil = summary.pupils.find(({ key }) => key === display.pupil);
  if (!pupil) return null;
  const { key, name, attempts, counted, merged } = pupil;
  const close = (): void => show({ pupil: undefined });
  const others = [...summary.missing, ...summary.pupils].filter((other) => other.name && other !== pupil);
  const words = missedIn(counted);
  function remove({ id }: Attempt): void {
    close();
    editResults({ type: 'removeResults', ids: [id] });
  }
  function move(event: Event): void {
    event.preventDefault();
    const chosen = new FormData(event.target as HTMLFormElement);
    close();
    editResults({
      type: 'mergeNames',
      pairs: [[(chosen.get('which') as string) || key, tidyName(chosen.get('name') as string)]],
    });
  }
  return (
    <dialog key="pupil" class="pupil" aria-labelledby="pupil" onClose={close}>
      <div class="row">
        <h2 id="pupil" dir="auto">
          {name || t('noName')}
        </h2>
        <Button label={t('close')} onPress={close} />
      </div>
      <ol>
        {attempts.slice(0, MAX_ATTEMPTS).map((attempt) => (
          <li key={attempt.id}>
            <b>{percentIn(view, attempt.percent)}</b>
            {` · ${dateIn(view, attempt)} `}
            {attempt === counted && attempts.length > 1 && <mark>{t('counted')}</mark>}{' '}
            <Button class="link" label={t('delete')} onPress={() => remove(attempt)} />
            <ul>
              {[...(attempt.words ?? [])]
                .filter(([, { mark }]) => mark !== 'right')
                .map(([word, { mark, tries }]) => (
                  <li>
                    <Sign mark={mark} /> <bdi>{word}</bdi> <s>{joined(tries)}</s>
                  </li>
                ))}
            </ul>
          </li>
        ))}
      </ol>
      <p hidden={!words.length}>
        <Button
          class="primary"
          label={t('practiseMissed', { count: words.length })}
          onPress={() => send({ type: 'PRACTISE', words, name })}
        />
      </p>
      <form class="row" onSubmit={move}>
        <label class="field">
          <span>{t('samePupilAs')}</span>
          <input name="name" list="names" required maxLength={MAX_NAME_LENGTH * 2} autocomplete="off" />
        </label>
        <datalist id="names">
          {others.slice(0, MAX_NAMES).map((other) => (
            <option value={other.name} />
          ))}
        </datalist>
        <select name="which" aria-label={t('attempts')} hidden={attempts.length < 2}>
          <option value="">{t('everyAttempt')}</option>
          {attempts.slice(0, MAX_ATTEMPTS).map(({ id }, at) => (
            <option value={keyOfResult(id)}>{t('onlyAttempt', { number: at + 1 })}</option>
          ))}
        </select>
        <button>{t('merge')}</button>
      </form>
      <div>
        {[...merged].map(([own, given]) => (
          <p key={own}>
            <Button
              class="link"
              label={t('someoneElse', { name: given || t('noName') })}
              onPress={() => editResults({ type: 'partName', key: own })}
            />
          </p>
        ))}
      </div>
    </dialog>
  );
}
