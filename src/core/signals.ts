import type { GameResult } from '../scores/store';

/** How a game ended. The host adds the game's tag, an id, its duration, its list and, unless a match names its winners, the player. */
export type Ending = Omit<GameResult, 'game' | 'player' | 'id' | 'duration' | 'list'> & { player?: string };

export interface AnyMove {
  type: string;
}

/** What a game's machine emits. The host turns these into `game-*` DOM events. */
export type Signal<Move = AnyMove> =
  { type: 'start' } | { type: 'move'; move: Move } | { type: 'end'; ending: Ending } | { type: 'quit' };

/** The events that the host sends to every game's machine. */
export type HostEvent<Saved> =
  | { type: 'NAME'; name: string }
  | { type: 'RESUME'; saved: Saved }
  /** The player has dropped this saved game for a new one. A machine may keep what outlasts a game. */
  | { type: 'FOLLOW'; saved: Saved };

export interface GameInput<Settings> {
  /** Without one, the game is seeded from `crypto`. */
  seed?: string;
  player?: string;
  settings?: Partial<Settings>;
  /** Shortens the waits for animations. */
  reducedMotion?: boolean;
  /** A learning platform's limit on the words of one game. */
  maxWords?: number;
}

export const moved = <const Move>(move: Move): { type: 'move'; move: Move } => ({ type: 'move', move });
