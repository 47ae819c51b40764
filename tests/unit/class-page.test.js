import { Scorm12API } from 'scorm-again/scorm12';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { daysLater } from '../../scripts/sample-term.js';
import { averageSoFar, gradeOf } from '../../src/class-page/standing';
import { activityId, listId, readResults } from '../../src/results';
import { strictPlatform } from '../strict-scorm';
import { fakeBrowser, wait } from './browser-double';
import { setDate, visit } from './class-visit';

const listOf = (...words) =>
  JSON.stringify(words.map((answer) => ({ answer, clue: `Clue ${[...answer].reverse().join('')}` })));

function week(number, words, { group, more } = {}) {
  const common = { game: 'fill-blanks', title: `Week ${number}`, group };
  const attributes = (way) => ({
    phrases: listOf(...words),
    'in-order': '',
    'storage-key': `${group} ${number} ${way}`,
    [way]: '',
    ...more,
  });
  return [
    { ...common, opens: daysLater(7 * number - 7), attributes: attributes('learn') },
    { ...common, opens: daysLater(7 * number - 3), attributes: attributes('test') },
  ];
}

const pageOf = (...activities) => ({ title: 'Spring', activities: activities.flat() });
const TERM = pageOf(week(1, ['edge', 'badge']), week(2, ['knee', 'edge']), week(3, ['wrap']));
const GROUPS = pageOf(week(1, ['cat'], { group: 'Red' }), week(1, ['yacht'], { group: 'Blue' }), {
  game: 'rock-paper-scissors',
  title: 'Fun',
  attributes: {},
});

let browser;
beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('navigator', { language: 'en-GB' });
  setDate('2027-01-04');
  browser = fakeBrowser();
});
afterEach(() => [vi.useRealTimers(), vi.unstubAllEnvs()]);

const sam = async (page = TERM, on = browser, options) => (await visit(on, page, options)).arrive('Sam');

async function later(child, date, page = TERM) {
  child.close();
  setDate(date);
  return visit(browser, page);
}

describe('a child', () => {
  it('says her name and her group once', async () => {
    let child = await visit(browser, GROUPS);
    await child.arrive('  ');
    expect([child.state, child.context.status]).toEqual(['naming', 'nameNeeded']);
    expect((await child.arrive('Sam')).state).toBe('choosingGroup');
    await child.send({ type: 'GROUP', group: 'Blue' });
    child = await later(child, '2027-01-05', GROUPS);
    expect(child.menu).toEqual([
      ['This week', 'Learn Week 1 ★ 0 / 3'],
      ['Any time', 'Play Fun'],
    ]);
    await child.open('Learn');
    expect([child.answer, child.game.game.player]).toEqual(['yacht', 'Sam']);
  });

  it('is asked again where her group is gone, and not where its case has changed', async () => {
    const child = await (await visit(browser, GROUPS)).arrive('Sam', 'Red');
    const renamed = (name) => pageOf(week(1, ['cat'], { group: name }), week(1, ['dog'], { group: 'Blue' }));
    expect((await later(child, '2027-01-05', renamed('RED'))).state).toBe('menu');
    expect((await visit(browser, renamed('Ruby'))).state).toBe('choosingGroup');
  });

  it('may be in no group, where the groups only have extras', async () => {
    setDate('2027-01-08');
    const page = pageOf(week(1, ['cat']), week(1, ['yacht'], { group: 'Extension' }));
    let child = await sam(page);
    expect(child.state).toBe('choosingGroup');
    await child.send({ type: 'GROUP', group: '' });
    await child.open('Test');
    await child.finishTest();
    child = await later(child, '2027-01-09', page);
    expect([child.state, gradeOf(child.context)]).toEqual(['menu', { percent: 50, count: 2 }]);
    expect((await sam(pageOf(week(1, ['cat'], { group: 'Red' })), fakeBrowser())).state).toBe('menu');
  });

  it('shares a computer, and leaves nothing of hers to the next child', async () => {
    const child = await (await visit(browser, GROUPS)).arrive('Sam', 'Red');
    await child.open('Learn');
    await child.learn(2);
    await child.send('BACK', 'NOT_YOU');
    expect((await visit(browser, GROUPS)).state).toBe('naming');
    await child.arrive('Ada', 'Red');
    expect([child.menu[0], child.reviews, readResults(child.code).results]).toEqual([
      ['This week', 'Learn Week 1 ★ 0 / 3'],
      [],
      [],
    ]);
    expect((await child.send('NOT_YOU', 'BACK')).context.player).toBe('Ada');
    await child.send('NOT_YOU', { type: 'NAME', name: 'sam' });
    expect(child.menu[0]).toEqual(['This week', 'Learn Week 1 ★ 2 / 3']);
  });

  it('can try again where the games did not load', async () => {
    const child = Object.assign(await sam(), { isOffline: true });
    await child.open('Learn');
    expect(child.state).toBe('notLoaded');
    child.isOffline = false;
    expect((await child.send('RETRY')).state).toBe('playing');
  });
});

