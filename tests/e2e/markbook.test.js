import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { onPath } from '../../scripts/chromium.js';
import { activityOf, backupOf, formOf, playedCode, termOf } from '../unit/term.js';
import { dragOnto, dropFiles, expectTable, expectText, fill } from './builder.js';
import { axeViolations, eventually, find, press, textOf, useChromium } from './chromium.js';

const world = useChromium();
const NAMES = [
  'Sam Taylor',
  'Sam Okafor',
  'Zebedee Quill',
  'Ana Ruiz',
  'Bo Lee',
  'ليلى حسن',
  '<b>Ida</b> Berg',
];
const pathOf = (name, text) => `${world.site.folder}/${world.site.write(name, text)}`;

/** A builder whose library has a term's activities, and the path of the form's download. */
async function openTerm({ backup, form } = termOf(NAMES), viewport) {
  const page = await world.open(world.site.file('builder.html'), viewport);
  await dropFiles(page, pathOf('backup.json', backup));
  await find(page, '.activity');
  await page.evaluate(
    () => (window.print = () => (window.printed = document.querySelectorAll('.report').length)),
  );
  return [page, pathOf('responses.csv', form)];
}

async function openClass(term, viewport, names = NAMES) {
  const [page, download] = await openTerm(term, viewport);
  await dropFiles(page, download);
  await fill(page, 'Paste your class', names.join('\n'));
  await press(page, 'Save the class');
  await find(page, '.missing');
  return [page, download];
}

it('a teacher goes from a form’s download to a printed page for each child in four steps', async () => {
  const [page, download] = await openTerm();
  await dragOnto(page, 'h1', download);
  await fill(page, 'Paste your class', NAMES.join('\n'));
  await press(page, 'Save the class');
  await press(page, 'Print a page for each pupil');
  await eventually(async () => expect(await page.evaluate('window.printed')).toBe(NAMES.length));
  const names = await page.$$eval('.report h3', (all) => all.map(({ textContent }) => textContent));
  expect([names.sort(), page.requests.length]).toEqual([NAMES.toSorted(), 1]);
});

it.each([360, 1280])('every page and dialog passes axe, and fits a window of %i px', async (width) => {
  const [page] = await openClass(undefined, { width, height: 900 }, NAMES.slice(0, -1));
  await expectText(page, '.slipping ul', /^Zebedee Quill from \d+% to \d+%$/);
  const PATH = [
    [],
    ['Weather'],
    ['lightning'],
    ['Close', 'Ana Ruiz'],
    ['Close', 'Practise missed words'],
    ['Back to the markbook', 'Ana Ruiz'],
    ['Back to the markbook', 'Classes and pupils'],
    ['Add these pupils'],
    ['Cancel', 'Back to the markbook', 'Print a page for each pupil'],
  ];
  for (const presses of PATH) {
    for (const name of presses) {
      // Close is also in the note about the last results, behind the dialog.
      if (name === 'Close') await page.keyboard.press('Escape');
      else await press(page, name);
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    }
    const spare = await page.evaluate(() => innerWidth - document.documentElement.scrollWidth);
    expect([presses, await axeViolations(page), spare >= 0]).toEqual([presses, [], true]);
  }
});

it('a correction and an overruled mark show at once, and the next lesson has the corrected word', async () => {
  const typo = activityOf(0, 'Rivers', ['delta', 'glacierr']);
  const rows = ['Ana Ruiz', 'Bo Lee'].map((name, at) => [name, playedCode(typo, 0, name, at, 1)]);
  const [page] = await openClass({ backup: backupOf([typo]), form: formOf(rows) });
  await press(page, 'Rivers', 'glacierr');
  await fill(page, 'The word should be', 'glacier');
  await press(page, 'Correct it', 'Bo Lee', 'Mark right');
  await expectText(page, 'dialog', /100%.*glacier glacierr Marked by you/);
  await page.keyboard.press('Escape');
  await expectText(page, '.grid tbody', 'Ana Ruiz50%✓✗Bo Lee100%✓✓');
  await press(page, 'Practise missed words', 'Make an activity of 1 word');
  await expectTable(page, ['glacier/Clue 2/']);
});

/** Ana has played twice, and Bo once. */
function openLandforms() {
  const activity = activityOf(0, 'Landforms', ['delta', 'glacier']);
  const rows = ['Ana Ruiz', 'Bo Lee', 'Ana Ruiz'].map((name, at) => [
    name,
    playedCode(activity, 0, name, at, 1),
  ]);
  return openClass({ backup: backupOf([activity]), form: formOf(rows) }, undefined, ['Ana Ruiz', 'Bo Lee']);
}

it('a double press does not also press the button that its first click brought', async () => {
  const [page] = await openLandforms();
  await press(page, 'Landforms', 'Bo Lee');
  const { x, y } = await (await find(page, 'dialog li button')).clickablePoint();
  await page.mouse.click(x, y);
  await expectText(page, 'dialog', 'Marked by you');
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await press(page, 'This attempt is someone else’s');
  await expectText(page, 'dialog', /50%.*Marked by you/);
  await press(page, 'Take my mark back');
  await expectText(page, 'dialog', '100%');
});

