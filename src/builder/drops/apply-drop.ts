// Puts what was dropped into the library, as one step of Undo.
import { msg, type TeacherMessage } from '../../locales/teacher';
import type { Markbook } from '../../markbook/book';
import { newCalendar } from '../class-page/calendar';
import { purposeFor } from '../class-page/parts';
import { pageOf, splitForPage } from '../class-page/placing';
import { withPurpose } from '../output/purposes';
import type { Settings } from '../storage/database';
import type { Translate } from '../translate';
import { withGames } from './games';
import { titleFor } from './list-title';
import { withPage } from './pages';
import { termUpdate, withTerm } from './term';
import { restore, type Library } from './restore';
import { madeMessage, partsOf, restoredMessage } from '../library/commands';
import {
  activityLike,
  byId,
  liveActivities,
  nameOf,
  type Activity,
  type Activities,
  type MediaFile,
} from '../library/activity';
import { isEqual } from '../../merge';

import { waitingFiles, withFiles } from '../words/placing';
import type { ReadSource } from '../words/read-source';
import { withReading, withReplacement, withUpdate } from '../words/readings';
import { findRow, withFileInRow } from '../words/row-edits';
import { correctedBy, newParts, partFor, type Answer } from './question';
import type { Dropped } from './read-drop';

export interface Applied {
  changes: Activities;
  /** A backup's markbook. */
  restored?: Markbook;
  settings?: Settings;
  /** The activities that the teacher will want to see now. */
  shown: string[];
  messages: TeacherMessage[];
}

function asCategory(list: ReadSource): ReadSource {
  const category = titleFor(list);
  return { source: { ...list.source, category }, rows: list.rows.map((row) => ({ category, ...row })) };
}

const rowsRead = (lists: ReadSource[]): TeacherMessage =>
  msg('rowsRead', {
    count: lists.reduce((sum, { rows }) => sum + rows.length, 0),
  });

interface Placed {
  changed: Activity[];
  messages: TeacherMessage[];
  /** By default, all that changed. */
  shown?: Activity[];
}

interface Surroundings extends Library {
  t: Translate;
  /** The browser's. */
  languages: readonly string[];
}

const messagesFor = (updated: Activity[], made: Activity[]): TeacherMessage[] => [
  ...(updated.length ? [msg('listsUpdated', { count: updated.length })] : []),
  ...(updated.some(({ handouts }) => handouts.length) ? [msg('handOutAgain')] : []),
  ...(made.length ? [madeMessage(made.length)] : []),
];

function placeLists(dropped: Dropped, answer: Answer, activities: Activities, open: Activity): Placed {
  const { lists } = dropped;
  if (!lists.length) return { changed: [], messages: [] };
  if (answer === 'replace')
    return { changed: [withReplacement(open, lists[0])], messages: [msg('listReplaced')] };
  if (answer === 'add') {
    const joined = (lists.length > 1 ? lists.map(asCategory) : lists).reduce(withReading, open);
    const title = open.title || (lists.length === 1 && !open.rows.length ? titleFor(lists[0]) : '');
    return { changed: [{ ...joined, title }], messages: [rowsRead(lists)] };
  }
  const updated: Activities = {};
  const made = lists.flatMap((list) => {
    const corrected = answer.startsWith('update') ? correctedBy(list, activities, dropped) : [];
    for (const activity of corrected)
      updated[activity.id] = withUpdate(updated[activity.id] ?? activity, partFor(activity, list));
    const activity = withReading({ ...activityLike(corrected[0] ?? open), title: titleFor(list) }, list);
    if (!corrected.length) return answer === 'split' ? partsOf(activity) : activity;
    const added = answer === 'updateAndAdd' ? newParts(list, activities, dropped) : [];
    return added.length ? partsOf(activity).filter(({ sources }) => added.includes(sources[0].only!)) : [];
  });
  return {
    changed: [...Object.values(updated), ...made],
    messages: messagesFor(Object.values(updated), made),
  };
}

function placeOnPage(dropped: Dropped, activities: Activities): Placed {
  const update = termUpdate(dropped, activities);
  // Another tab may have deleted the page while the question was open.
  if (!update) return placeLists(dropped, 'split', activities, dropped.activity);
  const changed = withTerm(update, activities);
  const { page, corrected, added } = update;
  const messages = [
    corrected.length > 0 && msg('listsUpdated', { count: corrected.length }),
    added.length > 0 && msg('planListsAdded', { count: added.length, name: nameOf(page) }),
    changed.length === 1 && msg('planHasAll'),
  ];
  return { changed, messages: messages.filter((one) => !!one), shown: [page] };
}

