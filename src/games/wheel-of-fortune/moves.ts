import type { WordMove } from '../../words/signals';

export type Wedge = number | 'free' | 'miss' | 'bankrupt';

/** One spin of the computer. It has no `letter` on Miss a Turn or Bankrupt, or where that would be the last. */
export interface RivalMove {
  type: 'rival';
  wedge: Wedge;
  letter?: string;
  hits: number;
  earned: number;
}

/** The `detail` of this game's `game-move` events. */
export type Move = WordMove | { type: 'spin'; wedge: Wedge } | RivalMove;
