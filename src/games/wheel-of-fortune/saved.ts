import { restoreWords, saveWords, type SavedWords } from '../../words/saved';
import type { Board, WheelContext } from './context';
import { lineUpOf } from './line-up';
import { openRound, poolOf } from './rounds';

export interface SavedBoard {
  teams: [money: number, turns: number, total: number][];
  team: number;
  wedge: number;
  guessed: string[];
  misses: number;
  spinInHand: boolean;
}

/** A stored format: its fields are named one by one so that the context can change without it. */
export interface SavedWheel extends SavedWords {
  phase: 'turn' | 'spinning' | 'solving' | 'roundOver';
  generator: number;
  deck: [shuffle: number | null, start: number];
  board: SavedBoard;
}

export const saveBoard = ({ teams, team, wedge, guessed, misses, spinInHand }: Board): SavedBoard => ({
  teams: teams.map(({ money, turns, total }) => [money, turns, total]),
  team,
  wedge,
  guessed,
  misses,
  spinInHand,
});

export const restoreBoard = (board: SavedBoard): Board => ({
  ...board,
  teams: board.teams.map(([money, turns, total]) => ({ money, turns, total })),
});

export const save = (context: WheelContext, phase: SavedWheel['phase']): SavedWheel => ({
  phase,
  generator: context.generator,
  deck: [context.deck.shuffle, context.deck.start],
  board: saveBoard(context),
  ...lineUpOf(context.settings).save?.(context),
  ...saveWords(context),
});

export function restore(
  context: WheelContext,
  saved: SavedWheel,
): { phase: SavedWheel['phase']; change: Partial<WheelContext> } {
  const { list, settings, rounds } = context;
  const deck = { shuffle: saved.deck[0], start: saved.deck[1] };
  const table = { list, pool: poolOf(context), deck, total: rounds };
  const { isOpen, isSameWord, ...words } = restoreWords(saved, saved.phase !== 'roundOver', table);
  const change = {
    ...restoreBoard(saved.board),
    ...words,
    // A replaced package may have a smaller wheel.
    wedge: saved.board.wedge % settings.wedges.length,
    generator: saved.generator,
    deck,
    ...lineUpOf(settings).restore?.(saved),
    note: null,
  };
  if (!isOpen) return { phase: 'roundOver', change };
  if (isSameWord) return { phase: saved.phase, change };
  return { phase: 'turn', change: { ...change, ...openRound({ ...context, ...change }) } };
}
