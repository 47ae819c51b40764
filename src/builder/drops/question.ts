// What to ask about dropped lists, where they could go to more than one place.
import { msg, type TeacherMessage } from '../../locales/teacher';
import { liveDrafts, type Draft, type Drafts } from '../library/draft';
import { keptShare } from '../library/handouts';
import { rowsOfCategory, type ReadSource } from '../words/read-source';
import { isBlank, reviewRows } from '../words/review';
import type { Dropped } from './read-drop';

export type Answer = 'add' | 'update' | 'replace' | 'each' | 'split';

export interface Question {
  text: TeacherMessage;
  answers: { id: Answer; label: TeacherMessage; gives: TeacherMessage }[];
}

/** The list as an activity has it. One that was split off by category has only that part. */
export function partFor({ sources }: Draft, list: ReadSource): ReadSource {
  const only = sources.find(({ name }) => name === list.source.name)?.only;
  return only === undefined
    ? list
    : { source: { ...list.source, only }, rows: rowsOfCategory(list.rows, only) };
}

/** The activities of which this file is a corrected version. */
export function correctedBy(list: ReadSource, drafts: Drafts, dropped: Dropped): Draft[] {
  const isAlike = (draft: Draft): boolean => {
    const { rows } = partFor(draft, list);
    return Math.max(keptShare(rows, draft.rows), keptShare(draft.rows, rows)) >= 0.5;
  };
  const open = dropped.isOnLibrary ? undefined : drafts[dropped.draft.id];
  const isSplit = open && partFor(open, list) !== list;
  if (open && !isSplit && isAlike(open)) return [open];
  return liveDrafts(drafts).filter(
    (draft) => draft.sources.some(({ name }) => name === list.source.name) && isAlike(draft),
  );
}

/** Nothing where there is only one place for them. */
export function questionFor(dropped: Dropped, drafts: Drafts): Question | undefined {
  const { lists, isOnLibrary } = dropped;
  const count = lists.length;
  const hasWords = !isOnLibrary && !!drafts[dropped.draft.id]?.rows.some((row) => !isBlank(row));
  const corrected = lists.flatMap((list) => correctedBy(list, drafts, dropped));
  if (!count || (count === 1 && !hasWords && !corrected.length)) return undefined;

  const parts = lists.reduce((sum, { rows }) => sum + Math.max(1, reviewRows(rows).categories.length), 0);
  const answers: (Question['answers'][0] | false)[] = [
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
    text:
      count > 1
        ? msg('askAboutLists', { number: count })
        : msg('askAboutList', { name: lists[0].source.name! }),
    answers: answers.filter((answer) => !!answer),
  };
}
