// A term on a class page, as a child meets it in a browser.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { buildHtml, playerUrl } from '../../dist/esm/publish.js';
import { readResults } from '../../dist/esm/results.js';
import { listen } from '../../scripts/serve.js';
import { daysLater, sampleTerm } from '../../scripts/sample-term.js';
import { axeViolations, eventually, find, press, textOf, useChromium } from './chromium.js';
import { arrive, learn, openTask, setClock, tasksOf, writeTest } from './class-page.js';

const world = useChromium();
const PHONE = { width: 360, height: 640, isMobile: true, hasTouch: true };
const TERM = { ...sampleTerm({ words: 2 }), handIn: 'https://forms.example/f?code={code}&name={player}' };
const overflow = (frame) =>
  frame.$eval('class-page >>> .body', (body) => body.scrollWidth - body.clientWidth);

it('a term plays from a file on a phone, week after week, with no request', async () => {
  const url = world.site.file(world.site.write('term.html', await buildHtml(TERM)));
  const page = await world.open(undefined, PHONE);
  await setClock(page, daysLater(0));
  await page.goto(url);
  await find(page, '>>> input');
  expect(await axeViolations(page)).toEqual([]);
  await arrive(page, 'Sam <b>', 'Blue');
  expect([await textOf(page, '>>> h1'), await tasksOf(page)]).toEqual([
    'Spring spellings Hello, Sam <b>!',
    ['Learn Week 1 ★ 0 / 6'],
  ]);
  await openTask(page, 'Learn');
  await learn(page, TERM, 6);
  await press(page, 'Back to my page');

  await setClock(page, daysLater(4));
  await page.reload();
  // One press, and her first letter goes in.
  await openTask(page, 'Test');
  const [missed] = await writeTest(page, TERM, [0]);
  expect(await axeViolations(page)).toEqual([]);
  await press(page, 'Back to my page');
  expect(await tasksOf(page)).toEqual([
    'Learn Week 1 ★ 5 / 6 Done',
    'Test Week 1 50% Done',
    'Today’s words Words to practise: 2',
  ]);

  await setClock(page, daysLater(77));
  await page.reload();
  await openTask(page, 'Today');
  expect((await learn(page, TERM, 2))[0]).toBe(missed);
  await press(page, 'Back to my page');
  expect([await tasksOf(page), (await page.$$('>>> summary')).length]).toEqual([
    ['Learn Week 12 ★ 0 / 6'],
    11,
  ]);
  await (await page.$$('>>> summary')).at(-1).click();
  await eventually(async () => expect((await tasksOf(page))[1]).toBe('Learn Week 1 ★ 6 / 6 Done'));
  expect([await axeViolations(page), await overflow(page)]).toEqual([[], 0]);

  await press(page, 'Hand in');
  const link = new URL(await page.$eval('>>> a', ({ href }) => href));
  const { results, problems } = readResults(link.searchParams.get('code'));
  expect([results.map(({ kind, percent, player }) => `${player} ${kind} ${percent}`), problems]).toEqual([
    ['Sam <b> test 50', 'Sam <b> learn 100'],
    [],
  ]);
  expect([await axeViolations(page), await overflow(page)]).toEqual([[], 0]);
  const saved = await page.download('Save as a file');
  expect(readFileSync(saved, 'utf8').trim()).toBe(link.searchParams.get('code'));
  await press(page, 'Yes, I sent it', 'Back to my page');
  expect([await textOf(page, '>>> .notes'), [...new Set(page.requests)]]).toEqual(['', [url]]);

  const elsewhere = await world.open();
  await setClock(elsewhere, daysLater(77));
  await elsewhere.goto(url);
  await press(elsewhere, 'I have a code');
  await (await find(elsewhere, '>>> [type=file]')).uploadFile(saved);
  await find(elsewhere, '>>> .menu');
  expect([
    await textOf(elsewhere, '>>> h1'),
    await textOf(elsewhere, '>>> details:last-child small'),
  ]).toEqual(['Spring spellings Hello, Sam <b>!', 'Done: 2 of 2']);
});

