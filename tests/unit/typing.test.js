import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fillBlanksMachine, wheelOfFortuneMachine } from '../../src/games/machines';
import { missesAllowed } from '../../src/games/fill-blanks/rules';
import { scrambledKeys, usedKeys } from '../../src/games/fill-blanks/ways/scramble/rules';
import { graphemes } from '../../src/letters/graphemes';
import { LANGUAGES } from '../../src/letters/languages';
import { importList } from '../../src/list-readers';
import { blankedClue } from '../../src/words/clue';
import { typingKeys } from '../../src/words/typing-keys';
import { growingCells, wallView } from '../../src/words/wall';
import { listOf, start } from './play';

const blanks = (entry, settings, lang, strict) =>
  start(fillBlanksMachine, {
    list: listOf([{ clue: 'A clue', ...(entry.answer ? entry : { answer: entry }) }], lang, strict),
    player: 'Ada',
    settings: { autostart: true, misses: 5, ...settings },
  });
const spell = (entry, settings, ...rest) => blanks(entry, { spell: true, ...settings }, ...rest);
const wheel = (answer, lang) =>
  start(wheelOfFortuneMachine, { list: listOf([answer], lang), settings: { wedges: [100] } });
const open = (game, letters) => [...letters].reduce((_, key) => game.send('SPIN', 'SKIP').guess(key), game);
const wall = (game, mode = 'typing') =>
  wallView(game.context, mode, growingCells)
    .words.map((word) => word.map(({ text }) => text || '_').join(''))
    .join(' ');
const wins = (game) => game.send('CHECK').endings[0]?.outcome === 'won';

