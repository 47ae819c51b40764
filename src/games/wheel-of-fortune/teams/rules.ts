// The rules of a team match. The teacher judges answers that are called out, takes moves back, and changes money.
import type { Ending } from '../../../core/signals';
import { itemsOf } from '../../../words/puzzle';
import type { Board, Note, WheelContext } from '../context';
import { isRoundOver, smallestAmount } from '../rules';

/** A move of this round, which the teacher can take back. */
export interface PastMove {
  /** `money` is a change by hand, and `lateMoney` one after the round has ended. */
  kind: 'spin' | 'letter' | 'answer' | 'accept' | 'reject' | 'money' | 'lateMoney';
  team: number;
  before: Board;
}

export interface MatchContext extends WheelContext {
  settings: WheelContext['settings'] & { teams: string[] };
  history: PastMove[];
  /** The move that has just been taken back. */
  note: (Note & { undone?: PastMove['kind'] }) | null;
}

type Change = Partial<MatchContext>;

export const hasTeams = ({ teams }: MatchContext): boolean => teams.length > 1;

/** Adds to a team's money for this round, or to its total. A negative amount takes money away. */
export interface AdjustEvent {
  type: 'ADJUST';
  team: number;
  purse: 'money' | 'total';
  amount: number;
}

export const MAX_ADJUSTMENT = 1_000_000;

export function remember(context: MatchContext, kind: PastMove['kind'], mover = context.team): Change {
  const { teams, team, wedge, guessed, misses, spinInHand, history } = context;
  const before = { teams, team, wedge, guessed, misses, spinInHand };
  return hasTeams(context) ? { history: [...history, { kind, team: mover, before }] } : {};
}

/** The generator goes on, so that a spin which was taken back does not come again. */
export function undo(context: MatchContext): Change {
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
export const canAdjust = (context: MatchContext, { team, purse, amount }: AdjustEvent): boolean =>
  hasTeams(context) &&
  !!context.teams[team] &&
  (purse === 'total' || (purse === 'money' && !isRoundOver(context))) &&
  Number.isInteger(amount) &&
  (amount > 0 ? amount <= MAX_ADJUSTMENT : amount < 0 && context.teams[team][purse] > 0);

export const adjust = (context: MatchContext, { team, purse, amount }: AdjustEvent): Change => ({
  ...remember(context, isRoundOver(context) ? 'lateMoney' : 'money', team),
  teams: context.teams.map((old, at) =>
    at === team ? { ...old, [purse]: Math.max(0, old[purse] + amount) } : old,
  ),
  note: null,
});

/** Only the team that solved keeps its money, and at least the wheel's smallest amount. */
export const kept = (context: MatchContext, won: number, hasSolved: boolean): number =>
  hasSolved ? Math.max(won, smallestAmount(context)) : 0;

/** A match waits for Next where the teacher may want to undo how it ended: by a miss, or by Accept. */
export const waitsForNext = ({ played, history }: MatchContext): boolean =>
  !played.at(-1)!.solved || history.some(({ kind }) => kind === 'accept');

export function endingOf({ list, played, teams, settings }: MatchContext): Ending {
  const score = Math.max(...teams.map(({ total }) => total));
  const outcome = teams.filter(({ total }) => total === score).length > 1 ? 'tied' : 'won';
  const standings = settings.teams
    .map(
      (player, at) =>
        ({ player, score: teams[at].total, outcome: teams[at].total < score ? 'lost' : outcome }) as const,
    )
    .sort((a, b) => b.score - a.score);
  const player = standings.flatMap((team) => (team.outcome === 'lost' ? [] : team.player)).join(', ');
  return { player, outcome, score, percent: null, items: itemsOf(list, played), standings };
}