function placeOnNewPage({ lists: files }: Dropped, open: Activity, { t, languages }: Surroundings): Placed {
  const model = { ...withPurpose(open, purposeFor()), group: '' };
  const whole = files.map((file) => withReading({ ...activityLike(model), title: titleFor(file) }, file));
  const { lists } = splitForPage(whole, [], whole.length === 1);
  const page = pageOf(lists, t('classPage'), newCalendar(languages));
  return { changed: [...lists, page], messages: [msg('planMade')], shown: [page] };
}

function placePages({ pages, answers }: Dropped, library: Activities, t: Translate): Required<Placed> {
  const mark = (title: string): string => t('copyTitle', { title }).trim();
  const [changes, shown]: [Activities, Activity[]] = [{}, []];
  for (const page of pages) {
    const touched = withPage(page, { ...library, ...changes }, answers.games === 'update', mark);
    Object.assign(changes, byId(touched));
    shown.push(touched.at(-1)!);
  }
  const isNews = shown.some(({ id }) => !library[id] || library[id].isDeleted) || answers.games === 'update';
  const messages = pages.length ? [msg(isNews ? 'planReopened' : 'planHasAll')] : [];
  return { changed: Object.values(changes), messages, shown };
}

/** Each activity takes the files that match its words. The rest wait in the first. */
function placeMedia(files: MediaFile[], activities: Activity[]): Activity[] {
  const matching = activities.map((activity) => {
    const waiting = new Set(waitingFiles(withFiles(activity, files)));
    return files.filter((file) => !waiting.has(file));
  });
  const matched = new Set(matching.flat());
  return activities.map((activity, at) => {
    const own = at ? matching[at] : files.filter((file) => matching[0].includes(file) || !matched.has(file));
    return own.length ? withFiles(activity, own) : activity;
  });
}

function placeGames(
  { games, answers }: Dropped,
  activities: Activities,
  t: Translate,
): Placed & { shown: Activity[] } {
  const mark = (title: string): string => t('copyTitle', { title }).trim();
  const changed = Object.values(withGames(games, activities, answers.games === 'update', mark));
  const added = changed.filter(({ id }) => !(id in activities));
  const updated = changed.filter(({ id, rows }) => id in activities && rows !== activities[id].rows);
  const news = [...updated, ...added];
  const messages = games.length && !news.length ? [msg('alreadyInLibrary')] : messagesFor(updated, added);
  return { changed, messages, shown: news.length ? news : changed };
}

export function applyDrop(dropped: Dropped, around: Surroundings): Applied {
  const { t, ...library } = around;
  const { files, backup, answers } = dropped;
  const mark = (title: string): string => t('backupTitle', { title }).trim();
  const back = backup && restore(backup, library, answers.backup === 'update', mark);
  const activities = { ...library.activities, ...back?.activities };
  const open =
    activities[dropped.activity.id] ??
    (dropped.isOnBlank ? dropped.activity : activityLike(dropped.activity));
  const answer = answers.lists ?? (dropped.isOnLibrary ? 'each' : 'add');
  const lists =
    answer === 'toPage'
      ? placeOnPage(dropped, activities)
      : answer === 'newPage'
        ? placeOnNewPage(dropped, open, around)
        : placeLists(dropped, answer, activities, open);
  const games = placeGames(dropped, { ...activities, ...byId(lists.changed) }, t);
  const pages = placePages(dropped, { ...activities, ...byId([...lists.changed, ...games.changed]) }, t);
  const messages = [...lists.messages, ...games.messages, ...pages.messages];

  let changed = [...lists.changed, ...games.changed, ...pages.changed];
  const shown = [...(lists.shown ?? lists.changed), ...games.shown, ...pages.shown].map(({ id }) => id);
  if (files.length) {
    // Several files go by their names, wherever the pointer was.
    const row = files.length === 1 && !changed.length && dropped.row && findRow(open.rows, dropped.row);
    const others = dropped.isOnLibrary ? liveActivities(activities).filter(({ id }) => id !== open.id) : [];
    changed = row
      ? [withFileInRow(open, files[0], row.id)]
      : placeMedia(files, changed.length ? changed : [open, ...others]);
    const waiting = waitingFiles(changed[0]).filter((file) => files.includes(file)).length;
    if (waiting < files.length) messages.push(msg('filesPlaced', { count: files.length - waiting }));
    if (waiting) messages.push(msg('filesWaiting', { count: waiting }));
  }
  if (back) {
    const count = Object.keys(back.activities).length;
    const hasSettings = !isEqual({ ...library.settings, ...back.settings }, library.settings);
    if (count) messages.push(restoredMessage(count));
    else if (!hasSettings) messages.push(msg(back.hasPupilNews ? 'markbookRestored' : 'nothingToRestore'));
    if (hasSettings) messages.push(msg('addressRestored'));
  }
  const changes = { ...back?.activities, ...byId(changed) };
  return { changes, restored: back?.book, settings: back?.settings, shown, messages };
}
