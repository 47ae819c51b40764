// A learner's own notes: the same twelve entries, in each of the ways in which people type them.
import { describe, expect, it } from 'vitest';
import { importList } from '../../src/list-readers';
import { gridsOf } from '../../src/list-readers/grid';
import { Judge } from '../../src/list-readers/judge';
import { readAnyList } from '../../src/list-readers/read';
import { brief, briefly } from './list-brief';

const lines = (...all) => all.join('\n');
const entriesIn = (text) =>
  text.split(/\n */).map((line, at) => {
    const [word, clue, example = `She was quite ${word} on that day.`] = line.split('|');
    return { word, clue, example, number: at + 1 };
  });

const TRANSLATED = entriesIn(`Hund|dog|Der Hund bellt laut.
  laufen|to run|Wir laufen nach Hause.
  schön|beautiful|Das Bild ist schön.
  Haus|house|Das Haus ist alt.
  essen|to eat|Wir essen um acht.
  müde|tired|Ich bin sehr müde.
  Baum|tree|Der Baum ist grün.
  lesen|to read|Wir lesen ein Buch.
  klein|small|Die Maus ist klein.
  Tür|door|Die Tür ist offen.
  Buch|book|Das Buch ist neu.
  gehen|to go|Wir gehen ins Kino.`);
const DEFINED = entriesIn(`agile|able to move quickly and well
  benign|gentle and kind to others
  candid|saying what you really think
  dainty|small, neat and pretty
  elated|very happy and excited
  frugal|careful with money
  glum|quiet because you are sad
  hasty|doing things in too much of a hurry
  idle|not working or in use
  jovial|cheerful and friendly
  keen|very interested in something
  lucid|easy to understand`);

const PAIRS = TRANSLATED.map(({ word, clue }) => `${word}/${clue}`);

const typed = (form, entries) =>
  lines(...entries.map((entry) => form.replace(/word|clue|example|number/g, (name) => entry[name])));
const WARNING = /ambiguous|odd-row|unclear-columns|long-answers|marked-answers|many-/;
const warningsOf = ({ problems }) => problems.map(({ code }) => code).filter((code) => WARNING.test(code));

async function expectRead(form, warnings) {
  for (const entries of [TRANSLATED, DEFINED]) {
    const result = await importList(typed(form, entries));
    expect(result.entries.map(({ answer, clue }) => [answer, clue])).toEqual(
      entries.map(({ word, clue }) => [word, expect.stringContaining(clue)]),
    );
    expect(warningsOf(result)).toEqual(warnings);
  }
}

describe('an entry is read with no doubt', () => {
  it.each([
    'word - clue\nexample',
    'number) word: clue\n   e.g. example',
    '### word - clue\n> example\n',
    'word\nclue\nexample\n',
    'word (n)\nclue\nExample: example\n',
    'word\n/wɜːd/\nclue\n',
    'number. word\nclue',
    '**word**\nclue\n',
    '__word__\n*clue*',
    '**word** (n)\nclue\n*example*\n',
    '## word\n\n*adj*\n\nclue\n\n> example\n',
    '## word\n- clue\n- example\n',
    '## word\n1. clue\n',
    '* ### word\n    * clue\n',
    '# word\n## Meaning\nclue\n## Example\nexample',
    'word\n---\nclue\n',
    '####word\n  * clue\n  * example\n',
    '<details><summary>word</summary><div>\nclue\n</div></details>\n',
    '- word\n  - n\n  - clue\n  - example',
    'word\n\tclue',
    'number word\n  clue\n',
    'word:\n  meaning: clue\n  Example: example',
    '<details>\n<summary>word</summary>\nclue\n</details>\n',
  ])('from the lines %j', (form) => expectRead(form, []));

  it.each([
    'Word: word\nDefinition: clue\nSentence: example\n',
    'Meaning: clue\nTerm: word',
    'START\nVorderseite: word\nRückseite: clue\nEND\n',
  ])('from the labels in %j', (form) => expectRead(form, []));

  it.each([
    'word <> clue',
    'word\t\t: clue',
    'number. word (n.) clue',
    'word adj. clue',
    'word [wɜːd] - clue',
    'word (adj) : clue',
    'word (say it number) = clue',
    '- [ ] word — clue',
    '➢ **word** _(n)_ : clue',
    '- `word` clue',
    '- word *clue*',
    '### word - clue',
    '<li><b>word</b> - clue</li>',
    '<li><ruby>word<rt>reading</rt></ruby> - clue</li>',
    '[word](https://school.example/a-b-c) - clue',
  ])('from the line %j', (form) => expectRead(form, []));
});

