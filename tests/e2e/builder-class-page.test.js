import { strFromU8, unzipSync, unzlibSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { weeksUpTo, withHeadings, wordsOf } from '../unit/term-file.js';
import { dragOnto, dropFiles, expectText, field, fill, namesInLibrary, valueOf } from './builder.js';
import { axeViolations, bytesOf, eventually, find, press, useChromium } from './chromium.js';
import { setClock } from './class-page.js';

const world = useChromium();
const onDisk = (name, content) => `${world.site.folder}/${world.site.write(name, content)}`;
const termFile = (last, words) => onDisk('Spring term.txt', withHeadings(weeksUpTo(last), words));
const openBuilder = (viewport) => world.open(world.site.file('builder.html'), viewport);

/** Types a day, as the browser's American field takes it. */
async function typeDay(page, label, day) {
  const [year, month, date] = day.split('-');
  await (await field(page, label)).click({ offset: { x: 16, y: 16 } });
  await page.keyboard.type(month + date + year);
}

async function withTerm(last, viewport) {
  const page = await openBuilder(viewport);
  await dropFiles(page, termFile(last));
  await press(page, 'Make a class page');
  await typeDay(page, 'A week each', '2031-01-06');
  return page;
}

const pressList = (page, title) => page.locator(`.planned ::-p-text(${title})`).click();

/** The text of the child's menu, in her own page or in the builder's preview. */
const menuOf = (page) =>
  page.evaluate(() => {
    const root = document.querySelector('#page-preview')?.contentDocument ?? document;
    return root.querySelector('class-page')?.shadowRoot?.textContent;
  });

const expectPreview = (page, check) => eventually(async () => check(expect(await menuOf(page))));

/** Opens a page as a child does, on that day. */
async function visit(child, file, day) {
  await setClock(child, day);
  await child.goto(`file://${file}`);
}

/** The page in an HTML file or a zip, as it is packed. */
function pageIn(file) {
  const html = strFromU8(file.endsWith('.zip') ? unzipSync(bytesOf(file))['index.html'] : bytesOf(file));
  const [, packed] = /<main data-activity="\d\.([^"]*)/.exec(html);
  return JSON.parse(strFromU8(unzlibSync(Buffer.from(packed, 'base64url'))));
}

const keysIn = (file) => {
  const { storageKey, activities } = pageIn(file);
  return [storageKey, ...activities.map(({ attributes }) => attributes['storage-key'])];
};

