// Lists as word processors and note apps leave them, and the warnings about rows and parts that are unlike their list.
import { describe, expect, it } from 'vitest';
import { importList } from '../../src/list-readers';
import { brief, briefly } from './list-brief';

const lines = (...all) => all.flat().join('\n');
const WORDS =
  'chat cat,chien dog,vache cow,poule hen,cheval horse,lapin rabbit,mouton sheep,canard duck,souris mouse'
    .split(',')
    .map((pair) => pair.split(' '));
const PAIRS = WORDS.map((pair) => pair.join('/'));
const typed = (line) => WORDS.map(([word, clue], at) => line(word, clue, at));

describe('what is around a word is left behind', () => {
  it.each([
    ['Word’s tab after a number', (word, clue, at) => `${81 + at}.\t${word}: ${clue}`],
    ['Word’s tab after a bullet', (word, clue) => `•\t${word} – ${clue}`],
    ['a line of dashes', (word, clue) => `${`${word} `.padEnd(20, '-')} ${clue}`],
    ['a line of dots', (word, clue) => `${word.padEnd(20, '.')}${clue}`],
    ['a tag that is never closed', (word, clue) => `- <mark>${word}:<mark> ${clue}`],
    ['a dash inside the bold', (word, clue) => `**${word}–** ${clue}`],
    ['a star that marks a hard word', (word, clue, at) => `${word}${at % 3 ? '' : ' *'},${clue}`],
    ['the name of an Anki sound', (word, clue) => `${word}\t${clue}[sound:${word}.mp3]`],
  ])('%s', async (_, line) => expect(await brief(lines(typed(line)))).toEqual(PAIRS));

  it('settings in capitals above a page', async () => {
    const text = lines(
      '---',
      'Source: Lesson 2',
      'Status: New',
      '---',
      typed((word, clue) => `${word}: ${clue}`),
    );
    expect(await brief(text)).toEqual(PAIRS);
  });
});

it('empty cells of a sheet are not taken for lining up', async () => {
  const text = lines(
    'Word\tGender\tMeaning',
    typed((word, clue, at) => `${word}\t${at % 2 ? '' : 'm'}\t${clue}`),
  );
  expect((await importList(text)).entries.map(({ answer, clue }) => `${answer}/${clue}`)).toEqual(PAIRS);
});

it('a row with no bar does not end a Markdown table', async () => {
  const rows = typed((word, clue) => `${word}|${clue}`).toSpliced(3, 0, 'Ask the class about these.');
  const found = await brief(lines('|French|English|', '|-|-|', rows));
  expect(found.map((one) => one.split('/', 2).join('/'))).toEqual([...PAIRS, '6:prose']);
});

it('a number above its meaning is a word', async () => {
  const text = lines(
    typed((word, clue) => `${word}\n  ${clue}`),
    '12\n  twelve',
  );
  expect(await brief(text)).toEqual([...PAIRS, '12/twelve']);
});

it('among bullets that are words, one with others under it is a word too', async () => {
  const words = ['screen', 'input', 'mouse', 'keys', 'cable', 'printer'];
  expect(await brief('- screen\n- input\n  - mouse\n  - keys\n- cable\n- printer')).toEqual(words);
});

it('long words with only spaces between them are a word each', async () => {
  const rows = [
    'abdomen absence abstract accident acoustics across address',
    'admiral afford against alchemy alcohol algae alike',
    'alkaline allege alley alloy alphabet although altogether',
  ];
  expect(await brief(lines(rows))).toEqual(rows.join(' ').split(' '));
});

it('a sentence under each word is its example, with the offer to play it', async () => {
  const text = lines(
    typed((word, clue) => `${word} – ${clue}\nVoici notre ${word} préféré. – It is our best ${clue}.`),
  );
  const { entries, problems, alternatives } = await importList(text);
  expect([entries.length, entries[1], problems]).toEqual([
    9,
    { answer: 'chien', clue: 'dog', sentence: 'Voici notre chien préféré.' },
    [],
  ]);
  expect(alternatives.find(({ id }) => id === 'no-examples').entries).toHaveLength(18);
});

