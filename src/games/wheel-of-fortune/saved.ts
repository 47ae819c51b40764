import { fitsState } from '../../scorm/state';
import { restoreWords, saveWords, type SavedWords } from '../../words/saved';
import type { Board, PastMove, WheelContext } from './context';
import { openRound, poolOf } from './rounds';

interface SavedBoard {
  teams: [money: number, turns: number, total: number][];
  team: number;
  wedge: number;
  guessed: string[];
  misses: number;
  spinInHand: boolean;
}

/** Guesses only add up during a round, so a move need keep no more than their number. */
type SavedMove = [
  kind: PastMove['kind'],
  mover: number,
  teams: SavedBoard['teams'],
  team: number,
  wedge: number,
  guesses: number,
  misses: number,
  spinInHand: number,
];

/** A stored format: its fields are named one by one so that the context can change without it. */
export interface SavedWheel extends SavedWords {
  phase: 'turn' | 'spinning' | 'solving' | 'roundOver';
  generator: number;
  deck: [shuffle: number | null, start: number];
  board: SavedBoard;
  history?: SavedMove[];
  /** In place of `history`, version 1 has the board before the last guess, and whether that was an Accept. */
  undo?: SavedBoard | null;
  accepted?: boolean;
}

const saveBoard = ({ teams, team, wedge, guessed, misses, spinInHand }: Board): SavedBoard => ({
  teams: teams.map(({ money, turns, total }) => [money, turns, total]),
  team,
  wedge,
  guessed,
  misses,
  spinInHand,
});

const restoreBoard = (board: SavedBoard): Board => ({
  ...board,
  teams: board.teams.map(([money, turns, total]) => ({ money, turns, total })),
});

function saveMove({ kind, team: mover, before }: PastMove): SavedMove {
  const { teams, team, wedge, guessed, misses, spinInHand } = saveBoard(before);
  return [kind, mover, teams, team, wedge, guessed.length, misses, Number(spinInHand)];
}

function restoreHistory({ history = [], undo, accepted, board: { guessed } }: SavedWheel): PastMove[] {
  if (undo) {
    const kind = accepted ? 'accept' : guessed.length > undo.guessed.length ? 'letter' : 'answer';
    return [{ kind, team: undo.team, before: restoreBoard(undo) }];
  }
  return history.map(([kind, mover, teams, team, wedge, guesses, misses, spinInHand]) => ({
    kind,
    team: mover,
    before: restoreBoard({
      teams,
      team,
      wedge,
      guessed: guessed.slice(0, guesses),
      misses,
      spinInHand: !!spinInHand,
    }),
  }));
}

/** A platform has little room, so there a long round forgets its first moves at a reload. */
export function withShortHistory(saved: SavedWheel): SavedWheel {
  const shorter = { ...saved, history: [...saved.history!] };
  while (shorter.history.length && !fitsState(shorter)) shorter.history.shift();
  return shorter;
}

export const save = (context: WheelContext, phase: SavedWheel['phase']): SavedWheel => ({
  phase,
  generator: context.generator,
  deck: [context.deck.shuffle, context.deck.start],
  board: saveBoard(context),
  history: context.history.map(saveMove),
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
    history: restoreHistory(saved),
    note: null,
  };
  if (!isOpen) return { phase: 'roundOver', change };
  if (isSameWord) return { phase: saved.phase, change };
  return { phase: 'turn', change: { ...change, ...openRound({ ...context, ...change }) } };
}