it.each([
  'word - clue\n  e.g. example',
  '• word\n   o clue\n   o Ex: example',
  '## word\nclue\n\n*example*\n',
  'Word: word\nDefinition: clue\nSentence: example\n',
])('the example in %j is the word’s sentence', async (form) =>
  expect(await importList(typed(form, DEFINED))).toMatchObject({
    entries: DEFINED.map(({ word, clue, example }) => ({ answer: word, clue, sentence: example })),
    problems: [],
  }),
);

it.each([
  ['1. Januar\n14. Februar\n3. Oktober', ['1. Januar', '14. Februar', '3. Oktober']],
  ['7 x 8 = 56\n12 - 5 = 7\n9 + 6 = 15', ['56/7 x 8', '7/12 - 5', '15/9 + 6']],
  ['猫（ねこ）：cat\n水（みず）：water\nパン：bread', ['猫/cat (ねこ)', '水/water (みず)', 'パン/bread']],
  ['Artikel;Nomen;Englisch\nder;Hund;dog\ndie;Kuh;cow', ['Hund/dog (der)', 'Kuh/cow (die)']],
  [
    '-at family\ncat\nhat\nmat\n\n-ig family\npig\ndig\nwig',
    ['cat', 'hat', 'mat', 'pig', 'dig', 'wig'].map((word) => `${word}//-${word.slice(1)} family`),
  ],
])('%j gives the words that were meant', async (text, wanted) =>
  expect((await importList(text)).entries.map(briefly)).toEqual(wanted),
);

it('places with their countries may be names, and are asked about', async () => {
  const text = lines('Paris, France', 'Lima, Peru', 'Cairo, Egypt', 'Tokyo, Japan');
  const { problems, alternatives } = await importList(text);
  expect(problems.map(({ code }) => code)).toContain('ambiguous');
  expect(alternatives.map(({ entries }) => entries.map(briefly))).toContainEqual(text.split('\n'));
});

it('lines that are said to have no columns are not warned about', async () =>
  expect(await brief('Star Wars: A New Hope\nMission: Impossible', { separator: '\n' })).toEqual([
    'Star Wars: A New Hope',
    'Mission: Impossible',
  ]));

it.each(['word/clue', 'word-clue', 'word. clue'])('%j is parted, with a question', (form) =>
  expectRead(form, ['ambiguous']),
);

it.each([
  ['compounds', 'well-known x-ray ice-cream one-way check-in part-time fire-eater see-saw grown-up'],
  ['spellings', 'grey/gray tyre/tire plough/plow cheque/check kerb/curb mould/mold axe/ax disc/disk'],
])('%s stay whole', async (_, words) =>
  expect(await brief(words.replaceAll(' ', '\n'))).toEqual(words.split(' ')),
);

it('a space between a word and its meaning is asked about', async () => {
  const { problems, alternatives } = await importList(typed('word clue', DEFINED));
  expect([warningsOf({ problems }), briefly(alternatives[0].entries[1])]).toEqual([
    ['ambiguous'],
    'benign/gentle and kind to others',
  ]);
});

