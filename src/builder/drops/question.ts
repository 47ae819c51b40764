// What to ask about dropped lists, where they could go to more than one place.
import { phrase, type Phrase } from '../../locales/phrase';
import { liveDrafts, type Draft, type Drafts } from '../library/draft';
import { keptShare } from '../library/handouts';
import { rowsOfCategory, type ReadSource } from '../words/read-source';
import { isBlank, reviewRows } from '../words/review';
import type { Dropped } from './read-drop';

export type Answer = 'add' | 'update' | 'replace' | 'each' | 'split';

export interface Question {
  text: Phrase;
  answers: { id: Answer; label: Phrase; gives: Phrase }[];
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
      label: phrase('Update {count} list|Update {count} lists', { count: new Set(corrected).size }),
      gives: phrase('Takes the corrections. Your own rows, your pictures and the scores stay.'),
    },
    {
      id: 'each',
      label: phrase('Make {count} new activity|Make {count} new activities', { count }),
      gives: phrase('One for each file, with the options that you have now.'),
    },
    parts > count && {
      id: 'split',
      label: phrase('Make {count} new activity|Make {count} new activities', { count: parts }),
      gives: phrase('One for each category in each file.'),
    },
    !isOnLibrary && {
      id: 'add',
      label: hasWords ? phrase('Add to this list') : phrase('Make one list'),
      gives: count > 1 ? phrase('Each file becomes a category.') : phrase('The words go at the end.'),
    },
    hasWords &&
      count === 1 && {
        id: 'replace',
        label: phrase('Replace this list'),
        gives: phrase('Only the file’s words stay.'),
      },
  ];
  return {
    text:
      count > 1
        ? phrase('What should become of these {number} lists?', { number: count })
        : phrase('What should become of “{name}”?', { name: lists[0].source.name! }),
    answers: answers.filter((answer) => !!answer),
  };
}
