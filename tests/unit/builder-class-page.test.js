import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { handedOutParts, plannedParts, purposeFor } from '../../src/builder/class-page/parts';
import { isPage, keyOf, listsOn } from '../../src/builder/class-page/plan';
import { pageVersion, toClassPage, unplayable } from '../../src/builder/class-page/published';
import { sanitizePlan } from '../../src/builder/class-page/sanitize';
import { completePage } from '../../src/publish/class-page';
import { packPageLink } from '../../src/publish/link-packing';
import { packPage } from '../../src/publish/packing';
import { file, newBrowser, picture, said } from './builder-tab.js';
import { withMarkbook } from './markbook-tab.js';
import { asGrid, GROUPS, weeksUpTo, withColumns, withHeadings, wordsOf } from './term-file.js';

beforeEach(() => vi.useFakeTimers({ toFake: ['Date'], now: new Date(2026, 11, 31, 12) }));
afterEach(() => vi.useRealTimers());

const termFile = (last, words, name = 'Spring term.txt') => file(name, withHeadings(weeksUpTo(last), words));

/** Gives a tab what a teacher does and sees on a class page. */
function withPlanner(tab) {
  Object.defineProperties(withMarkbook(tab), {
    page: { get: () => tab.library.find(isPage) },
    parts: { get: () => plannedParts(tab.page, tab.context.activities) },
    given: { get: () => handedOutParts(tab.page, tab.context.activities) },
    published: { get: () => toClassPage(tab.page, tab.context.activities, (ref) => ref) },
  });
  return Object.assign(tab, {
    plan: (type, fields) => tab.send('PLAN', { edit: { type, ...fields } }),
    list: (title) => tab.library.find((one) => one.title.endsWith(title)),
    item: (title, change) => tab.plan('item', { id: keyOf(tab.list(title)), change }),
    open: ({ id }) => tab.send('OPEN', { id }),
    handOut: () => tab.send('DOWNLOAD', { ids: [tab.page.id] }),
  });
}

const emptyTab = async (browser = newBrowser()) => withPlanner(await browser.open());

async function tabWithTerm(last = 3, browser = newBrowser(), dropped = termFile(last)) {
  const tab = await (await emptyTab(browser)).drop([dropped]);
  return tab.send('PUT_ON_PAGE', { ids: [tab.activity.id] });
}

const lines = (parts) => parts.map(({ title, onPage }) => [title, onPage.group, onPage.opens].join(' | '));
const keysOf = ({ storageKey, activities }) => [
  storageKey,
  ...activities.map((one) => one.attributes['storage-key']),
];
const answers = ({ rows }) => rows.map(({ answer }) => answer);

const pageFile = async (page) =>
  file('page.html', `<!doctype html>\n<main data-activity="${await packPage(completePage(page))}">`);
const pageLink = async (page) =>
  file(
    '',
    `https://school.example/play.html#${await packPageLink(completePage({ ...page, plan: undefined, destination: undefined }))}`,
  );

