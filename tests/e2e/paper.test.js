import { execFileSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { playerUrl } from '../../dist/esm/publish.js';
import { onPath } from '../../scripts/chromium.js';
import { paperQrOf, qrOf } from '../../src/builder/output/qr';
import { SCIENCE } from '../unit/science-words';
import { dropFiles, expectText, fill, paste, valueOf } from './builder.js';
import { eventually, find, press, useChromium } from './chromium.js';
import { photo } from './pictures.js';

const world = useChromium();
const run = (command, ...args) => execFileSync(command, args, { encoding: 'utf8', stdio: 'pipe' });
const WORDS = Array.from(
  { length: 30 },
  (_, at) => `word${String.fromCharCode(97 + (at % 26), 97 + at / 26)}`,
);
const clueOf = (word) =>
  `start${word.slice(4)} ${'of a clue that needs a second line on the sheet, '.repeat(2)}end${word.slice(4)}`;

async function openWithLink(viewport) {
  const { site } = world;
  const page = await world.open(site.file('builder.html'), viewport);
  await paste(page, WORDS.map((word) => `${word}\t${clueOf(word)}`).join('\n'), '30 words');
  await dropFiles(page, `${site.folder}/${site.write('wordaa.jpg', await photo(page, 1))}`);
  await press(page, 'A link or QR code');
  await fill(page, 'Where is', 'https://school.example/games/');
  return [page, await valueOf(page, 'Link')];
}

it('prints several activities at once, and no worksheet gives its word away in a clue', async () => {
  const { site } = world;
  const page = await world.open(site.file('builder.html'));
  const lists = {
    'A.txt': 'otter\tan Otter swims\nvole\tit digs',
    'B.txt': 'heron\tit wades\nswan\tit is white',
  };
  await dropFiles(page, ...Object.entries(lists).map((list) => `${site.folder}/${site.write(...list)}`));
  await press(page, 'Make 2 new activities');
  await (await find(page, '.selection .row button:nth-child(2)')).click();
  await find(page, '.worksheet');
  expect(
    await page.$$eval('.worksheet :is(bdi, .clue)', (all) => all.map(({ textContent }) => textContent)),
  ).toEqual(['A', 'an ____ swims', 'it digs', 'B', 'it wades', 'it is white']);
});

describe.runIf(onPath('pdftotext') && onPath('zbarimg'))('with poppler and zbar', () => {
  it.each(['A4', 'Letter'])(
    'the sheets print on %s with no entry split, and a QR code that scans',
    async (format) => {
      const [page, link] = await openWithLink();
      await press(page, 'On paper', 'Spelling test sheet', 'Word list for home', 'Cards to cut out');
      const path = `${world.site.folder}/${format}.pdf`;
      await page.pdf({ path, format });
      const pages = run('pdftotext', path, '-').split('\f').slice(0, -1);
      const marks = (text, mark) =>
        [...text.matchAll(new RegExp(`\\b${mark}(\\w\\w)\\b`, 'g'))].map(([, id]) => id).sort();
      for (const text of pages) expect(marks(text, 'end')).toEqual(marks(text, 'start'));
      const starts = ['Write the missing', 'Answer key', 'Spelling test', 'Look at each'].map((title) =>
        pages.findIndex((text) => text.trim().startsWith(title)),
      );
      expect(starts.every((at, order) => at > (starts[order - 1] ?? -1))).toBe(true);
      expect([pages.filter((text) => !text.trim()), marks(pages.slice(0, starts[1]).join(), 'word')]).toEqual(
        [[], []],
      );
      expect(pages.slice(-8).map((text) => marks(text, 'word').length)).toEqual([4, 4, 4, 4, 4, 4, 4, 2]);
      expect(marks(pages.join(), 'end')).toHaveLength(WORDS.length * 4);
      run('pdftoppm', '-r', '200', '-l', '1', '-singlefile', '-png', path, path);
      expect(run('zbarimg', '-q', '--raw', `${path}.png`).trim()).toBe(link);
    },
  );

  it('each of several printed activities has its own code, with 20 words and sentence clues', async () => {
    const { site } = world;
    const page = await world.open(site.file('builder.html'));
    await press(page, 'A link or QR code');
    await fill(page, 'Where is', site.url(''));
    const files = ['Forces', 'Matter'].map((name) => site.write(`${name}.json`, JSON.stringify(SCIENCE)));
    await dropFiles(page, ...files.map((name) => `${site.folder}/${name}`));
    await press(page, 'Make 2 new activities');
    await (await find(page, '.selection .row button:nth-child(2)')).click();
    await eventually(async () => expect(await page.$$('.worksheet figure')).toHaveLength(2));
    const path = `${site.folder}/several.pdf`;
    await page.pdf({ path, format: 'A4' });
    const pages = run('pdftotext', path, '-').split('\f');
    const titles = [];
    for (const at of pages.keys()) {
      if (!pages[at].includes('Scan to play')) continue;
      run('pdftoppm', '-r', '200', '-f', `${at + 1}`, '-singlefile', '-png', path, path);
      const game = await world.open(run('zbarimg', '-q', '--raw', `${path}.png`).trim());
      await press(game, 'Instructions');
      titles.push(await game.title());
    }
    expect(titles).toEqual(['Forces', 'Matter']);
  });

  it('the largest QR code for paper scans from a picture of the whole page', async () => {
    const linkOf = (length) =>
      playerUrl('https://school.example/games/', {
        game: 'fill-blanks',
        title: 'Science',
        attributes: {
          phrases: JSON.stringify([
            ...SCIENCE,
            ...Array.from({ length }, (_, at) => `w${(at ** 3 * 7919).toString(36)}`),
          ]),
        },
      });
    let length = 100;
    while (paperQrOf(await linkOf(length + 5))) length += 5;
    const link = await linkOf(length);
    const { address, modules, millimetres } = paperQrOf(link);
    expect([qrOf(link), modules]).toEqual([undefined, 157]);
    const html = `<img src="${address}" style="width: ${millimetres}mm">`;
    const page = await world.open(world.site.url(world.site.write('code.html', html)));
    const path = `${world.site.folder}/code.pdf`;
    await page.pdf({ path, format: 'A4' });
    // That is 4 megapixels, a third of what a phone's camera has.
    run('pdftoppm', '-r', '200', '-singlefile', '-png', path, path);
    expect(run('zbarimg', '-q', '--raw', `${path}.png`).trim()).toBe(link);
  });

  it('the QR code on a projector has modules of five pixels or more, and scans', async () => {
    const [page, link] = await openWithLink({ width: 1366, height: 650 });
    await press(page, 'Show the QR code');
    const moduleSize = await (
      await find(page, 'dialog[open] .qr')
    ).evaluate(({ src, width }) => width / /viewBox="\S+ \S+ (\d+)/.exec(decodeURIComponent(src))[1]);
    const path = `${world.site.folder}/projector.png`;
    await page.screenshot({ path });
    expect([moduleSize >= 5, run('zbarimg', '-q', '--raw', path).trim()]).toEqual([true, link]);
    await page.keyboard.press('Escape');
    await paste(
      page,
      Array.from({ length: 400 }, (_, at) => `w${(at * 7919).toString(36)}`).join('\n'),
      '400 words',
    );
    await expectText(page, '.output', 'too long for a QR code');
  });
});
