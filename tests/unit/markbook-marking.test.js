import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { dateLocale } from '../../src/builder/dates';
import { fullNameOf } from '../../src/builder/ui/names';
import { lessonChoices, wordsWith } from '../../src/markbook/reports/lesson';
import { progressOf } from '../../src/markbook/reports/progress';
import { hardestOf, misspellingsOf, wordsIn } from '../../src/markbook/reports/words';
import { activityId, listId } from '../../src/results';
import { newBrowser, picture } from './builder-tab.js';
import { withMarkbook, withRivers } from './markbook-tab.js';
import { code, codeOf, item } from './result-codes.js';

let seconds = 1_799_000_000;
const codeWith = ({ activity: { storageKey, game, rows } }, fields) =>
  code({
    activity: activityId(storageKey, game),
    list: listId(rows.map(({ answer }) => answer)),
    seconds: seconds++,
    ...fields,
  });
const workOf = (tab, name = 'Sam') => tab.column.work.get(tab.person(name));
const outcomes = (tab, name) =>
  [...workOf(tab, name).counted.words].map(([{ text }, { mark, stars, tries }]) =>
    [text, mark, stars, ...tries].filter((part) => part !== undefined).join(' '),
  );
const texts = (standings) => standings.map(({ word, tries }) => [word.text, ...tries].join(' '));

describe('Learn', () => {
  const withLesson = () => withRivers({ learn: 'true' }, 'one\ntwo\nthree\nfour\nfive\nsix');
  const lesson = (tab, ...words) =>
    codeWith(tab, {
      kind: 'learn',
      total: 6,
      percent: 100,
      items: words.map(([stars, ...tries], at) =>
        item(at, { stars, solved: stars === 3, tries, misses: tries.length }),
      ),
    });

  it('shows each word’s stars and 0 of 6 learned after one game, and is in no average', async () => {
    const tab = await withLesson();
    await tab.bring(lesson(tab, [2], [2], [2], [2], [1], [1]));
    expect([tab.marks(), outcomes(tab).slice(3, 5), tab.view.table.average]).toEqual([
      ['Sam 0 of 6 learned llllll'],
      ['four learning 2', 'five learning 1'],
      undefined,
    ]);
    expect(progressOf(tab.view.table, tab.person('Sam'))).toMatchObject({ known: [], missed: [] });
  });

  it('counts the latest game, and keeps a misspelling of a word that was later guessed', async () => {
    const tab = await withLesson();
    await tab.bring(lesson(tab, [1, 'wun'], [2], [0, 'free']), lesson(tab, [2], [3]));
    expect([tab.marks()[0], outcomes(tab)]).toEqual([
      'Sam 1 of 6 learned mrm',
      ['one missed 2 wun', 'two right 3', 'three missed 0 free'],
    ]);
  });
});