describe('lines with separators of their own', () => {
  it('are each parted by it', async () => {
    const signs = [' - ', ' - ', ' = ', ' - ', ' :', ' - ', ' → ', ' - ', '- ', ' - ', ' - ', ' - '];
    const text = lines(...TRANSLATED.map(({ word, clue }, at) => word + signs[at] + clue));
    expect(await brief(text)).toEqual(TRANSLATED.map(({ word, clue }) => `${word}/${clue}`));
  });

  it('are parted among words with no clue, where the sign is no part of any phrase', async () =>
    expect(
      (await importList(lines('Kiosk', 'Hund => dog', 'Haus дом', 'x-ray', '2 + 2 = four'))).entries.map(
        briefly,
      ),
    ).toEqual(['Kiosk', 'Hund/dog', 'Haus/дом', 'x-ray', '2 + 2 = four']));

  it.each([
    [lines('кот猫', 'дом房子', 'лес森林', 'сад花园', 'мост桥'), 'кот/猫'],
    [
      lines('* はさみ　剪刀', '* ふせん　便签', '* 再起動 重启', '* 対策　对策', '* 役割　任务'),
      'はさみ/剪刀',
    ],
    [lines('cat-猫', 'owl-猫头鹰', 'two-2', 'hen-母鸡', 'dog-狗'), 'cat/猫'],
    [
      lines('be,ber,bad;pyytää', 'bita,biter,bet;purra,syödä', 'bli,blir,blev;tulla', 'dra,drar,drog;vetää'),
      'be,ber,bad/pyytää',
    ],
    [lines('cat：猫\towl：鸮', 'hen：鸡\tdog：狗'), 'cat/猫'],
  ])('%j', async (text, first) => {
    const result = await importList(text);
    expect([briefly(result.entries[0]), warningsOf(result)]).toEqual([first, []]);
  });
});

it('a heading keeps the list’s separator', async () =>
  expect(
    await brief(
      lines(
        '## Pets: at home',
        '- cat: Katze',
        '- dog: Hund',
        '## Birds: wild',
        '- owl: Eule',
        '- tit: Meise',
      ),
    ),
  ).toEqual([
    'cat/Katze/Pets: at home',
    'dog/Hund/Pets: at home',
    'owl/Eule/Birds: wild',
    'tit/Meise/Birds: wild',
  ]));

describe('a note after a word', () => {
  const notesOf = (entries) => entries.map(({ answer, note }) => [answer, note]);

  it.each([
    [
      'chat (m)\nporte (f)\nlivre',
      [
        ['chat', 'm'],
        ['porte', 'f'],
        ['livre', undefined],
      ],
    ],
    [
      'dive v., n.\ndot n.\ndiverse adj.',
      [
        ['dive', 'v., n.'],
        ['dot', 'n.'],
        ['diverse', 'adj.'],
      ],
    ],
    [
      'λόγος (logos)\tword\nχάρις (charis)\tgrace',
      [
        ['λόγος', 'logos'],
        ['χάρις', 'charis'],
      ],
    ],
    [
      '7 a.m.\n9 p.m.\n6 a.m.',
      [
        ['7 a.m.', undefined],
        ['9 p.m.', undefined],
        ['6 a.m.', undefined],
      ],
    ],
  ])('is no part of the answer in %j', async (text, wanted) =>
    expect(notesOf((await importList(text)).entries)).toEqual(wanted),
  );

  it('may be a footnote’s sign or an emoji', async () =>
    expect(await brief(lines('abate •', 'plaque**', 'owl 🦉', 'A*', 'C++'))).toEqual([
      'abate',
      'plaque',
      'owl (🦉)',
      'A*',
      'C++',
    ]));

  it('can be put back', async () =>
    expect(
      notesOf((await importList('chat (m)\nporte (f)', { prefer: ['notes-in-words'] })).entries),
    ).toEqual([
      ['chat (m)', undefined],
      ['porte (f)', undefined],
    ]));

  it('is left out in the builder where it spells the word', async () => {
    const { drafts } = await readAnyList(
      'fox [fɒks]\t狐\nrun /rʌn/ (v)\t跑',
      {},
      new Judge({ isBuilder: true }),
    );
    expect(notesOf(drafts)).toEqual([
      ['fox', ''],
      ['run', 'v'],
    ]);
  });
});

