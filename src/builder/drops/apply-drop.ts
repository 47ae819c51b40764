// Puts what was dropped into the library, as one step of Undo.
import { tidy } from '../../lists/check';
import { msg, type TeacherMessage } from '../../locales/teacher';
import { MAX_TITLE_LENGTH } from '../../publish/activity';
import { restored } from '../library/backup';
import { madeMessage, partsOf, restoredMessage } from '../library/commands';
import { draftLike, liveDrafts, type Draft, type Drafts, type MediaFile } from '../library/draft';
import { isEqual } from '../library/merge';
import { activityOf } from '../output/activity';
import { stem, waitingFiles, withFiles } from '../words/placing';
import type { ReadSource } from '../words/read-source';
import { withReading, withReplacement, withUpdate } from '../words/readings';
import { withFileInRow } from '../words/row-edits';
import { correctedBy, partFor, type Answer } from './question';
import type { Dropped } from './read-drop';

export interface Applied {
  changes: Drafts;
  /** The activities that the teacher will want to see now. */
  shown: string[];
  messages: TeacherMessage[];
}

const titleFor = ({ source }: ReadSource): string =>
  tidy(stem(source.name!).replaceAll('_', ' ')).slice(0, MAX_TITLE_LENGTH);

function asCategory(list: ReadSource): ReadSource {
  const category = titleFor(list);
  return { source: { ...list.source, category }, rows: list.rows.map((row) => ({ category, ...row })) };
}

const rowsRead = (lists: ReadSource[]): TeacherMessage =>
  msg('rowsRead', {
    count: lists.reduce((sum, { rows }) => sum + rows.length, 0),
  });

function placeLists(
  dropped: Dropped,
  answer: Answer,
  drafts: Drafts,
  open: Draft,
): { changed: Draft[]; messages: TeacherMessage[] } {
  const { lists } = dropped;
  if (!lists.length) return { changed: [], messages: [] };
  if (answer === 'replace')
    return { changed: [withReplacement(open, lists[0])], messages: [msg('listReplaced')] };
  if (answer === 'add') {
    const joined = (lists.length > 1 ? lists.map(asCategory) : lists).reduce(withReading, open);
    const title = open.title || (lists.length === 1 && !open.rows.length ? titleFor(lists[0]) : '');
    return { changed: [{ ...joined, title }], messages: [rowsRead(lists)] };
  }
  const updated: Drafts = {};
  const made = lists.flatMap((list) => {
    const corrected = answer === 'update' ? correctedBy(list, drafts, dropped) : [];
    for (const draft of corrected)
      updated[draft.id] = withUpdate(updated[draft.id] ?? draft, partFor(draft, list));
    if (corrected.length) return [];
    const draft = withReading({ ...draftLike(open), title: titleFor(list) }, list);
    return answer === 'split' ? partsOf(draft) : draft;
  });
  const count = Object.keys(updated).length;
  return {
    changed: [...Object.values(updated), ...made],
    messages: [
      ...(count ? [msg('listsUpdated', { count })] : []),
      ...(Object.values(updated).some(({ handouts }) => handouts.length) ? [msg('handOutAgain')] : []),
      ...(made.length ? [madeMessage(made.length)] : []),
    ],
  };
}

/** Each activity takes the files that match its words. The rest wait in the first. */
function placeMedia(files: MediaFile[], drafts: Draft[]): Draft[] {
  const matching = drafts.map((draft) => {
    const waiting = new Set(waitingFiles(withFiles(draft, files)));
    return files.filter((file) => !waiting.has(file));
  });
  const matched = new Set(matching.flat());
  return drafts.map((draft, at) => {
    const own = at ? matching[at] : files.filter((file) => matching[0].includes(file) || !matched.has(file));
    return own.length ? withFiles(draft, own) : draft;
  });
}

const isSameGame = (a: Draft, b: Draft): boolean =>
  isEqual(...([a, b].map((draft) => activityOf(draft, (ref) => ref)) as [unknown, unknown]));

/** `markRestored` gives a title to the backup's version of an activity that has changed since. */
export function applyDrop(
  dropped: Dropped,
  answer: Answer,
  drafts: Drafts,
  markRestored: (title: string) => string,
): Applied {
  const { files, games, backup, row } = dropped;
  const open = drafts[dropped.draft.id] ?? dropped.draft;
  const lists = placeLists(dropped, answer, drafts, open);
  const { messages } = lists;
  const known = games.map((game) => liveDrafts(drafts).find((draft) => isSameGame(draft, game)));
  const newGames = games.filter((_, at) => !known[at]);
  if (newGames.length) messages.push(madeMessage(newGames.length));
  else if (games.length) messages.push(msg('alreadyInLibrary'));

  let changed = [...lists.changed, ...newGames];
  const shown = [...changed, ...known.filter((draft) => !!draft)].map(({ id }) => id);
  if (files.length) {
    const isOnRow = !changed.length && open.rows.some(({ id }) => id === row);
    const others = dropped.isOnLibrary ? liveDrafts(drafts).filter(({ id }) => id !== open.id) : [];
    const takers = changed.length
      ? changed
      : [isOnRow ? withFileInRow(open, files[0], row!) : open, ...others];
    changed = placeMedia(isOnRow ? files.slice(1) : files, takers);
    const waiting = waitingFiles(changed[0]).filter((file) => files.includes(file)).length;
    const count = files.length - waiting;
    if (count) messages.push(msg('filesPlaced', { count }));
    if (waiting) messages.push(msg('filesWaiting', { count: waiting }));
  }
  if (backup) {
    const back = restored(drafts, backup, markRestored);
    messages.push(back.length ? restoredMessage(back.length) : msg('nothingToRestore'));
    changed = [...back, ...changed];
  }
  return { changes: Object.fromEntries(changed.map((draft) => [draft.id, draft])), shown, messages };
}
