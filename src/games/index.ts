import type { GameListing } from '../core/listing';
import fillBlanks from './fill-blanks';
import rockPaperScissors from './rock-paper-scissors';
import wheelOfFortune from './wheel-of-fortune';

/** The registry. The build, the publisher, the builder, the generated docs and the contract tests read it. */
export const GAMES: GameListing[] = [wheelOfFortune, fillBlanks, rockPaperScissors];

export const gameNamed = (tag: string): GameListing | undefined =>
  GAMES.find(({ definition }) => definition.tag === tag);
