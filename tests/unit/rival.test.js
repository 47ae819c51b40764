import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { draw } from '../../src/core/chance';
import { readOptions } from '../../src/core/options';
import { modulesOf } from '../../src/element/register';
import listing from '../../src/games/wheel-of-fortune';
import { wheelOfFortune } from '../../src/games/wheel-of-fortune/game';
import { OPTIONS } from '../../src/games/wheel-of-fortune/options';
import { moneyOf } from '../../src/games/wheel-of-fortune/rival/rules';
import { connect } from '../../src/games/wheel-of-fortune/view';
import { isVowel } from '../../src/letters/alphabet';
import { createTranslator } from '../../src/locales/translator';
import { hitsOf, puzzleOf, shutTiles } from '../../src/words/puzzle';
import { wheel } from './wheel';

modulesOf(wheelOfFortune);
const STRENGTHS = ['easy', 'medium', 'hard'];
const strength = fc.constantFrom(...STRENGTHS);
const duel = (rival, phrases, seed, settings) =>
  wheel({ rival, wedges: OPTIONS.wedges.default, inOrder: true, ...settings }, phrases, String(seed));
const isRivals = (game) => game.state.startsWith('rival');
const skip = (game) => game.send('SKIP');
const wait = (game) => {
  while (isRivals(game)) game.clock.increment(50);
};
const rivalsMoves = (game) => game.signals.flatMap(({ move }) => (move?.type === 'rival' ? move : []));
const { t } = createTranslator('en', wheelOfFortune.texts);
const viewOf = (game) => connect(game.snapshot, { t, lang: 'en', shareButtons: [] });

/** A child who picks a right letter three times in five, and solves once two thirds of the tiles are open. */
function playOut(game, seed, passRivalsTurn = skip) {
  let generator = seed;
  const chance = (bound) => ([, generator] = draw(generator, bound))[0];
  while (game.state !== 'finished') {
    const { context } = game;
    const { keys, tiles } = puzzleOf(context);
    if (isRivals(game)) passRivalsTurn(game);
    else if (game.state === 'roundOver') game.send('NEXT');
    else if (game.state === 'choosingLetter') {
      const fresh = keys.filter((key) => !context.guessed.includes(key));
      const choices = chance(5) < 3 ? fresh.filter((key) => hitsOf(context, key)) : fresh;
      game.guess([choices[chance(choices.length)]]);
    } else if (shutTiles(context).length * 3 <= tiles.length) game.solve();
    else game.spin();
  }
  return game;
}

describe('the computer', () => {
  it('picks the same letters whatever the answer and the list, until the walls differ', () => {
    const word = fc.stringMatching(/^[a-z]{6}$/);
    let compared = 0;
    fc.assert(
      fc.property(strength, fc.nat(), word, word, (rival, seed, one, other) => {
        const games = [[one], [other, 'jazz quiz']].map((list) => duel(rival, list, seed, { wedges: [500] }));
        const wallOf = (game) => JSON.stringify([viewOf(game).board.wall, game.context.rival]);
        for (const vowel of 'AEIOU') {
          for (const game of games) game.try(vowel);
          if (wallOf(games[0]) !== wallOf(games[1]) || !games.every(isRivals)) return;
          // A hit shows on the wall, so only a turn's first pick is made from the same wall.
          const [first, second] = games.map((game) => skip(game).context.rival.spins[0].letter);
          if (first && second) expect([first, ++compared]).toEqual([second, compared]);
        }
      }),
      { numRuns: 200 },
    );
    expect(compared).toBeGreaterThan(50);
  });

  const LISTS = {
    English:
      'the water cycle,photosynthesis,coral reef,polar bear,thunderstorm,solar system,volcano,rain forest',
    Russian: 'солнечный день,белый медведь,круговорот воды,северное сияние,вулкан,тропический лес',
    Arabic: 'دورة الماء,الدب القطبي,المجموعة الشمسية,بركان,غابة مطيرة,عاصفة رعدية',
    'Georgian, whose common letters it does not know':
      'წყლის წრებრუნვა,თეთრი დათვი,მზის სისტემა,ვულკანი,ტროპიკული ტყე',
  };

  it.each(Object.entries(LISTS))('wins more at each strength, in %s', (_, list) => {
    const GAMES = 60;
    const [easy, medium, hard] = STRENGTHS.map((rival) => {
      const games = Array.from({ length: GAMES }, (_, seed) =>
        playOut(duel(rival, list.split(','), seed, { rounds: 3, inOrder: false, solveBonus: 500 }), seed),
      );
      const money = games.reduce((sum, { context }) => sum + moneyOf(context.rival), 0) / GAMES;
      const wins = games.filter(({ context }) => moneyOf(context.rival) > context.teams[0].total).length;
      return { money, wins };
    });
    expect(medium.money).toBeGreaterThan(easy.money * 1.5);
    expect(hard.money).toBeGreaterThan(medium.money * 1.15);
    expect([easy.wins < 10, easy.wins < medium.wins, medium.wins < hard.wins]).toEqual([true, true, true]);
  });

  it('on easy spins only when the child loses a turn, and on medium after each move', () => {
    const after = (rival, letter) => isRivals(duel(rival, ['banana'], 1, { wedges: [500] }).try(letter));
    expect([after('easy', 'b'), after('easy', 'z'), after('medium', 'b')]).toEqual([false, true, true]);
    expect(isRivals(duel('easy', ['banana'], 1).solveWrongly())).toBe(true);
  });

  it('never ends a puzzle, picks a vowel, costs the child anything, or spins more than twice', () => {
    fc.assert(
      fc.property(strength, fc.nat(), (rival, seed) => {
        playOut(duel(rival, ['rant', 'tt', 'street', '1066'], seed, { rounds: 4 }), seed, (game) => {
          const { teams, misses, list } = game.context;
          const { context, state } = skip(game);
          expect([state, context.teams, context.misses]).toEqual(['awaitingSpin', teams, misses]);
          expect(shutTiles(context)).not.toEqual([]);
          expect(context.rival.letters.filter((key) => isVowel(list.alphabet, key))).toEqual([]);
          expect(context.rival.spins.length).toBeLessThanOrEqual(rival === 'hard' ? 2 : 1);
        });
      }),
    );
  });

  it('is paid for the last letter, leaves it shut and unnamed, and then rests', () => {
    const game = duel('hard', ['nan'], 1, { wedges: [500], turns: 20 });
    for (const letter of 'aqzxjkvw') skip(game.try(letter));
    expect([rivalsMoves(game).at(-1), shutTiles(game.context), isRivals(game.try('y'))]).toEqual([
      { type: 'rival', wedge: 500, hits: 2, earned: 1000 },
      ['N', 'N'],
      false,
    ]);
    expect(game.solve().endings).toMatchObject([{ outcome: 'won', percent: 100 }]);
  });
});

