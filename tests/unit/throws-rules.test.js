import { describe, expect, it } from 'vitest';
import { rockPaperScissorsMachine } from '../../src/games/machines';
import { AVATARS, FIGURES } from '../../src/games/rock-paper-scissors/pictures';
import { outcomeOf, THROWS, throwBoth } from '../../src/games/rock-paper-scissors/rules';
import { OPTIONS } from '../../src/games/rock-paper-scissors/options';
import { rockPaperScissorsTexts } from '../../src/games/rock-paper-scissors/texts';
import { messageOf, tallyOf } from '../../src/games/rock-paper-scissors/messages';
import { createTranslator } from '../../src/locales/translator';
import { chiSquare, start } from './play';

const { t } = createTranslator('en', rockPaperScissorsTexts);
const throws = (settings, seed = 'test') => start(rockPaperScissorsMachine, { settings, seed });
const hurl = (game, choice) => game.send({ type: 'THROW', choice }, 'SKIP');

function reach(game, outcome) {
  return hurl(
    game,
    THROWS.find((choice) => outcomeOf(throwBoth(game.context, choice).throws) === outcome),
  );
}

describe('rock-paper-scissors', () => {
  it('R1: has three throws with their own pictures, and holds the chosen one', () => {
    expect(new Set(THROWS.map((choice) => JSON.stringify(FIGURES[choice]))).size).toBe(3);
    expect(hurl(hurl(throws(), 'paper'), 'rock').context.throws.choice).toBe('paper');
    expect(hurl(throws(), 'lizard').context.throws).toBeNull();
  });

  it('R2: the computer throws each with equal chance, along a game and across seeds', () => {
    const [along, across] = [
      [0, 0, 0],
      [0, 0, 0],
    ];
    const game = throws();
    for (let round = 0; round < 3000; round++) {
      along[THROWS.indexOf(hurl(game.send('PLAY_AGAIN'), 'rock').context.throws.computer)]++;
      across[THROWS.indexOf(hurl(throws({}, String(round)), 'rock').context.throws.computer)]++;
    }
    // With 2 degrees of freedom, a fair draw passes 13.8 once in a thousand times.
    expect(Math.max(chiSquare(along), chiSquare(across))).toBeLessThan(13.8);
  });

  it.each([
    ['rock', 'scissors', 'Rock blunts scissors.', 'Coal blocks the Sun with smoke.'],
    ['paper', 'rock', 'Paper covers rock.', 'Water puts out Coal.'],
    ['scissors', 'paper', 'Scissors cut paper.', 'The Sun dries up Water.'],
  ])('R3, R6: %s beats %s, with the reason of the variant', (winner, loser, classic, energy) => {
    const message = (choice, computer, variant) =>
      messageOf(
        { value: 'finished', context: { settings: { variant, bestOf: 1 }, throws: { choice, computer } } },
        t,
      );
    expect(message(winner, loser, 'classic')).toMatchObject({ headline: 'You win!', text: classic });
    expect(message(loser, winner, 'energy')).toMatchObject({ headline: 'The computer wins.', text: energy });
    expect(message(winner, winner, 'classic').headline).toBe('It is a tie.');
  });

  it('R4: Play again clears the choices, and the tally goes on from earlier visits', () => {
    const game = throws().send({ type: 'TALLY', tally: { wins: 4, losses: 0, ties: 1 } });
    for (const outcome of ['won', 'lost', 'tied']) reach(game, outcome).send('PLAY_AGAIN');
    expect([game.context.throws, tallyOf(game.snapshot)]).toEqual([null, { wins: 5, losses: 1, ties: 2 }]);
  });

  it('R5: is playable with no profile, and takes a name at any time', () => {
    const game = hurl(throws(), 'rock').send({ type: 'NAME', name: 'Ada' });
    expect([game.endings.length, game.context.player]).toEqual([1, 'Ada']);
    for (const avatar of Object.keys(AVATARS)) expect(rockPaperScissorsTexts).toHaveProperty(avatar);
  });

  it('R7: one throw scores 1 for a win, and has no percent', () => {
    expect(reach(throws(), 'won').endings).toEqual([{ outcome: 'won', score: 1, percent: null, items: [] }]);
    expect(reach(throws(), 'tied').endings).toMatchObject([{ outcome: 'tied', score: 0 }]);
  });

  it('R7: best of 5 ends at three wins, and ties do not count', () => {
    const game = throws({ bestOf: 5 });
    for (const outcome of ['won', 'tied', 'lost', 'tied', 'won', 'lost']) reach(game, outcome);
    expect(game.endings).toEqual([]);
    expect(reach(game, 'won').endings).toMatchObject([
      { outcome: 'won', score: 1, tally: { wins: 3, losses: 2, ties: 2 } },
    ]);
    expect(['4', '0', '3x', '-1', '1.5'].map(OPTIONS.bestOf.read).filter(Boolean)).toEqual([]);
  });
});
