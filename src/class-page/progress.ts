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

/** A test's also says when it was taken. */
export type Score = [id: number, percent: number, time?: number];

/** This is a stored format. */
export interface Progress {
  group?: string;
  /** When it last changed, in seconds since 1970. */
  time: number;
  levels: Levels;
  /** When each word was missed that has won no star since, by its key. */
  missed: Record<string, number>;
  /** The percent that counts for each activity that was played, in the order of the first games. */
  scores: Score[];
  /** The result code of each finished game, lessons aside. */
  results: { code: string; wasSent?: boolean }[];
  /** The result code with which each lesson was last handed in, by its id. It is empty where another device has it. */
  sentLessons: Record<number, string>;
  /** By the word's key. */
  news: Record<string, WordNews | undefined>;
}

export const NO_PROGRESS: Progress = {
  time: 0,
  levels: {},
  missed: {},
  scores: [],
  results: [],
  sentLessons: {},
  news: {},
};

/** More results than this lose the oldest that were handed in. */
const MAX_RESULTS = 300;
/** As in a result code. */
const MAX_TRIES = 5;

/** One word of a lesson. */
export type Turn = LevelChange & Omit<WordNews, 'time'>;

export function withTurn(progress: Progress, turn: Turn, time: number): Progress {
  const { word, isMiss, from, level } = turn;
  const levels = withChanges(progress.levels, [turn]);
  const { [word]: missedAt, ...others } = progress.missed;
  // Another tab may have taken the word further since.
  const isMissed = isMiss ? (levels[word]?.level ?? 0) <= level : level <= from && word in progress.missed;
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
    missed: isMissed ? { ...others, [word]: isMiss ? time : missedAt } : others,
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

/** The best percent stands, and of a test the earliest. */
export function withScore(progress: Progress, score: Score): Progress {
  const [id, percent, time] = score;
  const before = progress.scores.find(([own]) => own === id);
  if (!before) return { ...progress, scores: [...progress.scores, score] };
  const stands = time ? (before[2] ?? 0) <= time : percent <= before[1];
  return stands
    ? progress
    : { ...progress, scores: progress.scores.map((one) => (one === before ? score : one)) };
}

export function withResult(progress: Progress, code: string): Progress {
  if (progress.results.some((result) => result.code === code)) return progress;
  const oldest = progress.results.length >= MAX_RESULTS && progress.results.find(({ wasSent }) => wasSent);
  return { ...progress, results: [...progress.results.filter((result) => result !== oldest), { code }] };
}
