// A term's file, as teachers type it: dropped on the builder, and made a class page.
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { importList } from '../../src/list-readers';
import { weeksAfterMissingHolidays } from '../../src/builder/class-page/placing';
import { isPage, listsOn, placedOn } from '../../src/builder/class-page/plan';
import { fileReports } from '../../src/builder/words/file-reports';
import { withRole, withRowKind } from '../../src/builder/words/showing';
import { file, newBrowser } from './builder-tab.js';
import { brief } from './list-brief.js';
import { workbook, xmlText, zip } from './list-files.js';

beforeEach(() => vi.useFakeTimers({ toFake: ['Date'], now: new Date(2026, 11, 31, 12) }));
afterEach(() => vi.useRealTimers());

const dropped = async (content, name = 'Term.txt') => (await newBrowser().open()).drop([file(name, content)]);

async function pageFrom(content, name) {
  const tab = await dropped(content, name);
  await tab.send('PUT_ON_PAGE', { ids: [tab.activity.id] });
  const [page, { activities }] = [tab.library.find(isPage), tab.context];
  const lists = placedOn(page, activities).map(({ item, list }) => {
    const words = list.rows.map(({ answer, clue }) => (clue ? `${answer}/${clue}` : answer));
    return `${item.week} ${item.group}: ${words.join(', ')}`;
  });
  return { tab, page, lists: lists.sort(), reports: fileReports(listsOn(page, activities)) };
}

/** A Word file. A paragraph is a text in which `**` marks bold, and a table an array of rows. */
function wordFile(...blocks) {
  const run = (text, at) => `<w:r>${at % 2 ? '<w:rPr><w:b/></w:rPr>' : ''}<w:t>${xmlText(text)}</w:t></w:r>`;
  const paragraph = (text) => `<w:p>${text.split('**').map(run).join('')}</w:p>`;
  const row = (cells) =>
    `<w:tr>${cells.map((cell) => `<w:tc>${cell.split('\n').map(paragraph).join('')}</w:tc>`).join('')}</w:tr>`;
  const body = blocks.map((block) =>
    Array.isArray(block) ? `<w:tbl>${block.map(row).join('')}</w:tbl>` : paragraph(block),
  );
  return zip({
    'word/document.xml': `<w:document xmlns:w="w"><w:body>${body.join('')}</w:body></w:document>`,
  });
}

const twoGroups = (first, second) =>
  [
    `1 ${first}: rain, tail, paid`,
    `1 ${second}: rain, afraid, explain`,
    `2 ${first}: boat, coat, road`,
    `2 ${second}: boat, throat, approach`,
  ].sort();
const NO_GROUPS = ['1 : rain, tail, paid', '2 : boat, coat, road'];
const [A1, B1, A2, B2] = [
  'rain, tail, paid',
  'rain, afraid, explain',
  'boat, coat, road',
  'boat, throat, approach',
];
const down = (list, mark = '') =>
  list
    .split(', ')
    .map((word) => mark + word)
    .join('\n');
const across = (...lists) => [0, 1, 2].map((at) => lists.map((list) => list.split(', ')[at]));