describe('a spelling', () => {
  it.each([
    ['en', 'until', 'untill', 'UNTILL', false],
    ['en', 'CH4', 'CH3', 'CH3', false],
    ['en', 'CH₄', 'ch4', 'CH4', true],
    ['en', '100', '100', '100', true],
    ['en', '100', '10', '10_', false],
    ['en', "don't", 'don’t', "DON'T", true],
    ['ja', 'めがね', 'めかね', 'めかね', false],
    ['ja', 'パン', 'ぱん', 'ぱん', false],
    ['ja', 'ゲーム', 'ゲーム', 'ゲーム', true],
    ['ja', 'ゲーム', 'ゲム', 'ゲム_', false],
    ['ar', 'سؤال', 'ساال', 'ساال', false],
    ['ar', 'سؤال', 'سوال', 'سوال', false],
    ['ar', 'مدرسة', 'مدرسة', 'مدرسة', true],
    ['ar', 'سَلام', 'س\ufefbم', 'سلام', true],
    ['he', 'מים', 'מימ', 'מימ', false],
    ['es', 'camión', 'camión', 'CAMIÓN', true],
    ['es', 'camión', 'camion', 'CAMION', false],
    ['es', 'camión', 'cámion', 'CÁMION', false],
    ['es', 'niño', 'nino', 'NINO', false],
    ['fr', 'été', 'èté', 'ÈTÉ', false],
    ['de', 'Gruß', 'GRUSS', 'GRUSS', true],
    ['de', 'Straße', 'strasse', 'STRASSE', true],
    ['de', 'Kuss', 'Kuß', 'KUß_', false],
    ['fr', 'œuf', 'oeuf', 'OEUF', true],
    ['da', 'æg', 'aeg', 'AEG', false],
    ['tr', 'kırk', 'kirk', 'KİRK', false],
    ['hi', 'पानी', 'पानी', 'पानी', true],
    ['hi', 'पानी', 'पनी', 'पनी', false],
    ['fa', 'می\u200cروم', 'میروم', 'میروم', true],
    ['th', 'หมู', 'หมู', 'หมู', true],
  ])('in %s of %s as %s shows %s, and wins: %s', (lang, answer, typed, shown, isRight) => {
    const game = spell(answer, {}, lang).type(typed);
    expect([wall(game), wins(game)]).toEqual([shown, isRight]);
  });

  it('without its accent is marked with `ignore-accents`, and is still wrong with `strict-accents`', () => {
    const lenient = (strict) => spell('camión', { ignoreAccents: true }, 'es', strict);
    const loosely = (typed) => lenient().type(typed).send('CHECK').context.played[0].isLoose;
    expect([loosely('camion'), loosely('camión')]).toEqual([true, undefined]);
    expect(wins(lenient(true).type('camion'))).toBe(false);
  });

  it.each([
    ['ja', '学校'],
    ['ko', '한글'],
    ['hi', 'किताब'],
  ])('in %s has more keys than its own', (lang, answer) => {
    const keys = typingKeys(spell(answer, {}, lang).context);
    expect(keys).toEqual(expect.arrayContaining(graphemes(answer)));
    expect(keys.length).toBeGreaterThan(9);
  });

  it('has keys that keep their marks', () => {
    expect(typingKeys(spell('ゲーム', {}, 'ja').context)).toEqual(expect.arrayContaining([...'ゲーム']));
    expect(typingKeys(spell('باب', {}, 'ar').context)).toEqual(expect.arrayContaining([...'ةءى']));
    expect(typingKeys(spell('CH4').context).join('')).toMatch(/^A.*Z1234567890$/);
  });

  it('keeps its right letters at a hint, which is the next one', () => {
    for (const typed of ['neces', 'neceta']) {
      const game = spell('necessary', { hints: 1 }).type(typed).send('HINT');
      expect(wall(game)).toBe(typed === 'neces' ? 'NECESS___' : 'NECES____');
      expect(wins(game.type(typed === 'neces' ? 'ary' : 'sary'))).toBe(true);
    }
    expect(wall(spell('CH4', { hints: 1 }).type('c').send('HINT'))).toBe('CH_');
  });

  it('names a hinted letter as it is spelled', () => {
    expect(spell('がく', { hints: 1 }, 'ja').send('HINT').context.note.written).toBe('が');
  });

  it.each([
    ["girls'", 'girls', false],
    ['girls', "girls'", false],
    ['Na+', 'Na-', false],
    ['C++', 'c++', true],
    ['salt & pepper', 'salt & pepper', true],
    ['Quoi ? Non !', 'quoi non', true],
  ])('with `hide-length`, of %s as %s wins: %s', (answer, typed, isRight) => {
    expect(wins(spell(answer, { hideLength: true }).type(typed))).toBe(isRight);
  });

  it('from the screen keys keeps a word that ends in a virama apart from the next', () => {
    const game = spell('विद्वान् लोग', {}, 'hi');
    for (const letter of graphemes('विद्वान् लोग').filter((text) => text !== ' '))
      game.send({ type: 'TYPE', letter, key: 0 });
    expect(wins(game)).toBe(true);
  });

  it('tells the two small sigmas apart', () => {
    const game = spell('λόγος', { letterCase: 'lower' }, 'el', true);
    expect([
      typingKeys(game.context).includes('ς'),
      wins(game.type('λόγοσ')),
      wins(game.type('λόγος')),
    ]).toEqual([true, false, true]);
  });

  it('may be any of `also`, whatever its length', () => {
    const entry = { answer: 'neighbour', also: ['neighbor', 'next-door neighbour'] };
    const tries = ['neighbor', 'next door neighbour', 'neighbouur'];
    expect(tries.map((typed) => wins(spell(entry).type(typed)))).toEqual([true, true, false]);
  });

  it('with `hide-length` grows as it is typed, is checked at any length, and needs its spaces', () => {
    const hidden = (answer) => spell(answer, { hideLength: true, misses: 0 });
    const game = hidden('a lot');
    expect([wall(game), wall(game.send('CHECK').type('a l')), game.state]).toEqual(['_', 'A L_', 'spelling']);
    expect(game.send('CHECK').context.played).toMatchObject([{ solved: false, tries: ['a l'] }]);
    expect(['alot', ' a  lot '].map((typed) => wins(hidden('a lot').type(typed)))).toEqual([false, true]);
    expect(['31.4', '3.14'].map((typed) => wins(hidden('3.14').type(typed)))).toEqual([false, true]);
    expect(typingKeys(hidden('a lot').context).at(-1)).toBe(' ');
    expect(
      ['at', 'necessary'].map((answer) =>
        missesAllowed(spell(answer, { hideLength: true, misses: undefined }).context),
      ),
    ).toEqual([2, 2]);
  });

  it.each([
    ['upper', 'NA'],
    ['lower', 'na'],
    ['as-written', 'Na'],
  ])('with `letter-case` %s shows %s', (letterCase, shown) => {
    const game = spell('Na', { letterCase }).type('Na');
    expect([wall(game), wall(game.send('CHECK'), 'found')]).toEqual([shown, shown]);
  });
});

