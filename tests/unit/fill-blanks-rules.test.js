import { describe, expect, it } from 'vitest';
import { fillBlanks } from '../../src/games/fill-blanks/game';
import { connect } from '../../src/games/fill-blanks/view';
import { modulesOf } from '../../src/element/register';
import { builtInLists } from '../../src/words/word-list';
import { fillBlanksMachine, prepareList } from '../../src/games/machines';
import { missedKeys, percentSolved, shutTiles } from '../../src/words/puzzle';
import { createTranslator } from '../../src/locales/translator';
import { listOf, start } from './play';

modulesOf(fillBlanks);
const translator = createTranslator('en', fillBlanks.texts);
const shown = (game) => connect(game.snapshot, translator);
const said = (game) => Object.values((shown(game).play ?? shown(game).setup).message).join(' ');
const named = (type, name) => ({ type, name });
const blanks = (words = ['TIGER'], settings = {}, input = {}) =>
  start(fillBlanksMachine, {
    player: 'Ada',
    list: listOf(words),
    settings: { autostart: true, inOrder: true, ...settings },
    ...input,
  });

describe('fill-blanks', () => {
  it('F1, A6: opens on a menu, and Quit leaves a goodbye with nothing recorded', () => {
    const game = blanks(['TIGER'], { autostart: false });
    expect(game.state).toBe('menu');
    expect(game.send('QUIT').state).toBe('goodbye');
    expect(game.send('PLAY').guess('t').send('QUIT').state).toBe('goodbye');
    expect(game.endings).toEqual([]);
    expect(game.send('PLAY').context.guessed).toEqual([]);
  });

  it('F2: asks for a name, and does not go on with an empty one', () => {
    const game = start(fillBlanksMachine).send('PLAY', named('NAME', '  '));
    expect([game.state, said(game)]).toEqual(['askingName', 'bad Type your name first.']);
    expect(game.send(named('NAME', ' Ada ')).context.player).toBe('Ada');
    expect(game.state).toBe('choosingCategory');
  });

  it('F3: takes a category in any case, and says when it is unknown', () => {
    const game = start(fillBlanksMachine, { player: 'Ada' }).send('PLAY', named('CATEGORY', 'planets'));
    expect(said(game)).toContain('no category with that name');
    game.send(named('CATEGORY', ' fRuItS'));
    expect(game.context.list.entries[game.context.entry].category).toBe('Fruits');
    expect(
      start(fillBlanksMachine, { player: 'Ada', settings: { category: 'animals' } }).send('PLAY').state,
    ).toBe('guessing');
  });

  it('F3: has six built-in categories of 20 words, each with a clue', () => {
    const { categories } = prepareList(builtInLists['fill-blanks']().filter(({ clue }) => clue));
    expect(categories.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['Countries', 'Fruits', 'Animals']),
    );
    expect(categories.filter(({ members }) => members.length >= 20)).toHaveLength(6);
  });

  it('F4: plays each word once, at random or in order, and only `rounds` of them', () => {
    const order = (settings) => {
      const game = blanks([...'abcdefgh'], settings);
      while (!game.endings.length) game.guess(game.answer).send('NEXT');
      return game.endings[0].items.map(({ answer }) => answer).join('');
    };
    expect(order({})).toBe('abcdefgh');
    expect(order({ rounds: 3 })).toBe('abc');
    expect(order({ inOrder: false })).not.toBe('abcdefgh');
    expect([...order({ inOrder: false })].sort().join('')).toBe('abcdefgh');
  });

  it('F5, A5: a right letter opens all its blanks, and a wrong one is listed once', () => {
    const { context } = blanks(['banana']).guess('azZ4');
    expect([shutTiles(context), missedKeys(context), context.misses]).toEqual([['B', 'N', 'N'], ['Z'], 1]);
  });

  it('F6: TIGER allows two misses, warns, and is lost by the third', () => {
    const game = blanks();
    expect(said(game.guess('z'))).not.toContain('the last');
    expect([game.guess('q').state, said(game)]).toEqual([
      'guessing',
      expect.stringContaining('next miss is the last'),
    ]);
    expect(game.guess('x').state).toBe('finished');
    expect(blanks(['TIGER'], { misses: 0 }).guess('z').state).toBe('finished');
  });

  it('F7: a word scores 20 with no miss, else 10, and Next moves on', () => {
    const game = blanks(['cat', 'dog', 'owl']).guess('cat');
    expect(said(game)).toMatch(/Congratulations.*20 points/);
    expect(said(game.send('NEXT').guess('zdog'))).toContain('10 points');
  });

  it('has last words that fit the result, whichever word came last', () => {
    const headline = (outcomes) => {
      const game = blanks(['ab', 'ba', 'abb', 'bab', 'baa'].slice(0, outcomes.length), { keepGoing: true });
      for (const outcome of outcomes) game.guess(outcome === '+' ? 'ab' : 'zq').send('NEXT');
      expect(said(game).includes('Game over')).toBe(!outcomes.includes('+'));
      return shown(game).play.message.headline;
    };
    expect(['++', '-+', '+-', '-++-+', '--'].map(headline)).toEqual([
      'Congratulations!',
      'A good start!',
      'A good start!',
      'Well done!',
      'Game over.',
    ]);
  });

  it('F3: takes a category without its accents, unless another is written so', () => {
    const words = ['Países', 'Peña', 'Pena'].map((category) => ({ answer: 'a', category }));
    const chosen = (name) => blanks(words).send(named('CATEGORY', name));
    expect(
      ['paises', 'peña', 'pena'].map((name) => [chosen(name).state, chosen(name).context.category]),
    ).toEqual([0, 1, 2].map((at) => ['guessing', at]));
  });

  it('F8: a lost word shows and ends the game, unless `keep-going`', () => {
    const game = blanks(['cat', 'dog', 'owl']).guess('cat').send('NEXT').guess('zq');
    expect(said(game)).toMatch(/Game over.*dog.*score is 20/);
    expect(blanks(['cat', 'dog'], { keepGoing: true }).guess('zq').send('NEXT').answer).toBe('dog');
  });

  it('F9: the percent is out of the words that the game set out to play', () => {
    expect(
      blanks(['cat', 'dog', 'owl', 'hen']).guess('cat').send('NEXT').guess('zq').endings[0].percent,
    ).toBe(25);
    const game = blanks(['cat']).guess('cat');
    expect([game.endings[0].outcome, game.endings[0].percent, said(game)]).toEqual([
      'won',
      100,
      expect.stringContaining('every word'),
    ]);
  });

  it('F9: the percent is 100 only where every word was found', () => {
    expect(percentSolved(Array(499).fill({ solved: true }), 500)).toBe(99);
  });

  it('with `spell`, hints at a letter that was wrong', () => {
    expect(
      blanks([{ answer: 'friend', clue: 'pal' }], { spell: true, hints: 1 })
        .type('freind')
        .send('CHECK', 'HINT').context.note.written,
    ).toBe('i');
  });

  it('plays at most the words that a platform allows', () => {
    expect(blanks([...'abcd'], {}, { maxWords: 3 }).context.total).toBe(3);
  });

  it('with `spell`, fails "freind", marks its right letters, and passes "friend"', () => {
    const game = blanks([{ answer: 'friend', clue: 'pal' }], { spell: true })
      .type('frei')
      .send('CHECK');
    expect(game.context.misses).toBe(0);
    game.type('nd').send('CHECK');
    expect(
      shown(game)
        .play.missed.letters.map(({ letter, mark }) => (mark === 'bad' ? `(${letter})` : letter))
        .join(''),
    ).toBe('FR_E(I)ND');
    expect(game.type('friend').send('CHECK').endings).toMatchObject([
      { score: 10, items: [{ solved: true, misses: 1 }] },
    ]);
  });

  it('shows a word that has no voice and no clue, until it is hidden', () => {
    expect(blanks(['cat'], { speak: true }).state).toBe('studying');
    expect(blanks(['cat'], { spell: true }).send('HIDE').state).toBe('spelling');
    expect(blanks([{ answer: 'cat', clue: 'pet' }], { speak: true }).state).toBe('guessing');
    const voiced = blanks(['cat'], { speak: true }, { hasVoice: true });
    expect([voiced.state, voiced.send('NO_VOICE').state]).toEqual(['guessing', 'studying']);
  });

  it('gives `hints` for each word, and 10 points for a word found with one', () => {
    const game = blanks(['cat', 'dog'], { hints: 1 }).send('HINT', 'HINT');
    expect(game.context.guessed).toEqual(['C']);
    expect(game.guess('at').send('NEXT', 'HINT').guess('og').endings[0].score).toBe(20);
    expect(blanks(['cat']).send('HINT').context.guessed).toEqual([]);
  });

  it('practises the missed words, and records nothing for that', () => {
    const game = blanks(['cat', 'dog', 'owl'], { keepGoing: true })
      .guess('zq')
      .send('NEXT')
      .guess('dog')
      .send('NEXT')
      .guess('zq');
    game.send('PRACTISE').guess('cat').send('NEXT').guess('owl');
    expect([game.state, game.endings.length, game.snapshot.can({ type: 'PRACTISE' })]).toEqual([
      'finished',
      1,
      false,
    ]);
    expect(game.send('PLAY_AGAIN').context.total).toBe(3);
  });
});