describe('weeks and groups', () => {
  it.each([
    [
      'bare headings',
      `Week 1\nRed group\n${down(A1)}\n\nGreen group\n${down(B1)}\n\nWeek 2\nRed group\n${down(A2)}\n\nGreen group\n${down(B2)}`,
      'Red group',
      'Green group',
    ],
    [
      'a group on each line',
      `Spellings - Spring\n\nWeek 1 (ai)\nRed: ${A1}\nGreen: ${B1}\n\nWeek 2 (oa)\nRed: ${A2}\nGreen: ${B2}`,
      'Red',
      'Green',
    ],
    [
      'bullets in one week, and commas in the next',
      `Please practise these at home.\n# Week 1\n# Red\n${down(A1, '• ')}\n# Green\n${down(B1, '• ')}\n# Week 2\n# Red\n${A2}\n# Green\n${B2}`,
      'Red',
      'Green',
    ],
    [
      'dates, a focus and names of her own',
      `w/c 4 January\nFocus: ai, ay\nOwls\n${down(A1)}\nFoxes\n${down(B1)}\nw/c 11 January\nFocus: oa\nOwls\n${down(A2)}\nFoxes\n${down(B2)}\n\nThanks,\nJo`,
      'Owls',
      'Foxes',
    ],
    [
      'the weeks under each group',
      `Owls\nWeek 1: ${A1}\nWeek 2: ${A2}\n\nFoxes\nWeek 1: ${B1}\nWeek 2: ${B2}`,
      'Owls',
      'Foxes',
    ],
    [
      'French dashes',
      `Mots – CE2 – Période 3\nSemaine 1 (du 4 au 8 janvier)\nGroupe 1 : rain – tail – paid\nGroupe 2 : ${B1}\nSemaine 2 (du 11 au 15 janvier)\nGroupe 1 : boat / coat / road\nGroupe 2 : ${B2}.`,
      'Groupe 1',
      'Groupe 2',
    ],
    [
      'German numbers',
      `1. Woche (04.01.)\nleicht\t${A1}\nschwer\t${B1}\n2. Woche (11.01.)\nleicht\t${A2}\nschwer\t${B2}`,
      'leicht',
      'schwer',
    ],
    [
      'bullets at every level',
      `• Week 1\n • Group A\n${down(A1, '  → ')}\n • Group B\n${down(B1, '  → ')}\n• Week 2\n • Group A\n${down(A2, '  ✓ ')}\n • Group B\n${down(B2, '  ✓ ')}`,
      'Group A',
      'Group B',
    ],
    [
      'a column of levels',
      ['Woche;Niveau;Lernwort', down(A1, '1;A;'), down(B1, '1;B;'), down(A2, '2;A;'), down(B2, '2;B;')].join(
        '\n',
      ),
      'Niveau A',
      'Niveau B',
    ],
    [
      'a column for the focus',
      `Week,Focus,Red,Green\n1,"ai, ay","${A1}","${B1}"\n2,oa,"${A2}","${B2}"`,
      'Red',
      'Green',
    ],
    [
      'a row for each group',
      `Week;Group;Spellings\n1;Owls;${A1}\n;Foxes;${B1}\n2;Owls;${A2}\n;Foxes;${B2}`,
      'Owls',
      'Foxes',
    ],
    [
      'a column for each week',
      workbook({
        Term: [
          ['', 'Wk 1', 'Wk 2'],
          ['Focus', 'ai', 'oa'],
          ['Owls', down(A1), down(A2)],
          ['Foxes', B1, B2],
        ],
      }),
      'Owls',
      'Foxes',
    ],
    [
      'groups under merged weeks',
      workbook({
        Term: [['Week 1', '', 'Week 2', ''], ['Red', 'Green', 'Red', 'Green'], ...across(A1, B1, A2, B2)],
      }),
      'Red',
      'Green',
    ],
    [
      'a block for each week',
      workbook({
        Term: [
          ['Week 1', 'Test 8 January'],
          ['Owls', 'Foxes'],
          ...across(A1, B1),
          ['Week 2', 'Test 15 January'],
          ['Owls', 'Foxes'],
          ...across(A2, B2),
        ],
      }),
      'Owls',
      'Foxes',
    ],
    [
      'a sheet for each week',
      workbook({
        'KW 2': [['Rot', 'Blau'], ...across(A1, B1)],
        'KW 3': [['Rot', 'Blau'], ...across(A2, B2)],
      }),
      'Rot',
      'Blau',
    ],
    [
      'a table under each week',
      wordFile('Week one', 'Test: Friday', [['LA', 'HA'], ...across(A1, B1)], 'Week two', 'Test: Friday', [
        ['LA', A2],
        ['HA', B2],
      ]),
      'LA',
      'HA',
    ],
  ])('come from %s', async (_, content, ...groups) => {
    const { lists, reports } = await pageFrom(content);
    expect(lists).toEqual(twoGroups(...groups));
    expect(reports.flatMap(({ doubts, warnings }) => [...doubts, ...warnings])).toEqual([]);
  });

  it.each([
    [
      'challenge words',
      'List #1 - Test on 1/8\n1) rain\n2) tail\nChallenge: paid\n\nList #2 - Test on 1/15\n1) boat\nBonus words: coat, road',
    ],
    [
      'a topic above the words',
      `Monday 4th January\nLong vowels\n${down(A1)}\nMonday 11th January\nWords with oa in them\n${down(A2)}`,
    ],
    [
      'word classes',
      'Liste n°1\nNoms : rain, tail\nVerbes : paid\nDictée : Il pleut, et le chat dort.\nListe n°2\nNoms : boat, coat\nVerbes : road',
    ],
    ['words in the heading', `S1 : ${A1}.\nS2 : ${A2}.`],
    ['only spaces', 'Week 1\nrain tail paid\nWeek 2\nboat coat road'],
    [
      'a column for each word',
      'Week of,Pattern,Word 1,Word 2,Word 3\n1/4/2027,ai,rain,tail,paid\n1/11/2027,oa,boat,coat,road',
    ],
    ['lists with dashes in a table', 'Liste;Mots à apprendre\n1;rain - tail - paid\n2;boat - coat - road'],
  ])('are found with %s', async (_, content) => expect((await pageFrom(content)).lists).toEqual(NO_GROUPS));

  it('give everyone the words that stand beside the groups’ lists', async () => {
    const week = (at, red, green) =>
      `Week ${at}\nRed: ${red}\nGreen: ${green}\nTricky words: said, was, they\n`;
    expect((await pageFrom(week(1, A1, B1) + week(2, A2, B2))).lists).toEqual(
      [...twoGroups('Red', 'Green'), '1 : said, was, they', '2 : said, was, they'].sort(),
    );
  });

  it.each([
    ['under headings', `Spring 1\nWeek 1\n${A1}\nWeek 2\n${A2}\nSpring 2\nWeek 1\n${B1}\nWeek 2\n${B2}`],
    ['with no heading', `Week 1\n${A1}\nWeek 2\n${A2}\nWeek 1\n${B1}\nWeek 2\n${B2}`],
    [
      'in a column',
      [
        'Term,Week,Word',
        ...[A1, A2, B1, B2].map((list, at) => down(list, `Spring ${1 + (at >> 1)},${1 + (at % 2)},`)),
      ].join('\n'),
    ],
  ])('stay apart where they are counted afresh %s', async (_, content) =>
    expect((await pageFrom(content)).lists).toEqual([...NO_GROUPS, `3 : ${B1}`, `4 : ${B2}`]),
  );

  it('do not take away words that look like headings', async () =>
    expect(
      (
        await pageFrom(
          'Week 1\nred\ngroup\nweek\nholiday\nWeek 2\n1. March\n2. April\n3. May\nWeek 3\nles vacances, la table, le son',
        )
      ).lists,
    ).toEqual([
      '1 : red, group, week, holiday',
      '2 : March, April, May',
      '3 : les vacances, la table, le son',
    ]));
});