describe('a class page in the builder', () => {
  it('goes from a file of 12 weeks for 3 groups to a page that is handed out in 7 steps, and needs none later', async () => {
    const page = await openBuilder();
    // A step is a drop, a press, or filling in one field. The page itself counts them.
    await page.evaluate(() => {
      window.steps = 0;
      for (const type of ['pointerdown', 'drop']) addEventListener(type, () => window.steps++, true);
    });
    await dragOnto(page, '#paste', termFile(12));
    await press(page, 'Make a class page');
    await typeDay(page, 'A week each', '2027-01-07');
    await page.locator('[aria-label="Week 6: Holiday here"]').click();
    await page.locator('[aria-label="Week 11: Holiday here"]').click();
    await press(page, 'A file');
    const file = await page.download('Download the HTML file');
    expect(await page.evaluate(() => window.steps)).toBe(7);

    const child = await world.open();
    await visit(child, file, '2027-01-07');
    await (await find(child, '>>> input')).type('Ana\n');
    await press(child, 'Blue');
    for (const [day, shown, hidden] of [
      ['2027-01-07', 'Learn Week 1', 'Test Week 1'],
      ['2027-02-19', 'Test Week 5', 'Week 6'],
      ['2027-03-22', 'Learn Week 10', 'Test Week 10'],
      ['2027-04-16', 'Test Week 12', 'Red'],
    ]) {
      await visit(child, file, day);
      await eventually(async () => expect(await menuOf(child)).toContain(shown));
      expect(await menuOf(child)).not.toContain(hidden);
    }
  });

  it('previews any group on any day, and contacts no address', async () => {
    const page = await withTerm(3);
    await expectPreview(page, (menu) => menu.toMatch(/Red.*Learn Week 1/));
    await (await field(page, 'As a pupil in')).select('Green');
    await typeDay(page, 'On this day', '2031-01-17');
    await expectPreview(page, (menu) => menu.toMatch(/Green.*Test Week 2/));
    await expectPreview(page, (menu) => menu.not.toMatch(/Red|Week 3/));
    expect(page.requests.filter((url) => !/^(file|about):/.test(url))).toEqual([]);
  });

  it('corrects a word in one place, says that pupils lack it, and keeps every key on another computer', async () => {
    const page = await withTerm(3);
    const first = await page.download('Download the SCORM zip');
    await pressList(page, 'Week 2 – Red');
    await press(page, 'Edit the words');
    await page.locator('.words tbody textarea').fill('lamp');
    await press(page, 'Back to the class page');
    await find(page, '.changed:not([hidden])');
    await press(page, 'A file');
    const second = await page.download('Download the HTML file');
    await find(page, '.changed[hidden]');
    const { activities, lists } = pageIn(second);
    expect(activities.filter(({ list }) => lists[list].includes('lamp')).length).toBe(2);
    const keys = keysIn(first);
    expect(keysIn(second)).toEqual(keys);

    const elsewhere = await openBuilder();
    await dropFiles(elsewhere, first);
    await eventually(async () => expect(await valueOf(elsewhere, 'A week each')).toBe('2031-01-06'));
    await dragOnto(elsewhere, '.timetable td', termFile(4));
    await press(elsewhere, 'Update the class page “Spring term”');
    await expectText(elsewhere, '.status', '3 lists were added');
    const longer = keysIn(await elsewhere.download('Download the SCORM zip'));
    expect([longer.slice(0, keys.length), longer.length]).toEqual([keys, keys.length + 6]);
  });

  it('is handed out as a link, which an empty builder takes back when it is pasted', async () => {
    const page = await withTerm(2);
    await press(page, 'A link or QR code');
    await fill(page, 'Where is play.html', 'https://school.example/play.html');
    await page.waitForSelector('.copy textarea');
    const link = await valueOf(page, 'Link');
    await press(page, 'A file');
    const keys = keysIn(await page.download('Download the HTML file'));
    const elsewhere = await openBuilder();
    await fill(elsewhere, 'Paste', link);
    await find(elsewhere, '.timetable');
    await press(elsewhere, 'A file');
    expect(keysIn(await elsewhere.download('Download the HTML file'))).toEqual(keys);
  });

  it('takes a child’s code that has no result for a code, and not for a word', async () => {
    const page = await openBuilder();
    await fill(page, 'Paste', 'CGP12NchUK4Burx3uYZ2vQBpgWLvzKes2TmTCmj52hFYvcDwmF35dbBvjF4yjJv-END');
    await expectText(page, '.markbook .outcome', /no (new )?(work|result)/i);
  });

  it('says what the grade means, refuses a platform too much, and warns of Google Sites', async () => {
    const page = await openBuilder();
    const many = (week, group) =>
      wordsOf(1, group).flatMap((word) =>
        [...'abcdefghijkl'].map((end) => word + end + 'abcdefghijkl'[week - 1]),
      );
    await dropFiles(page, termFile(12, many));
    await press(page, 'Make a class page');
    await expectText(page, '.planner', /one grade.*adding weeks lowers it/);
    await press(page, 'Download the SCORM zip');
    await expectText(page, '.status.error', /864 words.*start the second with “Week 12 – Red – Learn”/);
    await press(page, 'Google Classroom');
    await expectText(page, '.planner', /must keep her code, and paste it/);
    await find(page, '.output .primary:not([aria-disabled])');
    const places = await page.$$eval('[role=radiogroup]:has([name=destination])', (groups) =>
      groups.map((group) => [
        group.ariaLabel,
        [...group.querySelectorAll('input')].some(({ checked }) => checked),
      ]),
    );
    expect(places).toEqual([
      ['Pupils’ progress is kept', false],
      ['Progress is forgotten after each visit', true],
    ]);
  });

  it('folds its 36 lists under it in the library, where a search still finds them', async () => {
    const page = await withTerm(12);
    await press(page, 'Library (37)');
    expect(await namesInLibrary(page)).toEqual(['Spring term']);
    await press(page, 'Show its lists');
    expect((await namesInLibrary(page)).slice(27, 29)).toEqual([
      'Spring term – Week 9 – Red',
      'Spring term – Week 10 – Blue',
    ]);
    expect(await axeViolations(page)).toEqual([]);
    await fill(page, 'Search', 'knifes');
    await eventually(async () =>
      expect(await namesInLibrary(page)).toEqual(['Spring term – Week 10 – Blue']),
    );
  });

  it.each([360, 1280])(
    'takes a holiday and a move from the keyboard, fits %i px, and passes axe',
    async (width) => {
      const page = await withTerm(3, { width, height: 800 });
      await press(page, 'Add a holiday');
      await page.keyboard.type('01132031');
      await typeDay(page, 'Last day off', '2031-01-17');
      await expectText(page, '.timetable', /Holiday: .*Jan 13.*Jan 17.*Week 2\D*Jan 20/);
      expect(await axeViolations(page)).toEqual([]);
      await pressList(page, 'Week 1 – Red');
      await find(page, 'dialog[open]');
      expect(await axeViolations(page)).toEqual([]);
      await page.keyboard.press('ArrowDown');
      await page.keyboard.press('Escape');
      await page.reload();
      await expectText(page, '.timetable tbody tr:nth-child(3)', 'Week 1 – Red');
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    },
  );
});
