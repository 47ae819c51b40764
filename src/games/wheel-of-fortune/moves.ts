import type { WordMove } from '../../words/signals';

export type Wedge = number | 'free' | 'miss' | 'bankrupt';

/** The `detail` of this game's `game-move` events. */
export type Move = WordMove | { type: 'spin'; wedge: Wedge };
