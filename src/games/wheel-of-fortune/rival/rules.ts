// The computer races the child for money. It has no turns to lose, takes none of hers, and never finishes a puzzle.
import { isVowel } from '../../../letters/alphabet';
import { hitsOf, puzzleOf, shutTiles, type Played } from '../../../words/puzzle';
import { triesOf } from '../../../words/typing';
import type { WheelContext } from '../context';
import type { RivalMove } from '../moves';
import { consonantValue, currentWedge, smallestAmount, spin } from '../rules';
import type { Strength } from './options';
import { pickLetter } from './strategy';

/** This is a stored format: a saved game has it as it is. */
export interface Rival {
  /** What it has won in this round. */
  money: number;
  /** What it kept from the rounds before. */
  total: number;
  /** The letters that it has picked in this round. */
  letters: string[];
  /** The child's turns before her last move, once she has made one. */
  turns?: number;
  /** Its spins since that move. */
  spins: Omit<RivalMove, 'type'>[];
  /** It has found the last letter, and spins no more in this round. */
  rests?: boolean;
}

export interface RivalContext extends WheelContext {
  settings: WheelContext['settings'] & { rival: Strength };
  rival: Rival;
}

type Change = Partial<RivalContext>;

export const moneyOf = ({ money, total }: Pick<Rival, 'money' | 'total'>): number => money + total;

export const freshRound = ({ played, rival }: RivalContext): Change => ({
  rival: { money: 0, total: played.length && moneyOf(rival), letters: [], spins: [] },
});

export const remember = ({ rival, teams }: RivalContext): Change => ({
  rival: { ...rival, turns: teams[0].turns, spins: [] },
});

/** It leaves the vowels to the child. */
const freeKeys = (context: RivalContext): string[] =>
  puzzleOf(context).keys.filter(
    (key) => !context.guessed.includes(key) && !isVowel(context.list.alphabet, key),
  );

/** Easy spins when the child has lost a turn, medium after each of her moves, and hard twice after each. */
export function isRivalsTurn(context: RivalContext): boolean {
  const { rival, teams, settings } = context;
  if (!rival?.turns || rival.rests || !freeKeys(context).length) return false;
  if (settings.rival === 'easy') return !rival.spins.length && teams[0].turns < rival.turns;
  return rival.spins.length < (settings.rival === 'hard' ? 2 : 1);
}

/** Turns the wheel and leaves the generator, so that a reload or a skip in mid-spin lands on the same wedge. */
export const showRivalsWedge = (context: RivalContext): Change => ({ wedge: spin(context).wedge });

export function playRivalsSpin(before: RivalContext): Change {
  const context = { ...before, ...spin(before) } as RivalContext;
  const { rival, guessed, settings } = context;
  const wedge = currentWedge(context);
  const after = (change: Partial<Rival>, move?: Partial<RivalMove>): Change => ({
    ...context,
    rival: { ...rival, ...change, spins: [...rival.spins, { wedge, hits: 0, earned: 0, ...move }] },
  });
  if (wedge === 'bankrupt') return after({ money: 0 });
  if (wedge === 'miss') return after({});

  const [letter, generator] = pickLetter(freeKeys(context), settings.rival, context.generator);
  const hits = hitsOf(context, letter);
  const earned = hits * consonantValue(context);
  const money = rival.money + earned;
  const opened = { guessed: [...guessed, letter] };
  // It is paid for the last letter, but that stays shut and unnamed, so that the child still has a word to find.
  return shutTiles({ ...context, ...opened }).length
    ? {
        ...after({ money, letters: [...rival.letters, letter] }, { letter, hits, earned }),
        ...opened,
        generator,
      }
    : { ...after({ money, rests: true }, { hits, earned }), generator };
}

/** Solving is worth at least the wheel's smallest amount, so a child who needs no spin still beats the computer. */
export const kept = (context: RivalContext, won: number, hasSolved: boolean): number =>
  Math.max(won, hasSolved ? smallestAmount(context) : 0);

/** A word of which the computer opened a tile counts as helped, and a lost one shows only the child's own letters. */
export function recordOf(context: RivalContext, solved: boolean): Partial<Played> {
  const { guessed, rival } = context;
  return {
    hinted: rival.letters.some((letter) => hitsOf(context, letter)),
    tries: triesOf({ ...context, guessed: guessed.filter((key) => !rival.letters.includes(key)) }, solved),
  };
}
