import { unzipSync, strFromU8 } from 'fflate';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { handedOutParts } from '../../src/builder/class-page/parts';
import { isPage, keyOf } from '../../src/builder/class-page/plan';
import { scoreText } from '../../src/builder/markbook/wording';
import { writeLine } from '../../src/class-page/platform/report-line';
import { lessonChoices } from '../../src/markbook/reports/lesson';
import { progressOf } from '../../src/markbook/reports/progress';
import { playedIn } from '../../src/markbook/reports/slots';
import { hardestOf } from '../../src/markbook/reports/words';
import { activityId, listId } from '../../src/results';
import { file, newBrowser, storedTexts } from './builder-tab.js';
import { classCode, wrapped } from './class-codes.js';
import { withMarkbook } from './markbook-tab.js';
import { code, codeOf, item } from './result-codes.js';
import { GROUPS, weeksUpTo, withHeadings, wordsOf } from './term-file.js';

beforeEach(() => vi.useFakeTimers({ toFake: ['Date'], now: new Date(2026, 11, 31, 12) }));
afterEach(() => vi.useRealTimers());

const threeWords = (week, group) => wordsOf(week, group, 3);

/** A page that starts on 4 January, is handed out, and is looked at in April. */
async function withTerm(weeks = 3, { words = threeWords, before } = {}) {
  const tab = withMarkbook(await newBrowser().open());
  await tab.drop([file('Spring term.txt', withHeadings(weeksUpTo(weeks), words))]);
  await tab.send('PUT_ON_PAGE', { ids: [tab.activity.id] });
  const page = () => Object.values(tab.context.activities).find(isPage);
  const handOut = () => tab.send('DOWNLOAD', { ids: [page().id] });
  await before?.(tab);
  await handOut();
  vi.setSystemTime(new Date(2027, 3, 1));
  const part = (week, group, way) =>
    handedOutParts(page(), tab.context.activities).find(
      ({ title }) => title === `Week ${week} – ${group} – ${way}`,
    );
  return Object.assign(tab, {
    ...{ page, part, handOut },
    test: (name, week, group, ...given) =>
      codeOf(part(week, group, 'Test'), name, ...(given.length ? given : [true, true, true])),
    lesson(player, week, group, stars = [3, 3, 1]) {
      const { storageKey, game, rows } = part(week, group, 'Learn');
      return code({
        ...{ player, kind: 'learn', total: stars.length, seconds: 1_790_000_000 + stars.join('') * 1 },
        activity: activityId(storageKey, game),
        list: listId(rows.map(({ answer }) => answer)),
        items: stars.map((count, at) => item(at, { stars: count, solved: count === 3 })),
      });
    },
    headings: () => tab.view.table.slots.map(({ title }) => title),
    /** Each pupil's group and cells, newest first. */
    rows() {
      const { view } = tab;
      const cell = (slot, person) =>
        playedIn(slot, person)
          .map(({ work }) => scoreText(view, work.get(person).counted))
          .join('/') || (slot.missing.has(person) ? '–' : '');
      return view.table.rows.map(({ person, groups }) =>
        [person.name, groups.join('+'), ...view.table.slots.map((slot) => cell(slot, person))].join('|'),
      );
    },
  });
}

const missingFrom = (tab, { id }) =>
  [...tab.view.table.columns.find(({ assignment }) => assignment.id === id).missing].map(({ name }) => name);

