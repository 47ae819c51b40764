// What to ask about a drop, where it could go to more than one place.
import { msg, type TeacherMessage } from '../../locales/teacher';
import { shortTitle } from '../class-page/naming';
import { liveActivities, labelOf, nameOf, type Activity, type Activities } from '../library/activity';
import { keptShare } from '../library/handouts';
import { asRead } from '../words/pairing';
import { rowsOfCategory, type ReadSource } from '../words/read-source';
import { isBlank, reviewRows } from '../words/review';
import type { Dropped } from './read-drop';
import { foldName } from '../../scores/rows';
import type { Settings } from '../storage/database';
import { otherVersions } from './games';
import { otherPageVersions } from './pages';
import { termUpdate, type TermUpdate } from './term';
import { differences } from './restore';
import { listed } from '../failures';

export type Answer =
  'add' | 'update' | 'updateAndAdd' | 'replace' | 'each' | 'split' | 'keep' | 'newPage' | 'toPage';

export interface Question {
  about: 'lists' | 'games' | 'backup';
  text: TeacherMessage;
  answers: { id: Answer; label: TeacherMessage; gives: TeacherMessage }[];
}

/** The list as an activity has it. One that was split off by category has only that part. */
export function partFor({ sources }: Activity, list: ReadSource): ReadSource {
  const only = sources.find(({ name }) => name === list.source.name)?.only;
  return only === undefined
    ? list
    : { source: { ...list.source, only }, rows: rowsOfCategory(list.rows, only) };
}

/** The activities of which this file is a corrected version. */
export function correctedBy(list: ReadSource, activities: Activities, dropped: Dropped): Activity[] {
  const isAlike = (activity: Activity): boolean => {
    const { rows } = partFor(activity, list);
    // She may have swapped every word with its clue.
    return [activity.rows, activity.rows.map(asRead)].some(
      (own) => Math.max(keptShare(rows, own), keptShare(own, rows)) >= 0.5,
    );
  };
  const open = dropped.isOnLibrary ? undefined : activities[dropped.activity.id];
  const isSplit = open && partFor(open, list) !== list;
  if (open && !isSplit && isAlike(open)) return [open];
  return liveActivities(activities).filter(
    (activity) => activity.sources.some(({ name }) => name === list.source.name) && isAlike(activity),
  );
}

/** The file's sheets or categories that no activity has, where the others were split into activities. */
export function newParts(list: ReadSource, activities: Activities, dropped: Dropped): string[] {
  const corrected = correctedBy(list, activities, dropped);
  if (!corrected.length || corrected.some((activity) => partFor(activity, list) === list)) return [];
  const taken = corrected.map((activity) => foldName(partFor(activity, list).source.only!));
  return reviewRows(list.rows).categories.flatMap(({ name }) => (taken.includes(foldName(name)) ? [] : name));
}

function aboutPage({ page, isVersion, corrected, added }: TermUpdate): Question['answers'][0] {
  const values = { corrected: corrected.length, added: added.length };
  return isVersion
    ? { id: 'toPage', label: msg('planUpdate', { name: nameOf(page) }), gives: msg('planUpdateHelp', values) }
    : {
        id: 'toPage',
        label: msg('planAddTo', { name: nameOf(page) }),
        gives: msg('planAddToHelp', { names: listed(added.map(shortTitle), 3) }),
      };
}

function aboutLists(dropped: Dropped, activities: Activities): Question | undefined {
  const { lists, isOnLibrary } = dropped;
  const count = lists.length;
  const hasWords = !isOnLibrary && !!activities[dropped.activity.id]?.rows.some((row) => !isBlank(row));
  const corrected = lists.flatMap((list) => correctedBy(list, activities, dropped));
  const term = termUpdate(dropped, activities);
  if (!count || (count === 1 && !hasWords && !corrected.length && !term)) return undefined;

  const added = lists.flatMap((list) => newParts(list, activities, dropped));
  const parts = lists.reduce((sum, { rows }) => sum + Math.max(1, reviewRows(rows).categories.length), 0);
  const answers: (Question['answers'][0] | false)[] = [
    !!term && aboutPage(term),
    !term &&
      added.length > 0 && {
        id: 'updateAndAdd',
        label: msg('updateAndAdd', { count: added.length }),
        gives: msg('updateAndAddHelp', { names: listed(added) }),
      },
    !term?.isVersion &&
      corrected.length > 0 && {
        id: 'update',
        label: msg('updateLists', { count: new Set(corrected).size }),
        gives: msg('updateListsHelp'),
      },
    {
      id: 'each',
      label: msg('makeActivities', { count }),
      gives: msg('onePerFile'),
    },
    parts > count && {
      id: 'split',
      label: msg('makeActivities', { count: parts }),
      gives: msg('onePerCategory'),
    },
    // A second page of the same file would start every pupil afresh.
    parts > 1 && !term?.isVersion && { id: 'newPage', label: msg('planMake'), gives: msg('planMakeHelp') },
    !isOnLibrary && {
      id: 'add',
      label: hasWords ? msg('addToList') : msg('makeOneList'),
      gives: count > 1 ? msg('makeOneListHelp') : msg('addToListHelp'),
    },
    hasWords &&
      count === 1 && {
        id: 'replace',
        label: msg('replaceList'),
        gives: msg('replaceListHelp'),
      },
  ];
  return {
    about: 'lists',
    text:
      count > 1
        ? msg('askAboutLists', { number: count })
        : msg('askAboutList', { name: lists[0].source.name! }),
    answers: answers.filter((answer) => !!answer),
  };
}

function aboutGames({ games, pages }: Dropped, activities: Activities): Question | undefined {
  const owners = [...otherVersions(games, activities), ...otherPageVersions(pages, activities)];
  return (
    owners[0] && {
      about: 'games',
      text: msg('askAboutVersions', { names: listed(owners.map(labelOf)) }),
      answers: [
        { id: 'update', label: msg('takeVersion'), gives: msg('takeVersionHelp') },
        { id: 'keep', label: msg('makeCopy'), gives: msg('makeCopyHelp') },
      ],
    }
  );
}

function aboutBackup({ backup }: Dropped, activities: Activities, settings: Settings): Question | undefined {
  const [moved, hasOtherAddress] = backup ? differences(backup, activities, settings) : [[], false];
  if (!moved.length && !hasOtherAddress) return undefined;
  return {
    about: 'backup',
    text: msg('askAboutPlaces', {
      names: listed([...(hasOtherAddress ? ['play.html'] : []), ...moved.map(labelOf)]),
    }),
    answers: [
      { id: 'update', label: msg('takeBackups'), gives: msg('takeBackupsHelp') },
      { id: 'keep', label: msg('keepMine'), gives: msg('keepMineHelp') },
    ],
  };
}

/** The next thing that is unclear about a drop. */
export const questionFor = (
  dropped: Dropped,
  activities: Activities,
  settings: Settings,
): Question | undefined =>
  [
    aboutLists(dropped, activities),
    aboutGames(dropped, activities),
    aboutBackup(dropped, activities, settings),
  ].find((question) => question && !dropped.answers[question.about]);