describe('a frame that forgets', () => {
  const SITES =
    'allow-scripts allow-popups allow-forms allow-same-origin allow-popups-to-escape-sandbox allow-downloads';

  it.each([SITES, 'allow-scripts'])('says so, and her code brings her stars back (%s)', async (sandbox) => {
    const html = await buildHtml(TERM);
    const page = await world.open();
    page.on('dialog', (dialog) => dialog.accept());
    await setClock(page, daysLater(0));
    const servers = [];
    /** Each visit has a frame at a new origin. */
    async function visit() {
      servers.push(await listen((_, response) => response.setHeader('content-type', 'text/html').end(html)));
      const frame = `<iframe src="${servers.at(-1).origin}" sandbox="${sandbox}" width="700" height="666"></iframe>`;
      await page.goto(world.site.url(world.site.write('site.html', frame)));
      return page.frames()[1];
    }
    try {
      let frame = await visit();
      await arrive(frame, 'Sam', 'Red');
      expect(await textOf(frame, '>>> .warning')).toContain('This page may forget your work');
      await openTask(frame, 'Learn');
      await learn(frame, TERM, 6);
      const last = await textOf(frame, 'fill-blanks >>> .game');
      expect(last).toContain('Keep your code');
      expect(last).not.toMatch(/saved|tomorrow|come back/i);
      await press(frame, 'My code');
      const code = await textOf(frame, '>>> code');

      frame = await visit();
      await press(frame, 'I have a code');
      await (await find(frame, '>>> textarea')).evaluate((field, code) => (field.value = code), code);
      await press(frame, 'Use this code');
      expect(await tasksOf(frame)).toEqual(['Learn Week 1 ★ 6 / 6 Done']);
    } finally {
      for (const server of servers) server.close();
    }
  });
});

describe('a link', () => {
  const words = (answer, more) => JSON.stringify([{ answer, clue: 'Un mot', ...more }]);
  const pageWith = (more) => ({
    title: 'Tout',
    activities: [
      {
        game: 'fill-blanks',
        title: 'Mots',
        attributes: { phrases: words('été', more), lang: 'fr', spell: '' },
      },
      {
        game: 'wheel-of-fortune',
        title: 'Roue',
        attributes: { phrases: words('mer'), lang: 'fr', teams: 'A, B' },
      },
      { game: 'rock-paper-scissors', title: 'Pierre', attributes: { lang: 'fr' } },
    ],
  });

  it('plays all three games in the page’s language, and asks for each script once', async () => {
    const page = await world.open(await playerUrl(world.site.url(''), pageWith()));
    await arrive(page, 'Léa');
    await openTask(page, 'Jouer Mots');
    await press(page, 'É', 'T', 'É', 'Vérifier');
    await press(page, 'Retour à ma page');
    await openTask(page, 'Jouer Roue');
    await press(page, 'Ma page');
    await openTask(page, 'Jouer Pierre');
    await page.evaluate(
      () => void (window.ended = new Promise((done) => addEventListener('game-end', done))),
    );
    await press(page, 'Pierre');
    await page.evaluate(() => window.ended.then(() => {}));
    await press(page, 'Ma page');
    await eventually(async () =>
      expect(await tasksOf(page)).toEqual(['Jouer Mots 100 % Fait', 'Jouer Roue', 'Jouer Pierre Fait']),
    );
    expect([await page.title(), page.requests.length]).toEqual(['Tout', new Set(page.requests).size]);
  });

  it('asks before a game’s picture comes from another site', async () => {
    const image = world.site.url('none.png', 1);
    const page = await world.open(await playerUrl(world.site.url(''), pageWith({ image })));
    await arrive(page, 'Léa');
    await (await find(page, '>>> .task')).click();
    await (await find(page, 'class-page > section button:last-child')).click();
    await find(page, 'fill-blanks >>> [part=tile]');
    expect(page.requests).not.toContain(image);
  });
});
