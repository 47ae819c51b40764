// Joins the markbook to the library: a change to either that belongs with one to the other is one step of Undo.
import { tidy } from '../../lists/check';
import { msg, type TeacherMessage } from '../../locales/teacher';
import { EMPTY_MARKBOOK, type Audience, type Markbook } from '../../markbook/book';
import { peopleDeletedBy, type MarkbookEdit } from '../../markbook/edits';
import type { Intake } from '../../markbook/intake/intake';
import type { MarkbookChanged } from '../../markbook/machine';
import type { Word } from '../../markbook/marking/attempts';
import { withLikelySelves } from '../../markbook/people/deletion';
import { identify } from '../../markbook/people/identify';
import { MAX_TITLE_LENGTH } from '../../publish/activity';
import { languageOf, type Effects } from '../actors';
import { showing, type PageContext } from '../context';
import { withParts } from '../class-page/parts';
import { listed } from '../failures';
import { byId, labelOf, type Activities } from '../library/activity';
import type { Change } from '../library/commit';
import { handedOut, labelsOf } from '../library/handouts';
import { joinTitles } from '../library/titles';
import { withChanges } from '../storage/records';
import { translator } from '../translate';
import { withCells } from '../words/row-edits';
import { couldOwn } from './assignments';
import { alikeOf, listIdOf, recordsOf } from './lists';
import { activityOf, sourcesIn, rowsByLabel } from './next-lesson';
import { withResults } from './routing';
import { withoutNames } from './scrubbing';

/** The library's part of a step. */
export interface Along extends Change {
  /** The results are a backup's, whose activities are as they should be. */
  isRestoring?: boolean;
  staysOnScreen?: boolean;
}

export type BridgeEvent =
  | { type: 'EDIT_MARKBOOK'; edit: MarkbookEdit }
  | { type: 'MAKE_LESSON'; words: Word[]; audience?: Audience }
  /** The waiting codes that have this activity's words are counted as its own. */
  | { type: 'ADOPT_STRAYS'; activity: string }
  | MarkbookChanged<Along>;

type Do = Effects<PageContext>;

/** A correction and an accepted spelling go into the list, so that the next game has them too. */
function withWordChange(
  given: MarkbookEdit & { type: 'correct' | 'accept' },
  activities: Activities,
): [MarkbookEdit, Along?] {
  const edit = { ...given, alike: alikeOf(given.activity, activities) };
  const activity = activities[listIdOf(edit.activity, activities)];
  const row = activity && rowsByLabel({ ...activity, lastHandout: [] }).get(edit.label);
  if (!row || (edit.type === 'accept' ? edit.isReversed : !edit.to)) return [edit];
  const cells =
    edit.type === 'accept' ? { also: [...(row.also ?? []), edit.text] } : { answer: tidy(edit.to) };
  const next = withCells(activity, row.id, cells);
  const along = { changes: byId([next]), keepsScores: true };
  if (edit.type === 'accept') return [edit, along];
  return [{ ...edit, to: labelsOf(next.rows)[next.rows.findIndex(({ id }) => id === row.id)] }, along];
}

function withoutTitles(edit: MarkbookEdit & { id: string }, book: Markbook, activities: Activities): Along {
  const { changes, mentions } = withoutNames(
    activities,
    book,
    withLikelySelves(book, peopleDeletedBy(book, edit)),
  );
  const names = listed(mentions.map(labelOf));
  return { changes, failures: mentions.length ? [msg('nameStillIn', { names })] : [] };
}

export function editMarkbook({ read, send }: Do, given: MarkbookEdit): void {
  const [{ activities }, { book }] = [read('library'), read('markbook')];
  const [edit, along] =
    given.type === 'correct' || given.type === 'accept'
      ? withWordChange(given, activities)
      : given.type === 'deletePupil' || given.type === 'deleteClass'
        ? [given, withoutTitles(given, book, activities)]
        : [given];
  send('markbook', { type: 'APPLY', edit, along });
}

