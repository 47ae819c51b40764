// Makes an activity of missed words, which may come from several.
import type { Word } from '../../markbook/marking/attempts';
import { unique } from '../../core/collections';
import { shortTitle } from '../class-page/naming';
import { isPart, playedAs, withParts } from '../class-page/parts';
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

/** The activity of each word, by the word's `activity`. For a class page's lesson or test, it is their list, to be learned. */
export function sourcesIn(library: Activities, words: Word[]): Activities {
  const all = withParts(library);
  const sourceOf = (one: Activity): Activity => {
    if (!isPart(one)) return one;
    const { listId, way } = one.onPage;
    return {
      ...playedAs(one, way === 'test' ? 'learn' : way),
      id: listId,
      title: shortTitle(library[listId]),
    };
  };
  const ids = unique(words.map(({ activity }) => activity)).filter((id) => id in all);
  return Object.fromEntries(ids.map((id) => [id, sourceOf(all[id])]));
}

/** It has the words' clues, pictures and recordings, and the options of the first word's activity. */
export function activityOf(words: Word[], activities: Activities, title: string): Activity {
  const sources = unique(words.map(({ activity }) => activities[activity]));
  const known = new Map(sources.map((activity) => [activity.id, rowsByLabel(activity)]));
  const entries = new Map(
    words.map(({ activity, label, answer, clue }) => {
      const { source, read, category, ...row } = known.get(activities[activity].id)!.get(label) ?? {
        id: '',
        answer,
        clue,
      };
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