describe('a term’s file', () => {
  it.each([
    ['headings', file('Spring term.txt', withHeadings(weeksUpTo(12))), GROUPS],
    ['columns', file('Spring term.csv', withColumns(weeksUpTo(12))), GROUPS],
    ['a grid', file('Spring term.tsv', asGrid(weeksUpTo(12))), GROUPS.map((name) => `${name} group`)],
  ])('with %s becomes a page that learns and tests each list in its week', async (_, dropped, groups) => {
    const tab = await tabWithTerm(12, newBrowser(), dropped);
    expect([tab.activity.title, said(tab), tab.library.length]).toEqual([
      'Spring term',
      expect.stringMatching(/was made/),
      37,
    ]);
    const { activities } = tab.published;
    expect(new Set(keysOf(tab.published)).size).toBe(73);
    const tenth = activities.filter(({ group }) => group === groups[1]).slice(18, 20);
    expect(
      tenth.map(({ opens, attributes: { learn, test, phrases } }) => [
        opens,
        learn,
        test,
        JSON.parse(phrases),
      ]),
    ).toEqual([
      ['2027-03-08', 'true', undefined, wordsOf(10, 'Blue')],
      ['2027-03-12', undefined, 'true', wordsOf(10, 'Blue')],
    ]);
  });

  it('can be a file for each week, dropped while a wheel is open', async () => {
    const tab = await (await emptyTab()).paste('cat\ndog');
    await tab.edit('purpose', { id: 'wheel-of-fortune 1' });
    const week = (at) => file(`Week ${at}.txt`, `Red group\tBlue group\ncat${at}\tdog\nhen\tfox\nant\tpig`);
    await tab.drop([week(10), week(9)], 'newPage');
    expect(lines(tab.parts).filter((line) => line.includes('Blue'))).toEqual([
      'Week 9 – Blue group – Learn | Blue group | 2027-01-04',
      'Week 9 – Blue group – Test | Blue group | 2027-01-08',
      'Week 10 – Blue group – Learn | Blue group | 2027-01-11',
      'Week 10 – Blue group – Test | Blue group | 2027-01-15',
    ]);
  });

  it.each(['Spring term.txt', 'Spring term (2).txt'])(
    'keeps every key when it comes again as %s, corrected and longer',
    async (name) => {
      const tab = await (await tabWithTerm()).handOut();
      const before = keysOf(tab.published);
      const words = (week, group) =>
        week === 2 && group === 'Red' ? wordsOf(2, 'Red').with(0, 'lamp') : wordsOf(week, group);
      await tab.send('SHOW', { display: { screen: 'library' } });
      await tab.drop([termFile(4, words, name)]);
      expect(tab.context.t(tab.context.question.answers[0].gives)).toMatch(
        /Corrected lists: 1. New lists: 3/,
      );
      await tab.send('ANSWER', { answer: 'toPage' });
      expect(keysOf(tab.published).slice(0, before.length)).toEqual(before);
      expect(answers(tab.list('Week 2 – Red'))).toEqual(words(2, 'Red'));
      expect(lines(tab.parts).slice(before.length - 1, before.length + 1)).toEqual([
        'Week 4 – Red – Learn | Red | 2027-01-25',
        'Week 4 – Red – Test | Red | 2027-01-29',
      ]);
      expect(said(await tab.drop([termFile(4, words, name)], 'toPage'))).toMatch(/has all of that/);
      expect(tab.library.length).toBe(13);
    },
  );

  it('grows from one week, whose lone heading was taken for a title', async () => {
    const tab = await tabWithTerm(1);
    await tab.drop([termFile(2)], 'toPage');
    expect(tab.page.plan.items.map(({ week, group }) => week + group).join()).toBe(
      '1Red,1Blue,1Green,2Red,2Blue,2Green',
    );
  });

  it('corrects only its own week, where each week has a file with the same headings', async () => {
    const weekFile = (week, words = (group) => wordsOf(week, group)) =>
      file(`Week ${week}.txt`, GROUPS.flatMap((group) => [`${group}:`, ...words(group)]).join('\n'));
    const tab = await (await emptyTab()).drop([weekFile(1), weekFile(2)], 'newPage');
    await tab.drop([weekFile(1, (group) => wordsOf(group === 'Red' ? 9 : 1, group))], 'toPage');
    // Week 3 revises week 1.
    await tab.drop([weekFile(3, (group) => wordsOf(1, group))], 'toPage');
    expect([1, 2, 3].map((week) => answers(tab.list(`Week ${week} – Red`)))).toEqual(
      [9, 2, 1].map((week) => wordsOf(week, 'Red')),
    );
    expect(tab.page.plan.items.map(({ week }) => week).join('')).toBe('111222333');
  });

  it('keeps each list’s keys when a week is put in, and the later ones are numbered afresh', async () => {
    const tab = await (await tabWithTerm(4)).handOut();
    const keyAt = (title) => tab.parts.find((part) => part.title === title).storageKey;
    const key = keyAt('Week 4 – Red – Test');
    await tab.drop([termFile(5, (week, group) => wordsOf([1, 9, 2, 3, 4][week - 1], group))], 'toPage');
    expect([keyAt('Week 5 – Red – Test'), answers(tab.list('Week 2 – Red'))]).toEqual([
      key,
      wordsOf(9, 'Red'),
    ]);
    expect(lines(tab.parts).filter((line) => line.includes('Red – Learn'))).toEqual(
      ['01-04', '01-11', '01-18', '01-25', '02-01'].map(
        (day, at) => `Week ${at + 1} – Red – Learn | Red | 2027-${day}`,
      ),
    );
  });

  it('can be pasted on the page, and is not offered a second page', async () => {
    const tab = await (await tabWithTerm(2)).send('PASTE', { text: withHeadings(weeksUpTo(3)) });
    expect(tab.context.question.answers.map(({ id }) => id)).toEqual(['toPage', 'each', 'split']);
    expect((await tab.send('ANSWER', { answer: 'toPage' })).parts.length).toBe(18);
  });

  it('does not bring back a list that she left out or deleted', async () => {
    const tab = await (await tabWithTerm()).item('Week 1 – Red', { isLeftOut: true });
    await tab.send('ORGANISE', { command: 'delete', ids: [tab.list('Week 1 – Blue').id] });
    await tab.drop([termFile(4)], 'toPage');
    expect(tab.parts.flatMap(({ title }) => /^Week 1 – (\w+)/.exec(title)?.[1] ?? [])).toEqual([
      'Green',
      'Green',
    ]);
  });

  it('of the next term, with the same headings, follows the page’s weeks and overwrites none', async () => {
    const tab = await tabWithTerm();
    await tab.drop([termFile(2, (week, group) => wordsOf(week + 5, group), 'Summer term.txt')], 'toPage');
    expect(answers(tab.list('Spring term – Week 1 – Red'))).toEqual(wordsOf(1, 'Red'));
    expect(tab.page.plan.items.slice(9).map(({ week }) => week)).toEqual([4, 4, 4, 5, 5, 5]);
  });

  it('never gives the page itself words or pictures', async () => {
    const tab = await tabWithTerm();
    await tab.drop([file('Extra.txt', 'cat\ndog')], 'each').then(() => tab.open(tab.page));
    await tab.drop([picture('rain.png')]).then(() => tab.paste('owl'));
    expect([tab.page.rows, tab.page.files, !!tab.list('Week 1 – Red').rows[0].image]).toEqual([[], [], true]);
  });
});