export function makeLesson({ read, send }: Do, ticked: Word[], audience?: Audience): void {
  const activities = sourcesIn(read('library').activities, ticked);
  const words = ticked.filter(({ activity }) => activity in activities);
  if (!words.length) return;
  const t = translator(languageOf(read('page')));
  const isOneWeek = words.every(
    ({ activity }) => activities[activity].id === activities[words[0].activity].id,
  );
  const title = isOneWeek ? activities[words[0].activity].title : '';
  const group = audience && 'group' in audience ? audience.group : '';
  const joined = joinTitles(title, t('practiceTitle'), title.split(' – ').includes(group) ? '' : group);
  const made = activityOf(words, activities, joined.slice(0, MAX_TITLE_LENGTH));
  const label = msg('activitiesAdded', { count: 1 });
  const along = { changes: byId([made]), label, messages: [label], openId: made.id };
  if (audience)
    send('markbook', { type: 'APPLY', edit: { type: 'setFor', activity: made.id, audience }, along });
  else send('library', { type: 'CHANGE', ...along });
  send('page', showing([made.id]));
}

export function adoptStrays({ read, send }: Do, id: string): void {
  const activity = withParts(read('library').activities)[id];
  const all = read('markbook').intake?.strays ?? [];
  const own = all.map(({ result }) => result).filter((result) => couldOwn(activity, result));
  const strays = all.filter(({ result }) => !couldOwn(activity, result));
  send('markbook', {
    type: 'TAKE_IN',
    delivery: { given: withResults(EMPTY_MARKBOOK, id, own), strays, problems: [] },
  });
}

/** The class that most of the new results are of. */
function classOf(book: Markbook, { given }: Intake): string | undefined {
  const sent = new Set(Object.values(given.activities).flatMap(({ results }) => results.map(({ id }) => id)));
  const counts = new Map<string, number>();
  for (const { classId, candidates, results } of identify(book).values()) {
    const id = classId || (candidates[0]?.classId ?? '');
    if ([...results.values()].flat().some((result) => sent.has(result.id)))
      counts.set(id, (counts.get(id) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => Number(!a[0]) - Number(!b[0]) || b[1] - a[1])[0]?.[0];
}

/** An activity that got results notes its list, so that the codes outlast its next edit. */
function afterIntake({ added }: Intake, along: Along, library: Activities): Change {
  const activities = withChanges(library, along.changes);
  const gainers = added.flatMap(([id, count]) =>
    count && !along.isRestoring ? recordsOf(id, activities) : [],
  );
  const count = added.reduce((sum, [, some]) => sum + some, 0);
  const messages: TeacherMessage[] = [
    ...(along.messages ?? []),
    ...(count ? [msg('resultsAdded', { count })] : []),
  ];
  const noted = byId(gainers.map((activity) => ({ ...handedOut(activity), isDeleted: false })));
  return {
    ...along,
    changes: { ...along.changes, ...noted },
    messages,
    label: messages[0] ?? msg('filesDropped'),
  };
}

export function takeChange({ read, send }: Do, news: MarkbookChanged<Along>): void {
  const { book, step, label, isQuiet, intake, along = { changes: {} } } = news;
  send('storage', { type: 'SAVE', book });
  const change = intake
    ? afterIntake(intake, along, read('library').activities)
    : { label, messages: label && !isQuiet ? [label] : [], ...along };
  if (change.label) send('library', { type: 'CHANGE', ...change, pupilStep: step });
  // What a backup could not bring back is told on the markbook's screen.
  const isShown = intake && (!along.staysOnScreen || intake.heldBack.results + intake.heldBack.pupils > 0);
  if (!news.classId && !isShown) return;
  const { place } = read('page').display;
  const classId = news.classId ?? classOf(book, intake!) ?? place.classId;
  send('page', { type: 'SHOW', display: { screen: 'markbook', page: 0, place: { view: 'table', classId } } });
}