describe('a correction', () => {
  const TYPO = 'delta - a mouth\nglasier - slow ice\nestuary - a wide mouth';

  async function withTypo(options = { spell: 'true' }, list = TYPO) {
    const tab = await withRivers(options, list);
    const codes = [
      tab.code('Ana', true, 'Glacier', true),
      tab.code('Bo', true, true, true),
      tab.code('Cy', true, 'glacer', true),
    ];
    return Object.assign(tab, { codes });
  }
  const CORRECTED = ['Ana 100% rrr', 'Bo 67% rmr', 'Cy 67% rmr'];
  const correct = (tab, to = 'glacier') =>
    tab.mark('correct', { activity: tab.activity.id, label: 'glasier', to });

  it.each([
    ['in the markbook', (tab) => tab.bring(...tab.codes).then(() => correct(tab))],
    ['in the editor', (tab) => tab.bring(...tab.codes).then(() => tab.type(1, 'glacier'))],
    [
      'and handed out again before the results came',
      (tab) => tab.type(1, 'glacier').then(() => tab.send('HANDED_OUT').then(() => tab.bring(...tab.codes))),
    ],
  ])('%s marks again, and the missed words have the corrected one', async (_, steps) => {
    const tab = await withTypo();
    await steps(tab).then(() => tab.reload());
    expect([tab.marks(), outcomes(tab, 'Bo')[1]]).toEqual([CORRECTED, 'glacier missed glasier']);
    const choices = lessonChoices(tab.view.table);
    await tab.send('MAKE_LESSON', { words: wordsWith(choices, choices.suggested) });
    expect(tab.words).toEqual(['glacier/slow ice']);
  });

  it('is one step of Undo, and needs neither a clue nor a likeness where she makes it in the markbook', async () => {
    const tab = await withTypo(undefined, 'delta\nglasier');
    await tab.bring(tab.code('Ana', true, 'icefield'), tab.code('Bo', true, true));
    await correct(tab, 'icefield');
    expect([tab.marks(), tab.library.length]).toEqual([['Ana 100% rr', 'Bo 50% rm'], 1]);
    await tab.send('UNDO');
    expect([tab.marks(), tab.words]).toEqual([
      ['Ana 50% rm', 'Bo 100% rr'],
      ['delta', 'glasier'],
    ]);
  });

  it('takes no mark from a child who guessed the letters', async () => {
    const tab = await withTypo({});
    await tab.bring(...tab.codes).then(() => correct(tab));
    expect(tab.marks()).toEqual(CORRECTED.with(1, 'Bo 100% rrr'));
  });

  it('is not taken for one where she says that the word was replaced', async () => {
    const tab = await withRivers({ spell: 'true' }, 'cat\ndog\nhouse');
    await tab.bring(tab.code('Sam', true, true, true)).then(() => tab.type(2, 'horse'));
    expect([tab.marks(), [...tab.column.marker.corrections.values()]]).toEqual([
      ['Sam 67% rrm'],
      [{ from: 'house', to: 'horse' }],
    ]);
    await tab.mark('correct', { activity: tab.activity.id, label: 'house', to: '' });
    expect(outcomes(tab)[2]).toBe('house right');
  });

  it('keeps the tries that came before the right one', async () => {
    const tab = await withTypo();
    await tab.bring(
      codeWith(tab, { percent: 0, items: [item(1, { solved: false, tries: ['glacer', 'glacier', 'x'] })] }),
    );
    expect(outcomes(await correct(tab))).toEqual(['glacier helped glacer']);
  });

  it('counts accents, unless the activity ignores them', async () => {
    const tab = await withRivers({ spell: 'true' }, 'eleve\nchat\nchien');
    await tab.bring(tab.code('Ana', 'élève'), tab.code('Bo', true), tab.code('Cy', 'élêve'));
    expect((await tab.type(0, 'élève')).marks()).toEqual(['Ana 100% r', 'Bo 0% m', 'Cy 0% m']);
    await tab.edit('option', { name: 'ignore-accents', value: 'true' });
    expect(tab.marks()).toEqual(['Ana 100% r', 'Bo 100% r', 'Cy 0% m']);
  });
});

describe('capitals', () => {
  it('count in a test whose list mixes them, until she says that they do not', async () => {
    const tab = await withRivers({ test: 'true' }, 'Pariss\nriver\nsea');
    await tab.bring(tab.code('Ana', 'Paris', 'River'), tab.code('Bo', 'paris', true));
    expect((await tab.type(0, 'Paris')).marks()).toEqual(['Ana 50% rm', 'Bo 50% mr']);
    await tab.edit('option', { name: 'match-case', value: 'false' });
    expect(tab.marks()).toEqual(['Ana 100% rr', 'Bo 100% rr']);
  });

  it('can be corrected, or accepted for one word', async () => {
    const tab = await withRivers({ test: 'true' }, 'paris\nRome\nsea');
    await tab.bring(tab.code('Ana', 'Paris', 'rome')).then(() => tab.type(0, 'Paris'));
    await tab.mark('accept', { activity: tab.activity.id, label: 'Rome', isReversed: false, text: 'rome' });
    expect(tab.marks()).toEqual(['Ana 100% rr']);
  });
});