describe('clues', () => {
  it('may be on some lines only, and fill a whole week', async () =>
    expect(
      (
        await pageFrom(
          'Week 1\nrain – it falls, and is wet\ntail\npaid (gave money)\nWeek 2\nsea – We swam in the sea.\nsee: I can see a boat.\nI = I am here.\nWeek 3\nboat\nA boat is on the lake.\ncoat My coat is red.',
        )
      ).lists,
    ).toEqual([
      '1 : rain/it falls, and is wet, tail, paid/gave money',
      '2 : sea/We swam in the sea., see/I can see a boat., I/I am here.',
      '3 : boat/A boat is on the lake., coat/My coat is red.',
    ]));

  it('leave a German noun its article', async () =>
    expect(await brief('Woche 1\nder Hund – Hier ist der Hund.\nlaufen\nWoche 2\nrot\nblau')).toContain(
      'der Hund/Hier ist der Hund./Woche 1',
    ));

  it('follow a bold word, but not a bold part of one', async () =>
    expect(
      (
        await pageFrom(
          wordFile('Week 1', '**rain** water from clouds', 'tail', 'Week 2', '**kn**ock', 'knee'),
          'Term.docx',
        )
      ).lists,
    ).toEqual(['1 : rain/water from clouds, tail', '2 : knock, knee']));

  it('come from a table under each group', async () => {
    const table = (word) => [
      ['Englisch', 'Deutsch'],
      [word, 'eins'],
      ['two', 'zwei'],
    ];
    const week = (at) => [`Woche ${at}`, 'Gruppe A', table(`a${at}`), 'Gruppe B', table(`b${at}`)];
    expect((await pageFrom(wordFile(...week(1), ...week(2)), 'Term.docx')).lists[3]).toBe(
      '2 Gruppe B: b2/eins, two/zwei',
    );
  });
});

