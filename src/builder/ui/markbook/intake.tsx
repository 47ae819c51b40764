// Where results are brought in, and what came of the last lot.
import { h, type VNode } from '@stencil/core';
import { unique } from '../../../core/collections';
import type { Intake } from '../../../markbook/intake/intake';
import { isTestPupil } from '../../../markbook/people/names';
import { withParts } from '../../class-page/parts';
import { liveActivities, nameOf } from '../../library/activity';
import { couldOwn } from '../../markbook/assignments';
import type { MarkbookProps } from '../../markbook/view';
import { Button, FileButton } from '../controls';
import { moreNotes } from '../more-notes';
import { factsIn } from './parts';

const MAX_LISTED = 50;
const MAX_ACTIVITIES = 3;

const Listed = <Item,>({
  view: { t },
  items,
  draw,
}: MarkbookProps & { items: Item[]; draw: (item: Item) => VNode }): VNode => (
  <ul tabindex="0">
    {items.slice(0, MAX_LISTED).map(draw)}
    {items.length > MAX_LISTED && <li>{moreNotes(t, items.length - MAX_LISTED)}</li>}
  </ul>
);

function Strays({ view, intake: { strays } }: MarkbookProps & { intake: Intake }): VNode | null {
  const { t, activities, send } = view;
  if (!strays.length) return null;
  const alike = liveActivities(withParts(activities)).flatMap((activity) => {
    const number = strays.filter(({ result }) => couldOwn(activity, result)).length;
    return number ? { activity, number } : [];
  });
  return (
    <div class="note warning">
      {t('codesOfUnknownActivity', { count: strays.length })}
      <Listed
        view={view}
        items={strays}
        draw={(stray) => (
          <li>
            {factsIn([
              view.nameOf(stray.result),
              view.percent(stray.result.percent / 100),
              view.moment(stray),
            ])}
          </li>
        )}
      />
      {alike.slice(0, MAX_ACTIVITIES).map(({ activity, number }) => (
        <Button
          label={t('countCodesIn', { number, name: nameOf(activity) })}
          onPress={() => send({ type: 'ADOPT_STRAYS', activity: activity.id })}
        />
      ))}
    </div>
  );
}

function Problems({ view, intake: { problems } }: MarkbookProps & { intake: Intake }): VNode | null {
  const { t } = view;
  if (!problems.length) return null;
  return (
    <div class="note warning">
      {t('notCounted')}
      <Listed
        view={view}
        items={problems}
        draw={({ file, line, text, name, reason }) => (
          <li>
            {factsIn([file, !!line && t('lineNumber', { line: String(line) }), name])}{' '}
            {text && (
              <code dir="ltr">{text.length > 24 ? `${text.slice(0, 12)}…${text.slice(-8)}` : text}</code>
            )}{' '}
            {t(reason)}
          </li>
        )}
      />
    </div>
  );
}

function Report({ view, intake }: MarkbookProps & { intake: Intake }): VNode {
  const { t, send } = view;
  const activities = withParts(view.activities);
  const { given, repeats, heldBack } = intake;
  const added = intake.added.filter(([id, count]) => count && activities[id]);
  const total = added.reduce((sum, [, count]) => sum + count, 0);
  const names = Object.values(given.activities).flatMap(({ results }) => results.map(({ name }) => name));
  const hasTrial = unique(names).some(isTestPupil);
  return (
    <div class="panel outcome">
      <Button class="link close" label={t('close')} onPress={() => send({ type: 'CLOSE_INTAKE' })} />
      <p>
        {added.length > MAX_ACTIVITIES
          ? `${t('resultsAdded', { count: total })} `
          : added.map(([id, count]) => [
              <b>
                <bdi>{t(nameOf(activities[id]))}</bdi>
              </b>,
              ` · ${t('resultsAdded', { count })} `,
            ])}
        {repeats > 0 && `${t('resultsKnown', { count: repeats })} `}
        {added.some(([id]) => activities[id].isDeleted) && `${t('resultsOfBinned')} `}
        {hasTrial && t('trialLeftOut')}
      </p>
      <p hidden={!heldBack.results && !heldBack.pupils}>
        {heldBack.results > 0 && `${t('resultsDeletedBefore', { count: heldBack.results })} `}
        {heldBack.pupils > 0 && `${t('pupilsDeletedBefore', { count: heldBack.pupils })} `}
        <Button class="link" label={t('bringBack')} onPress={() => send({ type: 'BRING_BACK' })} />
      </p>
      <Strays view={view} intake={intake} />
      <Problems view={view} intake={intake} />
    </div>
  );
}

export function Outcome({ view }: MarkbookProps): VNode {
  const { intake } = view;
  const hasNews =
    intake && [intake.added, intake.strays, intake.problems, intake.deleted].some(({ length }) => length);
  return <div role="status">{hasNews && <Report view={view} intake={intake} />}</div>;
}

export function ResultsBox({ view: { t, send }, isHidden }: MarkbookProps & { isHidden: boolean }): VNode {
  const bring = (files: File[]): void => send({ type: 'DROP', files, isResults: true });
  // A paste is taken at once. This is for a code that was typed, which stays there to be corrected.
  function addTyped({ target }: Event): void {
    const { value } = (target as Element).closest('section')!.querySelector('textarea')!;
    bring([new File([value], '')]);
  }
  return (
    <section class="panel intake" hidden={isHidden}>
      <h3>{t('addResults')}</h3>
      <label class="field">
        <span>{t('pasteResults')}</span>
        <textarea id="codes" rows={2} spellcheck={false} data-own-undo placeholder="CGR2…" />
      </label>
      <p class="row">
        <Button label={t('add')} onPress={addTyped} />
        <FileButton label={t('chooseFiles')} multiple onFiles={bring} />
        <small>{t('dropResultsHelp')}</small>
      </p>
    </section>
  );
}