describe('a page’s plan', () => {
  it('moves, regroups and leaves out one list, and takes a wheel, with no change of keys', async () => {
    const tab = await tabWithTerm(2);
    const before = keysOf(tab.published);
    await tab.plan('calendar', { change: { start: '2027-01-07' } });
    await tab.plan('holiday', { holiday: { id: 'a', from: '2027-01-18', to: '2027-01-22' } });
    await tab.item('Week 1 – Red', { week: 2, group: 'Blue' });
    await tab.item('Week 1 – Blue', { isLeftOut: true });
    await tab.item('Week 1 – Green', { way: 'test', opens: { test: '2027-01-13' } });
    await tab.plan('shift', { id: keyOf(tab.list('Week 2 – Green')), weeks: 1 });
    await tab.plan('renameGroup', { from: 'Red', to: 'Foxes' });
    expect(before).toEqual(expect.arrayContaining(keysOf(tab.published)));
    await tab.send('NEW');
    await tab.week('Quiz', 'coral reef').then(() => tab.edit('purpose', { id: 'wheel-of-fortune 1' }));
    await tab.send('PUT_ON_PAGE', { ids: [tab.activity.id], pageId: tab.page.id });
    expect(lines(tab.parts).filter((line) => !line.includes('Learn'))).toEqual([
      'Week 1 – Green – Test | Green | 2027-01-13',
      'Week 1 – Red – Test | Blue | 2027-01-29',
      'Week 2 – Red – Test | Foxes | 2027-01-29',
      'Week 2 – Blue – Test | Blue | 2027-01-29',
      'Week 2 – Green – Test | Green | 2027-02-05',
      'Quiz |  | ',
    ]);
  });

  it('is previewed for the first group on its first day, or as she chooses', async () => {
    const tab = await tabWithTerm();
    const previewed = async () => (
      tab.clock.increment(250),
      JSON.parse((await tab.settle()).context.pagePreview.html)
    );
    expect(await previewed()).toEqual({ group: 'Red', today: '2027-01-04' });
    await tab.send('PREVIEW_AS', { viewpoint: { group: 'Blue' } });
    await tab.send('PREVIEW_AS', { viewpoint: { today: '2027-01-15' } });
    expect(await previewed()).toEqual({ group: 'Blue', today: '2027-01-15' });
  });

  it('has one form for the whole page, except in a platform', async () => {
    const tab = await (await tabWithTerm()).edit('form', { link: 'https://forms.example/f?a=code' });
    expect(tab.published.handIn).toBeUndefined();
    await tab.edit('field', { name: 'destination', value: 'file' });
    expect([tab.published.handIn, tab.published.activities.some((one) => one.attributes['hand-in'])]).toEqual(
      ['https://forms.example/f?a={code}', false],
    );
  });

  it('names the list that cannot be played', async () => {
    const tab = await tabWithTerm();
    await tab.send('EDIT', { edit: { type: 'clear' }, ids: [tab.list('Week 2 – Blue').id] });
    const { activities, t } = tab.context;
    expect(t(unplayable(tab.page, activities))).toMatch(/^Week 2 – Blue – Learn: Add at least one word/);
  });
});

