// Where results are brought in, and what came of the last lot.
import { h, type VNode } from '@stencil/core';
import { ANONYMOUS } from '../../../scores/rows';
import { nameOf } from '../../library/activity';
import { versionsOf } from '../../results/attempts';

import type { ViewProps } from '../../view';
import { Button, FileButton } from '../controls';
import { moreNotes } from '../more-notes';
import { dateIn, percentIn } from './shared';

const MAX_LISTED = 50;

function Listed({ view: { t }, items }: ViewProps & { items: (() => VNode)[] }): VNode {
  const more = items.length - MAX_LISTED;
  return (
    <ul>
      {items.slice(0, MAX_LISTED).map((item) => item())}
      {more > 0 && <li>{moreNotes(t, more)}</li>}
    </ul>
  );
}

function Strays({ view }: ViewProps): VNode | null {
  const { t, activity, pupils, editResults } = view;
  const [versions, placed] = [versionsOf(activity), new Set(pupils.results.map(({ id }) => id))];
  const strays = view.intake!.strays.filter(({ code }) => !placed.has(code));
  const alike = strays.filter(({ list }) => versions.has(list)).map(({ code }) => code);
  if (!strays.length) return null;
  return (
    <div class="note warning">
      {t('codesOfUnknownActivity', { count: strays.length })}
      <Listed
        view={view}
        items={strays.map((one) => () => (
          <li>
            <bdi>{one.player === ANONYMOUS ? t('noName') : one.player}</bdi>
            {` · ${percentIn(view, one.percent)} · ${dateIn(view, one)}`}
          </li>
        ))}
      />
      {alike.length > 0 && (
        <Button
          label={t('countCodesHere', { number: alike.length })}
          onPress={() => editResults({ type: 'addCodes', codes: alike })}
        />
      )}
    </div>
  );
}

function Outcome({ view }: ViewProps): VNode {
  const { t, activities, activity, send, show } = view;
  const { added, repeats, removed, problems } = view.intake!;
  const open = (id: string): void => {
    send({ type: 'OPEN', id });
    show({ screen: 'results' });
  };
  return (
    <div class="outcome">
      {added
        .filter(([id, count]) => count && activities[id])
        .map(([id, count]) => (
          <p>
            {id === activity.id ? (
              <b dir="auto">{t(nameOf(activity))}</b>
            ) : (
              <Button class="link" label={t(nameOf(activities[id]))} onPress={() => open(id)} />
            )}
            {` · ${t('resultsAdded', { count })}`}
          </p>
        ))}
      {added.some(([id]) => activities[id]?.isDeleted) && <p>{t('resultsOfBinned')}</p>}
      {repeats > 0 && <p>{t('resultsKnown', { count: repeats })}</p>}
      {removed > 0 && <p>{t('resultsDeletedBefore', { count: removed })}</p>}
      <Strays view={view} />
      {problems.length > 0 && (
        <div class="note warning">
          {t('notCounted')}
          <Listed
            view={view}
            items={problems.map(({ file, line, text, name, reason }) => () => (
              <li>
                <bdi>
                  {[file, line && t('lineNumber', { line: String(line) }), name].filter(Boolean).join(', ')}
                </bdi>{' '}
                {text && (
                  <code dir="ltr">{text.length > 24 ? `${text.slice(0, 12)}…${text.slice(-8)}` : text}</code>
                )}{' '}
                {t(reason)}
              </li>
            ))}
          />
        </div>
      )}
      <Button class="link" label={t('close')} onPress={() => send({ type: 'CLOSE_INTAKE' })} />
    </div>
  );
}

export function Intake({ view }: ViewProps): VNode {
  const { t, intake, send } = view;
  const bring = (files: File[]): void => send({ type: 'DROP', files, isResults: true });
  // A paste is taken at once. This is for a code that was typed, which stays there to be corrected.
  function addTyped({ target }: Event): void {
    const { value } = (target as Element).closest('section')!.querySelector('textarea')!;
    bring([new File([value], '')]);
  }
  return (
    <section class="panel intake">
      <label class="field">
        <span>{t('pasteResults')}</span>
        <textarea id="codes" rows={2} spellcheck={false} data-own-undo placeholder="CGR…" />
      </label>
      <p class="row">
        <Button label={t('add')} onPress={addTyped} />
        <FileButton label={t('chooseFiles')} multiple onFiles={bring} />
        <small>{t('dropResultsHelp')}</small>
      </p>
      <div role="status">{intake && <Outcome view={view} />}</div>
    </section>
  );
}
