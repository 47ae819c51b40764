import { describe, expect, it } from 'vitest';
import { MACHINES } from '../../scripts/games.js';
import { importSource } from '../../scripts/source.js';
import { eventually, find, useChromium } from './chromium.js';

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

async function expectLegibleFits(inspector) {
  const buttons = await inspector.$$('>>> .machine');
  expect(buttons.length).toBeGreaterThan(3);
  for (const button of buttons) {
    await button.click();
    await eventually(async () => expect(await button.evaluate((one) => one.ariaPressed)).toBe('true'));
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

it('Fit has a legible view of each state in which any machine can rest', async () => {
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
    // One of its guards always passes, so no snapshot is in it.
    const isPassedThrough = ({ id }) => id === 'blanks.playing.word.judging';
    for (const leaf of states.filter((state) => !state.children.length && !isPassedThrough(state))) {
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