it('the table keeps a title’s words whole, and explains only the signs that it has', async () => {
  const [page] = await openLandforms();
  const lines = await page.$eval('.grid .title button', (button) => {
    const range = document.createRange();
    range.selectNodeContents(button);
    return new Set([...range.getClientRects()].map(({ top }) => top)).size;
  });
  const legend = await page.$eval('.legend', ({ innerText }) => innerText.split('\n'));
  expect([lines, legend]).toEqual([1, ['< 50%', '< 70%', '×2 Attempts']]);
  await press(page, 'Ana Ruiz');
  await expectText(page, '.report li', /Landforms2 results100%/);
});

it('someone in no class can be added to one from the page of those in no class', async () => {
  const activity = activityOf(0, 'Rivers', ['delta', 'glacier']);
  const form = formOf([['Ana Ruiz', playedCode(activity, 0, 'Ana', 0, 1)]]);
  const [page] = await openClass({ backup: backupOf([activity]), form });
  await dropFiles(page, pathOf('later.csv', formOf([['Kit Marsh', playedCode(activity, 0, 'Kit', 1, 1)]])));
  await (await find(page, '.scope select')).select('');
  await find(page, '.unlisted');
  await (await find(page, '.questions li button:not(.link)')).click();
  await expectText(page, '.grid tbody', /Ana Ruiz.*Kit Marsh/);
});

it('those who miss an earlier activity are named, and an unplaced result shows as it is marked now', async () => {
  const [rivers, space] = [
    activityOf(0, 'Rivers', ['delta', 'glacier']),
    activityOf(1, 'Space', ['orbit'], { learn: 'true' }),
  ];
  const names = ['Sam Taylor', 'Sam Okafor', 'Bo Lee'];
  const rows = [
    ...names.slice(0, 2).map((name, at) => [name, playedCode(rivers, 0, name, at, 1)]),
    ...[...names, 'Sam'].map((name, at) => [name, playedCode(space, 1, name, at, 1)]),
  ];
  const [page] = await openClass({ backup: backupOf([rivers, space]), form: formOf(rows) }, undefined, names);
  await expectText(page, '.missing', /Space\s*Everyone has a result.Rivers\s*Bo Lee$/);
  await expectText(page, '.questions', /Sam Space · [01] of 1 learned/);
});

it('a deleted child is in no database, no web storage and no new backup, and a second tab hears of it', async () => {
  const term = termOf(NAMES);
  const [page, download] = await openClass({
    ...term,
    backup: term.backup.replace('"Romans"', '"Romans for Zebedee Quill"'),
  });
  const other = await page.browserContext().newPage();
  await other.goto(page.url());
  await press(other, 'Markbook');
  await expectText(other, '.grid', 'Zebedee');
  await page.bringToFront();
  const everything = () =>
    page.evaluate(async () => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const all = [{ ...localStorage }, { ...sessionStorage }];
      for (const { name } of await indexedDB.databases()) {
        const db = await done(indexedDB.open(name));
        for (const store of db.objectStoreNames) {
          const read = (how) => done(db.transaction(store).objectStore(store)[how]());
          all.push(await read('getAllKeys'));
          for (const value of await read('getAll'))
            all.push(value instanceof Blob ? await value.text() : value);
        }
        db.close();
      }
      return JSON.stringify(all);
    });
  const NAME = /zebedee|quill/i;
  expect(await everything()).toMatch(NAME);
  await press(page, 'Zebedee Quill', 'Delete this pupil');
  await expectText(page, '.status', '1 pupil was deleted');
  expect(await everything()).not.toMatch(NAME);
  await page.reload();
  await dropFiles(page, download);
  await expectText(page, '.outcome', '8 results that you deleted were left out');
  await press(page, 'Library (8)');
  const backup = readFileSync(await page.download('Save a backup'), 'utf8');
  expect([NAME.test(backup + (await everything())), backup.includes('Okafor')]).toEqual([false, true]);
  await other.bringToFront();
  await eventually(async () => expect(await textOf(other, '.markbook')).not.toMatch(NAME));
});

describe.runIf(onPath('pdftotext'))('with poppler', () => {
  it.each(['A4', 'Letter'])(
    'each child has one sheet of %s, however long the term and its words',
    async (format) => {
      const long = (week) =>
        Array.from(
          { length: 30 },
          (_, at) => `${at % 9 ? 'word' : 'a very long phrase '.repeat(4)}${week}x${at}`,
        );
      const activities = Array.from({ length: 40 }, (_, at) =>
        activityOf(at, `Week ${at} ${'of a long title '.repeat(at % 5)}`, long(at)),
      );
      const rows = activities.flatMap((activity, week) =>
        NAMES.slice(0, 6).flatMap((name, at) =>
          at === 1 && week
            ? []
            : [[name, playedCode(activity, week, name, at, [0.3, 1, 1, 0.99, 0.8, 0.9][at])]],
        ),
      );
      const [page] = await openClass({ backup: backupOf(activities), form: formOf(rows) });
      const sheets = async () => {
        const path = `${world.site.folder}/pages.pdf`;
        await page.pdf({ path, format });
        return execFileSync('pdftotext', [path, '-'], { encoding: 'utf8' }).split('\f').slice(0, -1);
      };
      await press(page, 'Print a page for each pupil');
      const all = await sheets();
      expect([
        all.length,
        all.filter((text) => /Ana Ruiz|Bo Lee|Taylor|Okafor|Quill/.test(text)).length,
      ]).toEqual([NAMES.length, 5]);
      await press(page, 'Back to the markbook', 'Sam Taylor');
      expect(await sheets()).toEqual([expect.stringMatching(/^Sam Taylor.*Words still missed/s)]);
    },
  );
});
