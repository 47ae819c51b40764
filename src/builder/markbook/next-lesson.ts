// Makes an activity of missed words, which may come from several.
import type { Word } from '../../markbook/marking/attempts';
import { unique } from '../../markbook/collections';
import { activityLike, newId, type Activities, type Activity, type Row } from '../library/activity';
import { labelsOf } from '../library/handouts';
import { shownRefs } from '../storage/media';

/** The row of each word, by its label. A word that has left the list may still be in the last handout. */
export const rowsByLabel = ({
  lastHandout,
  rows,
}: Pick<Activity, 'lastHandout' | 'rows'>): Map<string, Row> =>
  new Map(
    [lastHandout[0]?.rows ?? [], rows].flatMap((version) =>
      labelsOf(version).map((label, at) => [label, version[at]] as const),
    ),
  );

/** It has the words' clues, pictures and recordings, and the options of the first word's activity. */
export function activityOf(words: Word[], activities: Activities, title: string): Activity {
  const sources = unique(words.map(({ activity }) => activities[activity]));
  const known = new Map(sources.map((activity) => [activity.id, rowsByLabel(activity)]));
  const entries = new Map(
    words.map(({ activity, label, answer, clue }) => {
      const { source, read, category, ...row } = known.get(activity)!.get(label) ?? { id: '', answer, clue };
      return [`${row.answer}\n${row.clue ?? ''}`, { ...row, id: newId() }];
    }),
  );
  const rows = [...entries.values()];
  const refs = new Set(shownRefs({ rows, files: [] }));
  const {
    options: { rounds, ...options },
    ...like
  } = activityLike(sources[0]);
  return {
    ...{ ...like, title, rows, options },
    pictureSize: Math.min(...sources.map(({ pictureSize }) => pictureSize)),
    files: sources.flatMap(({ files }) => files).filter(({ ref }) => refs.delete(ref)),
  };
}