describe('a child’s code', () => {
  it.each([
    ['pasted', (tab, text) => tab.bring(text)],
    ['mailed', (tab, text) => tab.drop([file('a.eml', `Subject: Hi\n\n> ${wrapped(text, 37, '\n> ')}\n`)])],
    ['as her file', (tab, text) => tab.drop([file('Ana.txt', text)])],
    ['in a form', (tab, text) => tab.form(['Timestamp', 'Code'], ['1/8/2027', text])],
  ])('%s files each part under its activity, once', async (_, bring) => {
    const tab = await withTerm();
    const parts = [tab.test('Ana', 1, 'Red', true, 'trane', true), tab.lesson('Ana', 1, 'Red')];
    await bring(tab, classCode('Ana', ...parts));
    await bring(tab, classCode('Ana', ...parts, tab.lesson('Ana', 2, 'Red', [1, 0, 0])));
    expect([tab.people(), tab.context.intake.repeats, tab.reasons()]).toEqual([['Ana 3'], 2, []]);
    await tab.reload();
    expect([tab.headings(), tab.rows()]).toEqual([
      ['Week 2 – Learn', 'Week 1 – Test', 'Week 1 – Learn'],
      ['Ana|Red|0 of 3 learned|67%|2 of 3 learned'],
    ]);
  });

  it('that has only progress says so with her name, and is taken for no word list', async () => {
    const tab = await withTerm();
    const { length } = tab.library;
    await tab.drop([file('code.txt', classCode('Ana'))]);
    expect([tab.library.length, tab.context.intake.problems[0].name, tab.reasons()]).toEqual([
      length,
      'Ana',
      [expect.stringContaining('no new results')],
    ]);
  });

  it('that is cut short, or wrapped, keeps its whole parts for the pupil of its row', async () => {
    const tab = await withTerm();
    const whole = (name) => classCode(name, tab.test(name, 1, 'Red'), tab.lesson(name, 1, 'Red'));
    await tab.form(
      ['Name', 'Code'],
      ['Ana Ruiz', whole('ana').slice(0, -12)],
      ['Bo Lee', wrapped(whole('bo'), 30, ' ')],
      ['Cy Fox', classCode('cy')],
    );
    expect([tab.people(), tab.context.intake.problems.map(({ name }) => name), tab.reasons()]).toEqual([
      ['Ana Ruiz 1', 'Bo Lee 2'],
      ['Ana Ruiz', 'Cy Fox'],
      [expect.stringContaining('cut short'), expect.stringContaining('no new results')],
    ]);
  });

  it('of another page with the same words can be counted in the lesson or the test, each by its kind', async () => {
    const tab = await withTerm();
    const test = tab.part(1, 'Red', 'Test');
    const list = listId(threeWords(1, 'Red'));
    await tab.bring(classCode('Sam', code({ list }), code({ list, activity: 5, kind: 'learn', total: 3 })));
    await tab.send('ADOPT_STRAYS', { activity: test.id });
    expect([tab.headings(), tab.context.intake.strays.map(({ activity }) => activity)]).toEqual([
      ['Week 1 – Test'],
      [5],
    ]);
  });
});

