import { isVowel } from '../../letters/alphabet';
import { draw } from '../../core/chance';
import { freshKey, hitsOf, puzzleOf, shutTiles } from '../../words/puzzle';
import type { Wedge } from './moves';
import type { Note, Team, WheelContext } from './context';

type Change = Partial<WheelContext>;

export const isRoundOver = ({ played, entry }: WheelContext): boolean => played.at(-1)?.entry === entry;

export const currentTeam = ({ teams, team }: WheelContext): Team => teams[team];

export const currentWedge = ({ settings, wedge }: WheelContext): Wedge => settings.wedges[wedge];

export const smallestAmount = ({ settings }: WheelContext): number =>
  Math.min(...settings.wedges.filter((wedge) => typeof wedge === 'number'));

const changeTeam = ({ teams, team }: WheelContext, change: Partial<Team>): Change => ({
  teams: teams.map((old, at) => (at === team ? { ...old, ...change } : old)),
});

export const noted = ({ team }: WheelContext, kind: Note['kind'], details?: Partial<Note>): Change => ({
  note: { kind, team, ...details },
});

export function spin({ generator: old, settings }: WheelContext): Change {
  const [wedge, generator] = draw(old, settings.wedges.length);
  return { wedge, generator, note: null };
}

/** What each tile of a right consonant earns on this spin. */
export function consonantValue(context: WheelContext): number {
  const wedge = currentWedge(context);
  return typeof wedge === 'number' ? wedge : smallestAmount(context);
}

const priceOf = (context: WheelContext, key: string, isFree: boolean): number =>
  isVowel(context.list.alphabet, key) && !isFree ? context.settings.vowelCost : 0;

/** The key that a letter chooses on this spin: one not chosen yet, that the team can pay for. */
export function choosableKey(
  context: WheelContext,
  letter: string,
  isFree = currentWedge(context) === 'free',
): string | undefined {
  const key = freshKey(context, letter);
  return key && priceOf(context, key, isFree) <= currentTeam(context).money ? key : undefined;
}

/** A spin is of use only while it can buy a letter that is in the puzzle. */
export const canChooseLetter = (context: WheelContext, isFree?: boolean): boolean =>
  puzzleOf(context).keys.some((key) => hitsOf(context, key) && choosableKey(context, key, isFree));

export const solveBonusOf = (context: WheelContext): number =>
  context.settings.solveBonus * shutTiles(context).length;

export function guess(context: WheelContext, letter: string): Change {
  const key = freshKey(context, letter)!;
  const hits = hitsOf(context, key);
  const isFree = currentWedge(context) === 'free';
  const earned = isVowel(context.list.alphabet, key) ? 0 : hits * consonantValue(context);
  return {
    ...changeTeam(context, { money: currentTeam(context).money + earned - priceOf(context, key, isFree) }),
    ...noted(context, hits ? 'hit' : isFree ? 'freeMiss' : 'wrongLetter', { letter: key, hits, earned }),
    guessed: [...context.guessed, key],
    misses: context.misses + Number(!hits),
    spinInHand: false,
  };
}

export const goBankrupt = (context: WheelContext): Change => ({
  ...changeTeam(context, { money: 0 }),
  ...noted(context, 'bankrupt'),
});

export const loseTurn = (context: WheelContext): Change => ({
  ...changeTeam(context, { turns: Math.max(0, currentTeam(context).turns - 1) }),
  spinInHand: false,
});

export const failSolution = (context: WheelContext): Change => ({
  ...(context.settings.suddenDeath && changeTeam(context, { turns: 0 })),
  ...noted(context, 'wrongSolution'),
  misses: context.misses + 1,
});

/** The next team with a turn, which for a lone player is the same one; -1 where nobody has one. */
export function nextTeam({ teams, team }: WheelContext): number {
  const inOrder = teams.map((_, step) => (team + step + 1) % teams.length);
  return inOrder.find((at) => teams[at].turns > 0) ?? -1;
}
