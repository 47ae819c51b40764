// What users stored with a class page must open whole in every later release. A fixture is never edited.
import { describe, expect, it } from 'vitest';
import { inRoot, readText } from '../../scripts/project.js';
import { dropFiles, expectText, valueOf } from './builder.js';
import { bytesOf, eventually, find, press, textOf, useChromium } from './chromium.js';
import { openTask, setClock, tasksOf } from './class-page.js';
import { launch } from './platform.js';

const world = useChromium();
const FOLDER = 'tests/fixtures/formats/7';
const { day, file, link, storage, code, scorm, scormBefore, copy } = JSON.parse(
  readText(FOLDER, 'class-page.json'),
);
const onDisk = (name, content) => `${world.site.folder}/${world.site.write(name, content)}`;
const MARKS = /Week 1 – Red – Test · 1 result.*Week 2 – Red – Learn · 1 result/;

async function openOnDay(url, stored = {}) {
  const page = await world.open(world.site.url('NOTICES.txt'));
  await page.evaluate((stored) => void Object.assign(localStorage, stored), stored);
  await setClock(page, day);
  await page.goto(url);
  return page;
}

const openLink = (stored) => openOnDay(world.site.url('play.html') + new URL(link).hash, stored);

async function builderWith(path) {
  const page = await openOnDay(world.site.url('builder.html'));
  await dropFiles(page, path);
  return page;
}

const builderWithFile = () => builderWith(onDisk('term.html', `<main data-activity="${file}"></main>`));

async function zipFrom(builder) {
  await press(builder, 'Library (5)', 'Término', 'Moodle');
  return bytesOf(await builder.download('Download the SCORM zip'));
}

async function expectProgress(frame) {
  await (await find(frame, '>>> summary')).click();
  await eventually(async () =>
    expect(await tasksOf(frame)).toEqual([
      'Learn Week 2 ★ 6 / 6 Done',
      'Test Week 2',
      'Today’s words Words to practise: 1',
      'Learn Week 1 ★ 0 / 6',
      'Test Week 1 50% Done',
    ]),
  );
}

async function expectUnfinishedTest(frame) {
  await openTask(frame, 'Test Week 2');
  await eventually(async () => expect(await textOf(frame, '>>> [part=position]')).toContain('2 / 2'));
}

describe('of a class page,', () => {
  it('a link opens with the progress and the unfinished test that a browser has', async () => {
    const page = await openLink(storage);
    await expectProgress(page);
    await expectUnfinishedTest(page);
  });

  it('a child’s code brings her progress back', async () => {
    const page = await openLink();
    await press(page, 'I have a code');
    await (await find(page, '>>> [type=file]')).uploadFile(onDisk('code.txt', code));
    await expectProgress(page);
    expect(await textOf(page, '>>> h1')).toContain('Zoë');
  });

  it('a file opens in the builder, which files that code', async () => {
    const page = await builderWithFile();
    await eventually(async () => expect(await valueOf(page, 'A week each')).toBe('2027-01-04'));
    await dropFiles(page, onDisk('code.txt', code));
    await expectText(page, '.markbook .outcome', MARKS);
  });

  it('a backup has the plan and the results, and its zip resumes the SCORM state', async () => {
    const page = await builderWith(inRoot(FOLDER, 'backup.json'));
    await press(page, 'Markbook');
    await expectText(page, '.markbook .grid', /Zoë.*2\/2.*50%/);
    const zip = await zipFrom(page);
    const visit = await launch({ site: world.site, open: openOnDay }, zip, scorm, 'moodle', '>>> .menu');
    await expectProgress(visit.frame);
    await expectUnfinishedTest(visit.frame);
    const after = await visit.leave();
    for (const name of ['core.score.raw', 'interactions.1.student_response'])
      expect(after[`cmi.${name}`]).toBe(scorm[`cmi.${name}`]);
  });

  it('the browser’s copy mends a platform that lost her visit', async () => {
    const zip = await zipFrom(await builderWith(inRoot(FOLDER, 'backup.json')));
    const open = (url) => openOnDay(url, copy);
    const visit = await launch({ site: world.site, open }, zip, scormBefore, 'moodle', '>>> .menu');
    await expectProgress(visit.frame);
    await expectUnfinishedTest(visit.frame);
    expect((await visit.leave())['cmi.core.score.raw']).toBe(scorm['cmi.core.score.raw']);
  });
});
