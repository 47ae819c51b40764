// The changes that the teacher makes to an activity's results.

import { msg, type TeacherMessage } from '../../locales/teacher';
import { activityLike, MEDIA, newId, type Activity } from '../library/activity';
import { withResults } from './intake';
import { keyOf, keyOfResult } from './names';
import { NO_PUPIL_DATA, type PupilData } from './pupil-data';
import { labelsOf } from '../library/handouts';

export type ResultsEdit =
  /** Each pair is the key of a name or of one result, and the pupil whose it is. */
  | { type: 'mergeNames'; pairs: [key: string, name: string][] }
  | { type: 'partName'; key: string }
  | { type: 'takeClass'; from: PupilData }
  | { type: 'classList' | 'counting'; value: string }
  | { type: 'addCodes'; codes: string[] }
  /** By default, all of them, with the names. */
  | { type: 'removeResults'; ids?: string[] };

/** An edit with a `key` is not told of, and joins the next ones with that key in one step of Undo. */
export function applyResultsEdit(
  data: PupilData,
  edit: ResultsEdit,
): { data: PupilData; label: TeacherMessage; key?: string } {
  const told = (
    change: Partial<PupilData>,
    label: TeacherMessage,
  ): { data: PupilData; label: TeacherMessage } => ({
    data: { ...data, ...change },
    label,
  });
  switch (edit.type) {
    case 'classList':
      return { ...told({ classList: edit.value }, msg('classListChanged')), key: edit.type };
    case 'counting':
      return { ...told({ counting: edit.value }, msg('optionsChanged')), key: edit.type };
    case 'mergeNames': {
      const pairs = edit.pairs.filter(([key, name]) => name && key !== keyOf(name));
      // The name that they go to may once have been merged into one of them.
      const kept = Object.entries(data.aliases).filter(
        ([key]) => !pairs.some(([, name]) => keyOf(name) === key),
      );
      return told({ aliases: Object.fromEntries([...kept, ...pairs]) }, msg('namesMerged'));
    }
    case 'partName': {
      const { [edit.key]: parted, ...aliases } = data.aliases;
      return told({ aliases }, msg('namesParted'));
    }
    case 'takeClass': {
      const named = Object.entries(edit.from.aliases).filter(([key]) => !key.startsWith('#'));
      const aliases = { ...Object.fromEntries(named), ...data.aliases };
      return told({ classList: edit.from.classList, aliases }, msg('classListChanged'));
    }
    case 'addCodes': {
      const { data: next, added } = withResults(
        data,
        edit.codes.map((id) => ({ id })),
      );
      return told(next, msg('resultsAdded', { count: added }));
    }
    case 'removeResults': {
      const leaving = new Set(edit.ids ?? data.results.map(({ id }) => id));
      const results = data.results.filter(({ id }) => !leaving.has(id));
      return told(
        edit.ids
          ? { results, removedResults: [...data.removedResults, ...edit.ids.map(keyOfResult)] }
          : { ...NO_PUPIL_DATA, counting: data.counting },
        msg('resultsDeleted', { count: leaving.size }),
      );
    }
  }
}

/** A new activity with only these words, and their clues, pictures and recordings. */
export function practiceOf(activity: Activity, words: string[], title: string): Activity {
  const known = new Map(
    [activity.lastHandout[0]?.rows ?? [], activity.rows].flatMap((version) =>
      labelsOf(version).map((label, at) => [label, version[at]] as const),
    ),
  );
  const rows = words.map((answer) => {
    const { source, read, category, ...row } = known.get(answer) ?? { id: '', answer };
    return { ...row, id: newId() };
  });
  const refs = new Set(rows.flatMap((row) => MEDIA.map((medium) => row[medium])));
  const {
    options: { rounds, ...options },
    ...like
  } = activityLike(activity);
  return {
    ...like,
    title,
    rows,
    options,
    pictureSize: activity.pictureSize,
    files: activity.files.filter(({ ref }) => refs.has(ref)),
  };
}