describe('the table of a term', () => {
  it('has a column for each week’s lesson and test, by week, with every cell filled', async () => {
    const tab = await (await withTerm(12)).enrol('Red Kid\nBlue Kid\nGreen Kid');
    const work = (group) =>
      weeksUpTo(12)
        .reverse()
        .flatMap((week) => [tab.test(`${group} Kid`, week, group), tab.lesson(`${group} Kid`, week, group)]);
    await tab.bring(...GROUPS.map((group) => classCode(group, ...work(group))));
    expect(tab.headings()).toEqual(
      weeksUpTo(12)
        .reverse()
        .flatMap((week) => [`Week ${week} – Test`, `Week ${week} – Learn`]),
    );
    const cells = '|100%|2 of 3 learned'.repeat(12);
    expect(tab.rows()).toEqual(GROUPS.toSorted().map((group) => `${group} Kid|${group}${cells}`));
    expect(tab.view.table.columns.flatMap(({ missing }) => [...missing])).toEqual([]);

    await tab.go({ group: 'Blue' });
    expect([tab.rows(), tab.view.table.columns.length]).toEqual([[`Blue Kid|Blue${cells}`], 24]);
    await tab.send('EXPORT_RESULTS');
    const sheet = unzipSync(new Uint8Array(await tab.downloads.at(-1).arrayBuffer()));
    const text = Object.values(sheet)
      .map((part) => strFromU8(part))
      .join();
    expect([text.match(/Week \d+ – /g).length, text.includes('Week 12 – Test (2027-03-26)')]).toEqual([
      24,
      true,
    ]);
  });

  it('has a child missing only what her own group has, and what has opened', async () => {
    const tab = await (await withTerm()).enrol('Name,Group\nAna Ruiz,\nBo Lee,\nCy Fox,\nDi Ng,green group');
    vi.setSystemTime(new Date(2027, 0, 15, 9));
    await tab.bring(
      tab.test('Bo Lee', 1, 'Blue'),
      ...[1, 2, 3].map((week) => tab.test('Ana Ruiz', week, 'Red')),
    );
    expect(tab.rows()).toEqual([
      'Ana Ruiz|Red|100%|100%|100%',
      'Bo Lee|Blue||–|100%',
      'Cy Fox|||–|–',
      'Di Ng|green group||–|–',
    ]);
    expect(GROUPS.map((group) => missingFrom(tab, tab.part(2, group, 'Test')))).toEqual([
      [],
      ['Bo Lee'],
      ['Di Ng'],
    ]);
    const titles = (name) => progressOf(tab.view.table, tab.person(name)).entries.map(({ title }) => title);
    expect([titles('Bo Lee'), titles('Cy Fox'), tab.view.table.rows.map(({ missing }) => missing)]).toEqual([
      ['Week 2 – Blue – Test', 'Week 1 – Blue – Test'],
      ['Week 2 – Test', 'Week 1 – Test'],
      [0, 1, 2, 2],
    ]);
  });

  it('follows a child who changes her group, and calls a group as the class list does', async () => {
    const tab = await (await withTerm()).enrol('Name,Group\nAna Ruiz,Owls\nBo Lee,blue');
    const ana = [
      [1, 'Red'],
      [1, 'Blue'],
      [3, 'Blue'],
    ].map((place) => tab.test('Ana Ruiz', ...place));
    await tab.bring(...ana, tab.test('Bo Lee', 2, 'Red'));
    expect([tab.rows(), tab.view.table.groups, missingFrom(tab, tab.part(2, 'Blue', 'Test'))]).toEqual([
      ['Ana Ruiz|Owls+blue|100%|–|100%/100%', 'Bo Lee|blue|–|100%|–'],
      ['Owls', 'blue'],
      ['Ana Ruiz'],
    ]);
  });

  it('has nobody missing a list that was taken back', async () => {
    const tab = await (await withTerm()).enrol('Name,Group\nAna Ruiz,Red\nBo Lee,Red');
    await tab.bring(tab.test('Ana Ruiz', 1, 'Red'));
    const id = keyOf(tab.context.activities[tab.part(1, 'Red', 'Test').onPage.listId]);
    await tab.send('OPEN', { id: tab.page().id });
    await tab.send('PLAN', { edit: { type: 'item', id, change: { isLeftOut: true } } }).then(tab.handOut);
    expect(tab.rows()).toEqual(['Ana Ruiz|Red|100%', 'Bo Lee|Red|']);
  });

  it('keeps the weeks apart on a page without dates', async () => {
    const before = (own) => own.send('PLAN', { edit: { type: 'calendar', change: { start: '' } } });
    const tab = await withTerm(2, { before });
    await tab.bring(tab.test('Ana', 1, 'Red'), tab.test('Bo', 1, 'Blue'), tab.test('Bo', 2, 'Blue'));
    expect([tab.part(1, 'Red', 'Test').onPage.opens, tab.headings()]).toEqual([
      '',
      ['Week 2 – Test', 'Week 1 – Test'],
    ]);
  });

  it('adds up a word that several groups have, and tells each child’s own words', async () => {
    const tab = await withTerm(2, {
      words: (week, group) => ['because', ...threeWords(week, group).slice(1)],
    });
    await tab.bring(
      tab.lesson('Ana', 1, 'Red'),
      tab.test('Ana', 1, 'Red', 'becuase', true, 'pant'),
      tab.test('Bo', 1, 'Blue', 'becuase', true, true),
      tab.test('Cy', 1, 'Green'),
    );
    expect(
      hardestOf(tab.view.table)
        .map(({ word, missed, played }) => [word.text, missed, played])
        .sort(),
    ).toEqual([
      ['because', 2, 3],
      ['paint', 1, 1],
    ]);
    const { known, missed } = progressOf(tab.view.table, tab.person('Ana'));
    expect([known, missed].map((words) => words.map(({ word }) => word.text))).toEqual([
      ['train'],
      ['paint', 'because'],
    ]);
  });
});

