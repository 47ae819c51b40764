import { describe, expect, it } from 'vitest';
import { importList } from '../../src/list-readers';
import { brief, briefly, refusal } from './list-brief';

const lines = (...all) => all.join('\n');
const TABLE = lines('| German | English |', '|-|-|', '| Hund | dog |', '| Maus | mouse |', '| Eule | owl |');
const EIGHT = [...'abcdefgh'];
const WORDS = ['Hund/dog', 'Maus/mouse', 'Eule/owl'];

describe('a lesson around a list', () => {
  it('loses its other tables and lists, which can be asked for', async () => {
    const text = lines(
      TABLE,
      '## Forms',
      '| Kasus | Maskulin |',
      '|-|-|',
      '| Dativ | dem |',
      '## Tips',
      '- Read: every day',
      '- Say: it aloud',
    );
    expect(await brief(text)).toEqual([...WORDS, '7:unused-list', '11:prose', '12:prose']);
    const [other] = (await importList(text)).alternatives;
    expect([other.id, other.entries.length]).toEqual(['no-asides', 6]);
  });

  it('keeps a list of words beside a table', async () => {
    const { entries } = await importList(lines(TABLE, '## More', '- Kuh - cow', '- Esel - donkey'));
    expect(entries.map(({ answer }) => answer)).toEqual(['Hund', 'Maus', 'Eule', 'Kuh', 'Esel']);
  });

  it('loses its examples', async () => {
    const text = lines(
      'Verbs:',
      '- run → courir',
      '- sit → asseoir',
      '- eat → manger',
      '',
      'Examples:',
      '- We run fast.',
      '- They sit down.',
    );
    expect(await brief(text)).toEqual([
      'run/courir',
      'sit/asseoir',
      'eat/manger',
      '1:heading',
      '6:heading',
      '7:prose',
      '8:prose',
    ]);
  });

  it.each([
    ['Tips', 3, false],
    ['For parents', 5, true],
    ['Phrases', 5, false],
  ])('reads the phrases under “%s” by what that says', async (heading, count, asks) => {
    const { entries, problems } = await importList(
      lines('# Red', '- cat', '- dog', '- hen', `# ${heading}`, '- read them aloud', '- cover them up'),
    );
    expect([entries.length, problems.some(({ code }) => code === 'ambiguous')]).toEqual([count, asks]);
  });
});

describe('HTML in Markdown', () => {
  it('gives its tables under their headings, closed or not', async () => {
    const table = (...pair) =>
      `<table>\n<tr><th>French</th><th>English</th></tr>\n<tr><td>${pair.join('</td><td>')}</td></tr>`;
    const text = lines(
      '<h3>\n<b>Pets</b>\n</h3>',
      table('<b>chat</b>', 'cat'),
      '## Food',
      table('caf&eacute;', 'coffee'),
      '</table>',
      'Learn these by Friday, please.',
    );
    expect(await brief(text)).toEqual(['chat/cat/Pets', 'café/coffee/Food', '12:prose']);
  });

  it.each([
    ['list-too-wide', '<td>a'.repeat(1001)],
    ['list-too-long', '<table><tr><td>a'.repeat(50_001)],
  ])('is refused as %s', async (code, more) => {
    expect(await refusal(`<table>\n<tr><td>a</td>${more}`)).toBe(code);
  });

  it('is not a whole page', async () => {
    expect(
      await refusal('<html>\n<body>\n<table>\n<tr><td>Name</td><td>Password</td></tr></table></body></html>'),
    ).toBe('list-web-page');
  });
});

