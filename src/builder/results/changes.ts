// The changes that the teacher makes to an activity's results.
import { msg } from '../../locales/teacher';
import type { Edited } from '../edits';
import { draftLike, MEDIA, newId, type Draft } from '../library/draft';
import { tidy } from '../../lists/check';
import { withResults } from './intake';
import { keyOf, keyOfResult } from './names';

export type ResultsEdit =
  /** Each pair is the key of a name or of one result, and the pupil whose it is. */
  | { type: 'mergeNames'; pairs: [key: string, name: string][] }
  | { type: 'partName'; key: string }
  | { type: 'takeClass'; from: Pick<Draft, 'classList' | 'aliases'> }
  | { type: 'addCodes'; codes: string[] }
  /** By default, all of them, with the names. */
  | { type: 'removeResults'; ids?: string[] };

export function applyResultsEdit(draft: Draft, edit: ResultsEdit): Edited {
  const told = (change: Partial<Draft>, label: Edited['label']): Edited => ({
    draft: { ...draft, ...change },
    label,
    isTold: true,
  });
  switch (edit.type) {
    case 'mergeNames': {
      const pairs = edit.pairs.filter(([key, name]) => name && key !== keyOf(name));
      // The name that they go to may once have been merged into one of them.
      const kept = Object.entries(draft.aliases).filter(
        ([key]) => !pairs.some(([, name]) => keyOf(name) === key),
      );
      return told({ aliases: Object.fromEntries([...kept, ...pairs]) }, msg('namesMerged'));
    }
    case 'partName': {
      const { [edit.key]: parted, ...aliases } = draft.aliases;
      return told({ aliases }, msg('namesParted'));
    }
    case 'takeClass': {
      const named = Object.entries(edit.from.aliases).filter(([key]) => !key.startsWith('#'));
      const aliases = { ...Object.fromEntries(named), ...draft.aliases };
      return told({ classList: edit.from.classList, aliases }, msg('classListChanged'));
    }
    case 'addCodes': {
      const { draft: next, added } = withResults(
        draft,
        edit.codes.map((id) => ({ id })),
      );
      return told(next, addedMessage(added));
    }
    case 'removeResults': {
      const leaving = new Set(edit.ids ?? draft.results.map(({ id }) => id));
      const results = draft.results.filter(({ id }) => !leaving.has(id));
      return told(
        edit.ids
          ? { results, removedResults: [...draft.removedResults, ...edit.ids.map(keyOfResult)] }
          : { results, removedResults: [], aliases: {}, classList: '' },
        msg('resultsDeleted', { count: leaving.size }),
      );
    }
  }
}

export const addedMessage = (count: number): Edited['label'] => msg('resultsAdded', { count });

/** A new activity with only these words, and their clues, pictures and recordings. */
export function practiceOf(draft: Draft, words: string[], title: string): Draft {
  const known = new Map(
    [...(draft.lastHandout[0]?.rows ?? []), ...draft.rows].map((row) => [tidy(row.answer), row]),
  );
  const rows = words.map((answer) => {
    const { source, read, category, ...row } = known.get(answer) ?? { id: '', answer };
    return { ...row, id: newId() };
  });
  const refs = new Set(rows.flatMap((row) => MEDIA.map((medium) => row[medium])));
  const {
    options: { rounds, ...options },
    ...like
  } = draftLike(draft);
  return {
    ...like,
    title,
    rows,
    options,
    pictureSize: draft.pictureSize,
    files: draft.files.filter(({ ref }) => refs.has(ref)),
  };
}