describe('the teacher’s marks', () => {
  it('overrule one direction of a word that was asked both ways, whose clue may have several answers', async () => {
    const tab = await withRivers({}, 'grand\tbig\npetit\tsmall');
    const items = [
      item(0, { solved: false }),
      item(0, { isReversed: true, solved: false, tries: ['large'] }),
    ];
    await tab.bring(codeWith(tab, { percent: 0, items }));
    await tab.mark('overrule', { result: workOf(tab).counted.result.id, ref: '0', isRight: true });
    expect(outcomes(tab)).toEqual(['grand right', 'big missed large']);
    expect(outcomes(await tab.type(0, 'big, large (adj.)', 'clue'))[1]).toBe('big, large (adj.) right');
  });

  it('accept another spelling for everyone who typed it, and for the next game', async () => {
    const tab = await withRivers({}, 'colour\ngrey');
    await tab.bring(tab.code('Ana', 'color', true), tab.code('Bo', 'Color', 'color'));
    await tab.mark('accept', {
      activity: tab.activity.id,
      label: 'colour',
      isReversed: false,
      text: 'color',
    });
    expect([tab.marks(), tab.activity.rows[0].also]).toEqual([['Ana 100% rr', 'Bo 50% rm'], ['color']]);
  });

  it('overrule one answer, outlast the same file again, and can be taken back', async () => {
    const tab = await withRivers();
    const own = tab.code('Sam', true, 'glasier', true);
    await tab.bring(own);
    const overrule = (isRight) =>
      tab.mark('overrule', { result: workOf(tab).counted.result.id, ref: '1', isRight });
    await overrule(true).then(() => tab.form([own]).then(() => tab.reload()));
    expect([tab.marks(), (await overrule()).marks()]).toEqual([['Sam 100% rrr'], ['Sam 67% rmr']]);
  });

  it('keep a spelling that she marked right off the child’s page', async () => {
    const tab = await withRivers();
    await tab.bring(tab.code('Sam', true, 'glasier', true), tab.code('Sam', true, 'glaysha', true));
    const [first] = workOf(tab).attempts.filter(({ result }) => result.items.includes('glasier'));
    await tab.mark('overrule', { result: first.result.id, ref: '1', isRight: true });
    expect(texts(progressOf(tab.view.table, tab.person('Sam')).missed)).toEqual(['glacier glaysha']);
  });

  it('show and mark a reversed word by its clue', async () => {
    const tab = await withRivers({}, 'chat - kat\nchien - dog');
    const reversed = (at, text) => item(at, { isReversed: true, solved: false, tries: [text] });
    await tab.bring(codeWith(tab, { percent: 0, items: [reversed(0, 'cat'), reversed(1, 'hound')] }));
    expect(outcomes(tab)).toEqual(['kat missed cat', 'dog missed hound']);
    await tab.type(0, 'cat', 'clue');
    await tab.mark('accept', { activity: tab.activity.id, label: 'chien', isReversed: true, text: 'hound' });
    expect([outcomes(tab), tab.activity.rows[1].also]).toEqual([['cat right', 'dog right'], undefined]);
  });

  it('keep the words of a game that ended early in its score', async () => {
    const tab = await withRivers({ 'keep-going': 'false' }, 'a1\nb2\nc3\nd4');
    await tab.bring(codeWith(tab, { percent: 0, items: [item(0, { solved: false })] }));
    await tab.mark('overrule', { result: workOf(tab).counted.result.id, ref: '0', isRight: true });
    expect(tab.marks()).toEqual(['Sam 25% r']);
  });
});

