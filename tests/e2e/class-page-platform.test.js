// A term as one activity of a learning platform.
import { describe, expect, it } from 'vitest';
import { buildScorm } from '../../dist/esm/publish.js';
import { readResults } from '../../dist/esm/results.js';
import { daysLater, sampleTerm } from '../../scripts/sample-term.js';
import { reportOf } from '../strict-scorm.js';
import { dropFiles, expectText } from './builder.js';
import { eventually, find, press, textOf, useChromium } from './chromium.js';
import { learn, openTask, setClock, tasksOf, writeTest } from './class-page.js';
import { launch } from './platform.js';

const world = useChromium();
const termOf = (weeks, groups = ['Red', 'Blue']) => sampleTerm({ weeks, groups, words: 2 });
const TERM = termOf(2);
const PREVIEW = { 'cmi.core.lesson_mode': 'browse' };

/** Launches a page so many days after the term's first Monday. */
async function visitOn(day, page, stored, kind, sameBrowser) {
  async function open(url) {
    const tab = sameBrowser?.frame.page() ?? (await world.open());
    await setClock(tab, daysLater(day));
    await tab.goto(url);
    return tab;
  }
  return launch({ site: world.site, open }, await buildScorm(page), stored, kind, '>>> button');
}

const gradeIn = (stored) => [stored['cmi.core.lesson_status'], stored['cmi.core.score.raw']];
const linesIn = (stored) => reportOf(stored).map((line) => line.replace(/^.*?: /, ''));
const shortLinesIn = (stored) => linesIn(stored).map((line) => line.replace(/CGR2\w+/, '…'));
const resultIn = (stored, at) => readResults(linesIn(stored)[at]).results[0];

async function doTest({ frame }, page, wrongAt) {
  await openTask(frame, 'Test');
  await writeTest(frame, page, wrongAt);
  await press(frame, 'Back to my page');
}

/** Week 1's test, with one of its two words wrong. */
async function afterFirstTest(page = TERM, kind) {
  const visit = await visitOn(4, page, {}, kind);
  await press(visit.frame, 'Red');
  await doTest(visit, page, [0]);
  return visit;
}