it.each(['Unit Review', '#owl - Eule', 'www.school.example', 'Eule (die - owl'])(
  '“%s” among words and meanings is left out or reported',
  async (line) => {
    const list = DEFINED.map(({ word, clue }) => `${word} - ${clue}`);
    const { problems } = await importList(lines(...list.slice(0, 11), line, list[11]));
    expect(problems.map((problem) => problem.line)).toContain(12);
  },
);

it('an odd entry is in the grid, however far down it is', async () => {
  const list = [...TRANSLATED, ...DEFINED].map(({ word, clue }) => `${word} - ${clue}`);
  const judge = new Judge({ isBuilder: true });
  const { problems } = await readAnyList(lines(...list, 'eule (die - owl', 'kuh - cow'), {}, judge);
  expect(problems).toMatchObject([{ code: 'odd-row', line: 25, excerpt: 'eule (die' }]);
  expect(gridsOf(judge)[0].rows.map(({ cells }) => cells[0])).toContain('eule (die');
});

describe('JSON', () => {
  const THREE = TRANSLATED.slice(0, 3);
  const keyed = (entry) => Object.fromEntries(THREE.map(entry));

  it.each([
    ['a clue under a language’s name', THREE.map(({ word, clue }) => ({ Wort: word, Englisch: clue }))],
    ['a clue under a name of its own', THREE.map(({ word, clue }) => ({ prompt: clue, answer: word }))],
    ['entries under their words', keyed(({ word, clue }) => [word, { en: clue, forms: {} }])],
    [
      'lists of meanings under their words',
      keyed(({ word, clue }) => [word, { definitions: [clue], vocabSets: [1] }]),
    ],
    ['entries under their numbers', keyed(({ word, clue, number }) => [number, { de: word, en: clue }])],
    ['one pair in each object', THREE.map(({ word, clue }) => ({ [word]: clue }))],
    ['meanings in an array', THREE.map(({ word, clue }) => [word, [clue]])],
    ['meanings in objects', THREE.map(({ word, clue }) => ({ word, senses: [{ definition: clue }] }))],
    [
      'an object for each side',
      THREE.map(({ word, clue }) => ({ word: { text: word }, translation: { text: clue } })),
    ],
    [
      'a database’s fields',
      THREE.map(({ word, clue, number }) => ({ pk: number, fields: { word, meaning: clue } })),
    ],
    ['a source and a target', THREE.map(({ word, clue }) => ({ source: word, target: clue }))],
  ])('has %s', async (_, json) =>
    expect(await brief(JSON.stringify(json))).toEqual(THREE.map(({ word, clue }) => `${word}/${clue}`)),
  );

  it('has an array of one meaning under each of many words', async () => {
    const all = [...TRANSLATED, ...DEFINED];
    expect(
      await brief(JSON.stringify(Object.fromEntries(all.map(({ word, clue }) => [word, [clue]])))),
    ).toEqual(all.map(({ word, clue }) => `${word}/${clue}`));
  });

  it.each([
    [
      '{"CO2": {"clue": "a gas"}, "H2O": {"clue": "water"}, "O2": {"clue": "air"}}',
      ['CO2/a gas', 'H2O/water', 'O2/air'],
    ],
    [
      '{"owl": {"clue": "hoots"}, "cat": "purrs", "dog": {"hint": "barks"}}',
      ['owl/hoots', 'cat/purrs', 'dog/barks'],
    ],
    ['{"1": {"clue": "one"}, "2": {"clue": "two"}}', ['1/one', '2/two']],
    ['[{"word": "cat", "x": 1}, {"term": "dog"}, {"answer": "owl"}]', ['cat', 'dog', 'owl']],
  ])('%s keeps every word', async (json, wanted) => expect(await brief(json)).toEqual(wanted));

  it('keeps many small categories, and asks', async () => {
    const read = await brief(
      JSON.stringify(Object.fromEntries(DEFINED.map(({ word }) => [word, [`${word}er`, `${word}est`]]))),
    );
    expect([read[0], read.at(-1)]).toEqual(['agileer//agile', '1:ambiguous']);
  });

  it('has an array for each side, and asks', async () => {
    const [words, meanings] = ['word', 'clue'].map((side) => TRANSLATED.map((entry) => entry[side]));
    expect(await brief(JSON.stringify({ words, meanings }))).toEqual([...PAIRS, '1:ambiguous']);
  });

  it('has lists under their numbers', async () => {
    const week = (number, ...list) => ({ week: number, description: 'Short vowels', list });
    expect(await brief(JSON.stringify([{ 1: week(1, 'cat', 'hat'), 2: week(2, 'pen') }]))).toEqual([
      'cat//1',
      'hat//1',
      'pen//2',
    ]);
  });

  it('has a small part that only describes it', async () => {
    const glosor = TRANSLATED.map(({ word, clue }) => ({ word, clue }));
    const read = await brief(JSON.stringify({ about: 'A course', fields: { genus: 'm or f' }, glosor }));
    expect([read.length, read[0], read.at(-1)]).toEqual([13, 'Hund/dog', '1:unused-list']);
  });
});