describe('the wheel’s Solve', () => {
  it.each(['CORALREEF', 'coral reef', 'coaleef'])('with R open takes %s', (typed) => {
    const game = open(wheel('Coral reef'), 'r').send('SOLVE').type(typed);
    expect([wall(game), wins(game)]).toEqual(['CORAL REEF', true]);
  });

  it('shows a whole wrong answer as it was typed', () => {
    const game = open(wheel('banana'), 'n').send('SOLVE').type('bamama');
    expect([wall(game), wins(game), game.context.tries]).toEqual(['BAMAMA', false, ['bamama']]);
  });

  it('erases what was typed last, also where that was open or a space', () => {
    const solving = () => open(wheel('Coral reef'), 're').send('SOLVE');
    expect(wins(solving().type('cor').send('ERASE').type('ral reef'))).toBe(true);
    expect(wins(solving().type('coral ').send('ERASE').type(' reef'))).toBe(true);
  });

  it('needs the rest of an `also` answer typed, though its letters are open', () => {
    const game = open(wheel({ answer: 'television', also: ['TV'] }), 'tv').send('SOLVE');
    expect([wins(game.type('t')), wins(game.type('v'))]).toEqual([false, true]);
  });

  it('takes a number, and refuses a wrong digit among letters', () => {
    expect([wall(wheel('100'), 'guessing'), wins(wheel('100').send('SOLVE').type('100'))]).toEqual([
      '___',
      true,
    ]);
    expect(['ch', 'ch4', 'ch3'].map((typed) => wins(wheel('CH4').send('SOLVE').type(typed)))).toEqual([
      true,
      true,
      false,
    ]);
  });
});

it.each(['o', 'e', 'oe'])('guessing %s in œuf is no miss', (letters) => {
  const game = blanks('œuf', {}, 'fr').guess(letters);
  expect([wall(game, 'guessing'), game.context.misses]).toEqual(['Œ__', 0]);
});

describe('a scramble', () => {
  const scramble = (answer, lang) => blanks(answer, { scramble: true }, lang);

  it('has the word’s own letters, out of order, each usable once', () => {
    expect(scrambledKeys(scramble('at').context)).toEqual(['t', 'a']);
    const game = scramble('tree').type('zteee');
    expect([scrambledKeys(game.context).toSorted().join(''), wall(game)]).toEqual(['eert', 'TEE_']);
    expect([wins(game.type('r')), game.context.misses, wins(game.type('tree'))]).toEqual([false, 1, true]);
  });

  it('takes oe for œ', () => {
    expect(wins(scramble('œuf', 'fr').type('oeuf'))).toBe(true);
  });

  it('uses up the very key that was pressed, and gives it back', () => {
    const game = scramble('tree');
    const key = scrambledKeys(game.context).lastIndexOf('e');
    expect(usedKeys(game.send({ type: 'TYPE', letter: 'E', key }).context)).toEqual([key]);
    expect(usedKeys(game.send('ERASE').context)).toEqual([]);
  });
});

