import { dealt } from '../../words/deck';
import { codeOf, playedFrom } from '../../words/puzzle';
import type { Board, WheelContext } from './context';
import { poolOf } from './rounds';

interface SavedBoard {
  teams: [money: number, turns: number, total: number][];
  team: number;
  wedge: number;
  guessed: string[];
  misses: number;
  spinInHand: boolean;
}

/** A stored format: its fields are named one by one so that the context can change without it. */
export interface SavedWheel {
  phase: 'turn' | 'spinning' | 'solving' | 'roundOver';
  generator: number;
  deck: [shuffle: number | null, start: number];
  words: number[];
  board: SavedBoard;
  undo: SavedBoard | null;
  /** The round ended by the teacher's Accept. */
  accepted: boolean;
  /** The letters typed into the tiles. Version 1 lacks it. */
  draft?: string[];
}

type SpunBoard = Board & { spinInHand: boolean };

const saveBoard = ({ teams, team, wedge, guessed, misses, spinInHand }: SpunBoard): SavedBoard => ({
  teams: teams.map(({ money, turns, total }) => [money, turns, total]),
  team,
  wedge,
  guessed,
  misses,
  spinInHand,
});

const restoreBoard = (board: SavedBoard): SpunBoard => ({
  ...board,
  teams: board.teams.map(([money, turns, total]) => ({ money, turns, total })),
});

export const save = (context: WheelContext, phase: SavedWheel['phase']): SavedWheel => ({
  phase,
  generator: context.generator,
  deck: [context.deck.shuffle, context.deck.start],
  words: context.played.map(codeOf),
  board: saveBoard(context),
  undo: context.beforeGuess && saveBoard(context.beforeGuess),
  accepted: context.note?.kind === 'accepted',
  draft: context.draft,
});

export function restore(context: WheelContext, saved: SavedWheel): Partial<WheelContext> {
  const deck = { shuffle: saved.deck[0], start: saved.deck[1] };
  const entries = dealt(deck, poolOf(context), saved.words.length + Number(saved.phase !== 'roundOver'));
  return {
    ...restoreBoard(saved.board),
    generator: saved.generator,
    deck,
    played: saved.words.map((code, at) => playedFrom(code, entries[at])),
    entry: entries.at(-1),
    draft: saved.draft ?? [],
    beforeGuess: saved.undo && restoreBoard(saved.undo),
    note: saved.accepted ? { kind: 'accepted', team: saved.board.team } : null,
  };
}