it.each([
  ['pinyin is a note', lines('爱|ài|love', '百|bǎi|hundred', '半|bàn|half'), '爱/love (ài)'],
  [
    'a name has a star',
    lines('ID *,Kata Arab *,Transliterasi *,Arti (ID) *', '1,باب,bab,pintu'),
    'باب/pintu (bab)',
  ],
  [
    'a second meaning is no clue',
    lines('francais;sens2;allemand', 'jour;;Tag', 'soir;;Abend', 'que;quoi;was'),
    'jour/Tag',
  ],
  [
    'a gap is in the example',
    lines('Word;Example;Meaning', 'tosse;Ho la {{c1::tosse}}.;cough'),
    'tosse/cough',
  ],
])('in a table, %s', async (_, text, first) => expect((await brief(text))[0]).toBe(first));

it.each([
  'col1,col2',
  '0,1',
  'a,b',
  'Side A,Side B',
  'source,target',
  'lemma,gloss',
  'sana,selitys',
  'headword,sense',
])('“%s” above many rows is a header', async (header) =>
  expect(await brief(lines(header, typed('word,clue', TRANSLATED)))).toEqual(PAIRS),
);

it.each(['German,English,word,clue', 'word,clue,https://school.example/number'])(
  'only the word and its clue are read from %j',
  async (form) => expect(await brief(typed(form, TRANSLATED))).toEqual(PAIRS),
);

it.each([
  ['Vocabulary\n', ''],
  ['// the form is word - meaning\n', ''],
  ['- [Nouns](#nouns)\n- [Verbs](#verbs)\n![A dog](dog.png)\n', ''],
  ['', '\n\nlast updated in May'],
])('%j before a list and %j after it are left out', async (before, after) => {
  const result = await importList(before + typed('word - clue', TRANSLATED) + after);
  expect([result.entries.map(briefly), warningsOf(result)]).toEqual([PAIRS, []]);
});

it('a list beside a table is read, though exercises follow it', async () => {
  const exercises = TRANSLATED.map(({ example, number }) => `${number}. ${example}`);
  const text = lines(
    '| Word | Clue |',
    '|-|-|',
    '| cat | pet |',
    '',
    'More',
    '----',
    '',
    typed('* word - clue', TRANSLATED),
    '## Exercises',
    ...exercises,
  );
  expect((await importList(text)).entries.map(briefly)).toEqual([
    'cat/pet',
    ...PAIRS.map((pair) => `${pair}/More`),
  ]);
});