describe('in every language', () => {
  // Each is a letter as the language's speakers count them. It is typed code point by code point.
  const OTHER_SCRIPTS = {
    ar: [...'ابتةءىيؤوأسم'],
    he: [...'מםכךנןאב'],
    ja: [...'かがはばぱハパつっケゲー'],
    hi: ['प', 'पा', 'नी', 'नि', 'क', 'कं', 'मे'],
    th: ['ห', 'มู', 'มุ', 'น้', 'น', 'เ', 'า'],
    ko: [...'한하글그국'],
    zh: [...'妈马吗水火'],
  };
  const own = Object.entries(LANGUAGES).map(([lang, [plain, accented]]) => [
    lang,
    [...(plain + accented).replace('ß', '').toLocaleLowerCase(lang)],
  ]);

  it.each([...own, ...Object.entries(OTHER_SCRIPTS)])(
    '%s: any answer typed key by key is right, and one letter more, less or different is wrong',
    (lang, letters) => {
      const letter = fc.constantFrom(...letters);
      const word = fc.array(letter, { minLength: 2, maxLength: 7 }).filter(([first]) => first !== 'ー');
      const ways = fc.constantFrom('spell', 'hidden', 'scramble', 'solve');
      fc.assert(
        fc.property(word, letter, fc.nat(), ways, (right, other, position, way) => {
          const answer = right.join('');
          const at = position % right.length;
          const fresh = () =>
            way === 'solve'
              ? start(wheelOfFortuneMachine, { list: listOf([answer], lang, true) }).send('SOLVE')
              : spell(answer, { hideLength: way === 'hidden', scramble: way === 'scramble' }, lang, true);
          expect(wins(fresh().type(answer))).toBe(true);
          if (way === 'scramble') return;

          const keys = typingKeys(fresh().context);
          const pressed = graphemes(answer).flatMap(
            (text) => keys.find((key) => key.toLocaleLowerCase(lang) === text) ?? [],
          );
          expect(wins(fresh().type(pressed))).toBe(true);
          // The wheel shows ー from the start, so there it may be passed over.
          if (way === 'solve' && answer.includes('ー')) return;
          const wrong = [right.toSpliced(at, 0, other), right.toSpliced(at, 1), right.with(at, other)];
          for (const typed of wrong.map((parts) => parts.join('')).filter((typed) => typed !== answer))
            expect([typed, wins(fresh().type(typed))]).toEqual([typed, false]);
        }),
        { numRuns: 25 },
      );
    },
  );
});

describe('a list', () => {
  const entry = {
    answer: 'grey',
    clue: 'a colour',
    also: ['gray', 'greyish'],
    note: 'adj.',
    audio: 'grey.mp3',
  };

  it.each([
    ['Word\tClue\tAlso\tNote\tAudio\ngrey\ta colour\tgray, greyish\tadj.\tgrey.mp3'],
    [JSON.stringify([entry])],
    ['grey\ta colour\tgray;greyish\tadj.\tgrey.mp3', 'answer,clue,also,note,audio'],
  ])('has `also`, `note` and `audio`: %j', async (text, columns) => {
    expect((await importList(text, { columns })).entries).toEqual([entry]);
  });

  it.each(['1,000', '1/2', 'km/h'])('keeps %s whole in `also`', async (also) => {
    expect((await importList(`Word\tAlso\nx\t${also}`)).entries[0].also).toEqual([also]);
  });

  it('keeps a teacher’s “Notes” from pupils, and plays no recording from a script address', async () => {
    const { entries, problems } = await importList('Word,Notes,Audio\ncat,hard for some,javascript:x');
    expect([entries, problems.map(({ code }) => code)]).toEqual([[{ answer: 'cat' }], ['bad-audio']]);
  });
});

it.each([
  ['True or false: bats are birds', 'false', 'True or false: bats are birds'],
  ['True or false: this is true', 'true', 'True or false: this is ____'],
  ['Is ice solid, liquid or gas?', 'solid', 'Is ice solid, liquid or gas?'],
  ['¿Verdadero o falso?', 'falso', '¿Verdadero o falso?'],
  ['Vrai ou faux, il pleut', 'faux', 'Vrai ou faux, il pleut'],
  ['Onde dorme o gato?', 'gato', 'Onde dorme o ____?'],
  ['Example: a pen or a pencil.', 'pen', 'Example: a ____ or a pencil.'],
  ['A cat or kitten', 'cat', 'A ____ or kitten'],
])('the clue %j for %s gives nothing away', (clue, answer, shown) => {
  expect(blankedClue(clue, answer)).toBe(shown);
});