describe('the table', () => {
  /** Each pupil's number of right words, of ten, in each week. Null is no result. */
  async function withTerm(scores) {
    const tab = withMarkbook(await newBrowser().open());
    await tab.enrol(Object.keys(scores).join('\n'));
    const codes = [];
    for (const week of Object.values(scores)[0].keys()) {
      const words = [...'abcdefghij'].map((letter) => letter + 'klmnop'[week].repeat(3));
      const activity = await tab.week(`Week ${week + 1}`, words.join('\n'));
      for (const [name, own] of Object.entries(scores))
        if (own[week] !== null)
          codes.push(codeOf(activity, name, ...words.map((word, at) => at < own[week] || `${word}x`)));
    }
    return tab.bring(...codes.reverse());
  }
  const slipping = (tab) => tab.view.table.rows.flatMap(({ person, slip }) => (slip ? person.name : []));

  it('has the newest activity first, and shows who is missing and who is slipping', async () => {
    const tab = await withTerm({ Ana: [9, 9, 9, 9], Bo: [9, 9, 6, 5], Cy: [5, 5, 5, null] });
    const { columns, rows } = tab.view.table;
    expect(columns.map(({ assignment }) => assignment.title)).toEqual([
      'Week 4',
      'Week 3',
      'Week 2',
      'Week 1',
    ]);
    expect([rows.map(({ missing }) => missing), slipping(tab)]).toEqual([[0, 0, 1], ['Bo']]);
    await tab.go({ since: columns[1].time });
    expect(tab.view.table.columns).toHaveLength(2);
  });

  it('calls nobody slipping where the lists got harder for all', async () => {
    expect(slipping(await withTerm({ Ana: [9, 9, 6, 6], Bo: [8, 8, 5, 4], Cy: [9, 10, 6, 7] }))).toEqual([]);
  });

  it('averages the exact results, and not their rounded percents', async () => {
    const tab = await withRivers();
    await tab.bring(tab.code('Ana', true, true, false), tab.code('Bo', false, false, false));
    // The mean of 67 and 0 is 34%.
    expect([tab.view.percent(tab.column.average), tab.view.table.average]).toEqual(['33%', 1 / 3]);
  });

  it('counts the first, the best or the latest attempt, in whatever order they came', async () => {
    const tab = await withRivers();
    const codes = [tab.code('Sam', false, false), tab.code('Sam', true, true), tab.code('Sam', true, false)];
    await tab.bring(...codes.reverse());
    const marks = [];
    for (const value of ['first', 'best', 'latest'])
      marks.push(...(await tab.mark('counting', { value })).marks());
    marks.push(...(await tab.mark('counting', { activity: tab.activity.id, value: 'first' })).marks());
    expect(marks).toEqual(['Sam 0% mm', 'Sam 100% rr', 'Sam 50% rm', 'Sam 0% mm']);
  });

  it('misses nobody in an activity that was set for another group', async () => {
    const tab = await withRivers();
    await tab.enrol('Name,Group\nAna,Red\nBo,Red\nCy,Blue').then(() => tab.bring(tab.code('Ana', true)));
    await tab.mark('setFor', {
      activity: tab.activity.id,
      audience: { classId: tab.view.scope.classId, group: 'Red' },
    });
    expect([...tab.column.missing].map(({ name }) => name)).toEqual(['Bo']);
  });

  it('is exported as one sheet, with names and spellings as text', async () => {
    const tab = await withRivers();
    await tab.bring(tab.code('=1+1<b>', '@SUM(A1)', true, true));
    const sheets = async () => {
      const book = (await tab.send('EXPORT_RESULTS')).downloads.pop();
      const files = Object.entries(unzipSync(new Uint8Array(await book.arrayBuffer())));
      return [
        book.name,
        ...files.filter(([name]) => /sheet\d/.test(name)).map(([, bytes]) => strFromU8(bytes)),
      ];
    };
    const table = await sheets();
    expect(table).toEqual(['Markbook.xlsx', expect.stringContaining('<c r="E2"><v>66.67</v></c>')]);
    expect(table[1]).toContain('<c r="A2" t="inlineStr" s="1"><is><t xml:space="preserve">=1+1&lt;b&gt;</t>');
    const own = await tab.go({ view: 'activity', activity: tab.activity.id }).then(sheets);
    expect([own[0], own[1].includes('✗ @SUM(A1)'), /<f[ >]/.test([...table, ...own].join())]).toEqual([
      'Rivers-Results.xlsx',
      true,
      false,
    ]);
  });

  it('keeps how often a test was begun again', async () => {
    const tab = await withRivers();
    await tab.bring(codeWith(tab, { kind: 'test', restarts: 2, percent: 100 })).then(() => tab.reload());
    expect(workOf(tab).counted.result.restarts).toBe(2);
  });
});

