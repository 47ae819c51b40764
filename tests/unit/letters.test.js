import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fillBlanksMachine, prepareList } from '../../src/games/machines';
import { hitsOf, keyPressed, puzzleOf } from '../../src/words/puzzle';
import { alphabetOf, comparer, isVowel } from '../../src/letters/alphabet';
import { LANGUAGES } from '../../src/letters/languages';
import { importList } from '../../src/list-readers';
import { blankedClue } from '../../src/words/clue';
import { wallView } from '../../src/words/wall';
import cases from '../fixtures/letters.json';
import { listOf, start } from './play';

const wallOf = (answer, lang, strict) => ({
  list: listOf([answer], lang, strict),
  entry: 0,
  guessed: [],
  draft: [],
});
const shown = (answer, lang) =>
  wallView(wallOf(answer, lang), 'found')
    .words.flat()
    .map(({ text }) => text)
    .join('');

describe('letters', () => {
  it.each(cases)(
    '$lang: $guess opens $hits of the $tiles tiles of $answer',
    ({ lang, answer, guess, strict, tiles, hits }) => {
      const wall = wallOf(answer, lang, strict);
      expect(puzzleOf(wall).tiles).toHaveLength(tiles);
      expect(keyPressed(wall, guess)).toBeDefined();
      expect(hitsOf(wall, keyPressed(wall, guess))).toBe(hits);
    },
  );

  it.each(Object.entries(LANGUAGES))(
    '%s has no two keys for one guess, and its accents are no keys of their own',
    (lang, [keys, accented]) => {
      const compare = comparer({ lang, strict: false });
      expect(
        [...keys].filter((key) => [...keys].some((other) => other !== key && !compare(key, other))),
      ).toEqual([]);
      expect(alphabetOf([keys, accented], lang).keys.toSorted()).toEqual([...keys].sort());
      expect(alphabetOf([keys], lang, true).keys.toSorted()).toEqual([...keys, ...accented].sort());
    },
  );

  it.each([
    ['en', 'cat', 'AEIOU'],
    ['fr', 'cœur', 'AEIOŒUY'],
    ['pl', 'kot', 'AĄEĘIOÓUY'],
    ['sv', 'katt', 'AEIOUYÅÄÖ'],
    ['tr', 'kedi', 'AEIİOÖUÜ'],
    ['ru', 'кот', 'АЕИОУЫЭЮЯ'],
    ['uk', 'кіт', 'АЕЄИІЇОУЮЯ'],
    ['el', 'γάτα', 'ΑΕΗΙΟΥΩ'],
    ['he', 'מים', ''],
    ['ar', 'باب', ''],
    ['ko', '한글', ''],
  ])('%s sells its own vowels', (lang, word, vowels) => {
    const alphabet = alphabetOf([word], lang);
    expect(alphabet.keys.filter((key) => isVowel(alphabet, key)).join('')).toBe(vowels);
  });

  it.each([undefined, 'en', 'not a tag!', 'ja', 'und'])(
    'takes the script’s alphabet where lang is %s',
    (lang) => {
      expect(alphabetOf(['кошка'], lang).keys.join('')).toBe(LANGUAGES.ru[0]);
    },
  );

  it('mends a tag such as es_MX', () => {
    expect(alphabetOf(['sol'], 'es_MX').keys).toContain('Ñ');
  });

  it('shows an opened tile with its accent, and never changes its length', () => {
    expect([
      shown('Straße', 'de'),
      shown('σεισμός', 'el'),
      shown('ışık bir', 'tr'),
      shown('élève', 'fr'),
    ]).toEqual(['STRAßE', 'ΣΕΙΣΜΌΣ', 'IŞIKBİR', 'ÉLÈVE']);
  });

  it('has keys that depend on the list, not on the word', () => {
    const list = listOf(['cat', 'cœur'], 'en');
    expect(puzzleOf({ list, entry: 0 }).keys).toEqual(puzzleOf({ list, entry: 1 }).keys);
  });

  it('mixes the tiles of a Han answer with others from the list', () => {
    const list = listOf(
      Array.from({ length: 200 }, (_, at) => String.fromCodePoint(0x4e00 + 2 * at, 0x4e01 + 2 * at)),
      'zh',
    );
    const { keys, tiles } = puzzleOf({ list, entry: 7 });
    expect(keys).toHaveLength(24);
    expect(keys).toEqual(expect.arrayContaining(tiles));
  });

  it('runs right-to-left words that way, with their numbers in one piece', () => {
    expect(wallView(wallOf('אפולו 11', 'en'), 'guessing')).toMatchObject({
      dir: 'rtl',
      words: [{ length: 5 }, [{ text: '11' }]],
    });
  });

  it.each([
    ['A Cat, not a catfish; CAT.', 'cat', 'A ____, not a catfish; ____.'],
    ['Un eleve', 'élève', 'Un ____'],
    ['Say well done to her', 'Well done!', 'Say ____ to her'],
    ['我的猫很大', '猫', '我的____很大'],
    ['a (b) c', 'c++', 'a (b) c'],
  ])('blanks the answer in the clue %s', (clue, answer, blanked) => {
    expect(blankedClue(clue, answer)).toBe(blanked);
  });

  it('lets any accepted answer, in any script and under any lang, be won with the keys on screen', async () => {
    const ranges = [
      [0x20, 0x24f],
      [0x300, 0x52f],
      [0x531, 0x6ff],
      [0x900, 0xe7f],
      [0x10a0, 0x11ff],
      [0x1e00, 0x1fff],
      [0x3040, 0x30ff],
      [0x4e00, 0x9fff],
      [0xac00, 0xd7a3],
      [0xfb00, 0xfeff],
      [0x10000, 0x1f9ff],
    ];
    const unit = fc.oneof(
      ...ranges.map(([min, max]) => fc.integer({ min, max }).map((point) => String.fromCodePoint(point))),
    );
    const answers = fc.array(fc.string({ unit, minLength: 1, maxLength: 12 }), {
      minLength: 1,
      maxLength: 25,
      size: 'max',
    });
    const lang = fc.constantFrom(
      undefined,
      '??',
      'tr',
      'vi',
      'da',
      'th',
      'ja',
      'de-u-co-phonebk',
      ...Object.keys(LANGUAGES),
    );
    await fc.assert(
      fc.asyncProperty(answers, lang, fc.boolean(), async (words, lang, strict) => {
        const { entries } = await importList(JSON.stringify([...words, 'i']));
        const settings = { autostart: true, misses: 99, rounds: 6 };
        const game = start(fillBlanksMachine, {
          player: 'Ada',
          settings,
          list: prepareList(entries, lang, strict),
        });
        for (let word = 0; word < game.context.total; word++)
          game.guess(puzzleOf(game.context).keys).send('NEXT');
        expect(game.endings).toMatchObject([{ percent: 100 }]);
      }),
    );
  });
});
