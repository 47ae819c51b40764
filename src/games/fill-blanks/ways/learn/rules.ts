// Which words a game of `learn` has, and what it reports.
import type { PlayedGame } from '../../../../core/game';
import { withChanges } from '../../../../scores/levels';
import { dealt } from '../../../../words/deck';
import { playedWords } from '../../../../words/puzzle';
import { wordKey } from '../../../../words/saved';
import type { Change } from '../../context';
import { poolOf } from '../../run';
import type { Graded } from '../../way';
import {
  isMissed,
  knownWords,
  LEARNED,
  progressOf,
  standingOf,
  starsOf,
  wordsToLearn,
  type Known,
  type LearnContext,
  type Step,
} from './standing';

/** The ways in which the three stars are won. */
export const STEPS = ['scramble', 'guess', 'spell'];
/** The way in which a missed word is written again. */
export const COPY = 'copy';
const USUAL_TURNS = 10;
/** More would not fit a platform's state beside the levels. */
const MAX_TURNS = 50;
/** A game runs on by at most this many turns, so that missed words can return. */
const EXTRA_TURNS = 5;
/** How many other words come before a word returns. */
const GAP = 3;

/** The level that the word on the wall is played at. A learned word is spelled again. */
export function turnInPlay(context: LearnContext): Pick<Step, 'isEarly'> & { step: number } {
  const [{ level, wait }] = knownWords(context, [context.entry]);
  const isReview = context.mode === STEPS.at(-1) && level >= LEARNED;
  return isReview ? { step: level, isEarly: wait > 0 } : { step: STEPS.indexOf(context.mode) };
}

/** The words that are due, and then those still to be learned, the weakest first. With neither, all of them for practice. */
function candidates(context: LearnContext): Known[] {
  const pool = poolOf(context);
  const words = knownWords(context, dealt(context.deck, pool, pool.length));
  const urgency = ({ level }: Known): number => (level < LEARNED ? level : level - 99);
  const open = words.filter(({ wait }) => !wait);
  return open.length ? open.sort((a, b) => urgency(a) - urgency(b)) : words;
}

/** A short list makes a short game: no more turns than it has steps left. */
export function turnsIn(context: LearnContext): number {
  const stepsLeft = candidates(context).reduce((sum, { level }) => sum + Math.max(1, LEARNED - level), 0);
  return Math.min(context.settings.rounds ?? USUAL_TURNS, MAX_TURNS, stepsLeft);
}

const lastTurnOf = ({ played }: LearnContext, entry: number): number =>
  played.findLastIndex((turn) => turn.entry === entry);

/** The words that were missed when they last came, the earliest first. */
const owed = (context: LearnContext): Step[] =>
  context.played.filter((turn, at) => isMissed(turn) && lastTurnOf(context, turn.entry) === at);

export const mustCopy = ({ played, isCopied }: LearnContext): boolean =>
  !isCopied && played.length > 0 && isMissed(played.at(-1)!);

export function nextTurn(context: LearnContext): { entry: number; mode: string } {
  const words = candidates(context);
  const turns = context.played.length;
  const hasRested = ({ entry }: { entry: number }): boolean =>
    lastTurnOf(context, entry) < Math.max(0, turns - GAP);
  const due = owed(context).find(hasRested);
  const isNew = ({ entry }: { entry: number }): boolean => lastTurnOf(context, entry) < 0;
  const { list, missed } = context;
  const first = poolOf(context).filter((entry) => missed.length && missed.includes(wordKey(list, entry)));
  const { entry, level } =
    words.find((word) => word.entry === due?.entry) ??
    knownWords(context, first).find(isNew) ??
    words.find((word) => (word.wait ? isNew(word) : hasRested(word))) ??
    words.sort((a, b) => lastTurnOf(context, a.entry) - lastTurnOf(context, b.entry))[0];
  return { entry, mode: STEPS[Math.min(level, LEARNED - 1)] };
}

export function isLessonOver(context: LearnContext): boolean {
  const { played, total, isWholeLesson } = context;
  if (isWholeLesson && knownWords(context).some(({ wait }) => !wait)) return false;
  return played.length >= total + (owed(context).length ? EXTRA_TURNS : 0);
}

/** Each word that has a star or was played, with all the wrong tries of this game. It is solved once it is learned. */
function reported(context: LearnContext, words: Known[]): (Step & { stars: number; isEarlier: boolean })[] {
  return words.flatMap(({ entry, level }) => {
    const turns = context.played.filter((turn) => turn.entry === entry);
    if (!level && !turns.length) return [];
    return {
      entry,
      stars: starsOf(level),
      solved: level >= LEARNED,
      misses: turns.reduce((sum, { misses }) => sum + misses, 0),
      hinted: turns.some(({ hinted }) => hinted),
      tries: [...new Set(turns.flatMap(({ tries = [] }) => tries))],
      isEarlier: !turns.length,
    };
  });
}

/** A word's cell in a platform's report is filled once it is learned or missed. */
export function graded(context: LearnContext): Graded {
  const pool = wordsToLearn(context);
  const words = knownWords(context, pool);
  const { percent, stars, count } = progressOf(words);
  const cells = reported(context, words).filter(({ solved, misses }) => solved || misses);
  return { pool, words: cells, total: count, percent: stars ? percent : undefined };
}

export function playedGame(context: LearnContext): PlayedGame {
  const words = knownWords(context);
  return { kind: 'learn', total: words.length, items: playedWords(context.list, reported(context, words)) };
}

export function newLesson(context: LearnContext, game: Change): Change<LearnContext> {
  const levels = withChanges(context.levels, standingOf(context).changes);
  const hasStarted = context.hasStarted || context.played.length > 0;
  const { list, played } = context;
  const missed = context.missed.filter((key) => !played.some(({ entry }) => wordKey(list, entry) === key));
  return { levels, hasStarted, missed, total: turnsIn({ ...context, ...game, levels }) };
}