describe('over two weeks', () => {
  async function withWeeks() {
    const tab = await withRivers();
    await tab.drop([picture('glacier.png')]);
    await tab.enrol('Name,Group\nSam,Red\nAna,Blue');
    await tab.bring(tab.code('Sam', 'delter', 'glasier', true), tab.code('Ana', true, 'Glasier', true));
    await tab.week('Again', 'Delta\nsource');
    return tab.bring(tab.code('Sam', true, 'sorce'), tab.code('Ana', true, true));
  }

  it('a child knows a word as it last went, and still misses the rest, in her own spellings', async () => {
    const tab = await withWeeks();
    const { known, missed } = progressOf(tab.view.table, tab.person('Sam'));
    expect([texts(known), texts(missed)]).toEqual([
      ['Delta delter', 'estuary'],
      ['source sorce', 'glacier glasier'],
    ]);
  });

  it('the class’s hardest words have their misspellings', async () => {
    const { table } = (await withWeeks()).view;
    expect(
      hardestOf(table).map((facts) => [facts.word.text, facts.missed, ...misspellingsOf(facts).flat()]),
    ).toEqual([
      ['glacier', 2, 'Glasier', 2],
      ['source', 1, 'sorce', 1],
    ]);
  });

  it('the next lesson takes words of both, with clues and pictures, and is set for one child', async () => {
    const tab = await withWeeks();
    const choices = lessonChoices(tab.view.table, tab.person('Sam'));
    await tab.send('MAKE_LESSON', {
      words: wordsWith(choices, choices.suggested),
      audience: { pupil: tab.person('Sam').id },
    });
    expect([
      tab.words,
      !!tab.activity.rows[1].image,
      tab.activity.title,
      fullNameOf(tab.context, tab.activity),
    ]).toEqual([['source', 'glacier/slow ice'], true, 'Words to practise', 'Words to practise, for Sam']);
    await tab.bring(tab.code('Sam', true, true));
    const { table } = tab.view;
    expect([table.columns.length, progressOf(table, tab.person('Sam')).missed]).toEqual([2, []]);
  });

  it('a group’s lesson has only that group’s words', async () => {
    const tab = await withWeeks().then((one) => one.go({ group: 'Blue' }));
    const choices = lessonChoices(tab.view.table);
    expect(wordsWith(choices, choices.suggested).map(({ text }) => text)).toEqual(['glacier']);
  });
});

it('each clue of one word has its own place in the results, and is practised by itself', async () => {
  const tab = await withRivers({}, 'est\tIl ____ grand.\nsont\tIls ____ amis.\nest\tElle ____ ici.');
  await tab.bring(tab.code('Sam', true, true, 'et'));
  const words = wordsIn(tab.column);
  expect(words.map(({ word, missed }) => `${word.label} ${missed}`)).toEqual([
    'est 0',
    'sont 0',
    'est (2) 1',
  ]);
  expect((await tab.send('MAKE_LESSON', { words: [words[2].word] })).words).toEqual(['est/Elle ____ ici.']);
});

it.each([
  ['en-GB', ['en-GB'], 'UTC', '25 Dec 2026'],
  ['en-US', ['en-US'], 'Europe/London', '25 Dec 2026'],
  ['en', ['en', 'en-GB'], 'UTC', '25 Dec 2026'],
  ['en', ['fr-FR'], 'UTC', '25 Dec 2026'],
  ['fr-FR', ['fr-FR'], 'Europe/Paris', '25 déc. 2026'],
  ['en-US', ['en-US', 'es'], 'America/Chicago', 'Dec 25, 2026'],
])('a date in %s, with %j in %s, is %s', (lang, languages, zone, text) => {
  expect(
    new Date(2026, 11, 25).toLocaleDateString(dateLocale(lang, languages, zone), { dateStyle: 'medium' }),
  ).toBe(text);
});
