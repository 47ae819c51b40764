import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { buildScorm } from '../../dist/esm/publish.js';
import { MACHINES } from '../../scripts/games.js';
import { ROOT } from '../../scripts/project.js';
import { importSource } from '../../scripts/source.js';
import { axeViolations, eventually, find, press, textOf, useChromium, wallOf } from './chromium.js';
import { codeBlocks } from './docs.js';

const world = useChromium();
const WINDOWS = [
  { width: 1080, height: 700 },
  { width: 1440, height: 800 },
];
const LEGIBLE_PX = 11;

/** The size of the smallest text on screen, and how many texts are cut off. */
const measure = (chart) => {
  const view = chart.getBoundingClientRect();
  const texts = [...chart.querySelectorAll('text')];
  const isCut = ({ left, right, top, bottom }) =>
    left < view.left || right > view.right || top < view.top || bottom > view.bottom;
  return {
    px: Math.min(...texts.map((text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a)),
    cut: texts.filter((text) => isCut(text.getBoundingClientRect())).length,
    active: chart.querySelectorAll('.active.atomic').length,
  };
};

async function choose(button) {
  await button.click();
  await eventually(async () => expect(await button.evaluate((one) => one.ariaPressed)).toBe('true'));
}

async function expectLegibleFits(inspector) {
  await find(inspector, '>>> [title^="session:"]');
  const buttons = await inspector.$$('>>> .machine');
  for (const button of buttons) {
    await choose(button);
    const title = await button.evaluate(({ title }) => title);
    const state = title.split(': ')[1];
    const drawn = () => find(inspector, `>>> [aria-busy=false][aria-label*="now in ${state}."]`);
    await drawn();
    await (await inspector.$('>>> button::-p-text(Fit)')).click();
    await eventually(async () => {
      const { px, ...rest } = await (await drawn()).evaluate(measure);
      expect([title, px >= LEGIBLE_PX, rest]).toEqual([title, true, { cut: 0, active: 1 }]);
    });
  }
}

async function openSection(name, viewport) {
  const page = await world.open(world.site.url('inspector.html'), viewport);
  await page.click(`[value=${name}]`);
  const inspector = await page.$(`.${name} game-inspector`);
  return { page, inspector, chart: await find(inspector, '>>> [part=chart]') };
}

describe.each(WINDOWS)('the inspector’s page, $width px wide', (viewport) => {
  it.each(['wheel', 'blanks', 'throws'])(
    'has %s beside its chart, and each machine is whole and legible after Fit',
    async (name) => {
      const { page, inspector, chart } = await openSection(name, viewport);
      for (const part of [
        await page.$(`.${name} > :first-child`),
        chart,
        await inspector.$('>>> [part=log]'),
      ])
        expect(await part.isIntersectingViewport({ threshold: 1 })).toBe(true);
      await expectLegibleFits(inspector);
    },
  );
});

it('Fit has a legible view of each state of every machine', async () => {
  const { definitionOf, descendantsOf, definitionIn, fitViews, layOut } = await importSource(
    'fit',
    ['internals', 'chart/folding', 'chart/layout', 'chart/views']
      .map((file) => `export * from './src/inspector/${file}.ts';`)
      .join('\n'),
    { descriptions: 'export default {};' },
  );
  const { chart } = await openSection('blanks', WINDOWS[0]);
  const room = await chart.boundingBox();
  const sizes = {};
  for (const machine of MACHINES) {
    const states = descendantsOf(definitionOf(machine).root);
    for (const leaf of states.filter(({ children }) => !children.length)) {
      const active = [leaf, ...states.filter((state) => descendantsOf(state).includes(leaf))].map(
        ({ id }) => id,
      );
      const { width, height } = await layOut(
        definitionIn(machine, fitViews(machine, { active, taken: [] }).at(-1)),
      );
      sizes[leaf.id] = 15 * Math.min(room.width / width, room.height / height);
    }
  }
  expect(Object.keys(sizes)).toContain('blanks.playing.word.guessing');
  expect(Object.entries(sizes).filter(([, px]) => px < LEGIBLE_PX)).toEqual([]);
});

describe('a class page', () => {
  const machinesOf = (page) => page.$$eval('>>> .machine', (all) => all.map(({ title }) => title));
  const stateIs = (inspector, state) => find(inspector, `>>> [part=chart][aria-label*="now in ${state}."]`);

  async function arrive(frame) {
    await (await find(frame, 'class-page >>> input')).type('Ada\n');
  }

  async function open(frame, title) {
    await (await find(frame, `class-page >>> button ::-p-text(${title})`)).click();
  }

  /** Runs the manual's program where the package is installed. */
  function debugFile() {
    const cwd = join(world.site.folder, 'debug');
    mkdirSync(join(cwd, 'node_modules'), { recursive: true });
    symlinkSync(ROOT, join(cwd, 'node_modules/classroom-games'), 'junction');
    const input = codeBlocks('docs/inspector.md', 'js').find((code) => code.includes('buildHtml'));
    execFileSync(process.execPath, ['--input-type=module'], { cwd, input });
    return world.site.file('debug/debug.html');
  }

  it('gets the inspector as the manual says, which follows its games and costs the child nothing', async () => {
    const page = await world.open(debugFile(), WINDOWS[0]);
    await stateIs(page, 'naming');
    expect(await textOf(page, '>>> .state-name')).toBe('naming She says who she is.');
    for (const selector of ['class-page', '>>> [part=chart]', '>>> [part=log]'])
      expect(await (await page.$(selector)).isIntersectingViewport({ threshold: 1 })).toBe(true);
    await arrive(page);
    await open(page, 'Week 1');
    await stateIs(page, 'playing.word.guessing');
    expect((await machinesOf(page)).slice(0, 4)).toEqual([
      'page: playing',
      'game: playing.word.guessing',
      'host: attached.running',
      'session: active.playing',
    ]);
    await press(page, 'O');
    await eventually(async () => expect(await wallOf(page)).toMatch(/^O_/));
    const everything = () => page.$eval('game-inspector', ({ shadowRoot }) => shadowRoot.innerHTML);
    for (const button of await page.$$('>>> .machine')) {
      await choose(button);
      expect(await everything()).not.toMatch(/\b(owl|otter)\b|not JSON/i);
    }

    const stored = () => page.evaluate(() => JSON.stringify(localStorage));
    const before = await stored();
    await press(page, 'Step back');
    await eventually(async () => expect(await wallOf(page)).toMatch(/^__/));
    await press(page, 'Z');
    await press(page, 'My page');
    await stateIs(page, 'menu');
    expect([await machinesOf(page), await stored()]).toEqual([['page: menu'], before]);
    expect(await textOf(page, '>>> [part=log]')).toMatch(/BACK playing → menu.*OPEN.*NAME/);
    await press(page, 'Show answers');
    await eventually(async () => expect(await everything()).toContain('otter'));
    await open(page, 'Week 1');
    await eventually(async () => expect(await wallOf(page)).toMatch(/^O_/));
    await find(page, '>>> [title="session: active.playing"]');
  });

  it('shows the platform’s machine too, in a zip', async () => {
    const activities = [{ game: 'rock-paper-scissors', title: 'Break', attributes: {} }];
    const files = unzipSync(await buildScorm({ title: 'Class 3', activities }));
    mkdirSync(join(world.site.folder, 'zip'));
    for (const [name, bytes] of Object.entries(files)) world.site.write(`zip/${name}`, bytes);
    const body = `<iframe id="sco" src="zip/index.html"></iframe><game-inspector for="sco"></game-inspector>`;
    const page = await world.open(
      world.site.url(world.site.write('zip.html', `${body}<script src="game-inspector.js"></script>`)),
    );
    await eventually(async () =>
      expect(await machinesOf(page)).toEqual(['page: naming', 'page/platform: absent']),
    );
  });

  it.each(WINDOWS)('is on the site in a frame, legible after Fit at $width px', async (viewport) => {
    const { page, inspector } = await openSection('class', viewport);
    const frame = await (await page.$('iframe')).contentFrame();
    await arrive(frame);
    await stateIs(inspector, 'menu');
    await open(frame, 'Learn the words');
    await expectLegibleFits(inspector);
    expect(await axeViolations(page)).toEqual([]);
    await page.$eval('iframe', ({ contentWindow }) => contentWindow.location.reload());
    await stateIs(inspector, 'menu');
  });
});