describe('the menu', () => {
  it.each([
    ['2027-01-03', []],
    ['2027-01-07', [['This week', 'Learn']]],
    ['2027-01-10', [['This week', 'Learn', 'Test']]],
    [
      '2027-01-11',
      [
        ['This week', 'Learn'],
        ['Week of 4 January', 'Learn', 'Test'],
      ],
    ],
    ['2027-03-01', ['18', '11', '4'].map((day) => [`Week of ${day} January`, 'Learn', 'Test'])],
  ])('on %s has only what has opened', async (date, shown) => {
    setDate(date);
    const { menu } = await sam();
    expect(menu.map(([title, ...tasks]) => [title, ...tasks.map((task) => task.split(' ')[0])])).toEqual(
      shown,
    );
  });

  it.each(['Pacific/Kiritimati', 'Pacific/Pago_Pago'])(
    'opens an activity at midnight in %s',
    async (zone) => {
      vi.stubEnv('TZ', zone);
      setDate('2027-01-03', '23:59');
      const child = await sam();
      expect(child.menu).toEqual([]);
      await wait(120_000);
      child.tab.report({ type: 'PAGE_SHOWN' });
      expect(child.menu).toHaveLength(1);
    },
  );

  it('keeps a week together that runs from Sunday to Thursday', async () => {
    const earlier = TERM.activities.map((one) => ({ ...one, opens: daysLater(-1, one.opens) }));
    setDate('2027-01-14');
    expect((await sam(pageOf(earlier))).menu.map(({ length }) => length - 1)).toEqual([2, 2]);
  });

  it('keeps a list together whose test is in the next week', async () => {
    const [learn, test] = week(2, ['knee']);
    const page = pageOf({ ...learn, opens: '2027-01-07' }, test, week(3, ['wrap']), week(4, ['edge']));
    setDate('2027-01-15');
    const child = await sam(page);
    expect(child.menu).toEqual([['This week', 'Learn Week 2 ★ 0 / 3', 'Test Week 2']]);
    expect((await later(child, '2027-01-18', page)).menu.map(([title]) => title)).toEqual([
      'This week',
      'Week of 7 January',
    ]);
  });

  it('in a preview is that group’s on that date, and stores nothing', async () => {
    const child = await visit(browser, GROUPS, { preview: { group: 'Blue', today: '2027-01-08' } });
    await child.open('Test');
    expect(child.answer).toBe('yacht');
    await child.finishTest();
    expect([child.menu[0][2], Object.keys(browser.localStorage)]).toEqual(['Test Week 1 100% Done', []]);
  });
});

