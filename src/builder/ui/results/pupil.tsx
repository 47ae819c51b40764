// One pupil's attempts.
import { h, type VNode } from '@stencil/core';
import type { Attempt } from '../../results/attempts';
import { missedIn } from '../../results/summary';
import { Button, Select, type Choice } from '../controls';
import { dateIn, joined, percentIn, Sign, type SummaryProps } from './shared';

const MAX_NAMES = 500;
const MAX_ATTEMPTS = 100;

export function Pupil({ view, summary }: SummaryProps): VNode | null {
  const { t, display, show, edit, send } = view;
  const pupil = summary.pupils.find(({ key }) => key === display.pupil);
  if (!pupil) return null;
  const { key, name, attempts, counted, merged } = pupil;
  const close = (): void => show({ pupil: undefined });
  const others = [...summary.missing, ...summary.pupils].filter((other) => other.name && other !== pupil);
  const words = missedIn(counted);
  function remove({ id }: Attempt): void {
    close();
    edit({ type: 'removeResults', ids: [id] });
  }
  function merge(other: string): void {
    close();
    edit({ type: 'mergeNames', pairs: [[key, other]] });
  }
  return (
    <dialog key="pupil" class="pupil" aria-labelledby="pupil" onClose={close}>
      <div class="row">
        <h2 id="pupil" dir="auto">
          {name || t('No name')}
        </h2>
        <Button label={t('Close')} onPress={close} />
      </div>
      <ol>
        {attempts.slice(0, MAX_ATTEMPTS).map((attempt) => (
          <li key={attempt.id}>
            <b>{percentIn(view, attempt.percent)}</b>
            {` · ${dateIn(view, attempt)} `}
            {attempt === counted && attempts.length > 1 && <mark>{t('Counted')}</mark>}{' '}
            <Button class="link" label={t('Delete')} onPress={() => remove(attempt)} />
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
          label={t(
            'Make an activity of the {count} missed word|Make an activity of the {count} missed words',
            { count: words.length },
          )}
          onPress={() => send({ type: 'PRACTISE', words, name })}
        />
      </p>
      <Select
        label={t('This is the same pupil as')}
        value=""
        choices={[['', '—'], ...others.slice(0, MAX_NAMES).map((other): Choice => [other.name, other.name])]}
        onChange={merge}
      />
      <div>
        {[...merged].map(([own, given]) => (
          <p key={own}>
            <Button
              class="link"
              label={t('“{name}” is someone else', { name: given || t('No name') })}
              onPress={() => edit({ type: 'partName', key: own })}
            />
          </p>
        ))}
      </div>
    </dialog>
  );
}