describe('a header', () => {
  it.each([
    [
      'names languages after the words',
      lines('Hangul,Português,English', '가수,Cantor,Singer', '개,Cão,Dog'),
      ['가수/Cantor', '개/Cão'],
    ],
    ['has an index', lines('Vocab-Index,Vocab-expression,Vocab-meaning', '7,円,circle'), ['円/circle']],
    [
      'stands above values that repeat',
      lines(
        'pl|g|ex_pl|tr',
        ...EIGHT.map(
          (end, at) => `kot${end}|${['meski', 'nijaki'][at % 2]}|To jest mój kot${end}.|yer${end}`,
        ),
      ),
      EIGHT.map((end) => `kot${end}/yer${end}`),
    ],
    [
      'is in a script of its own',
      lines('char,zhuyin', '一,ㄧ', '七,ㄑㄧ', '三,ㄙㄢ', '上,ㄕㄤ'),
      ['一/ㄧ', '七/ㄑㄧ', '三/ㄙㄢ', '上/ㄕㄤ'],
    ],
    [
      'is Markdown’s, and holds words, two pairs a row',
      lines('| 猫 | cat | 狗 | dog |', '|-|-|-|-|', '| 马 | horse | 牛 | cow |', '| 羊 | sheep | | |'),
      ['猫/cat', '马/horse', '羊/sheep', '狗/dog', '牛/cow'],
    ],
    [
      'has two rows',
      lines(
        '| Masculine | | Greek |',
        '|-|-|-|',
        '| **Singular** | **Plural** | |',
        '| gatto | gatti | γάτα |',
        '| lupo | lupi | λύκος |',
      ),
      ['gatto/γάτα', 'lupo/λύκος'],
    ],
    ['is what pandas made up', lines('Unnamed: 0,Unnamed: 1', 'Word,Meaning', 'owl,A bird'), ['owl/A bird']],
    [
      'names a chapter',
      lines('capitulo,ingles,espanol', '5,camp,acampar', '6,already,ya'),
      ['camp/acampar/5', 'already/ya/6'],
    ],
    [
      'names a source and a target',
      JSON.stringify({
        title: 'Term 3',
        tasks: [
          ['рыба', 'fish'],
          ['уши', 'ears'],
        ].map(([sourceWord, targetWord]) => ({ prompt: 'Build it', sourceWord, targetWord })),
      }),
      ['fish/рыба', 'ears/уши'],
    ],
  ])('%s', async (_, text, wanted) => {
    const { entries, problems } = await importList(text);
    expect([entries.map(briefly), problems.filter(({ code }) => code !== 'unused-column')]).toEqual([
      wanted,
      [],
    ]);
  });
});

describe('an entry of several lines', () => {
  const [WORD, MEANING] = [(end) => `word${end}`, (end) => `the meaning of it, ${end} or so`];
  it.each([
    [
      'a heading and labelled lines',
      (end, at) =>
        `### ${at + 1}. **${WORD(end)}**\n  - **Meaning**: ${MEANING(end)}\n  - **Origin**: From an old word.`,
    ],
    ['a colon, the meaning and an example', (end) => `${WORD(end)}:\n${MEANING(end)}\n>We say it.\n--`],
    ['a pair and an indented example', (end) => `- ${WORD(end)}: ${MEANING(end)}\n\tsee: the words above it`],
  ])('is read from %s', async (_, entry) => {
    const { entries, problems } = await importList(lines(...EIGHT.map(entry)));
    expect(entries).toEqual(EIGHT.map((end) => ({ answer: WORD(end), clue: MEANING(end) })));
    expect(problems.map(({ code }) => code)).toEqual(EIGHT.map(() => 'prose'));
  });

  it('is read from a heading and one word', async () => {
    const text = lines(...EIGHT.map((end) => `### word${end} <a name="${end}"></a>\n    clue${end}`));
    expect(await brief(text)).toEqual(EIGHT.map((end) => `word${end}/clue${end}`));
  });
});

it('a dictionary in JSON may have “answer” among its words', async () => {
  const words = [...'abcdefghijklmnopqrstu'].map((end) => [`word${end}`, `mot${end}`]);
  const read = await brief(JSON.stringify(Object.fromEntries([...words, ['answer', 'réponse']])));
  expect([read.length, read.at(-1)]).toEqual([22, 'answer/réponse']);
});

it('a quiz’s key that names no option is reported', async () => {
  const text = lines('Question,Answer 1,Answer 2,Correct', 'Hoots?,hen,owl,n/a', 'Purrs?,cat,dog,1');
  expect(await brief(text)).toEqual(['cat/Purrs?', '2:no-right-answer']);
});

it('kana is the word where some words have no kanji', async () => {
  const read = await brief(lines('Kana,Kanji,English', 'これ,,this', 'うみ,海,sea', 'あき,秋,autumn'));
  expect(read.slice(0, 3)).toEqual(['これ/this', 'うみ/sea', 'あき/autumn']);
});

it.each([
  [
    'words among sentences',
    EIGHT.flatMap((end) => [`word${end}`, `It is the meaning of ${end}.`, `We say ${end} in an example.`]),
  ],
  [
    'many clues with no word',
    ['Word,Clue', ...EIGHT.flatMap((end) => [`word${end},clue ${end}`, `,other ${end}`])],
  ],
])('%s are asked about', async (_, all) => {
  expect((await importList(lines(...all))).problems.map(({ code }) => code)).toContain('unclear-columns');
});