describe('handing a page out', () => {
  it('notes each part as it was, until the next time', async () => {
    const tab = await tabWithTerm(1);
    const isCurrent = () => tab.page.plan.givenVersion === pageVersion(tab.page, tab.context.activities);
    expect(tab.given).toEqual([]);
    const first = lines((await tab.handOut()).parts);
    expect([
      isCurrent(),
      listsOn(tab.page, tab.context.activities).map(({ handouts }) => handouts.length),
    ]).toEqual([true, [1, 1, 1]]);
    await tab.item('Red', { isLeftOut: true });
    await tab.item('Blue', { week: 2 });
    expect([isCurrent(), lines(tab.given)]).toEqual([false, first]);
    await tab.send('HANDED_OUT');
    expect(tab.given.filter(({ onPage }) => onPage.isWithdrawn).map(({ title }) => title)).toEqual([
      'Red – Learn',
      'Red – Test',
    ]);
    expect(lines(tab.given)).toContain('Blue – Test | Blue | 2027-01-15');
  });

  it('gives a list new scores when it becomes a test, and finds that key again in its file', async () => {
    const tab = await tabWithTerm(1);
    await tab.item('Red', { way: 'own' });
    const before = keysOf(tab.published);
    await (await tab.open(tab.list('Red'))).edit('purpose', { id: purposeFor('test') });
    const after = keysOf(tab.published);
    expect(after.filter((key) => !before.includes(key))).toHaveLength(1);
    const dropped = await pageFile(tab.published);
    const elsewhere = await (await emptyTab()).drop([dropped]);
    expect([keysOf(elsewhere.published), elsewhere.page.plan.items.some(({ keys }) => keys)]).toEqual([
      after,
      false,
    ]);
  });

  it('lets other words replace a list that has not opened, but not one that has', async () => {
    const tab = await (await tabWithTerm()).handOut();
    vi.setSystemTime(new Date(2027, 0, 5));
    for (const title of ['Week 3 – Red', 'Week 1 – Red'])
      await (await tab.open(tab.list(title))).drop([file('new.txt', 'one\ntwo\nsix')], 'replace');
    const played = (title) => answers(tab.parts.find((part) => part.title.startsWith(title)));
    expect([played('Week 3 – Red'), played('Week 1 – Red')]).toEqual([
      ['one', 'two', 'six'],
      wordsOf(1, 'Red'),
    ]);
  });
});