describe('a game against the computer', () => {
  const LIST = ['the water cycle', 'polar bear'];

  it('goes the same way whether its turns are watched, skipped, or resumed from a save at any moment', () => {
    fc.assert(
      fc.property(strength, fc.nat(), fc.nat(3200), (rival, seed, pause) => {
        const fresh = () => duel(rival, LIST, seed, { rounds: 2 });
        const reload = (game) => {
          for (let time = 0; time < pause; time += 50) game.clock.increment(50);
          const saved = JSON.parse(JSON.stringify(wheelOfFortune.save(game.snapshot)));
          const resumed = fresh().send({ type: 'RESUME', saved });
          expect(wheelOfFortune.save(skip(resumed).snapshot)).toEqual(
            wheelOfFortune.save(skip(game).snapshot),
          );
        };
        const [watched, ...others] = [wait, skip, reload].map((pass) => playOut(fresh(), seed, pass).signals);
        expect(others).toEqual([watched, watched]);
      }),
      { numRuns: 30 },
    );
  });

  it('records what the child did, also where the computer has more money', () => {
    const game = duel('hard', ['transistor'], 1, { wedges: [500] });
    skip(game.try('z')).solve();
    expect(viewOf(game).message.headline).toBe('Robo wins this time.');
    expect([game.endings, game.context.played[0].hinted]).toEqual([
      [
        {
          outcome: 'won',
          score: 500,
          percent: 100,
          items: [{ answer: 'transistor', solved: true, misses: 1 }],
        },
      ],
      true,
    ]);
    expect(game.send('PLAY_AGAIN').context.rival).toEqual({ money: 0, total: 0, letters: [], spins: [] });
  });

  it('counts no help where the computer opened nothing, and lets a child win without a spin', () => {
    const game = duel('hard', ['fizz'], 1, { wedges: [500] });
    skip(game.try('q')).solve();
    expect([game.context.played[0].hinted, viewOf(game).message.headline]).toEqual([false, 'You beat Robo!']);
  });

  it('reports only the child’s own letters of a lost word', () => {
    const game = duel('hard', ['transistor'], 1, { wedges: [500], turns: 1 });
    skip(game.try('a')).try('z');
    expect([game.context.rival.letters.length, game.context.played[0].tries]).toEqual([2, ['__a_______']]);
  });

  it('leaves a match of teams as it is, and the builder says so', () => {
    const [plain, both] = [undefined, 'hard'].map((rival) =>
      playOut(duel(rival, LIST, 3, { teams: ['Owls', 'Foxes'] }), 3),
    );
    expect(both.signals).toEqual(plain.signals);
    const advice = listing.advise({
      option: (name) => ({ teams: 'A, B', rival: 'hard' })[name],
      entries: [],
    });
    expect(advice.map(({ text }) => text.key)).toEqual(['adviceTeamsNoRival']);
  });

  it('is medium with no value, and names the strengths for a bad one', () => {
    const read = (value) =>
      readOptions(wheelOfFortune.options, (name) => (name === 'rival' ? value : null)).rival;
    expect(['', true, ' Hard', null, false].map(read)).toEqual([
      'medium',
      'medium',
      'hard',
      undefined,
      undefined,
    ]);
    expect(() => read('3')).toThrow(
      expect.objectContaining({ takes: { key: 'takesOneOf', values: { choices: 'easy, medium, hard' } } }),
    );
  });
});