describe('a word', () => {
  it('has the same stars in every list, and comes back by date', async () => {
    let child = await sam();
    await child.open('Learn');
    await child.learn(6);
    await child.send('BACK');
    expect([child.menu[0][1], child.reviews, child.plants]).toEqual([
      'Learn Week 1 ★ 6 / 6 Done',
      [],
      [3, 3],
    ]);
    child = await later(child, '2027-01-11');
    expect([child.menu[0][1], child.reviews]).toEqual([
      'Learn Week 2 ★ 3 / 6',
      ['Today’s words Words to practise: 2'],
    ]);
    await child.open('Today');
    expect((await child.learn(2)).sort()).toEqual(['badge', 'edge']);
    await child.send('BACK');
    expect([child.reviews, child.plants]).toEqual([[], [4, 4, 0]]);
  });

  it('that is missed in a test loses a star, and comes first weeks later', async () => {
    let child = await sam();
    await child.open('Learn');
    await child.learn(6);
    child = await later(child, '2027-01-08');
    await child.open('Test');
    await child.finishTest({ badge: 'baj' });
    expect(child.menu[0]).toEqual(['This week', 'Learn Week 1 ★ 5 / 6 Done', 'Test Week 1 50% Done']);
    child = await later(child, '2027-01-20');
    await child.open('Today');
    expect(await child.learn(2)).toEqual(['badge', 'edge']);
    expect(child.context.progress.missed).toEqual({});
  });

  it('is reviewed in its own language and direction', async () => {
    setDate('2027-01-08');
    const more = { lang: 'fr', 'clue-lang': 'en', direction: 'reverse', 'storage-key': 'fr' };
    const child = await sam(
      pageOf(week(1, ['edge']), { ...week(1, ['chat'], { more })[1], title: 'French' }),
    );
    for (const task of ['Test Week 1', 'Test French']) {
      await child.open(task);
      await child.finishTest({ edge: 'e', 'Clue tahc': 'c' });
    }
    expect(child.reviews.map((review) => review.split(': ')[1]).sort()).toEqual(['1 EN', '1 FR → EN']);
  });

  it('is reviewed by the rules of her own lists', async () => {
    const lenient = week(1, ['été'], { group: 'Red', more: { 'ignore-accents': '' } });
    const child = await (
      await visit(browser, pageOf(lenient, week(1, ['île'], { group: 'Blue' })))
    ).arrive('Sam', 'Blue');
    await child.open('Learn');
    await child.learn(1);
    await child.send('BACK');
    await child.open('Today');
    expect(child.context.chosen.activity.attributes).not.toHaveProperty('ignore-accents');
  });

  it('keeps what two tabs have won', async () => {
    setDate('2027-01-18');
    const [one, other] = [await sam(), await visit(browser, TERM)];
    await one.open('Learn Week 1');
    await other.open('Learn Week 3');
    await one.learn(2);
    await other.learn(1);
    await one.learn(1);
    await other.send('BACK');
    expect(other.menu.map((section) => section[1])).toEqual([
      'Learn Week 3 ★ 1 / 3',
      'Learn Week 2 ★ 2 / 6',
      'Learn Week 1 ★ 3 / 6',
    ]);
  });
});

describe('a test', () => {
  beforeEach(() => setDate('2027-01-08'));

  it('goes on after a reload with no question, and counts its first try', async () => {
    let child = await sam();
    await child.open('Test');
    await child.type('ej');
    child = await later(child, '2027-01-09');
    await child.open('Test');
    expect([child.game.state, child.answer]).toEqual(['playing', 'badge']);
    await child.finishTest();
    await child.open('Test');
    await child.finishTest();
    expect([child.menu[0][2], gradeOf(child.context)]).toEqual([
      'Test Week 1 50% Done',
      { percent: 8, count: 6 },
    ]);
    expect(readResults(child.code).results.map(({ percent }) => percent)).toEqual([50, 100]);
  });

  it('of her old group counts, until she takes her new group’s', async () => {
    const child = await (await visit(browser, GROUPS)).arrive('Sam', 'Red');
    await child.open('Test');
    await child.finishTest();
    await child.send('CHANGE_GROUP', { type: 'GROUP', group: 'Blue' });
    expect([gradeOf(child.context).percent, averageSoFar(child.context)]).toEqual([50, 100]);
    await child.open('Test');
    await child.finishTest({ yacht: 'yot' });
    expect([gradeOf(child.context).percent, averageSoFar(child.context)]).toEqual([0, 50]);
  });

  it('that is corrected in mid-try keeps the other answers', async () => {
    let child = await sam();
    await child.open('Test');
    await child.type('ej');
    child = await later(child, '2027-01-09', pageOf(week(1, ['edge', 'bridge'])));
    await child.open('Test');
    expect(child.answer).toBe('bridge');
    await child.finishTest();
    expect(child.menu[0][2]).toBe('Test Week 1 50% Done');
  });
});

