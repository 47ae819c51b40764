import { addTallies, NO_TALLY, tallyOf } from '../../scores/rows';
import type { Outcome, Tally } from '../../scores/store';
import { draw, generatorFor } from '../../core/chance';
import { hasReducedMotion, type Ending, type GameInput } from '../../core/signals';
import type { Throw } from './moves';
import { withDefaults } from '../../core/options';
import { OPTIONS, type RockPaperScissorsSettings } from './options';

/** In the order of the computer's 1, 2 and 3. Each beats the one before it. */
export const THROWS: Throw[] = ['rock', 'paper', 'scissors'];

export interface Throws {
  choice: Throw;
  computer: Throw;
}

export interface RockPaperScissorsContext {
  settings: RockPaperScissorsSettings;
  player: string;
  reducedMotion: boolean;
  generator: number;
  throws: Throws | null;
  /** The throws of this game. */
  match: Tally;
  /** The throws of the player's finished games, from every visit. */
  earlier: Tally;
}

export type RockPaperScissorsInput = GameInput<RockPaperScissorsSettings>;
type Change = Partial<RockPaperScissorsContext>;

export const firstContext = (input: RockPaperScissorsInput = {}): RockPaperScissorsContext => ({
  settings: withDefaults(OPTIONS, input.settings),
  player: input.player ?? '',
  reducedMotion: hasReducedMotion(input),
  generator: generatorFor(input.seed),
  throws: null,
  match: NO_TALLY,
  earlier: NO_TALLY,
});

export function throwBoth(context: RockPaperScissorsContext, choice: Throw): Change {
  const [index, generator] = draw(context.generator, THROWS.length);
  return { generator, throws: { choice, computer: THROWS[index] } };
}

export const outcomeOf = ({ choice, computer }: Throws): Outcome =>
  (['tied', 'won', 'lost'] as const)[(THROWS.indexOf(choice) - THROWS.indexOf(computer) + 3) % 3];

export const countThrow = ({ match, throws }: RockPaperScissorsContext): Change => ({
  match: addTallies(match, tallyOf(outcomeOf(throws!))),
});

export const winsNeeded = ({ settings }: RockPaperScissorsContext): number => (settings.bestOf + 1) / 2;

export const isMatch = ({ settings }: RockPaperScissorsContext): boolean => settings.bestOf > 1;

export const isDecided = (context: RockPaperScissorsContext): boolean =>
  !isMatch(context) || Math.max(context.match.wins, context.match.losses) >= winsNeeded(context);

export function endingOf(context: RockPaperScissorsContext): Ending {
  // The last throw is the one that decided a match, too.
  const outcome = outcomeOf(context.throws!);
  const tally = isMatch(context) && { tally: context.match };
  return { outcome, score: Number(outcome === 'won'), percent: null, items: [], ...tally };
}
