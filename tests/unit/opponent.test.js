import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { draw } from '../../src/core/chance';
import { rockPaperScissors } from '../../src/games/rock-paper-scissors/game';
import { messageOf } from '../../src/games/rock-paper-scissors/messages';
import { MEMORY } from '../../src/games/rock-paper-scissors/opponent';
import { THROWS, throwBoth } from '../../src/games/rock-paper-scissors/rules';
import { createTranslator } from '../../src/locales/translator';
import { start } from './play';

const { t } = createTranslator('en', rockPaperScissors.texts);
const learner = (bestOf = 9999, seed = 'test') =>
  start(rockPaperScissors.machine(), { settings: { opponent: 'learning', bestOf }, seed });
const play = (game, hands) =>
  hands.reduce((_, hand) => game.send('PLAY_AGAIN', { type: 'THROW', choice: THROWS[hand] }, 'SKIP'), game);
const replies = (game) => game.signals.flatMap(({ move }) => move?.computer ?? []);
const why = (game) => messageOf(game.send('WHY').snapshot, t, 'en').text;
const someHands = fc.array(fc.nat(2), { maxLength: 40 });

/** A player who follows a habit for that share of the throws, and otherwise throws at random. */
function simulated(habit, share, length) {
  const hands = [0, 1];
  for (let generator = 7, roll; hands.length < length;) {
    [roll, generator] = draw(generator, 300);
    hands.push(roll < 300 * share ? habit(hands) % 3 : roll % 3);
  }
  return hands;
}

function lead(hands) {
  const { wins, losses } = play(learner(), hands).context.match;
  return (losses - wins) / hands.length;
}

describe('the learning opponent', () => {
  it.each([
    ['has a favourite', () => 1],
    ['goes round', (hands) => hands.at(-1) + 1],
    ['goes round backwards', (hands) => hands.at(-1) + 2],
    ['alternates', (hands) => hands.at(-2)],
    ['avoids its last two', (hands) => 6 - hands.at(-1) - hands.at(-2)],
    ['changes its habit', (hands) => hands.at(-1) + Math.floor(hands.length / 100)],
  ])('wins over half of what can be won from a player who %s half the time', (_, habit) => {
    expect(lead(simulated(habit, 0.5, 300))).toBeGreaterThan(0.25);
  });

  it('gains nothing on a random player', () => {
    // Three standard errors.
    expect(Math.abs(lead(simulated(null, 0, 1500)))).toBeLessThan(3 * Math.sqrt(2 / 3 / 1500));
  });

  it('chooses before it sees the throw', () => {
    fc.assert(
      fc.property(someHands, (hands) => {
        const { context } = play(learner(), hands);
        expect(new Set(THROWS.map((choice) => throwBoth(context, choice).throws.computer)).size).toBe(1);
      }),
    );
  });

  it('plays on the same after a reload, in a match or between single throws', () => {
    fc.assert(
      fc.property(someHands, someHands, fc.constantFrom(1, 3, 9999), (first, rest, bestOf) => {
        const whole = play(learner(bestOf), [0, ...first]);
        const saved = JSON.parse(JSON.stringify(rockPaperScissors.save(whole.snapshot)));
        const resumed = play(learner(bestOf, 'another').send({ type: 'RESUME', saved }), rest);
        expect(replies(resumed)).toEqual(replies(play(whole, rest)).slice(1 + first.length));
      }),
      { numRuns: 30 },
    );
  });

  it('remembers a limited number of throws, and none where it is random', () => {
    expect(play(learner(), Array(MEMORY + 20).fill(0)).context.seen).toHaveLength(MEMORY + 1);
    expect(play(start(rockPaperScissors.machine()), [0, 1]).context.seen).toEqual([]);
  });

  it('says why, with counts of the throws before this one', () => {
    expect(why(play(learner(), [0]))).toContain('chose by chance');
    expect(why(play(learner(), [0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 2]))).toBe(
      'After rock you played paper 5 times out of 5. So the computer expected paper, and chose scissors.',
    );
    expect(why(play(learner(1), [0, 1, 2, 0, 1, 2, 0, 1]))).toMatch(
      /^You changed to what beats your throw before 6 times out of 6\. Before this throw, you played rock/,
    );
    expect(why(play(learner(), [0, 0, 0, 0, 0, 0, 0, 0]))).toMatch(
      /^You played rock 7 times out of 7.*chose paper/,
    );
  });

  it('has no reason to give before a throw, or where it is random', () => {
    const games = [learner(), play(start(rockPaperScissors.machine()), [0])];
    expect(games.map(({ snapshot }) => snapshot.can({ type: 'WHY' }))).toEqual([false, false]);
  });
});