describe('a header', () => {
  it('may name languages by their codes', async () =>
    expect(
      await brief(
        lines(
          'fra;nl',
          typed((word, clue) => `${word};${clue}`),
        ),
      ),
    ).toEqual(PAIRS));

  it('is not made by one short word that is also a code', async () =>
    expect(
      await brief(
        lines(
          'en;in',
          typed((word, clue) => `${word};${clue}`),
        ),
      ),
    ).toEqual(['en/in', ...PAIRS]));

  it('that names a plural by its language does not make it the clue', async () => {
    const rows = typed((word, clue) => `${word};${word}s;${clue}`);
    expect((await brief(lines('French singular;French plural;English', rows))).slice(0, 9)).toEqual(PAIRS);
  });

  it('may have each list’s name beside its columns', async () =>
    expect(
      await brief('Pets:;French;English;Farm:;French;English\n;chat;cat;;vache;cow\n;chien;dog;;poule;hen'),
    ).toEqual(['chat/cat/Pets', 'chien/dog/Pets', 'vache/cow/Farm', 'poule/hen/Farm']));
});

it('examples and their translations are not a second list of pairs', async () => {
  const text = lines(
    '猫,cat,我家有一只很可爱的猫。,We have a cat.',
    '狗,dog,他每天早上带狗散步。,He walks the dog.',
    '马,horse,这匹马跑得非常快。,The horse is fast.',
  );
  expect((await importList(text)).entries.map(({ answer }) => answer)).toEqual(['猫', '狗', '马']);
});

it('a tab parts a term’s line, whatever signs stand before it', async () =>
  expect(
    await brief('Week 1\ngo → went\taller\nsee → saw\tvoir\n\nWeek 2\neat → ate\tmanger\nrun → ran\tcourir'),
  ).toEqual([
    'go → went/aller/Week 1',
    'see → saw/voir/Week 1',
    'eat → ate/manger/Week 2',
    'run → ran/courir/Week 2',
  ]));

describe('a warning names', () => {
  const problemsOf = async (text) =>
    (await importList(text)).problems.map(({ line, code }) => `${line}:${code}`);
  const pairs = typed((word, clue) => `${word}\t${clue}`);
  const table = (header, rows) =>
    lines(
      `|${header}|`,
      `|${header.replace(/[^|]+/g, '-')}|`,
      rows.map((row) => `|${row}|`),
      '',
    );
  const main = table(
    'French|English',
    typed((word, clue) => `${word}|${clue}`),
  );

  it('a row in another script, but no acronym', async () => {
    expect(await problemsOf(lines(pairs.toSpliced(4, 0, 'кошка\tcat')))).toEqual(['5:odd-row']);
    const russian = [...'абвгдежзи'].map((letter, at) => `кошк${letter}\t${WORDS[at][1]}`);
    expect(await problemsOf(lines(russian, 'DVD\tdisc'))).toEqual([]);
  });

  it('names in capitals under the list, also where it has a header', async () =>
    expect(await problemsOf(lines('Word\tClue', pairs, '', 'Absent\tDay', 'Total\t7'))).toEqual([
      '12:odd-row',
      '13:odd-row',
    ]));

  it('a row with no clue among pairs, but not under a header', async () => {
    const rows = pairs.toSpliced(4, 0, 'oie');
    expect(await problemsOf(lines(rows))).toEqual(['5:odd-row']);
    expect(await problemsOf(lines('Word\tClue', rows))).toEqual([]);
  });

  it('a table with no clues beside one that has them, but not one with other names', async () => {
    expect(await problemsOf(lines(main, table('Words for Friday', ['stylo', 'gomme'])))).toEqual([
      '15:mixed-parts',
    ]);
    expect(await problemsOf(lines(main, table('Word|Meaning', ['stylo|pen', 'gomme|rubber'])))).toEqual([]);
  });
});

it.each([
  [
    'notes stay out of empty clues',
    'Word\tClue\tNotes\ntiger\t\thard\nowl\tbird\nlion\t\tretest\neagle\tflies\nhen\t\tagain',
    ['tiger', 'owl/bird', 'lion', 'eagle/flies', 'hen'],
  ],
  [
    'dots are a gap beside a separator',
    'sat - A cat ..... on it\nran - A dog ..... to it',
    ['sat/A cat ..... on it', 'ran/A dog ..... to it'],
  ],
  [
    'dots lead to a clue under headings',
    'Pets:\ncat ..... chat\ndog ..... chien\nFarm:\ncow ..... vache\npig ..... cochon',
    ['cat/chat/Pets', 'dog/chien/Pets', 'cow/vache/Farm', 'pig/cochon/Farm'],
  ],
  ['numbers before a tab may have a header', 'No.\tWord\n1.\ttiger\n2.\towl', ['tiger', 'owl']],
  [
    'a title that names a list is left out',
    'Spelling words\ntiger\nowl\nhorse\nsheep',
    ['tiger', 'owl', 'horse', 'sheep'],
  ],
  [
    'a last remark is left out',
    'tiger\nowl\nhorse\nsheep\nWe will have a test on Friday.',
    ['tiger', 'owl', 'horse', 'sheep'],
  ],
  ['a note app’s tag is no clue', 'cat - chat #card\ndog - chien #card', ['cat/chat', 'dog/chien']],
  ['yes and no are no header', 'ja;no\nnein;si', ['ja/no', 'nein/si']],
  [
    'a short glossary has its words in headings',
    '# Weather\n\n## fog\n\nlow cloud.\n\n## hail\n\nballs of ice.\n\n## gale\n\na strong wind.',
    ['fog/low cloud.', 'hail/balls of ice.', 'gale/a strong wind.'],
  ],
  [
    'pairs side by side may differ in length',
    'cat\tкот\tbutterfly\tбабочка\nfox\tлиса\tcrocodile\tкрокодил',
    ['cat/кот', 'fox/лиса', 'butterfly/бабочка', 'crocodile/крокодил'],
  ],
])('%s', async (_, text, wanted) => expect((await importList(text)).entries.map(briefly)).toEqual(wanted));