describe('with no header', () => {
  it('the letters of an index are no words', async () => {
    expect(await brief(lines('E', 'Eule - owl', 'Esel - donkey', 'H', 'Hund - dog', 'Huhn - hen'))).toEqual([
      'Eule/owl',
      'Esel/donkey',
      'Hund/dog',
      'Huhn/hen',
      '1:heading',
      '4:heading',
    ]);
  });

  it.each(['', ': '])('tabs may line the meanings up, also before %j', async (sign) => {
    expect(await brief(lines(`Hund\t\t\t${sign}dog`, `Maus\t\t${sign}mouse`, `Eule\t${sign}owl`))).toEqual(
      WORDS,
    );
  });

  it('the meaning of kana is the column in another script', async () => {
    expect(await brief(lines('あさ\t朝\tmorning', 'よる\t夜\tnight', 'やま\t山\thill'))).toEqual([
      'あさ/morning',
      'よる/night',
      'やま/hill',
      '1:unused-column',
    ]);
  });

  it('a label that is left in each answer is reported', async () => {
    const { problems } = await importList(lines(...EIGHT.map((end) => `DE: "Wort${end}". EN: "word${end}"`)));
    expect(problems.map(({ code }) => code)).toContain('marked-answers');
  });

  it.each([
    [
      lines('Week 1', 'cat, dog, hen, pig', 'Week 2', 'red, tan, blue, pink'),
      'cat//Week 1',
      'pink//Week 2',
      8,
    ],
    [lines('cat, dog, hen, pig, cow', 'red, tan, blue, pink'), 'cat', 'pink', 9],
    [
      lines(...EIGHT.map((end, at) => `${at + 1}. дом${'абвгдежз'[at]} house${end}`)),
      'дома/housea',
      'домз/househ',
      8,
    ],
    [
      lines(...EIGHT.map((end, at) => `${at + 1}wag${end} n.${'一二三四五六七八'[at]}`)),
      'waga/n.一',
      'wagh/n.八',
      8,
    ],
  ])('reads %j', async (text, first, last, count) => {
    const read = await brief(text);
    expect([read[0], read.at(-1), read.length]).toEqual([first, last, count]);
  });

  it('a stray tab loses to the separator of the other lines', async () => {
    const more = [...'abcd'].map((end) => `word${end} ; clue`);
    expect(await brief(lines('Hund ; dog', 'Maus ;\tmouse', 'Eule ; owl', ...more))).toEqual([
      ...WORDS,
      ...more.map((line) => line.replace(' ; ', '/')),
    ]);
  });

  it('a comment in Markdown is not seen', async () => {
    expect(
      await brief(
        lines(
          '[comment]: https://school.example/',
          '<!-- to do:',
          'more -->',
          'Hund - dog',
          'Maus - mouse',
          'Eule - owl',
        ),
      ),
    ).toEqual(WORDS);
  });

  it('a prompt on each line is no part of the word', async () => {
    expect(await brief(lines('Say: Hund\tdog', 'Say: Maus\tmouse', 'Say: Eule\towl'))).toEqual(WORDS);
  });

  it('a number by itself among pairs is left out', async () => {
    expect(
      await brief(lines('2', 'Hund\tdog', 'Maus\tmouse', 'Eule\towl', 'Kuh\tcow', 'Esel\tdonkey')),
    ).toEqual([...WORDS, 'Kuh/cow', 'Esel/donkey', '1:heading']);
  });

  it('the meaning is the clue, and not a form of the word or an example', async () => {
    const text = lines(
      'Hund\tHunde\tDer Hund bellt laut.\tdog',
      'Maus\tMäuse\tDie Maus ist klein.\tmouse',
      'Eule\tEulen\tEine Eule fliegt nachts.\towl',
    );
    const { entries } = await importList(text);
    expect([entries.map(briefly), entries[0].sentence]).toEqual([WORDS, 'Der Hund bellt laut.']);
  });

  it('a column that neither groups the rows nor tells them apart is asked about', async () => {
    const letters = [...'abcdefghijklmnopqrstuvwx'];
    const text = lines(...letters.map((end, at) => `word${end};w!o!rd${end};${letters[at % 11]}o`));
    const { entries, problems } = await importList(text);
    expect([entries[0].category, problems.map(({ code }) => code)]).toEqual([
      undefined,
      expect.arrayContaining(['unnamed-columns']),
    ]);
  });
});
