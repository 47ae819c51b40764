import { build } from 'esbuild';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { GAMES } from '../../scripts/games.js';
import { ROOT } from '../../scripts/project.js';
import { axeViolations, eventually, find, press, textOf, useChromium } from './chromium.js';
import { arrive, tasksOf } from './class-page.js';

const world = useChromium();
const pageOf = (body) =>
  world.site.url(world.site.write('page.html', `<!doctype html><body style="margin: 0">${body}`));

describe('the site', () => {
  it.each([
    ['index.html', 320],
    ['index.html', 1280],
    ['inspector.html', 320],
    ['inspector.html', 1280],
  ])('%s fits %i px, passes axe and asks only its own host', async (name, width) => {
    const page = await world.open(world.site.url(name), { width, height: 900 });
    await press(page, 'Spin');
    await (name === 'inspector.html' ? find(page, '>>> [part~=active]') : press(page, 'Rock'));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    expect(await axeViolations(page)).toEqual([]);
    expect(page.requests.filter((url) => !url.startsWith(world.site.url('')))).toEqual([]);
  });

  it('has a snippet for each game, which plays', async () => {
    const page = await world.open(world.site.url('index.html'));
    const snippets = await page.$$eval('pre', (blocks) => blocks.map(({ textContent }) => textContent));
    for (const [at, tag] of GAMES.entries()) {
      await page.goto(pageOf(snippets[at]));
      await find(page, `${tag} >>> .bar`);
    }
  });

  it('puts a way to play onto its game and into its snippet, and says which snippet was copied last', async () => {
    const page = await world.open(world.site.url('index.html'));
    for (const way of await page.$$('.ways input')) {
      await way.click();
      await eventually(async () => expect(await page.$$('>>> .bar')).toHaveLength(3));
    }
    await press(page, 'Team quiz.', 'Reject', 'Copy the wheel snippet', 'Copy the blanks snippet');
    expect(await textOf(page, 'pre')).toContain('<wheel-of-fortune teams="Owls,Foxes"');
    await eventually(async () =>
      expect(
        await page.$$eval('[data-copy] + *', (all) => all.map(({ textContent }) => !!textContent)),
      ).toEqual([false, true, false]),
    );
  });

  it('keeps the ways to play over a reload', async () => {
    const page = await world.open(world.site.url('index.html'));
    await press(page, 'Scramble.', 'Energy.');
    await page.reload();
    await press(page, 'Coal');
    expect(await page.$$eval(':checked + * b', (all) => all.map(({ textContent }) => textContent))).toEqual([
      'Alone.',
      'Scramble.',
      'Energy.',
    ]);
    expect(await page.$eval('fill-blanks', ({ scramble }) => scramble)).toBe(true);
  });

  it.each([
    [360, 640],
    [1366, 650],
  ])('has three first steps on the first screen of %i × %i', async (width, height) => {
    const page = await world.open(world.site.url('index.html'), { width, height });
    const steps = await page.$$('.path .button');
    expect(await Promise.all(steps.map((step) => step.isIntersectingViewport({ threshold: 1 })))).toEqual([
      true,
      true,
      true,
    ]);
  });

  it('has a class page whose third week is this one', async () => {
    const page = await world.open(world.site.url('index.html'));
    const frame = await page.waitForFrame((one) => one.url().includes('play.html#'));
    await arrive(frame, 'Ada', 'Herons');
    expect([
      await textOf(frame, '>>> section h2'),
      await tasksOf(frame),
      (await frame.$$('>>> summary')).length,
    ]).toEqual(['This week Done: 0 of 2', ['Learn Silent w ★ 0 / 9', 'Test Silent w'], 2]);
  });

  it('has a manual that fits a phone, and whose links and pictures all lead somewhere', async () => {
    const page = await world.open(undefined, { width: 360, height: 640 });
    const names = readdirSync(join(world.site.folder, 'manual')).filter((name) => name.endsWith('.html'));
    const [links, targets] = [new Set(), new Set()];
    for (const url of ['index.html', ...names.map((name) => `manual/${name}`)].map((name) =>
      world.site.url(name),
    )) {
      await page.goto(url);
      expect([url, await page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([url, 360]);
      for (const id of await page.$$eval('[id]', (all) => all.map(({ id }) => id)))
        targets.add(`${url}#${id}`);
      for (const link of await page.$$eval('a:not([data-open]), img', (all) =>
        all.map(({ href, src }) => href ?? src),
      ))
        if (link.startsWith(world.site.url(''))) links.add(decodeURI(link));
    }
    const exists = (link) =>
      link.includes('#')
        ? targets.has(link)
        : existsSync(join(world.site.folder, link.slice(world.site.url('').length)));
    expect([links.size > 50, [...links].filter((link) => !exists(link))]).toEqual([true, []]);
  });

  it('shows a game, its chart and its controls together on a laptop', async () => {
    const page = await world.open(world.site.url('inspector.html'), { width: 1366, height: 650 });
    await find(page, '>>> [part~=active]');
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(650);
    for (const selector of ['[part=keyboard]', '[part=chart]', '.travel', '[part=log]'])
      expect(await (await page.$(`>>> ${selector}`)).isIntersectingViewport({ threshold: 1 })).toBe(true);
  });

  it('has a sample master list', async () => {
    const page = await world.open(
      pageOf(
        '<script src="fill-blanks.js"></script><fill-blanks src="lists/Master.txt" player="Ada" autostart>',
      ),
    );
    expect(await textOf(page, '>>> .categories')).toMatch(/^(animals|fruits|countries){3}$/i);
  });
});

it('a projector is filled, without scrolling, by a six-team match', async () => {
  const tag = '<wheel-of-fortune teams="A, B, C, D, E, F" phrases="The water cycle" style="width: 400px">';
  const page = await world.open(pageOf(`<script src="wheel-of-fortune.js"></script>${tag}`), {
    width: 1920,
    height: 1080,
  });
  await press(page, 'Full screen');
  const sizeOf = (selector) =>
    page.$eval(`>>> ${selector}`, ({ scrollWidth, scrollHeight }) => [scrollWidth, scrollHeight]);
  await eventually(async () => expect(await sizeOf('.frame')).toEqual([1920, 1080]));
  expect((await sizeOf('[part=tile]'))[1]).toBeGreaterThan(100);
  expect((await sizeOf('[part=wheel]'))[1]).toBeGreaterThan(500);
});

it('@statelyai/inspect plugs into the inspect property', async () => {
  const contents = `
    import { createInspector } from '@statelyai/inspect';
    window.sent = [];
    const { inspect } = createInspector({ send: (event) => sent.push(event) });
    document.querySelector('rock-paper-scissors').inspect = inspect;`;
  const { outputFiles } = await build({ stdin: { contents, resolveDir: ROOT }, bundle: true, write: false });
  const script = world.site.write('stately.js', outputFiles[0].text);
  const page = await world.open(
    pageOf(
      `<script src="classroom-games.js"></script><rock-paper-scissors></rock-paper-scissors><script src="${script}"></script>`,
    ),
  );
  await press(page, 'Rock');
  await eventually(async () =>
    expect(await page.evaluate(() => window.sent.map(({ type, event }) => event?.type ?? type))).toEqual(
      expect.arrayContaining(['@xstate.actor', 'THROW']),
    ),
  );
});
