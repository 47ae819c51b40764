import type { GameResult } from '../scores/store';

/** Every event's `detail` names its game by its tag. */
export interface GameDetail {
  game: string;
  /** The inspector drove, rewound or imported this game, so it is not a player's result. */
  inspected?: true;
}

export interface GameStartDetail extends GameDetail {
  player: string;
}

export interface GameEndDetail extends GameResult, GameDetail {
  id: string;
  duration: number;
  list: number | null;
}

export interface GameErrorDetail extends GameDetail {
  code: string;
  message: string;
}

/** The events of a game's element. `Move` is that game's own union of moves. */
export interface GameEventMap<Move> {
  /** A game has started, or a saved one goes on. */
  'game-start': CustomEvent<GameStartDetail>;
  /** The player has made a move, and it shows. */
  'game-move': CustomEvent<GameDetail & Move>;
  /** A game has been played to its end. */
  'game-end': CustomEvent<GameEndDetail>;
  /** The player has quit. */
  'game-quit': CustomEvent<GameDetail>;
  /** The game cannot start, or rows of its list were left out. */
  'game-error': CustomEvent<GameErrorDetail>;
}