it('a corrected, moved and longer page keeps everything, with the default keys too', async () => {
  const plain = (page) =>
    pageOf(
      page.activities.map(({ attributes, ...rest }) => ({
        ...rest,
        attributes: { ...attributes, 'storage-key': '' },
      })),
    );
  setDate('2027-01-08');
  let child = await sam(plain(pageOf(week(1, ['edge', 'bagde']))));
  await child.open('Learn');
  await child.learn(4);
  await child.send('BACK');
  await child.open('Test');
  await child.finishTest();
  const moved = TERM.activities.map((one) => ({ ...one, opens: daysLater(1, one.opens) }));
  child = await later(child, '2027-01-09', plain(pageOf(moved)));
  expect(child.menu).toEqual([['This week', 'Learn Week 1 ★ 2 / 6', 'Test Week 1 100% Done']]);
});

it('progress from a newer version is not written over, unless she removes it', async () => {
  const child = await sam();
  const key = Object.keys(browser.localStorage).find((name) => name.includes(':class:'));
  browser.localStorage.setItem(key, '{"version":99}');
  const next = await later(child, '2027-01-05');
  await next.open('Learn');
  await next.learn(1);
  await next.send('BACK');
  expect([next.context.isUnreadable, next.context.keeper.lasts()]).toEqual([true, false]);
  expect(browser.localStorage.getItem(key)).toBe('{"version":99}');
  await next.send('REMOVE_UNREADABLE');
  expect((await later(next, '2027-01-05')).menu[0][1]).toBe('Learn Week 1 ★ 1 / 6');
});

