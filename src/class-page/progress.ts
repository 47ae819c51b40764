// What one child has done on a class page, and how play changes it.
import { starsOf } from '../games/fill-blanks/ways/learn/standing';
import { withChanges, type LevelChange, type Levels } from '../scores/levels';

/** What the teacher has not been told yet of a word whose stars were at stake. */
export interface WordNews {
  /** In seconds since 1970. */
  time: number;
  misses: number;
  hinted: boolean;
  tries: string[];
}

/** This is a stored format. */
export interface Progress {
  group?: string;
  /** When it last changed, in seconds since 1970. */
  time: number;
  levels: Levels;
  /** The keys of the words that were missed, and have won no star since. */
  missed: string[];
  /** The percent that counts for each activity that was played, in the order of the first games. */
  scores: [id: number, percent: number][];
  /** The result code of each finished game, lessons aside. */
  results: { code: string; wasSent?: boolean }[];
  /** By the word's key. */
  news: Record<string, WordNews | undefined>;
}

export const NO_PROGRESS: Progress = { time: 0, levels: {}, missed: [], scores: [], results: [], news: {} };

/** More results than this lose the oldest that were handed in. */
const MAX_RESULTS = 300;
/** As in a result code. */
const MAX_TRIES = 5;

/** One word of a lesson. */
export type Turn = LevelChange & Omit<WordNews, 'time'>;

export function withTurn(progress: Progress, turn: Turn, time: number): Progress {
  const { word, isMiss, from, level } = turn;
  const levels = withChanges(progress.levels, [turn]);
  const others = progress.missed.filter((key) => key !== word);
  // Another tab may have taken the word further since.
  const isMissed = isMiss
    ? (levels[word]?.level ?? 0) <= level
    : level <= from && progress.missed.includes(word);
  const before = progress.news[word];
  const told: WordNews = {
    time,
    misses: turn.misses + (before?.misses ?? 0),
    hinted: turn.hinted || !!before?.hinted,
    tries: [...new Set([...(before?.tries ?? []), ...turn.tries])].slice(-MAX_TRIES),
  };
  return {
    ...progress,
    levels,
    missed: isMissed ? [...others, word] : others,
    news: { ...progress.news, [word]: told },
  };
}

/** A word that is missed outside a lesson loses a star too. That game's own result tells how it was spelled. */
export function withMiss(progress: Progress, word: string, time: number): Progress {
  const from = progress.levels[word]?.level ?? 0;
  const level = Math.max(0, starsOf(from) - 1);
  const next = withTurn(
    progress,
    { word, from, level, isMiss: true, misses: 0, hinted: false, tries: [] },
    time,
  );
  return from ? next : { ...next, news: progress.news };
}

export const scoreIn = ({ scores }: Progress, id: number): number | undefined =>
  scores.find(([own]) => own === id)?.[1];

/** The best percent stands, or with `keepsFirst`, the first. */
export function withScore(progress: Progress, id: number, percent: number, keepsFirst?: boolean): Progress {
  const before = scoreIn(progress, id);
  if (before === undefined) return { ...progress, scores: [...progress.scores, [id, percent]] };
  if (keepsFirst || percent <= before) return progress;
  return { ...progress, scores: progress.scores.map((score) => (score[0] === id ? [id, percent] : score)) };
}

export function withResult(progress: Progress, code: string): Progress {
  if (progress.results.some((result) => result.code === code)) return progress;
  const oldest = progress.results.length >= MAX_RESULTS && progress.results.find(({ wasSent }) => wasSent);
  return { ...progress, results: [...progress.results.filter((result) => result !== oldest), { code }] };
}

/** What the teacher now has is no longer new. `sent` is the progress that the code was made from. */
export const withSent = (progress: Progress, sent: Progress): Progress => ({
  ...progress,
  results: progress.results.map((result) =>
    sent.results.some(({ code }) => code === result.code) ? { ...result, wasSent: true } : result,
  ),
  news: Object.fromEntries(
    Object.entries(progress.news).filter(
      ([word, news]) => JSON.stringify(news) !== JSON.stringify(sent.news[word]),
    ),
  ),
});

/** Joins the work of two devices. For a word the later one is right, and for a test the earlier. */
export function merged(own: Progress, other: Progress, isTest: (id: number) => boolean): Progress {
  const [older, newer] = own.time < other.time ? [own, other] : [other, own];
  const isInNewer = (word: string): boolean => !!newer.levels[word]?.level || newer.missed.includes(word);
  const words = Object.entries(older.levels).filter(([word]) => !isInNewer(word));
  const joined: Progress = {
    group: newer.group ?? older.group,
    time: newer.time,
    levels: { ...newer.levels, ...Object.fromEntries(words) },
    missed: [...older.missed.filter((word) => !isInNewer(word)), ...newer.missed],
    scores: older.scores,
    results: own.results,
    // An old code of this device tells of words that were handed in since.
    news: newer === own ? { ...onlyOf(other.news, words), ...own.news } : { ...other.news, ...own.news },
  };
  const scored = newer.scores.reduce((all, [id, percent]) => withScore(all, id, percent, isTest(id)), joined);
  return other.results.reduce((all, { code }) => withResult(all, code), scored);
}

const onlyOf = (news: Progress['news'], words: [string, unknown][]): Progress['news'] =>
  Object.fromEntries(words.flatMap(([word]) => (news[word] ? [[word, news[word]]] : [])));
