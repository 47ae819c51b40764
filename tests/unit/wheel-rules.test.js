import { describe, expect, it } from 'vitest';
import { wheelOfFortuneMachine } from '../../src/games/machines';
import { puzzleOf, shutTiles } from '../../src/words/puzzle';
import { builtInLists } from '../../src/words/word-list';
import { OPTIONS } from '../../src/games/wheel-of-fortune/options';
import { wheelTexts } from '../../src/games/wheel-of-fortune/texts';
import { instructionsOf, messageOf } from '../../src/games/wheel-of-fortune/messages';
import { createTranslator } from '../../src/locales/translator';
import { wordTexts } from '../../src/words/texts';
import { wallView } from '../../src/words/wall';
import { chiSquare, listOf, start } from './play';
import { wheel, wheelLanding } from './wheel';

const { t } = createTranslator('en', { ...wordTexts, ...wheelTexts });
const said = (game) => Object.values(messageOf(game.snapshot, t)).join(' ');

describe('the wheel', () => {
  it('A1: its instructions describe the settings in force', () => {
    const rules = (settings) => instructionsOf(wheel(settings).context, t).join(' ');
    expect(rules({ turns: 3, vowelCost: 250, suddenDeath: true })).toMatch(
      /costs \$250.*3 turns.*loses the puzzle/,
    );
    expect(rules({})).not.toMatch(/Bankrupt|Free Spin|costs \$/);
    expect(rules({ wedges: [100, 'bankrupt'] })).toContain('Bankrupt');
  });

  it('A2: a day of waiting changes nothing', () => {
    const game = wheel().spin();
    const before = game.snapshot;
    game.clock.increment(86_400_000);
    expect(game.snapshot).toBe(before);
  });

  it('A3: Play again starts afresh on another puzzle', () => {
    const game = wheel({}, ['one', 'two']).try('q').solve();
    const first = game.answer;
    game.send('PLAY_AGAIN');
    expect(game.answer).not.toBe(first);
    expect(game.team()).toEqual({ money: 0, turns: 5, total: 0 });
  });

  it('A4: without a seed, games differ', () => {
    const generator = () => start(wheelOfFortuneMachine, { seed: undefined }).context.generator;
    expect(new Set([generator(), generator(), generator()]).size).toBeGreaterThan(1);
  });

  it('A5: a repeated letter, a key that is no letter and a move out of turn change nothing', () => {
    const game = wheel().try('nz').spin();
    const before = game.snapshot;
    game
      .guess('nNzZ1 ?я')
      .send('SPIN', 'NEXT', 'CHECK', 'PLAY_AGAIN', 'ACCEPT', 'UNDO', { type: 'GUESS', letter: 'Enter' });
    expect(game.snapshot).toBe(before);
  });

  it('A7: a shut tile has no text, and nothing emitted names its letter', () => {
    const game = wheel({}, ['fox']).try('o');
    expect(wallView(game.context, 'guessing').words[0].map(({ text }) => text)).toEqual(['', 'O', '']);
    expect(JSON.stringify(game.signals)).not.toMatch(/fox|"[FX]"/i);
  });

  it('A8: spaces, digits and punctuation show from the start, and are never guessed', () => {
    const game = wheel({}, ["It's 42!"]);
    expect(
      wallView(game.context, 'guessing').words.map((word) => word.map(({ text }) => text || '_').join('')),
    ).toEqual(["__'_", '42!']);
    expect(game.try('its').state).toBe('finished');
  });

  it('W1: one player starts with 5 turns and $0', () => {
    expect(start(wheelOfFortuneMachine).context.teams).toEqual([{ money: 0, turns: 5, total: 0 }]);
    expect(wheel({ turns: 2 }).team().turns).toBe(2);
  });

  it.each([1, 2, 3, 5])('W2: no puzzle repeats until the list is used up, with %i a game', (rounds) => {
    const game = wheel({ rounds }, [...'abcde']);
    const seen = Array.from({ length: 30 }, () => {
      const { answer } = game;
      game
        .solve()
        .send('NEXT')
        .send(game.state === 'finished' ? 'PLAY_AGAIN' : 'SKIP');
      return answer;
    });
    for (let at = 0; at < 30; at += 5)
      expect(
        seen
          .slice(at, at + 5)
          .sort()
          .join(''),
      ).toBe('abcde');
    for (const { items } of game.endings)
      expect(new Set(items.map(({ answer }) => answer)).size).toBe(rounds);
  });

  it('W2: the built-in list has 60 different phrases, each with a clue', () => {
    expect(
      new Set(
        builtInLists['wheel-of-fortune']()
          .filter(({ clue }) => clue)
          .map(({ answer }) => answer),
      ).size,
    ).toBeGreaterThanOrEqual(60);
  });

  it('W3: the category stands in for a missing clue', () => {
    const clueOf = (entry) => puzzleOf({ list: listOf([entry]), entry: 0 }).shownClue;
    expect(clueOf({ answer: 'owl', category: 'Birds' })).toBe('Birds');
    expect(clueOf({ answer: 'owl', category: 'Birds', clue: 'Hoots' })).toBe('Hoots');
  });

  it('W4: a letter needs a spin, which takes two seconds and buys one', () => {
    const game = wheel().guess('n').send('SPIN').guess('n');
    game.clock.increment(1999);
    expect([game.state, game.context.guessed]).toEqual(['spinning', []]);
    game.clock.increment(1);
    expect(game.guess('nb').context.guessed).toEqual(['N']);
  });

  it('W4: every wedge is equally likely', () => {
    const counts = OPTIONS.wedges.default.map(() => 0);
    for (let seed = 0; seed < 200; seed++) {
      const game = wheel({ wedges: counts.map((_, at) => at + 1), turns: 99 }, ['a'], String(seed));
      for (const letter of 'bcdfghjklmnpqrst') counts[game.try(letter).context.wedge]++;
    }
    // With 15 degrees of freedom, a fair wheel passes 37.7 once in a thousand times.
    expect(chiSquare(counts)).toBeLessThan(37.7);
  });

  it('W4: `wedges` needs an amount', () => {
    expect(OPTIONS.wedges.read('500, $300, Free, miss,bankrupt')).toEqual([
      500,
      300,
      'free',
      'miss',
      'bankrupt',
    ]);
    for (const bad of ['free, miss', '500, lose', '0', '-5', '1.5'])
      expect(OPTIONS.wedges.read(bad)).toBeUndefined();
  });

  it.each([500, 'free'])('W5: on %s the player picks a consonant or a vowel', (wedge) => {
    for (const letter of 'NA') expect(wheelLanding([wedge]).try(letter).context.guessed).toEqual([letter]);
  });

  it('W6: $500 and two Ns give $1000, and another spin', () => {
    const game = wheel().try('n');
    expect([game.team().money, game.team().turns, game.state]).toEqual([1000, 5, 'awaitingSpin']);
  });

  it('W7: a right vowel earns nothing, and costs only the spin', () => {
    const game = wheel().try('a');
    expect([game.team().money, game.team().turns, game.state]).toEqual([0, 5, 'awaitingSpin']);
  });

  it('W7: with `vowel-cost` a vowel needs the money, and costs it right or wrong', () => {
    const game = wheel({ vowelCost: 250 }).try('a');
    expect([game.state, game.context.guessed]).toEqual(['choosingLetter', []]);
    expect(game.guess('n').try('a').team().money).toBe(750);
    expect(game.try('u').team()).toMatchObject({ money: 500, turns: 4 });
  });

  it('W8: a wrong consonant or vowel loses a turn', () => {
    expect(wheel().try('zu').team().turns).toBe(3);
  });

  it('W9: Miss a Turn loses a turn, and Bankrupt the money too', () => {
    const game = wheelLanding([500, 'miss', 'bankrupt']).try('n');
    expect(game.spin().team()).toMatchObject({ money: 1000, turns: 4 });
    expect(game.spin().team()).toMatchObject({ money: 0, turns: 3 });
  });

  it('W10: on Free Spin a miss and a vowel are free, and a consonant earns the smallest amount', () => {
    const game = wheelLanding(['free', 'free', 'free'], { wedges: [900, 200, 'free'], vowelCost: 250 });
    expect(game.try('za').team()).toMatchObject({ money: 0, turns: 5 });
    expect(game.try('n').team().money).toBe(400);
  });

  it('W11: cancelling keeps the spin, and an unfilled attempt costs nothing', () => {
    const game = wheel().try('z').spin().send('SOLVE').type('zb').send('ERASE', 'CHECK');
    expect([game.state, game.context.draft, game.team().turns]).toEqual(['solving', ['z'], 4]);
    expect(game.send('CANCEL').state).toBe('choosingLetter');
    expect(wheel().send('SOLVE', 'CANCEL').state).toBe('awaitingSpin');
  });

  it('W11: the whole answer may be typed, open letters and all', () => {
    const game = wheel({}, ['Better late']).try('tb').send('SOLVE');
    for (const letter of 'better late') game.send({ type: 'TYPE', letter, byKeyboard: true });
    expect(game.send('CHECK').endings).toMatchObject([{ outcome: 'won' }]);
  });

  it('W12: a wrong solution loses a turn and the spin, or with `sudden-death` the puzzle', () => {
    const game = wheel().spin().solveWrongly();
    expect([game.state, game.team().turns]).toEqual(['awaitingSpin', 4]);
    expect(wheel({ suddenDeath: true }).solveWrongly().endings).toMatchObject([
      { outcome: 'lost', percent: 0 },
    ]);
  });

  it('W13, A6: a solution or the last tile wins, once, with congratulations and the score', () => {
    for (const game of [wheel({}, ['nan']).try('n').solve(), wheel({}, ['nan']).try('na')]) {
      game.send('CHECK', 'NEXT').guess('b');
      expect(game.endings).toEqual([
        { outcome: 'won', score: 1000, percent: 100, items: [{ answer: 'nan', solved: true, misses: 0 }] },
      ]);
      expect(said(game)).toMatch(/Congratulations.*\$1,000/);
    }
  });

  it('W14: no turns left loses, with the score and the answer', () => {
    const game = wheel({ turns: 2 }).try('nzq');
    expect(game.endings).toMatchObject([
      { outcome: 'lost', score: 1000, items: [{ solved: false, misses: 2 }] },
    ]);
    expect(said(game)).toMatch(/You lose.*banana split.*\$1,000/);
  });

  it('W15: with only vowels that cannot be paid for, it says so and offers Spin and Solve', () => {
    const game = wheel({ turns: 99, vowelCost: 5000 }, ['at']).try('bcdfghjklmnpqrstvwxyz').spin();
    expect(said(game)).toContain('Only vowels are left');
    expect(['SPIN', 'SOLVE'].map((type) => game.snapshot.can({ type }))).toEqual([true, true]);
    expect(shutTiles(game.context)).toEqual(['A']);
  });

  it('W15: a spin is not spent on consonants that cannot be there', () => {
    const game = wheel({ vowelCost: 5000 }, ['at']).try('t').spin();
    expect([game.state, game.team().turns, game.snapshot.can({ type: 'SPIN' })]).toEqual([
      'awaitingSpin',
      5,
      true,
    ]);
    expect(said(game)).toContain('Only vowels are left');
  });

  it('A5: says why a letter before a spin, or a vowel that is too dear, does nothing', () => {
    const game = wheel({ vowelCost: 5000 }).guess('n');
    expect(said(game)).toContain('Spin the wheel first');
    expect(said(game.spin().guess('a'))).toMatch(/cannot pay for a vowel.*costs \$5,000/);
    expect([game.state, game.context.guessed, game.team().turns]).toEqual(['choosingLetter', [], 5]);
  });

  it('W16: rounds start afresh, add up, and are at most as many as the list has', () => {
    const game = wheel({ rounds: 9, turns: 1, inOrder: true }, ['nan', 'bob', 'pop'])
      .try('n')
      .solve()
      .send('NEXT');
    expect(game.team()).toEqual({ money: 0, turns: 1, total: 1000 });
    game.try('bz').send('NEXT').solve();
    expect(game.endings).toMatchObject([{ outcome: 'lost', score: 2000, percent: 67 }]);
  });
});