describe.each([
  ['file', pageFile],
  ['link', pageLink],
])('a page’s own %s', (kind, fileOf) => {
  async function handedOutTerm() {
    const tab = await tabWithTerm(4);
    await tab.plan('calendar', { change: { start: '2027-01-07' } });
    await tab.plan('holiday', { holiday: { id: '2027-01-25', from: '2027-01-25', to: '2027-01-29' } });
    await tab.item('Week 2 – Red', { way: 'own' });
    await tab.item('Week 3 – Blue', { opens: { test: '2027-02-03' } });
    await tab.edit('field', { name: 'destination', value: kind });
    await tab.edit('form', { link: 'https://forms.example/f?a=code' });
    await tab.send('NEW');
    await tab.week('Quiz', 'coral reef').then(() => tab.edit('purpose', { id: 'wheel-of-fortune 1' }));
    await tab.send('PUT_ON_PAGE', { ids: [tab.activity.id], pageId: tab.page.id });
    return tab.handOut();
  }

  it('gives the same page in an empty builder, which a longer file then updates', async () => {
    const { published } = await handedOutTerm();
    const tab = await (await emptyTab()).drop([await fileOf(published)]);
    expect([tab.published, tab.library.length, tab.given.length]).toEqual([
      published,
      14,
      published.activities.length,
    ]);
    const words = (week, group) => wordsOf(week, group).map((word) => word.replace(/^rain$/, 'reign'));
    await tab.drop([termFile(5, words)], 'toPage');
    expect(keysOf(tab.published)).toEqual(expect.arrayContaining(keysOf(published)));
    expect(answers(tab.list('Week 1 – Red'))).toEqual(words(1, 'Red'));
    expect(lines(tab.parts)).toContain('Week 5 – Green – Test | Green | 2027-02-19');
  });

  it('changes nothing in the library that made it', async () => {
    const tab = await handedOutTerm();
    const { activities } = tab.context;
    await tab.drop([await fileOf(tab.published)]);
    expect([said(tab), tab.context.activities]).toEqual([
      expect.stringMatching(/has all of that/),
      activities,
    ]);
  });

  it.each(['update', 'keep'])('asks about another version: %s', async (answer) => {
    const tab = await handedOutTerm();
    const { published, page } = tab;
    await tab.item('Week 4 – Red', { week: 5 });
    await (await tab.open(tab.list('Week 1 – Red'))).type(0, 'reign');
    const mine = tab.published;
    await tab.drop([await fileOf(published)], answer);
    const { activities } = tab.context;
    const [own, shown] = [activities[page.id], tab.activity].map((one) =>
      toClassPage(one, activities, (ref) => ref),
    );
    if (answer === 'update') return expect([own, tab.activity.id]).toEqual([published, page.id]);
    expect(own).toEqual(mine);
    expect(keysOf(shown).filter((key) => keysOf(own).includes(key))).toEqual([]);
    expect(shown.activities[0].attributes.phrases).toBe(published.activities[0].attributes.phrases);
  });

  it('keeps the keys and dates that a program gave it', async () => {
    const activity = (key, more) => ({
      ...{ game: 'fill-blanks', title: key, ...more },
      attributes: { phrases: '["cat"]', lang: 'en', 'storage-key': key },
    });
    const activities = [
      activity('register', { opens: '2027-01-06' }),
      activity('b', { opens: '2027-03-02', group: 'A' }),
      activity('c'),
    ];
    const tab = await (
      await emptyTab()
    ).drop([await fileOf({ title: 'Ours', storageKey: 'ours', activities })]);
    expect(keysOf(tab.published)).toEqual(['ours', 'register', 'b', 'c']);
    expect(lines(tab.parts)).toEqual(['register |  | 2027-01-06', 'b | A | 2027-03-02', 'c |  | ']);
  });
});

describe('a page in the library', () => {
  it('outlasts a reload, and is made and changed in steps of Undo', async () => {
    const tab = await tabWithTerm();
    const first = tab.published;
    await tab.plan('way', { way: 'learn' });
    expect((await tab.reload()).published.activities.length).toBe(9);
    expect((await tab.send('UNDO')).published).toEqual(first);
    expect((await tab.send('UNDO')).library.map(({ title }) => title)).toEqual(['Spring term']);
    expect([tab.page, (await tab.send('REDO')).published]).toEqual([undefined, first]);
  });

  it('says so when one of its lists is deleted, and has it again from the bin', async () => {
    const tab = await tabWithTerm();
    const [{ published }, ids] = [tab, [tab.list('Week 2 – Red').id]];
    await tab.send('ORGANISE', { command: 'delete', ids });
    expect([said(tab), tab.parts.length]).toEqual([
      expect.stringContaining('changes the class page “Spring term”'),
      16,
    ]);
    expect((await tab.send('ORGANISE', { command: 'restore', ids })).published).toEqual(published);
  });

  it('is made once by a double press', async () => {
    const tab = await (await emptyTab()).drop([termFile(2)]);
    const ids = [tab.activity.id];
    await Promise.all([tab.send('PUT_ON_PAGE', { ids }), tab.send('PUT_ON_PAGE', { ids })]);
    expect(tab.library.length).toBe(7);
  });

  it('keeps what two tabs change in it', async () => {
    const browser = newBrowser();
    const one = await tabWithTerm(2, browser);
    const other = await emptyTab(browser);
    await one.item('Week 1 – Red', { group: 'Blue' }).then(() => one.handOut());
    await other.plan('holiday', { holiday: { id: 'a', from: '2027-01-04', to: '2027-01-08' } });
    await one.send('CHANGED_ELSEWHERE');
    expect([lines(one.parts)[0], other.given.length]).toEqual([
      'Week 1 – Red – Learn | Blue | 2027-01-11',
      12,
    ]);
    expect(one.published).toEqual(other.published);
  });

  it('has a copy with keys of its own, for the same lists', async () => {
    const tab = await (await tabWithTerm(1)).handOut();
    await tab.send('ORGANISE', { command: 'duplicate', ids: [tab.page.id] });
    const pages = tab.library.filter(isPage);
    const keys = pages.flatMap((page) => keysOf(toClassPage(page, tab.context.activities, (ref) => ref)));
    expect([tab.library.length, new Set(keys).size, pages.map(({ plan }) => plan.given.length)]).toEqual([
      5,
      14,
      [6, 0],
    ]);
  });

  it('keeps what it can of a damaged plan', () =>
    expect(
      sanitizePlan({
        start: 7,
        testDay: 9,
        way: 'x',
        holidays: 1,
        items: [null, { id: 'a', week: 1e9, opens: { test: 'soon' } }],
      }),
    ).toEqual({
      ...{
        start: '',
        weekStart: 1,
        learnDay: 1,
        testDay: 5,
        holidays: [],
        way: 'learnAndTest',
        given: [],
        givenVersion: '',
      },
      items: [{ id: 'a', group: '', week: 0, isLeftOut: false, opens: {} }],
    }));
});