describe('the teacher', () => {
  it('corrects a word in the list, for its lesson and its test, and can undo it', async () => {
    const tab = await withTerm();
    const { id, onPage } = tab.part(1, 'Red', 'Test');
    await tab.bring(tab.lesson('Ana', 1, 'Red'), tab.test('Ana', 1, 'Red', 'shower', true, 'paynt'));
    await tab.mark('correct', { activity: id, label: 'rain', to: 'shower' });
    const corrections = tab.view.table.columns.map(({ marker }) => [...marker.corrections.keys()]);
    await tab.mark('accept', { activity: id, label: 'paint', isReversed: false, text: 'paynt' });
    expect([tab.rows(), corrections, tab.context.activities[onPage.listId].rows[0].answer]).toEqual([
      ['Ana|Red|100%|2 of 3 learned'],
      [['rain'], ['rain']],
      'shower',
    ]);
    expect(Object.keys(tab.context.activities).filter((key) => key.startsWith('part/'))).toEqual([]);
    await tab.send('UNDO').then(() => tab.send('UNDO'));
    expect(tab.rows()).toEqual(['Ana|Red|33%|2 of 3 learned']);
  });

  it('makes a lesson of a group’s missed words, for that group', async () => {
    const tab = await (await withTerm()).enrol('Ana Ruiz\nBo Lee\nCy Fox');
    await tab.bring(
      tab.test('Ana Ruiz', 1, 'Red', 'rane', true, true),
      tab.test('Cy Fox', 1, 'Red'),
      tab.test('Bo Lee', 1, 'Blue', 'ranes', true, true),
    );
    await tab.go({ group: 'Red' });
    const { table, scope } = tab.view;
    const words = lessonChoices(table).weeks.flatMap(([, all]) => all.map(({ word }) => word));
    await tab.send('MAKE_LESSON', { words, audience: { classId: scope.classId, group: 'Red' } });
    const { title, options, onPage } = tab.activity;
    expect([title, tab.words, options.learn, options.test === 'true', onPage]).toEqual([
      'Week 1 – Red – Words to practise',
      ['rain'],
      'true',
      false,
      undefined,
    ]);
    await tab.bring(tab.code('Ana Ruiz', true));
    expect(missingFrom(tab, tab.activity)).toEqual(['Cy Fox']);
  });

  it('deletes a part’s results and a child, which the next code does not bring back', async () => {
    const tab = await (await withTerm()).enrol('Zebedee Quill\nBo Lee');
    const codes = ['Zebedee Quill', 'Bo Lee'].map((name) =>
      classCode(name, tab.test(name, 1, 'Red'), tab.lesson(name, 1, 'Red')),
    );
    await tab.bring(...codes);
    await tab.mark('deleteResults', { activity: tab.part(1, 'Red', 'Learn').id });
    await tab.mark('deletePupil', { id: tab.person('Zebedee Quill').id });
    await tab.bring(...codes);
    expect(tab.rows()).toEqual(['Bo Lee|Red|100%']);
    expect(JSON.stringify(await storedTexts(tab))).not.toContain('Zebedee');
  });

  it('corrects a first letter, which marks a child right who typed the word, and no other wrong', async () => {
    const words = (week, group) =>
      week === 1 && group === 'Red' ? ['wrap', 'rist', 'wren'] : threeWords(week, group);
    const tab = await withTerm(2, { words });
    const codes = [tab.test('Ben', 1, 'Red', true, 'wrist', true), tab.test('Ana', 1, 'Red')];
    await tab.drop([file('codes.txt', codes.join('\n'))]);
    expect(tab.rows()).toEqual(['Ana|Red|100%', 'Ben|Red|67%']);
    await tab.send('OPEN', { id: tab.part(1, 'Red', 'Test').onPage.listId });
    await tab.edit('cell', { row: tab.activity.rows[1].id, cell: 'answer', value: 'wrist' });
    expect(tab.rows()).toEqual(['Ana|Red|100%', 'Ben|Red|100%']);
  });

  it('keeps a list that has results, though its week has not come', async () => {
    const tab = await withTerm();
    const { listId } = tab.part(3, 'Red', 'Test').onPage;
    await tab.drop([file('code.txt', tab.test('Sam', 3, 'Red'))]);
    vi.setSystemTime(new Date(2027, 0, 5));
    await tab.send('OPEN', { id: listId });
    await tab.drop([file('new.txt', 'one\ntwo\nsix')], 'replace');
    expect(tab.context.activities[listId].rows.map(({ answer }) => answer)).toEqual(threeWords(3, 'Red'));
  });

  it('gets a page and a list out of the bin with their results', async () => {
    const tab = await withTerm();
    const [text, { pageId, listId: list }] = [tab.test('Ana', 1, 'Red'), tab.part(1, 'Red', 'Test').onPage];
    await tab.send('ORGANISE', { command: 'delete', ids: [pageId, list] });
    expect(tab.library.some(isPage)).toBe(false);
    expect((await tab.bring(text)).rows()).toEqual(['Ana|Red|100%']);
  });
});

