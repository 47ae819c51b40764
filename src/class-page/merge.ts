// Joins what a child has on this device with what her code brings.
import { starsOf } from '../games/fill-blanks/ways/learn/standing';
import { withResult, withScore, type Progress } from './progress';

/** A word keeps the most stars that either has, unless it was missed after the other was last played. */
function rightAbout(word: string, older: Progress, newer: Progress): Progress {
  const starsIn = ({ levels }: Progress): number => starsOf(levels[word]?.level ?? 0);
  if (newer.missed[word] >= older.time) return newer;
  const lead = starsIn(newer) - starsIn(older);
  if (lead) return lead > 0 ? newer : older;
  const dueIn = ({ levels, missed }: Progress): number => levels[word]?.due ?? missed[word] ?? 0;
  return dueIn(older) > dueIn(newer) ? older : newer;
}

export function merged(own: Progress, other: Progress): Progress {
  const [older, newer] = own.time < other.time ? [own, other] : [other, own];
  const joined: Progress = {
    ...own,
    group: newer.group ?? older.group,
    time: newer.time,
    sentLessons: { ...other.sentLessons, ...own.sentLessons },
    ...{ levels: {}, missed: {}, news: { ...own.news } },
  };
  for (const word of Object.keys({ ...own.levels, ...own.missed, ...other.levels, ...other.missed })) {
    const source = rightAbout(word, older, newer);
    if (source.levels[word]) joined.levels[word] = source.levels[word];
    if (word in source.missed) joined.missed[word] = source.missed[word];
    // An old code of this device tells of words that were handed in since.
    if (source.news[word]) joined.news[word] ??= source.news[word];
  }
  return other.results.reduce(
    (all, { code }) => withResult(all, code),
    other.scores.reduce(withScore, joined),
  );
}