it('random plans, drops, undos, reloads and two tabs change no key, and forget no handout', async () => {
  const one = (items, pick) => items[pick % items.length];
  const itemOf = (tab, pick) => one(tab.page.plan.items, pick).id;
  const STEPS = {
    move: (tab, pick) => tab.plan('item', { id: itemOf(tab, pick), change: { week: pick % 5 } }),
    regroup: (tab, pick) =>
      tab.plan('item', { id: itemOf(tab, pick), change: { group: one(['', 'A'], pick) } }),
    leaveOut: (tab, pick) => tab.plan('item', { id: itemOf(tab, pick), change: { isLeftOut: pick > 99 } }),
    way: (tab, pick) => tab.plan('way', { way: one(['learnAndTest', 'learn', 'test', 'own'], pick) }),
    holiday: (tab, pick) =>
      tab.plan('holiday', { holiday: { id: `h${pick}`, from: '2027-01-11', to: '2027-01-15' } }),
    rename: (tab, pick) => tab.title(`Term ${pick}`),
    longer: (tab, pick) => tab.drop([termFile(2 + (pick % 3))], 'toPage'),
    handOut: (tab) => tab.handOut(),
    undo: (tab) => tab.context.history.past.length > tab.made && tab.send('UNDO'),
    redo: (tab) => tab.send('REDO'),
    hear: (tab) => tab.send('CHANGED_ELSEWHERE'),
    reload: (tab) => tab.reload(),
  };
  const step = fc.record({
    name: fc.constantFrom(...Object.keys(STEPS), 'handOut'),
    who: fc.nat(1),
    pick: fc.nat(255),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 16 }), async (steps) => {
      const browser = newBrowser();
      const tabs = [await tabWithTerm(2, browser), await emptyTab(browser)];
      for (const tab of tabs) tab.made = (await tab.open(tab.page)).context.history.past.length;
      const [keys, given, { storageKey }] = [new Map(), new Set(), tabs[0].page];
      for (const { name, who, pick } of steps) {
        const tab = tabs[who];
        if (name === 'handOut') for (const part of tab.parts) given.add(part.storageKey);
        await STEPS[name](tab, pick);
        for (const { storageKey: key, onPage } of tab.parts) {
          const place = onPage.listId + onPage.way;
          expect(key).toBe(keys.get(place) ?? key);
          keys.set(place, key);
        }
      }
      for (const tab of [...tabs, ...tabs]) await tab.send('CHANGED_ELSEWHERE');
      expect([tabs[0].published, tabs[0].page.storageKey]).toEqual([tabs[1].published, storageKey]);
      expect(tabs[0].given.map((part) => part.storageKey).sort()).toEqual([...given].sort());
    }),
    { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 10), endOnFailure: true },
  );
});
