import 'virtual:modules';
import type { GameListing } from '../core/listing';
import { modulesOf } from '../element/register';
import fillBlanks from './fill-blanks';
import rockPaperScissors from './rock-paper-scissors';
import wheelOfFortune from './wheel-of-fortune';

/** The registry. The build, the publisher, the builder, the generated docs and the contract tests read it. */
export const GAMES: GameListing[] = [wheelOfFortune, fillBlanks, rockPaperScissors];

// From here on, each definition has the options and texts of its modules.
for (const { definition } of GAMES) modulesOf(definition);

export const gameNamed = (tag: string): GameListing | undefined =>
  GAMES.find(({ definition }) => definition.tag === tag);
