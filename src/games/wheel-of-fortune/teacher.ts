// What the teacher can do in a team match: take moves back, and change money by hand.
import type { PastMove, WheelContext } from './context';
import { hasTeams } from './rules';

type Change = Partial<WheelContext>;

/** Adds to a team's money for this round, or to its total. A negative amount takes money away. */
export interface AdjustEvent {
  type: 'ADJUST';
  team: number;
  purse: 'money' | 'total';
  amount: number;
}

export const MAX_ADJUSTMENT = 1_000_000;

export const isRoundOver = ({ played, entry }: WheelContext): boolean => played.at(-1)?.entry === entry;

export function remember(context: WheelContext, kind: PastMove['kind'], mover = context.team): Change {
  const { teams, team, wedge, guessed, misses, spinInHand, history } = context;
  const before = { teams, team, wedge, guessed, misses, spinInHand };
  return hasTeams(context) ? { history: [...history, { kind, team: mover, before }] } : {};
}

/** The generator goes on, so that a spin which was taken back does not come again. */
export function undo(context: WheelContext): Change {
  const { history, played, guessed } = context;
  const { kind, team, before } = history.at(-1)!;
  return {
    ...before,
    played: isRoundOver(context) && kind !== 'lateMoney' ? played.slice(0, -1) : played,
    draft: [],
    history: history.slice(0, -1),
    note: { kind: 'undone', undone: kind, team, letter: guessed.at(-1) },
  };
}

/** Once a round is over, its money has gone into the totals. */
export const canAdjust = (context: WheelContext, { team, purse, amount }: AdjustEvent): boolean =>
  hasTeams(context) &&
  !!context.teams[team] &&
  (purse === 'total' || (purse === 'money' && !isRoundOver(context))) &&
  Number.isInteger(amount) &&
  (amount > 0 ? amount <= MAX_ADJUSTMENT : amount < 0 && context.teams[team][purse] > 0);

export const adjust = (context: WheelContext, { team, purse, amount }: AdjustEvent): Change => ({
  ...remember(context, isRoundOver(context) ? 'lateMoney' : 'money', team),
  teams: context.teams.map((old, at) =>
    at === team ? { ...old, [purse]: Math.max(0, old[purse] + amount) } : old,
  ),
  note: null,
});
