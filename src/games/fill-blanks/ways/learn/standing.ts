// What a player knows, from the levels at the start of a game and the turns since.
import type { Learning } from '../../../../core/game';
import { percentOf } from '../../../../core/percent';
import {
  MAX_WAIT_DAYS,
  withChanges,
  type Level,
  type LevelChange,
  type Levels,
} from '../../../../scores/levels';
import { wordKey } from '../../../../words/saved';
import { categoryIndex } from '../../../../words/word-list';
import type { Turn } from '../../context';
import { poolOf } from '../../run';
import type { TypedContext } from '../typed/rules';

export interface LearnContext extends TypedContext {
  /** What was known before this game, or was last read from the store. */
  levels: Levels;
  /** Counted from 1970, by the player's calendar. */
  today: number;
  /** The keys of the words that come before all others, once each. */
  missed: string[];
  /** Nothing may be kept for another day, so a game goes on until every word is learned. */
  isWholeLesson: boolean;
  played: Step[];
  /** The player has seen her words in this visit, and gone on. */
  hasStarted: boolean;
  /** The word that was just missed has been written again. */
  isCopied: boolean;
}

export interface Step extends Turn {
  /** The level that the word was played at. */
  step?: number;
  /** It was learned, and not yet due. */
  isEarly?: boolean;
}

/** The level of a word with all its stars. */
export const LEARNED = 3;
/** How many days a word waits, from that level up. */
export const WAITS = [1, 3, 7, 16, MAX_WAIT_DAYS];
const TOP = LEARNED + WAITS.length - 1;

export function dayOf(date: Date): number {
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / 86_400_000;
}

export const starsOf = (level: number): number => Math.min(level, LEARNED);

export const isMissed = ({ solved, misses }: Step): boolean => !solved || misses > 0;

const climbs = (turn: Step): boolean => !isMissed(turn) && !turn.hinted && !turn.isEarly;

/** A clean answer moves a word up, and a miss takes a star. With a hint, or before it is due, it stays. */
export function levelAfter(turn: Step): number {
  const { step = 0 } = turn;
  return isMissed(turn) ? Math.max(0, starsOf(step) - 1) : Math.min(TOP, step + Number(climbs(turn)));
}

function changeOf({ list, today }: LearnContext, turn: Step): LevelChange {
  const level = levelAfter(turn);
  const due = climbs(turn) && level >= LEARNED ? today + WAITS[level - LEARNED] : undefined;
  return { word: wordKey(list, turn.entry), from: turn.step ?? 0, level, due, isMiss: isMissed(turn) };
}

/** The entries that there are to learn. */
export function wordsToLearn({ list, settings, maxWords }: LearnContext): number[] {
  const chosen = settings.category && list.categories[categoryIndex(list, settings.category)]?.members;
  return (chosen || list.everything).slice(0, maxWords ?? undefined);
}

// It costs a pass over the list, so it is not worked out again for each letter.
const standings = new WeakMap<Step[], [from: Levels, standing: Learning]>();

export function standingOf(context: LearnContext): Learning {
  const { list, played } = context;
  if (standings.get(played)?.[0] !== context.levels) {
    const changes = played.map((turn) => changeOf(context, turn));
    const all = withChanges(context.levels, changes);
    const keys = wordsToLearn(context).map((entry) => wordKey(list, entry));
    const levels = Object.fromEntries(keys.map((key) => [key, all[key] ?? { level: 0 }]));
    standings.set(played, [context.levels, { levels, changes }]);
  }
  return standings.get(played)![1];
}

export interface Known extends Level {
  entry: number;
  /** For a learned word, in how many days it is due. It is 0 once it is. */
  wait: number;
}

/** By default, the words of the category in play. */
export function knownWords(context: LearnContext, entries = poolOf(context)): Known[] {
  const { levels } = standingOf(context);
  return entries.flatMap((entry) => {
    const known = levels[wordKey(context.list, entry)];
    const wait = (known?.due ?? 0) - context.today;
    // A date that is further off than any wait came from a clock that was wrong.
    return known ? { ...known, entry, wait: wait < 0 || wait > MAX_WAIT_DAYS ? 0 : wait } : [];
  });
}

export interface Progress {
  stars: number;
  learned: number;
  count: number;
  /** Of all the stars. It is 100 only with every one. */
  percent: number;
  /** In how many days there is something to do. It is 0 while there is something today. */
  wait: number;
}

export function progressOf(words: Known[]): Progress {
  const stars = words.reduce((sum, { level }) => sum + starsOf(level), 0);
  const [count, learned] = [words.length, words.filter(({ level }) => level >= LEARNED).length];
  const percent = percentOf(stars, LEARNED * count);
  return {
    stars,
    learned,
    count,
    percent,
    wait: words.reduce((least, { wait }) => Math.min(least, wait), MAX_WAIT_DAYS),
  };
}