it('a small table does not take a glossary’s place', async () => {
  const entries = typed((word, clue) => `## ${word}\n\nThe French word for a ${clue} on a farm.\n`);
  const { entries: found } = await importList(
    lines(entries.toSpliced(4, 0, '|Word|Plural|\n|-|-|\n|oeil|yeux|\n')),
  );
  expect(found.map(({ answer }) => answer)).toEqual(WORDS.map(([word]) => word));
});

it('sentences are played where the columns are named', async () => {
  const text = lines(typed((word) => `${word}\nVoici notre ${word} préféré.`));
  expect((await importList(text, { columns: 'answer' })).entries).toHaveLength(18);
});

describe('every word is found', () => {
  const expectPairs = async (text) =>
    expect((await importList(text)).entries.map(({ answer, clue }) => `${answer}/${clue}`)).toEqual(PAIRS);

  it('under labels with an underscore', () =>
    expectPairs(lines(typed((word, clue) => `NOUN_FR: ${word}\nNOUN_EN: ${clue}\n-`))));

  it('above examples whose labels name a language', () =>
    expectPairs(
      lines(typed((word, clue) => `### ${word}: ${clue}\n- **Example (FR):** Voici notre beau ${word}.\n`)),
    ));

  it('in a heading that is a size too small', () =>
    expectPairs(
      lines(typed((word, clue, at) => `${at === 4 ? '###' : '##'} ${word}\n\n${clue}\n`)).replace(
        /\n\n(\w+)\n/g,
        '\n\nMeaning: $1\n',
      ),
    ));

  it('in JSON entries that have a list of categories, and a further word that few have', () =>
    expectPairs(
      JSON.stringify(
        typed((french, english, at) => ({
          level: 'A1',
          categories: ['animal', 'farm'],
          french,
          english,
          example: `Un ${french}.`,
          page: `p${at}`,
          baby_word: at ? '' : 'chaton',
        })),
      ),
    ));

  it('beside a stray control character', async () => {
    const text = lines(
      typed((word, clue) => `${word}\t${clue}`),
      '\n'.repeat(600),
    );
    await expectPairs(text.replace('hen', 'h\x10en'));
    await expect(importList(text.replace(/e/g, '\x10'))).rejects.toMatchObject({ code: 'list-not-text' });
  });

  it('in two pairs of languages, side by side', async () =>
    expect(await brief('FR;EN;;DE;EN\nchat;cat;;Hund;dog\npoule;hen;;Kuh;cow')).toEqual([
      'chat/cat/FR',
      'poule/hen/FR',
      'Hund/dog/DE',
      'Kuh/cow/DE',
    ]));

  it('above an entry that looks like a header, where every row has an empty line after it', async () => {
    const rows = typed((word, clue) => `${word}\t${clue}\n`).toSpliced(5, 0, 'mot\tmeaning\n');
    expect(await brief(lines(rows))).toEqual(PAIRS.toSpliced(5, 0, 'mot/meaning'));
  });
});

it('a few answers that come again and again are not played in silence, unless they are a drill', async () => {
  const readingOf = async (header, clue) => {
    const rows = Array.from({ length: 30 }, (_, at) => `${at % 2 ? 'est' : 'sont'}\t${clue(at)}`);
    const { entries, problems } = await importList(lines(header, rows), { prefer: ['no-category'] });
    return [entries[0].answer, ...problems.map(({ code }) => code)];
  };
  const phrase = (at) => `ligne ${at}`;
  expect(await readingOf([], phrase)).not.toEqual(['sont']);
  expect(await readingOf('Answer\tClue', phrase)).toEqual(['sont']);
  expect(await readingOf([], (at) => `Le ${at} ___ ici.`)).toEqual(['sont']);
});
