import { unzipSync } from 'fflate';
import { mkdirSync, readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import {
  dragOnto,
  dropFiles,
  expectTable,
  expectText,
  field,
  fill,
  namesInLibrary,
  paste,
  valueOf,
} from './builder.js';
import { axeViolations, eventually, find, press, textOf, useChromium, wallOf } from './chromium.js';
import { packageFaults } from './manifest.js';
import { photo } from './pictures.js';

const world = useChromium(['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream']);
const openBuilder = (viewport) => world.open(world.site.file('builder.html'), viewport);
const onDisk = (name, content) => `${world.site.folder}/${world.site.write(name, content)}`;

describe('the library', () => {
  it('makes three weeks of spelling tests for three groups in four steps, and one zip of them all', async () => {
    const page = await openBuilder();
    const week = (end) =>
      `Red group\tBlue group\tGreen group\ncat${end}\tdog${end}\towl${end}\nhen\tfox\tbee\nant\tpig\tcow`;
    await press(page, 'Spelling test');
    await dropFiles(page, ...[...'sxz'].map((end, at) => onDisk(`Week ${at + 1}.txt`, week(end))));
    await find(page, 'dialog[open]');
    expect(await axeViolations(page)).toEqual([]);
    await press(page, 'Make 9 new activities');
    const zips = unzipSync(readFileSync(await page.download('Download')));
    const inner = Object.values(zips).map((zip) => unzipSync(zip));
    expect([Object.keys(zips)[0], inner.flatMap(packageFaults)]).toEqual(['Week-1-Blue-group.zip', []]);
    expect(
      new Set(inner.map((files) => /identifier="(.*?)"/.exec(Buffer.from(files['imsmanifest.xml']))[1])).size,
    ).toBe(9);
    await fill(page, 'Search', 'dogz');
    await eventually(async () => expect(await namesInLibrary(page)).toEqual(['Week 3 – Blue group']));
    await press(page, 'Delete', 'Bin (1)', 'Restore', 'Back to the library', 'Week 3 – Blue group');
    await expectTable(page, ['dogz//', 'fox//', 'pig//']);
  });

  it('takes a double click as one press, and undoes from the keyboard', async () => {
    const page = await openBuilder();
    await paste(page, 'cat\ndog\nowl', '3 words');
    await page.click('[aria-label="Remove row 1"]', { count: 2, delay: 40 });
    await expectTable(page, ['dog//', 'owl//']);
    await page.click('.toolbar div + div button', { count: 2, delay: 40 });
    await expectTable(page, []);
    await page.keyboard.down('Control');
    await page.keyboard.press('z');
    await expectTable(page, ['cat//', 'dog//', 'owl//']);
  });

  it('keeps what is typed in a cell through a reload, and undoes it before the pause', async () => {
    const page = await openBuilder();
    await paste(page, 'cat\ndog', '2 words');
    await page.type('#clue-0', 'purrs');
    await page.reload();
    await expectTable(page, ['cat/purrs/', 'dog//']);
    await page.type('#clue-1', 'barks');
    await page.keyboard.down('Control');
    await page.keyboard.press('z');
    await expectTable(page, ['cat/purrs/', 'dog//']);
  });

  it('asks before she leaves while a file is read, and then says which was not', async () => {
    const page = await openBuilder();
    await press(page, 'Library (0)');
    await page.evaluate(() => void (Blob.prototype.arrayBuffer = () => new Promise(() => {})));
    await dropFiles(page, onDisk('Week 1.txt', 'cat'));
    await expectText(page, '.status', /Working/);
    const asked = [];
    page.on('dialog', (dialog) => (asked.push(dialog.type()), dialog.accept()));
    await page.reload();
    await expectText(page, '.status', /Week 1\.txt\. Drop them again/);
    expect(asked).toEqual(['beforeunload']);
  });

  it('gives a link that plays, with no question, where it is served beside play.html', async () => {
    const page = await world.open(world.site.url('builder.html'));
    await paste(page, 'cat - purrs', '1 word');
    await press(page, 'A link or QR code');
    const link = await valueOf(page, 'Link');
    expect(await (await field(page, 'Where is')).evaluate((input) => input.checkVisibility())).toBe(false);
    await expectText(page, '.output', /opens only on this computer/);
    await press(await world.open(link), 'Instructions');
  });

  it.each(['Microsoft Teams', 'Canvas, without SCORM'])(
    'gives pupils of %s their instructions, in their language',
    async (place) => {
      const page = await openBuilder();
      await paste(page, 'sol', '1 word');
      await (await field(page, 'Language of the buttons')).select('es');
      await press(page, place);
      expect(await valueOf(page, 'Instructions for pupils')).toMatch(/Descarga el archivo/);
    },
  );

  it('reads a dropped folder, puts a picture on the row that it is dropped on, and makes rows of pasted lines', async () => {
    const page = await openBuilder();
    mkdirSync(`${world.site.folder}/unit/photos`, { recursive: true });
    onDisk('unit/words.txt', 'otter\nheron');
    onDisk('unit/.DS_Store', '\0');
    onDisk('unit/photos/Otter (1).png', await photo(page, 1));
    await dragOnto(page, '#paste', `${world.site.folder}/unit`);
    await expectText(page, '.status', /^2 rows were read. 1 file was placed. Undo$/);
    await dragOnto(page, '#clue-1', onDisk('IMG_0042.png', await photo(page, 2)));
    await eventually(async () => expect(await page.$$('.thumb img')).toHaveLength(2));
    await page.$eval('#answer-0', (cell) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', 'vole\tsmall\r\nswan\twhite\r\n');
      cell.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    });
    await expectTable(page, ['otter//', 'vole/small/', 'swan/white/', 'heron//']);
  });

  it('shrinks 220 photos to fit, keeps them through a reload, and exports them', async () => {
    const page = await openBuilder();
    const words = Array.from(
      { length: 220 },
      (_, at) => `w${String.fromCharCode(97 + (at % 26), 97 + at / 26)}`,
    );
    const files = [];
    for (const [at, word] of words.entries()) files.push(onDisk(`${word}.jpg`, await photo(page, at)));
    await paste(page, words.join('\n'), '220 words');
    await dropFiles(page, ...files);
    await page.waitForFunction(() => /made smaller/.test(document.querySelector('.status').textContent), {
      timeout: 70_000,
    });
    await page.reload();
    await expectText(page, '.size', /^[2-4](\.\d)? of 5 MB/);
    await press(page, 'A file');
    const again = await openBuilder();
    await dropFiles(again, await page.download('Download the HTML file'));
    await expectText(again, '.step', /220 words ready/);
    expect([await textOf(again, '.size'), await page.$('.tray')]).toEqual([
      await textOf(page, '.size'),
      null,
    ]);
  });

  it('records her voice as WAV, which plays everywhere', async () => {
    const page = await world.open(world.site.url('builder.html'));
    await paste(page, 'cat', '1 word');
    await page.click('.voice');
    await expectText(page, '.voice', '■');
    // The length of the recording, in which the fake microphone beeps.
    await pause(1500);
    await page.click('.voice');
    await find(page, '[aria-label="Play the recording of row 1"]');
    await eventually(async () =>
      expect(await page.$eval('fill-blanks', (game) => game.getAttribute('phrases'))).toContain(
        'data:audio/wav;base64,UklGR',
      ),
    );
  });

  it('gives code that plays in a frame like that of Google Sites', async () => {
    const { site } = world;
    const page = await openBuilder();
    await paste(page, 'ab - two letters', '1 word');
    await press(page, 'A link or QR code', 'I have no web space');
    await page.evaluate(
      () => void (navigator.clipboard.writeText = async (text) => void (window.copied = text)),
    );
    await press(page, 'Copy the game’s code');
    // Published sites have this sandbox, and the code reaches their inner frame as text.
    const sandbox =
      'allow-scripts allow-popups allow-forms allow-same-origin allow-popups-to-escape-sandbox allow-downloads';
    site.write(
      'inner.html',
      '<script>onmessage = ({ data }) => (document.write(data), document.close())</script>',
    );
    const frame = `<iframe sandbox="${sandbox}" scrolling="no" width="800" height="500" src="${site.url('inner.html', 1)}"></iframe>`;
    const published = await world.open(site.url(site.write('sites.html', frame)));
    await published.evaluate(
      (code) => frames[0].postMessage(code, '*'),
      await page.evaluate(() => window.copied),
    );
    const game = published.frames()[1];
    await press(game, 'Play', 'Play without a name', 'A');
    expect(await wallOf(game)).toBe('A_');
  });

  it.each([
    ['ar', 'rtl', 'مستبعد: يكرر الصف'],
    ['de-AT', 'ltr', 'Ausgelassen: Sie wiederholt Zeile 1.'],
  ])('follows a browser in %s, down to a row’s message, and fits a phone', async (lang, dir, message) => {
    const page = await world.open(undefined, { width: 320, height: 700 });
    await page.evaluateOnNewDocument(
      (lang) => Object.defineProperty(navigator, 'languages', { value: ['xx', lang] }),
      lang,
    );
    await page.goto(world.site.file('builder.html'));
    await (await find(page, '#paste')).type('cat\ncat');
    await expectText(page, '#problem-1', message);
    for (const tab of [...(await page.$$('.tab'))].reverse()) {
      await tab.click();
      const root = await page.$eval('html', (html) => [html.lang, html.dir, html.scrollWidth]);
      expect([root, await axeViolations(page)]).toEqual([[lang, dir, 320], []]);
    }
  });

  it('keeps the language that she picks, and exports a regional one with its translation', async () => {
    const page = await openBuilder();
    await paste(page, 'sol', '1 word');
    await (await field(page, 'This page in')).select('pt');
    await (await field(page, 'Idioma das palavras')).select('pt-BR');
    await (await field(page, 'Idioma dos botões')).select('pt');
    await page.reload();
    await press(page, 'Um arquivo');
    const game = await world.open(`file://${await page.download('Baixar o arquivo HTML')}`);
    await press(game, 'Jogar');
    expect([
      await valueOf(page, 'Idioma das palavras'),
      await game.$eval('html', ({ lang }) => lang),
    ]).toEqual(['pt-BR', 'pt-BR']);
  });
});