it('a Markdown table needs no rule', async () =>
  expect(
    await brief(lines('| Word | Clue |', '|-|-|', '| cat | pet |', '', '| Word | Clue |', '| owl | bird |')),
  ).toEqual(['cat/pet', 'owl/bird']));

it.each([
  JSON.stringify(
    DEFINED.map(({ word }) => ({ word, teacher: `SECRET ${word}`, meta: { description: 'SECRET' } })),
  ),
  JSON.stringify(Object.fromEntries(DEFINED.map(({ word }) => [word, { teacher: `SECRET ${word}` }]))),
  typed('word\nNotes: SECRET for word\n', DEFINED),
  typed('Word: word\nName: SECRET word', DEFINED),
  typed('word - clue\n  SECRET cannot spell word yet.', DEFINED),
])('a private remark reaches no pupil %#', async (text) => {
  const { entries } = await importList(text);
  expect(entries.map(({ answer }) => answer)).toEqual(DEFINED.map(({ word }) => word));
  expect(JSON.stringify(entries)).not.toContain('SECRET');
});

it.each([
  ['rows with no clue under a header', ['Word,Clue', 'tiger,', 'lion,'], ['tiger', 'lion']],
  [
    'a programmer’s words',
    ['Word,Clue', '# sign,x', '__init__,y', 'char*,z', 'int*,w'],
    ['# sign/x', '__init__/y', 'char*/z', 'int*/w'],
  ],
  ['a first card that could name a column', ['gloss,brillant'], ['gloss/brillant']],
])('%s are kept as they are', async (_, first, wanted) =>
  expect(
    (await importList(lines(...first, typed('word,clue', DEFINED.slice(4))))).entries
      .slice(0, wanted.length)
      .map(briefly),
  ).toEqual(wanted),
);

it.each([
  'ice cream\ncake\npie\njam\n\nhot dog\nbun\nchips\nsoup\n\nfried egg\nham\ntoast\ntea',
  'there their,sea see,to two,pair pear,meet meat,sun son,bare bear,hear here'
    .replaceAll(' ', '\n')
    .replaceAll(',', '\n\n'),
])('every line of %j is a word', async (text) =>
  expect((await importList(text)).entries.map(briefly)).toEqual(text.split(/\n+/)),
);

it('a fraction is no sum, and an Anki gap beside “term” is a gap', async () => {
  expect((await brief('1/2\t0.5\n1/4\t0.25\n3/4\t0.75'))[0]).toBe('1/2/0.5');
  expect(
    (await importList('A {{c1::noun}} names it\tterm\nThe {{c1::owl}} hoots\tanimal')).entries.map(
      ({ answer }) => answer,
    ),
  ).toEqual(['noun', 'owl']);
});

it.each([
  [['cat', 'dog'], []],
  [['cat - a pet'], ['New York']],
])('words with no clue stay words, after %j and %j', async (first, more) => {
  const { entries } = await importList(lines(...first, ...more, typed('word - clue', DEFINED)));
  expect([entries.length, entries.some(({ category }) => category)]).toEqual([14, false]);
});

it.each([
  ['a Japanese header', lines('英単語,日本語訳,使用例の日本語訳', typed('word,clue,example', DEFINED))],
  ['definitions before single words', typed('"clue, to put it simply",word', DEFINED)],
  ['a last heading with no meaning', `${typed('## word\nMeaning: clue', DEFINED)}\n## Tips\nRead them aloud`],
  [
    'JSON with settings and parts of parts',
    JSON.stringify({
      meta: { colour: { ink: 'black' } },
      parts: [{ id: 'a', sections: [{ id: 'b', words: DEFINED.map(({ word, clue }) => ({ word, clue })) }] }],
    }),
  ],
])('the words are found in %s', async (_, text) =>
  expect((await importList(text)).entries.map(({ answer }) => answer)).toEqual(
    DEFINED.map(({ word }) => word),
  ),
);