describe('in Moodle', () => {
  it('keeps a term over several visits, with one grade and a line for each activity', async () => {
    let visit = await visitOn(0, TERM);
    await press(visit.frame, 'Red');
    await openTask(visit.frame, 'Learn');
    await learn(visit.frame, TERM, 6);
    let stored = await visit.leave();
    expect([gradeIn(stored), shortLinesIn(stored)]).toEqual([['incomplete', '25'], ['100% Week 1 …']]);

    visit = await visitOn(4, TERM, stored);
    await openTask(visit.frame, 'Test');
    await visit.frame.page().keyboard.type('zz');
    await press(visit.frame, 'Next');
    stored = await visit.leave();

    visit = await visitOn(5, TERM, stored);
    await openTask(visit.frame, 'Test');
    expect(await textOf(visit.frame, '>>> [part=position]')).toContain('2 / 2');
    await visit.frame.page().keyboard.type('zz');
    await press(visit.frame, 'Next', 'Finish the test', 'Back to my page');
    await doTest(visit, TERM);
    stored = await visit.leave();
    expect([gradeIn(stored), shortLinesIn(stored), stored['cmi.core.exit']]).toEqual([
      ['incomplete', '25'],
      ['100% Week 1 …', '0% Week 1 …'],
      'suspend',
    ]);
    expect(resultIn(stored, 1)).toMatchObject({ kind: 'test', percent: 0, player: 'Test Pupil' });
  });

  it('stores nothing of a preview, before or after real work', async () => {
    let visit = await visitOn(4, TERM, PREVIEW);
    await press(visit.frame, 'Red');
    await (await find(visit.frame, '>>> .is-test')).click();
    await eventually(async () => expect(await visit.notice()).toContain('A test does not open in a preview'));
    await openTask(visit.frame, 'Learn');
    await learn(visit.frame, TERM, 6);
    expect(await visit.banner()).toContain('nothing is sent');
    expect(await visit.leave()).toEqual({ ...PREVIEW, 'cmi.core.lesson_status': 'browsed' });

    const stored = { ...(await (await afterFirstTest()).leave()), ...PREVIEW };
    visit = await visitOn(4, TERM, stored);
    await doTest(visit, TERM);
    expect(await visit.leave()).toEqual(stored);
  });

  it('keeps her work in a longer and corrected package, whose grade has more to do', async () => {
    const before = await (await afterFirstTest()).leave();
    const longer = termOf(5);
    for (const { attributes } of longer.activities.slice(0, 2))
      attributes.phrases = attributes.phrases.replace('"answer":"', '"answer":"s');
    const visit = await visitOn(4, longer, before);
    expect(await tasksOf(visit.frame)).toContain('Test Week 1 50% Done');
    const after = await visit.leave();
    expect([gradeIn(before), gradeIn(after), linesIn(after)]).toEqual([
      ['incomplete', '13'],
      ['incomplete', '5'],
      linesIn(before),
    ]);
  });

  it('holds work back while the network is down, says so, and then sends it', async () => {
    const visit = await visitOn(4, TERM);
    const tab = visit.frame.page();
    await press(visit.frame, 'Red');
    const setOffline = async (isOffline) => {
      await tab.evaluate((value) => (window.platform.isOffline = value), isOffline);
      await tab.setOfflineMode(isOffline);
    };
    await setOffline(true);
    await doTest(visit, TERM);
    expect(await visit.notice()).toContain('Retry');
    await setOffline(false);
    await eventually(async () => expect(await tab.evaluate('platform.scores')).toEqual([25]));
    expect(shortLinesIn(await visit.leave())).toEqual(['100% Week 1 …']);
  });

  describe('where a commit is lost without a word,', () => {
    const setLosing = ({ frame }, isOn) =>
      frame.page().evaluate((isOn) => (window.platform.isOffline = isOn), isOn);
    const marksIn = (stored) => [stored['cmi.core.score.raw'], shortLinesIn(stored)];
    async function withLostTest() {
      const visit = await visitOn(4, TERM);
      await press(visit.frame, 'Red');
      await setLosing(visit, true);
      await doTest(visit, TERM);
      return visit;
    }

    it('sends it again as she leaves', async () => {
      const visit = await withLostTest();
      await setLosing(visit, false);
      const stored = await visit.leave();
      expect([marksIn(stored), resultIn(stored, 0).percent]).toEqual([['25', ['100% Week 1 …']], 100]);
      expect(await tasksOf((await visitOn(4, TERM, stored)).frame)).toContain('Test Week 1 100% Done');
    });

    it('sends it at her next visit in that browser, but not to another pupil or a deleted attempt', async () => {
      const first = await withLostTest();
      const stored = await first.leave();
      expect(marksIn(stored)).toEqual([undefined, []]);
      const other = await visitOn(4, TERM, {}, 'moodle', first);
      await press(other.frame, 'Red');
      expect(marksIn(await other.leave())).toEqual([undefined, []]);
      const next = await visitOn(5, TERM, stored, 'moodle', first);
      await tasksOf(next.frame);
      expect(marksIn(await next.leave())).toEqual(['25', ['100% Week 1 …']]);
    });

    it('brings back a test that another device wrote over', async () => {
      const first = await withLostTest();
      const elsewhere = await visitOn(11, TERM, await first.leave());
      await doTest(elsewhere, TERM, [0]);
      const next = await visitOn(12, TERM, await elsewhere.leave(), 'moodle', first);
      await tasksOf(next.frame);
      expect(marksIn(await next.leave())).toEqual(['38', ['50% Week 2 …', '100% Week 1 …']]);
    });
  });

  it('keeps two unfinished tests in one browser', async () => {
    let visit = await visitOn(11, TERM);
    await press(visit.frame, 'Red');
    for (const week of [1, 2]) {
      if (week === 1) await (await find(visit.frame, '>>> summary')).click();
      await eventually(() => openTask(visit.frame, `Test Week ${week}`));
      await visit.frame.page().keyboard.type('zz');
      await press(visit.frame, 'Next', 'My page');
    }
    visit = await visitOn(12, TERM, await visit.leave(), 'moodle', visit);
    await (await find(visit.frame, '>>> summary')).click();
    await eventually(() => openTask(visit.frame, 'Test Week 1'));
    expect(await textOf(visit.frame, '>>> [part=position]')).toContain('2 / 2');
  });

  it('writes a line again that the platform has lost', async () => {
    const stored = Object.entries(await (await afterFirstTest()).leave());
    const visit = await visitOn(
      4,
      TERM,
      Object.fromEntries(stored.filter(([name]) => !name.includes('interactions'))),
    );
    await tasksOf(visit.frame);
    expect(linesIn(await visit.leave())).toEqual(['50% Week 1']);
  });

  it('gives a lesson that opens with stars its line, and keeps earlier misses in a later line', async () => {
    const page = termOf(2, ['Red']);
    page.activities[2].attributes.phrases = page.activities[0].attributes.phrases;
    let visit = await visitOn(4, page);
    await openTask(visit.frame, 'Learn');
    await learn(visit.frame, page, 6);
    await press(visit.frame, 'Back to my page');
    await doTest(visit, page, [0]);
    visit = await visitOn(7, page, await visit.leave());
    await tasksOf(visit.frame);
    const stored = await visit.leave();
    expect(shortLinesIn(stored)).toEqual(['100% Week 1 …', '50% Week 1 …', '83% Week 2 …']);
    expect(
      resultIn(stored, 2)
        .items.map(({ stars, misses }) => [stars, misses])
        .sort(),
    ).toEqual([
      [2, 1],
      [3, 0],
    ]);
  });

  it('keeps the end of a long title, and gives no percent for a game that is not graded', async () => {
    const page = termOf(1, ['Red']);
    page.activities[1].title = 'Week 1, words that end in a silent letter – Test';
    page.activities.push({ game: 'rock-paper-scissors', title: 'Fun', attributes: {} });
    const visit = await visitOn(4, page);
    await doTest(visit, page);
    await openTask(visit.frame, 'Play');
    await press(visit.frame, 'Rock');
    await eventually(async () =>
      expect(await visit.frame.page().evaluate('platform.stored')).toHaveProperty(['cmi.interactions.1.id']),
    );
    expect(shortLinesIn(await visit.leave())).toEqual([
      '100% Week 1, words that end in… letter – Test …',
      '✓ Fun',
    ]);
  });

  it('has a report that the markbook files, in a builder that has only the zip', async () => {
    const lines = linesIn(await (await afterFirstTest()).leave());
    const report = [
      'Name\tEmail address\tAttempt\tStarted on\tLast accessed on\tScore\tSpring spellings\tResponse 0',
      `Ana Ruiz\tana@school.example\t1\t2027-01-08 16:00\t2027-01-08 16:05\t13\t13\t${lines[0]}`,
    ].join('\n');
    const onDisk = (name, content) => `${world.site.folder}/${world.site.write(name, content)}`;
    const builder = await world.open(world.site.file('builder.html'));
    await dropFiles(builder, onDisk('term.zip', await buildScorm(TERM)));
    await expectText(builder, '.planned', /Week 1/);
    await dropFiles(builder, onDisk('report.txt', report));
    await expectText(builder, '.markbook .outcome', /Week 1.* 1 result/);
  });
});

it('in Open edX publishes its grade, and goes on at the next visit', async () => {
  let visit = await afterFirstTest(TERM, 'edx');
  const published = () => visit.frame.page().evaluate('platform.published');
  expect(await published()).toBe('13');
  visit = await visitOn(11, TERM, await visit.leave(), 'edx');
  await doTest(visit, TERM);
  expect([await published(), shortLinesIn(await visit.leave())]).toEqual([
    '38',
    ['50% Week 1 …', '100% Week 2 …'],
  ]);
});