describe('her code', () => {
  async function afterAWeek() {
    setDate('2027-01-08');
    const child = await sam();
    await child.open('Learn');
    await child.learn(5);
    await child.send('BACK');
    await child.open('Test');
    await child.finishTest({ badge: 'baj' });
    return child;
  }

  it('has a part for each activity with new work', async () => {
    const { results } = readResults((await afterAWeek()).code);
    const common = { player: 'Sam', list: listId(['edge', 'badge']) };
    expect(results).toMatchObject([
      {
        ...common,
        activity: activityId('undefined 1 test', 'fill-blanks'),
        kind: 'test',
        percent: 50,
        items: [{ solved: true }, { solved: false, tries: ['baj'] }],
      },
      {
        ...common,
        activity: activityId('undefined 1 learn', 'fill-blanks'),
        kind: 'learn',
        total: 2,
        items: [{ stars: 3 }, { stars: 1 }],
      },
    ]);
  });

  it('has the same parts until she says that it was sent, and then only later ones', async () => {
    let child = await afterAWeek();
    const parts = (code) => code.split('-').slice(1, -1);
    const first = parts(child.code);
    await child.send('SHOW_CODE', 'SENT', 'CODE_TAKEN', 'BACK');
    child = await later(child, '2027-01-09');
    expect(parts(child.code)).toEqual(first);
    await child.send('SHOW_CODE', 'CODE_TAKEN', 'SENT');
    expect(parts(child.code)).toEqual([]);
    await wait(60_000);
    await child.send('EVERYTHING');
    expect(parts(child.code)).toEqual(first);
    await child.send('BACK');
    await child.open('Today');
    await child.learn(1);
    expect(readResults(child.code).results).toMatchObject([
      { kind: 'learn', items: [{ stars: 3 }, { stars: 2 }] },
    ]);
  });

  it.each([
    ['as it is', (code) => code],
    ['from a mail', (code) => `Hi!\n> ${code.match(/.{1,40}/g).join('\r\n> ')}\nSam`],
    ['with a word processor’s dashes', (code) => code.replaceAll('-', '–')],
    ['as a file', (code) => ({ slice: () => ({ text: async () => `\ufeff${code}\r\n` }) })],
  ])('brings everything back on another device, %s', async (_, form) => {
    const child = await afterAWeek();
    const elsewhere = await (await visit(fakeBrowser(), TERM)).restore(form(child.code));
    expect([elsewhere.context.player, elsewhere.menu, elsewhere.reviews]).toEqual([
      'Sam',
      child.menu,
      child.reviews,
    ]);
    expect(readResults(elsewhere.code).results.map(({ percent }) => percent)).toEqual([50, 67]);
  });

  it('that is old takes nothing away', async () => {
    let child = await afterAWeek();
    const { code } = child;
    child = await later(child, '2027-01-09');
    await child.open('Today');
    await child.learn(3);
    await child.send('BACK');
    const { menu } = child;
    expect((await child.restore(code)).menu).toEqual(menu);
  });

  async function playOn(child, date, task, play) {
    setDate(date);
    await child.send('BACK');
    await child.open(task);
    await play(child);
    await child.send('BACK');
  }

  it('keeps stars and a first try, where the other device has played something else since', async () => {
    const school = await afterAWeek();
    const home = await sam(TERM, fakeBrowser());
    await playOn(home, '2027-01-09', 'Learn', (child) => child.learn(6));
    await playOn(home, '2027-01-10', 'Test', (child) => child.finishTest());
    setDate('2027-01-18');
    for (const child of [school, home]) child.tab.report({ type: 'PAGE_SHOWN' });
    await playOn(school, '2027-01-18', 'Learn Week 3', (child) => child.learn(1));
    const [fromSchool, fromHome] = [school.code, home.code];
    for (const child of [await school.restore(fromHome), await home.restore(fromSchool)])
      expect([child.menu[0][1], ...child.menu[2].slice(1)]).toEqual([
        'Learn Week 3 ★ 1 / 3',
        'Learn Week 1 ★ 6 / 6 Done',
        'Test Week 1 50% Done',
      ]);
  });

  it('brings a miss that came after the other device’s stars', async () => {
    setDate('2027-01-08');
    const home = await sam();
    await playOn(home, '2027-01-08', 'Learn', (child) => child.learn(6));
    const school = await (await visit(fakeBrowser(), TERM)).restore(home.code);
    await playOn(school, '2027-01-09', 'Test', (child) => child.finishTest({ badge: 'baj' }));
    await home.restore(school.code);
    expect([home.menu[0][1], home.context.progress.missed]).toEqual([
      'Learn Week 1 ★ 5 / 6 Done',
      school.context.progress.missed,
    ]);
  });

  it('has a lesson that opens with stars once, also on another device', async () => {
    const page = pageOf(week(1, ['edge']), week(2, ['edge']));
    const child = await sam(page);
    await playOn(child, '2027-01-04', 'Learn', () => child.learn(3));
    await child.send('SHOW_CODE', 'CODE_TAKEN', 'SENT');
    const lessonsIn = ({ code }) => readResults(code).results.map(({ activity }) => activity);
    const next = await later(child, '2027-01-11', page);
    expect(lessonsIn(next)).toEqual([activityId('undefined 2 learn', 'fill-blanks')]);
    await next.send('SHOW_CODE', 'CODE_TAKEN', 'SENT');
    const elsewhere = await (await visit(fakeBrowser(), page)).restore(next.code);
    expect([lessonsIn(next), lessonsIn(elsewhere)]).toEqual([[], []]);
  });

  it('has no lesson that only shares a word with an earlier one', async () => {
    setDate('2027-01-11');
    const child = await sam();
    await playOn(child, '2027-01-11', 'Learn Week 1', () => child.learn(6));
    await child.send('SHOW_CODE', 'EVERYTHING');
    expect(readResults(child.code).results).toMatchObject([
      { activity: activityId('undefined 1 learn', 'fill-blanks') },
    ]);
  });

  it('leaves new what it did not have, from her other group', async () => {
    const child = await (await visit(browser, GROUPS)).arrive('Sam', 'Red');
    const handInAs = (group) =>
      child.send('CHANGE_GROUP', { type: 'GROUP', group }, 'SHOW_CODE', 'CODE_TAKEN');
    await playOn(child, '2027-01-04', 'Learn', () => child.learn(1));
    await child.send('SHOW_CODE', 'CODE_TAKEN', 'SENT');
    await playOn(child, '2027-01-05', 'Learn', () => child.learn(1));
    await (await handInAs('Blue')).send('SENT', 'BACK');
    await handInAs('Red');
    expect(readResults(child.code).results).toMatchObject([{ items: [{ stars: 2 }] }]);
  });

  it('keeps the earlier of two devices’ tries at a test', async () => {
    const { code } = await afterAWeek();
    setDate('2027-01-09');
    const elsewhere = await sam(TERM, fakeBrowser());
    await elsewhere.open('Test');
    await elsewhere.finishTest();
    expect((await elsewhere.restore(code)).menu[0].slice(1)).toEqual([
      'Learn Week 1 ★ 4 / 6',
      'Test Week 1 50% Done',
    ]);
  });

  it.each([
    ['codeMissing', () => 'hello'],
    ['codeMissing', (code) => code + ' '.repeat(600_000)],
    ['codeDamaged', (code) => code.slice(0, -9)],
    ['codeDamaged', (code) => code.slice(9)],
    ['codeDamaged', (code) => code.slice(0, 9) + (code[9] === 'a' ? 'b' : 'a') + code.slice(10)],
    ['codeNewer', (code) => code.replace('CGP1', 'CGP2')],
    ['codeOfOneGame', (code) => code.split('-')[1]],
    ['codeOfOtherPage', (code) => code, { ...TERM, title: 'Summer' }],
  ])('is refused with %s (%#)', async (problem, form, page = TERM) => {
    const { code } = await afterAWeek();
    const elsewhere = await (await visit(fakeBrowser(), page)).restore(form(code));
    expect([elsewhere.state, elsewhere.context.status]).toEqual(['restoring', problem]);
  });

  it('is asked for before she leaves a page that will forget', async () => {
    const child = await sam(TERM, browser, { storageLasts: false });
    const mayLeave = () =>
      child.tab.environment.window.dispatchEvent(new Event('beforeunload', { cancelable: true }));
    expect(mayLeave()).toBe(true);
    await child.open('Learn');
    await child.learn(1);
    expect([mayLeave(), child.game.game.isWholeLesson]).toEqual([false, true]);
    await child.send('SHOW_CODE', { type: 'CODE_TAKEN', status: 'codeSelected' });
    expect(mayLeave()).toBe(false);
    await child.send('CODE_TAKEN', 'SENT');
    expect(mayLeave()).toBe(false);
    await child.send({ type: 'CODE_TAKEN', isKept: true });
    expect(mayLeave()).toBe(true);
  });
});