describe('a holiday', () => {
  const between = (line) => `Week 1\n${down(A1)}\n${line}\nWeek 3\n${down(A2)}`;

  it.each([
    ...[
      'HALF TERM',
      'Half term - no spellings',
      '*** Spring Break ***',
      'Vacances d’hiver',
      '– Osterferien –',
      'Semana Santa',
      '\nFérias',
      '\nعطلة الربيع',
      'Week 2: assessments',
    ].map(between),
    `Week,Words\n1,"${A1}"\n2,Half term\n3,"${A2}"`,
    `Week,Word\n${down(A1, '1,')}\nHalf term,\n${down(A2, '2,')}`,
  ])('is left out, reported, and put on the page: %j', async (content) => {
    const { lists, page, reports } = await pageFrom(content);
    expect(lists).toEqual(NO_GROUPS);
    expect(reports[0].others.map(({ code }) => code)).toEqual(['holiday']);
    expect(page.plan.holidays).toMatchObject([{ from: '2027-01-11', to: '2027-01-15' }]);
  });

  it('moves with the page’s first day, and is missed once it is removed', async () => {
    const { tab } = await pageFrom(between('HALF TERM'));
    const missing = () => weeksAfterMissingHolidays(tab.library.find(isPage), tab.context.activities);
    expect(missing()).toEqual([]);
    await tab.send('PLAN', { edit: { type: 'calendar', change: { start: '2027-02-01' } } });
    const { holidays } = tab.library.find(isPage).plan;
    expect([holidays, missing()]).toMatchObject([[{ from: '2027-02-08', to: '2027-02-12' }], []]);
    await tab.send('PLAN', { edit: { type: 'removeHoliday', id: holidays[0].id } });
    expect(missing()).toEqual([2]);
  });
});

describe('a page says of its file', () => {
  it('which lines were left out, once for all its lists', async () => {
    const { reports } = await pageFrom(`Spellings\nWeek 1\nFocus: ai\n${A1}\nWeek 2\n${A2}`);
    expect(reports.map(({ name, others }) => [name, others.map(({ excerpt }) => excerpt)])).toEqual([
      ['Term.txt', ['Spellings', 'Focus: ai']],
    ]);
  });

  it('that its words look wrong', async () => {
    const { reports } = await pageFrom('Week,Word\n1,a\n1,a\n1,a\n2,a\n2,a\n2,a');
    expect(reports[0].warnings.map(({ code }) => code)).toEqual(['many-repeats']);
  });

  it('nothing, where all was read', async () =>
    expect((await pageFrom(`Week 1\n${A1}\nWeek 2\n${A2}`)).reports).toEqual([]));
});

describe('the grid', () => {
  const show = (tab, change) => {
    const [{ id, choices, notes }] = tab.activity.sources;
    return tab.edit('reread', { source: id, choices: change(choices, notes.grids[0]) });
  };

  it('brings back a line of a term that was left out', async () => {
    const tab = await dropped('Week 1\nBoxing day\nrain – wet\ntail\nWeek 2\nboat, coat, road');
    await show(tab, (choices, grid) => withRowKind(choices, grid, grid.rows[1], 'word'));
    expect(tab.activity.rows.slice(0, 2)).toMatchObject([
      { answer: 'Boxing day', category: 'Week 1' },
      { answer: 'rain', clue: 'wet' },
    ]);
    expect(tab.activity.sources[0].notes.problems).toEqual([]);
  });

  it('swaps the languages with the columns', async () => {
    const tab = await dropped('Anglais;Français\ndog;le chien\ncat;le chat');
    await show(tab, (choices, grid) => withRole(choices, grid, 1, 'answer'));
    expect(tab.activity.options).toMatchObject({ lang: 'fr', 'clue-lang': 'en' });
  });
});

