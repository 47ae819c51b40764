// The rules of `learn`. All of it follows from the levels at the start and the turns since.
import type { Learning } from '../../../../core/game';
import { withChanges, type LevelChange, type Levels } from '../../../../scores/levels';
import { dealt } from '../../../../words/deck';
import { wordKey } from '../../../../words/saved';
import { categoryIndex } from '../../../../words/word-list';
import type { Change, FillBlanksContext, Turn } from '../../context';
import type { Graded } from '../../way';
import { guess } from '../guess';
import { scramble } from '../scramble';
import { spell } from '../spell';

export interface LearnContext extends FillBlanksContext {
  /** What was known before this game, or was last read from the store. */
  levels: Levels;
  played: Step[];
}

export interface Step extends Turn {
  /** The level that the word was played at. */
  step?: number;
}

export const STEPS = [scramble, guess, spell].map(({ name }) => name);
/** The level of a word that has climbed every step. */
export const LEARNED = STEPS.length;
const USUAL_TURNS = 10;
/** More would not fit a platform's state beside the levels. */
const MAX_TURNS = 50;
/** A game runs on by at most this many turns, so that missed words can return. */
const EXTRA_TURNS = 5;
/** How many other words come before a word returns. */
const GAP = 3;

export const isMissed = ({ solved, misses }: Step): boolean => !solved || misses > 0;

/** A clean answer moves a word up, and a miss down. With a hint it stays. */
export function levelAfter(turn: Step): number {
  const { step = 0, hinted } = turn;
  return isMissed(turn) ? Math.max(0, step - 1) : Math.min(LEARNED, step + Number(!hinted));
}

const changeOf = ({ list }: LearnContext, turn: Step): LevelChange => ({
  word: wordKey(list, turn.entry),
  from: turn.step ?? 0,
  to: levelAfter(turn),
  isMiss: isMissed(turn),
});

/** The entries that there are to learn. */
export function wordsToLearn({ list, settings, maxWords }: LearnContext): number[] {
  const chosen = settings.category && list.categories[categoryIndex(list, settings.category)]?.members;
  return (chosen || list.everything).slice(0, maxWords ?? undefined);
}

export interface Standing extends Learning {
  learned: number[];
  count: number;
  /** How many of all the steps have been climbed, from 0 to 1. */
  share: number;
}

// It costs a pass over the list, so it is not worked out again for each letter.
const standings = new WeakMap<Step[], [from: Levels, standing: Standing]>();

export function standingOf(context: LearnContext): Standing {
  const { list, played } = context;
  if (standings.get(played)?.[0] !== context.levels) {
    const changes = played.map((turn) => changeOf(context, turn));
    const all = withChanges(context.levels, changes);
    const words = wordsToLearn(context);
    const levels = Object.fromEntries(
      words.map((entry) => wordKey(list, entry)).map((key) => [key, all[key] ?? 0]),
    );
    const levelOf = (entry: number): number => levels[wordKey(list, entry)];
    const learned = words.filter((entry) => levelOf(entry) >= LEARNED);
    const share = words.reduce((sum, entry) => sum + levelOf(entry), 0) / (LEARNED * words.length);
    const count = words.length;
    const standing = { levels, changes, learned, count, share, isComplete: learned.length === count };
    standings.set(played, [context.levels, standing]);
  }
  return standings.get(played)![1];
}

/** The level that the word on the wall is played at. A learned word is spelled again. */
export function levelInPlay(context: LearnContext): number {
  const isLearned =
    context.mode === STEPS.at(-1) &&
    standingOf(context).levels[wordKey(context.list, context.entry)] >= LEARNED;
  return isLearned ? LEARNED : STEPS.indexOf(context.mode);
}

/** The words of the category in play that are still to be learned, or all of them for revision. Weakest first. */
function candidates(context: LearnContext): { entry: number; level: number }[] {
  const { list, category, deck } = context;
  const { levels } = standingOf(context);
  const pool = list.categories[category].members;
  const words = dealt(deck, pool, pool.length).map((entry) => ({
    entry,
    level: levels[wordKey(list, entry)],
  }));
  const open = words.filter(({ level }) => level < LEARNED);
  if (open.length) return open.sort((a, b) => a.level - b.level);
  return words.map(({ entry }) => ({ entry, level: LEARNED }));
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

export function nextTurn(context: LearnContext): { entry: number; mode: string } {
  const words = candidates(context);
  const turns = context.played.length;
  const hasRested = ({ entry }: { entry: number }): boolean =>
    lastTurnOf(context, entry) < Math.max(0, turns - GAP);
  const due = owed(context).find(hasRested);
  const isNew = ({ entry }: { entry: number }): boolean => lastTurnOf(context, entry) < 0;
  const { entry, level } =
    words.find((word) => word.entry === due?.entry) ??
    words.find((word) => (word.level < LEARNED ? hasRested(word) : isNew(word))) ??
    words.sort((a, b) => lastTurnOf(context, a.entry) - lastTurnOf(context, b.entry))[0];
  return { entry, mode: STEPS[Math.min(level, LEARNED - 1)] };
}

export function isLessonOver(context: LearnContext): boolean {
  const { played, total } = context;
  return played.length >= total + (owed(context).length ? EXTRA_TURNS : 0);
}

/** A word is right once it is learned. Its cell has the wrong tries of the last game that it was in. */
export function graded(context: LearnContext): Graded {
  const { played } = context;
  const { learned, count, share } = standingOf(context);
  const triesAt = (entry: number): string[] => [
    ...new Set(played.flatMap((turn) => (turn.entry === entry && turn.tries) || [])),
  ];
  const isLearned = new Set(learned);
  const missed = played.filter(isMissed).map(({ entry }) => entry);
  const reported = [...new Set([...missed, ...learned])].map((entry) => ({
    entry,
    solved: isLearned.has(entry),
    misses: 0,
    hinted: false,
    tries: triesAt(entry),
    isEarlier: !played.some((turn) => turn.entry === entry),
  }));
  return { pool: wordsToLearn(context), words: reported, total: count, hasBegun: share > 0 };
}

export function newLesson(context: LearnContext, game: Change): Change<LearnContext> {
  const levels = withChanges(context.levels, standingOf(context).changes);
  return { levels, total: turnsIn({ ...context, ...game, levels }) };
}
