import { unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { LOCALES } from '../../scripts/build/locales.js';
import { inRoot } from '../../scripts/project.js';
import { workbook } from '../unit/list-files.js';
import { dropFiles, expectTable, expectText, field, fill, paste, tableOf, valueOf } from './builder.js';
import { axeViolations, eventually, press, textOf, useChromium, wallOf } from './chromium.js';

const world = useChromium();
const openBuilder = (viewport) => world.open(world.site.file('builder.html'), viewport);

function activityIn(path) {
  const page = path.endsWith('.zip')
    ? Buffer.from(unzipSync(readFileSync(path))['index.html'])
    : readFileSync(path);
  return JSON.parse(inflateSync(Buffer.from(/data-activity="1\.([^"]+)/.exec(page)[1], 'base64url')));
}

describe('the builder', () => {
  it('explains a problem row, takes corrections, previews, and keeps its draft', async () => {
    const page = await openBuilder();
    await paste(page, 'purrs;cat\nhoots;owl\n??;twelve', '2 words');
    expect(await textOf(page, '#problem-2')).toContain('no letter');
    await (await field(page, 'Column 2')).select('answer');
    await expectTable(page, ['cat/purrs/', 'owl/hoots/', 'twelve/??/']);
    await page.reload();
    await expectTable(page, ['cat/purrs/', 'owl/hoots/', 'twelve/??/']);
    await page.click('[aria-label="Remove row 1"]');
    await press(page, 'Undo', 'More options', 'Keep the order of my list', 'Skip the opening menu');
    await page.type('[aria-label="Word, row 1"]', 'fish');
    await eventually(async () => expect(await wallOf(page)).toBe('_______'));
    await press(page, 'Z', 'Q', 'X', 'J', 'Next', 'O', 'W', 'L', 'Next', 'T', 'W', 'E', 'L', 'V');
    expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
    await page.reload();
    await expectTable(page, ['catfish/purrs/', 'owl/hoots/', 'twelve/??/']);
    expect(new Set(page.requests)).toEqual(new Set([world.site.file('builder.html')]));
  });

  it('is shown what a file holds in its grid, on a phone too, and keeps that over a reload', async () => {
    const { site } = world;
    const page = await openBuilder({ width: 360, height: 800 });
    const list = 'mine\tyours\tkind\nmoo\tcow\tfarm\nhoot\towl\twood\nbark\tfox\tden';
    await dropFiles(page, `${site.folder}/${site.write('sounds.txt', list)}`);
    await (await page.waitForSelector('.reading details')).evaluate((details) => (details.open = true));
    await (await field(page, 'Row 1 of the file')).select('header');
    await page.waitForSelector('.shown .is-header');
    await (await field(page, 'Column 2')).select('answer');
    await expectTable(page, ['cow/moo/', 'owl/hoot/', 'fox/bark/']);
    await (await field(page, 'Column 3')).select('category');
    await expectTable(page, ['cow/moo/farm', 'owl/hoot/wood', 'fox/bark/den']);
    expect(await axeViolations(page)).toEqual([]);
    const overflows = await page.$$eval(
      'html, .shown th',
      (all) => all.filter((one) => one.scrollWidth > one.clientWidth + 1).length,
    );
    expect(overflows).toBe(0);
    await page.reload();
    await expectTable(page, ['cow/moo/farm', 'owl/hoot/wood', 'fox/bark/den']);
  });

  it('is told which parts of a lesson hold the words, on a phone too', async () => {
    const { site } = world;
    const page = await openBuilder({ width: 360, height: 800 });
    const lesson =
      '## Pets\n|French|English|\n|-|-|\n|chat|cat|\n\n## Kit\n|Words to bring|\n|-|\n|towel|\n\n## Verbs\n|Person|Form|\n|-|-|\n|nous|allons|';
    await dropFiles(page, `${site.folder}/${site.write('lesson.md', lesson)}`);
    await expectText(page, '.reading > .note', /Kit.*unlike the rest of the file/);
    expect(await axeViolations(page)).toEqual([]);
    const tick = (name) => page.click(`.reading .tick::-p-text(${name})`);
    await tick('Kit');
    await expectTable(page, ['chat/cat/Pets']);
    await tick('Verbs');
    await expectTable(page, ['chat/cat/Pets', 'nous/allons/Verbs']);
    expect(await page.$eval('html', (html) => html.scrollWidth - html.clientWidth)).toBe(0);
    await press(page, 'Go back to how it was first read');
    await expectTable(page, ['chat/cat/Pets', 'towel//Kit']);
  });

  it('lets the second half of a double click on a button choose no option', async () => {
    const page = await openBuilder();
    await paste(page, 'cat\nowl', '2 words');
    const click = async (selector, clickCount) => {
      const target = await page.waitForSelector(selector);
      await target.scrollIntoView();
      const session = await page.createCDPSession();
      for (const type of ['mousePressed', 'mouseReleased'])
        await session.send('Input.dispatchMouseEvent', {
          type,
          button: 'left',
          clickCount,
          ...(await target.clickablePoint()),
        });
    };
    const chosen = () => page.$$eval('.cards input', (all) => all.findIndex(({ checked }) => checked));
    const [before, other] = [await chosen(), '.cards label:not(:has(:checked))'];
    await click('[aria-label="Remove row 1"]', 1);
    await expectTable(page, ['owl//']);
    await click(other, 2);
    expect(await chosen()).toBe(before);
    await click(other, 1);
    await eventually(async () => expect(await chosen()).not.toBe(before));
  });

  it('reads a workbook and a master list from a disk, and says why it cannot read another file', async () => {
    const { site } = world;
    const page = await openBuilder();
    await dropFiles(
      page,
      `${site.folder}/${site.write(
        'words.xlsx',
        workbook({
          Sheet1: [
            ['Word', 'Clue'],
            ['cat', 'purrs'],
          ],
        }),
      )}`,
    );
    await expectTable(page, ['cat/purrs/']);
    await dropFiles(
      page,
      ...['Master', 'Animal', 'Fruit'].map((name) => inRoot(`tests/fixtures/lists/master/${name}.txt`)),
    );
    await press(page, 'Add to this list');
    await expectTable(page, [
      'cat/purrs/',
      'MANGO//fruits',
      'PEAR//fruits',
      'TIGER//animals',
      'OTTER//animals',
    ]);
    expect(await textOf(page, 'main')).toMatch(/“countries” was not found.*mostly luck.*grades unequal/);
    await dropFiles(page, `${site.folder}/${site.write('scan.pdf', '%PDF-1.4')}`);
    await eventually(async () =>
      expect(await textOf(page, '.status')).toContain('scan.pdf: This file is not a word list'),
    );
  });

  it('offers another reading with one press, keeps it through a reload, and offers the way back', async () => {
    const page = await openBuilder();
    await paste(page, '(to) swim - in water\ngrey/gray - a colour', '2 words');
    await press(page, 'Brackets hold a note, and a slash another answer');
    await eventually(async () => expect(await tableOf(page)).toEqual(['swim/in water/', 'grey/a colour/']));
    expect(await page.$eval('[aria-label="Also right, row 2"]', ({ value }) => value)).toBe('gray');
    await page.reload();
    await press(page, 'Brackets and slashes are part of the answer');
    await eventually(async () => expect((await tableOf(page))[0]).toMatch(/^\(to\) swim\/in water/));
    expect(await axeViolations(page)).toEqual([]);
  });

  it('reads the hidden parts of a workbook only while it is asked to, and shrinks its pictures', async () => {
    const page = await openBuilder();
    const hasPrivate = async () => (await tableOf(page)).join().includes('private');
    await dropFiles(page, inRoot('tests/fixtures/lists/office/book.xlsx'));
    await eventually(async () => expect(await tableOf(page)).toContain('noon/12:00/Maths'));
    expect(await hasPrivate()).toBe(false);
    expect(await page.$$eval('.words img', (all) => all.map(({ src }) => src.slice(0, 15)))).toEqual(
      Array(2).fill('data:image/webp'),
    );
    await press(page, 'Read the hidden parts too');
    await eventually(async () => expect(await hasPrivate()).toBe(true));
    await press(page, 'Leave the hidden parts out');
    await eventually(async () => expect(await hasPrivate()).toBe(false));
  });

  it('knows an index among dropped files, and keeps the doubts of every file', async () => {
    const page = await openBuilder();
    const names = ['index/Birds.txt', 'index/topics.txt', 'index/Tools.txt', 'anki-short-row.txt'];
    await dropFiles(page, ...names.map((name) => inRoot('tests/fixtures/lists/cases', name)));
    await press(page, 'Make one list');
    await eventually(async () =>
      expect((await tableOf(page)).slice(-4)).toEqual([
        'robin//Birds',
        'swan//Birds',
        'hammer//Tools',
        'saw//Tools',
      ]),
    );
    await page.reload();
    await expectText(page, 'main', /anki-short-row.txt.*Line 5, “French cheese.*fewer columns/);
  });

  it.each([
    ['Moodle', 'Download the SCORM zip'],
    ['Canvas, with SCORM', 'Download the SCORM zip'],
    ['Microsoft Teams', 'Download the HTML file'],
  ])('opens again what it made for %s, with those steps and its storage key', async (destination, button) => {
    const page = await openBuilder();
    await paste(page, 'word|clue|topic\nniño|"a ""child"""|A\nsol|sun|B', '2 words');
    await fill(page, 'Title', 'Año 3');
    await (await field(page, 'Language of the words')).select('es');
    await press(page, 'Mix all the words', destination);
    const file = await page.download(button);
    const other = await openBuilder();
    await dropFiles(other, file);
    await expectTable(other, ['niño/a "child"/A', 'sol/sun/B']);
    expect([await valueOf(other, 'Title'), await valueOf(other, 'Language of the words')]).toEqual([
      'Año 3',
      'es',
    ]);
    expect(await textOf(other, 'label:has([name=destination]:checked) b')).toBe(destination);
    const [first, second] = [file, await other.download(button)].map(activityIn);
    expect([second, first.attributes.phrases]).toEqual([first, expect.stringContaining('mixedFrom')]);
  });

  it('gives no link until it knows where play.html is, and says when one is too long for a QR code', async () => {
    const page = await openBuilder();
    await paste(page, 'cat - purrs', '1 word');
    await press(page, 'A link or QR code');
    await fill(page, 'Where is', 'file:///play.html');
    await expectText(page, '.output .error', /opens for nobody else/);
    expect(await page.$('.output textarea')).toBe(null);
    await fill(page, 'Where is', world.site.url(''));
    const player = await world.open(await valueOf(page, 'Link'));
    await press(player, 'Instructions');
    await page.bringToFront();
    await paste(
      page,
      Array.from({ length: 900 }, (_, at) => `w${(at * 7919).toString(36)}`).join('\n'),
      '900 words',
    );
    await eventually(async () => expect(await textOf(page, '.output')).toContain('too long for a QR code'));
  });

  it('gives a snippet that plays with the scripts that it downloads', async () => {
    const { site } = world;
    const page = await openBuilder();
    await paste(page, 'sol - sun', '1 word');
    await (await field(page, 'Language of the buttons')).select('es');
    await press(page, 'My own website');
    for (const name of ['fill-blanks.js', 'classroom-games-es.js'])
      site.write(`own-${name}`, readFileSync(await page.download(`Download ${name}`)));
    const snippets = await Promise.all(['Snippet', 'Snippet as a div'].map((label) => valueOf(page, label)));
    for (const snippet of snippets)
      await press(
        await world.open(site.file(site.write('own.html', snippet.replaceAll('src="', 'src="own-')))),
        'Jugar',
      );
    expect(snippets[1]).toContain('data-classroom-game="fill-blanks"');
  });

  it('offers every locale for the buttons', async () => {
    const select = await field(await openBuilder(), 'Language of the buttons');
    const offered = await select.evaluate(({ options }) => [...options].map(({ value }) => value));
    expect(offered.sort()).toEqual(['en', ...LOCALES].sort());
  });

  it('works by keyboard alone', async () => {
    const page = await openBuilder();
    const tabTo = async (selector) => {
      for (let tabs = 0; tabs < 80 && !(await page.$(`${selector}:focus`)); tabs++)
        await page.keyboard.press('Tab');
    };
    await page.waitForSelector('#paste:focus');
    await tabTo('#add-row');
    await page.keyboard.press('Enter');
    await page.waitForSelector('[aria-label="Word, row 1"]:focus');
    await page.keyboard.type('cat');
    await tabTo('.primary');
    await page.keyboard.press('Enter');
    await eventually(async () =>
      expect(await textOf(page, '.status')).toContain('fill-blanks.zip is in your downloads'),
    );
  });

  it('draws one page of 5,000 rows, and can reach the last', async () => {
    const page = await openBuilder();
    await paste(
      page,
      Array.from({ length: 5000 }, (_, at) => `word${at}\tclue ${at}`).join('\n'),
      '5,000 words',
    );
    await page.$eval('[type=number]', (input) =>
      Object.assign(input, { value: 250 }).dispatchEvent(new Event('change')),
    );
    await eventually(async () => expect((await tableOf(page)).slice(19)).toEqual(['word4999/clue 4999/']));
  });

  it.each([320, 1280])('passes axe and fits %i px, for every destination and screen', async (width) => {
    const page = await openBuilder({ width, height: 900 });
    await paste(page, 'cat,purrs\n??,twelve', '1 word');
    await press(page, 'More options');
    await fill(page, 'Misses', 'many');
    expect(await axeViolations(page)).toEqual([]);
    await fill(page, 'Misses', '3');
    for (const destination of [
      'Canvas, without SCORM',
      'Google Classroom',
      'A link or QR code',
      'My own website',
      'On paper',
      'Library (1)',
      'Select all',
    ]) {
      await press(page, destination);
      expect([
        await axeViolations(page),
        await page.evaluate(() => document.documentElement.scrollWidth),
      ]).toEqual([[], width]);
    }
  });
});
