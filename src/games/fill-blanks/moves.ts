import type { WordMove } from '../../words/signals';

/** The `detail` of this game's `game-move` events. */
export type Move = WordMove;
