import type { Outcome } from '../../scores/store';

export type Throw = 'rock' | 'paper' | 'scissors';

/** The `detail` of this game's `game-move` events. */
export interface Move {
  type: 'throw';
  choice: Throw;
  computer: Throw;
  outcome: Outcome;
}