describe('on a platform', () => {
  async function launch(stored) {
    const platform = strictPlatform(Scorm12API, stored);
    const window = Object.assign(new EventTarget(), { navigator: { onLine: true }, API: platform.API });
    window.parent = window;
    return [await visit(browser, pageOf(week(1, ['edge', 'badge'])), { window }), platform];
  }
  beforeEach(() => setDate('2027-01-08'));

  it('she is who the account says, and cannot take a friend’s code', async () => {
    const [child] = await launch();
    for (const event of ['NOT_YOU', 'ENTER_CODE', 'SHOW_CODE']) {
      await child.send(event);
      expect([child.state, child.context.player]).toEqual(['menu', 'Test Pupil']);
    }
  });

  it('a preview opens a test only once she has taken it', async () => {
    const previewAfter = async (stored) => {
      const [child] = await launch({ ...stored, 'cmi.core.lesson_mode': 'browse' });
      await child.open('Test');
      return [child.state, child.context.status];
    };
    expect(await previewAfter({})).toEqual(['menu', 'noTestInPreview']);

    const [child, platform] = await launch();
    await child.open('Test');
    await child.finishTest({ edge: 'ej' });
    expect([platform.scores.at(-1), platform.faults]).toEqual([25, []]);
    expect(await previewAfter(platform.stored)).toEqual(['playing', undefined]);
  });

  it('a tab stops once another has gone on', async () => {
    const [first] = await launch();
    const [second] = await launch();
    await second.open('Test');
    await second.finishTest();
    expect([first.state, second.state]).toEqual(['stale', 'menu']);
  });
});