describe('a header that names languages', () => {
  it.each([
    ['Anglais;Français', 'en', 'fr'],
    ['Deutsch;English', 'de', 'en'],
    ['Spanish word;Meaning (French)', 'es', 'fr'],
    ['Word;Clue', 'en', undefined],
  ])('%s states them', async (header, lang, clueLang) => {
    const { options } = (await dropped(`${header}\nuno;one\ndos;two\ntres;three`)).activity;
    expect([options.lang, options['clue-lang']]).toEqual([lang, clueLang]);
  });

  it('changes nothing in a list that has other words', async () => {
    const tab = await (await newBrowser().open()).paste('cat\ndog');
    await tab.drop([file('more.csv', 'Deutsch;English\nHund;dog\nKatze;cat')], 'add');
    expect(tab.activity.options.lang).toBe('en');
  });
});

it.each([
  ['Week 1\nHund,dog\nKatze,cat\nMaus,mouse\n\nWeek 2\nrot,red\nblau,blue\ngelb,yellow', 'Hund/dog/Week 1'],
  [
    'Week 1\nBig: large, huge, vast\nSmall: tiny, little, wee\n\nWeek 2\nFast: quick, swift, rapid\nHot: warm, boiling, fiery',
    'Hot/warm, boiling, fiery/Week 2',
  ],
  ['Week,Country,Capital\n1,France,Paris\n1,Spain,Madrid\n2,Peru,Lima\n2,Chile,Santiago', 'France/Paris/1'],
  [
    'Week,Question,Answer\n1,Two pets,"cat, dog"\n1,Two seas,"Red, Dead"\n2,A city,Paris\n2,Two fruits,"fig, plum"',
    'cat, dog/Two pets/1',
  ],
])('words and clues under weeks are no groups: %j', async (text, entry) =>
  expect(await brief(text)).toContain(entry),
);

it.each([
  ['postcodes', ['EC1', 'W1', 'SE10', 'N7', 'NW3', 'W2', 'E14', 'SW19', 'N1']],
  ['formulas', ['H2O', 'S8', 'CO2', 'NH3', 'O3', 'S2', 'CH4', 'N2', 'O2']],
  ['mountains', ['Table Mountain', 'Everest', 'Kilimanjaro', 'Table Rock', 'Fuji', 'Etna']],
  ['sports', ['Golf', 'Table tennis', 'Rugby', 'Judo', 'Polo', 'Table football', 'Hockey', 'Darts', 'Chess']],
  ['made-up words', Array.from({ length: 900 }, (_, at) => `w${(at * 7919).toString(36)}`)],
])('%s that look like “W1” or “Table 2” are no headings', async (_, words) =>
  expect((await dropped(words.join('\n'))).activity.rows.map(({ answer }) => answer)).toEqual(words),
);

it('a word that looks like a group’s name stays a word under its week', async () => {
  const words = ['Rugby', 'Table tennis', 'Judo', 'Golf', 'Sea level', 'Polo'];
  const text = ['Week 1', ...words.slice(0, 3), 'Week 2', ...words.slice(3)].join('\n');
  expect((await importList(text)).entries.map(({ answer }) => answer)).toEqual(words);
});

describe('headings that only their words set apart', () => {
  const answersOf = ({ entries }) => entries.map(({ answer }) => answer);
  const codesOf = ({ problems }) => problems.map(({ code }) => code);

  it.each([
    ['dates', ['4 July', 'fireworks', 'flag', '25 December', 'tree', 'gift']],
    ['codes', ['S1', 'maison', 'jardin', 'S2', 'école', 'cahier']],
  ])('are asked about where they are %s', async (_, lines) => {
    const result = await importList(lines.join('\n'));
    expect(codesOf(result)).toEqual(['ambiguous']);
    expect(result.entries.map(({ category }) => category)).toEqual([lines[0], lines[0], lines[3], lines[3]]);
    expect(answersOf(await importList(lines.join('\n'), { prefer: ['no-headings'] }))).toEqual(lines);
  });

  it('are not asked about once an empty line stands before each', async () =>
    expect(codesOf(await importList('4 July\nfireworks\nflag\n\n25 December\ntree\ngift'))).toEqual([]));

  it('are words where they look like the other words', async () => {
    const lines = [
      'one week',
      'two weeks',
      'week one',
      'week two',
      'day',
      'month',
      'week three',
      'year',
      'hour',
    ];
    expect(answersOf(await importList(lines.join('\n')))).toEqual(lines);
  });
});
