import { addTallies, NO_TALLY, tallyOf } from '../../scores/rows';
import type { Outcome, Tally } from '../../scores/store';
import { draw, generatorFor } from '../../core/chance';
import { type Ending, type GameInput } from '../../core/signals';
import type { Throw } from './moves';
import { withDefaults } from '../../core/options';
import { bestReplies, clearestHabit, MEMORY, type Habit } from './opponent';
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
  /** With a learning opponent, the player's latest throws as positions in `THROWS`, over all games. */
  seen: number[];
  /** The player has asked why the computer chose its last throw. */
  showsWhy: boolean;
  /** The throws of this game. */
  match: Tally;
  /** The throws of the player's finished games, from every visit. */
  earlier: Tally;
}

export type RockPaperScissorsInput = GameInput<RockPaperScissorsSettings> & { tally?: Tally };
type Change = Partial<RockPaperScissorsContext>;

export const NEW_GAME = { throws: null, showsWhy: false, match: NO_TALLY };

export const firstContext = (input: RockPaperScissorsInput = {}): RockPaperScissorsContext => ({
  settings: withDefaults(OPTIONS, input.settings),
  player: input.player ?? '',
  reducedMotion: !!input.reducedMotion,
  generator: generatorFor(input.seed),
  ...NEW_GAME,
  seen: [],
  earlier: input.tally ?? NO_TALLY,
});

export const isLearning = ({ settings }: RockPaperScissorsContext): boolean =>
  settings.opponent === 'learning';

/** The computer's throw depends on earlier throws alone, and never on `choice`. */
export function throwBoth(context: RockPaperScissorsContext, choice: Throw): Change {
  const earlier = context.seen.slice(-MEMORY);
  const replies = bestReplies(earlier);
  const [index, generator] = draw(context.generator, replies.length);
  return {
    generator,
    throws: { choice, computer: THROWS[replies[index]] },
    seen: isLearning(context) ? [...earlier, THROWS.indexOf(choice)] : [],
    showsWhy: false,
  };
}

/** Why the computer chose its last throw: the throw that it beats, and a habit that points to that. */
export function reasonOf({ seen, throws }: RockPaperScissorsContext): { expected: Throw; habit?: Habit } {
  const expected = (THROWS.indexOf(throws!.computer) + 2) % 3;
  return { expected: THROWS[expected], habit: clearestHabit(seen.slice(0, -1), expected) };
}

/** A match wins three stars with no throw lost, two for any other win, and one for a throw won. */
export function starsOf(context: RockPaperScissorsContext): number {
  const { wins, losses } = context.match;
  return wins > losses ? (losses ? 2 : 3) : Math.min(wins, 1);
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