describe('Moodle’s report of a class page', () => {
  const report = (heading, ...rows) =>
    file(
      'report.txt',
      [
        [
          'Name',
          'Email address',
          'Attempt',
          'Started on',
          'Last accessed on',
          'Score',
          'Spring term',
          `${heading} 0`,
          `${heading} 1`,
        ],
        ...rows.map(([name, address, ...cells]) => [
          name,
          address,
          1,
          '2027-01-04 10:00',
          '2027-01-08 10:00',
          20,
          20,
          ...cells,
        ]),
      ]
        .map((row) => row.join('\t'))
        .join('\n'),
    );

  it.each(['Response', 'Vastaus'])(
    'headed “%s” goes to each row’s pupil, whatever the column',
    async (heading) => {
      const tab = await withTerm();
      const dropped = report(
        heading,
        [
          'Sam Lee',
          'a@school.example',
          writeLine(78, 'R&amp;D', tab.lesson('Sam Lee', 1, 'Red')),
          writeLine(100, 'B', tab.test('Sam Lee', 1, 'Red')),
        ],
        [
          'Sam Lee',
          'b@school.example',
          writeLine(33, 'C', tab.test('Sam Lee', 1, 'Blue', true, false, false)),
          '✓ Fun',
        ],
        ['Ana Ruiz', 'c@school.example', writeLine(undefined, 'D', tab.test('Maiden Name', 1, 'Blue')), ''],
      );
      await tab.drop([dropped]).then(() => tab.drop([dropped]));
      expect([tab.rows().sort(), tab.people(), tab.reasons()]).toEqual([
        ['Ana Ruiz|Blue|100%|', 'Sam Lee|Blue|33%|', 'Sam Lee|Red|100%|2 of 3 learned'],
        ['Ana Ruiz 1', 'Sam Lee 1', 'Sam Lee 2'],
        [],
      ]);
    },
  );

  it('counts a test whose code did not fit by its title, and names a lesson that has none', async () => {
    const tab = await withTerm();
    const dropped = report('Response', [
      'Ana Ruiz',
      '',
      '85% Week 2 – Red – Test',
      '40% Week 2 – Red – Learn',
    ]);
    await tab.drop([dropped]).then(() => tab.drop([dropped]));
    expect([tab.headings(), tab.rows(), tab.people(), tab.reasons()]).toEqual([
      ['Week 2 – Test'],
      ['Ana Ruiz|Red|85%'],
      ['Ana Ruiz 1'],
      [expect.stringMatching(/Week 2 – Red – Learn.*no result code/)],
    ]);
  });
});
