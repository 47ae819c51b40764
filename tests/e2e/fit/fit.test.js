import { describe, expect, it } from 'vitest';
import { buildHtml } from '../../../dist/esm/publish.js';
import { eventually, find, press, useChromium } from '../chromium.js';
import { IS_EXHAUSTIVE } from '../exhaustive.js';
import { faultsOnScreen } from './faults.js';
import { pairsAt, wholeMatrix, WINDOWS } from './matrix.js';
import { LANGUAGES, pageOf, WALKS } from './states.js';

const world = useChromium();
const open = (html, viewport) => world.open(world.site.url(world.site.write('fit.html', html)), viewport);
const boxOf = async (frame, selector) => (await find(frame, selector)).boundingBox();
const speak = (page, lang) =>
  page.$eval('#game', (game, lang) => new Promise((done) => setTimeout(done, 0, (game.uiLang = lang))), lang);

describe('a game fits its window', () => {
  it.each(
    Object.keys(WALKS).flatMap((name) => [
      [name, 'off'],
      [name, 'on'],
    ]),
  )(
    'in each state of %s, with easier reading %s, at each size and in each language',
    { timeout: 120_000 },
    async (name, reading) => {
      const page = await open(pageOf(WALKS[name]));
      if (reading === 'on') await press(page, 'Easier reading');
      const faults = [];
      const firstTurn = Object.keys(WALKS).indexOf(name);
      let looks = 0;
      await WALKS[name][2](page, async (state) => {
        const cases = (IS_EXHAUSTIVE ? wholeMatrix : pairsAt)(firstTurn + looks++);
        expect(cases.map(([window]) => window)).toEqual(Object.keys(WINDOWS));
        expect(new Set(cases.flatMap(([, languages]) => languages))).toEqual(new Set(LANGUAGES));
        for (const [window, languages] of cases) {
          const [width, height] = WINDOWS[window];
          await page.setViewport({ width, height });
          for (const lang of languages) {
            await speak(page, lang);
            for (const fault of await page.evaluate(faultsOnScreen))
              faults.push(`${state}, ${window}, ${lang}: ${fault}`);
          }
        }
        await speak(page, 'en');
      });
      expect(looks).toBeGreaterThan(0);
      expect(faults).toEqual([]);
    },
  );

  it.each(['display: block', 'display: grid'])(
    'fills a height that the page gives it, with %s',
    async (display) => {
      const page = await open(`${pageOf(WALKS.wheel)}<style>#game { ${display} }</style>`);
      for (const height of [340, 450, 850]) {
        await page.$eval('#game', ({ style }, height) => (style.height = `${height}px`), height);
        expect((await boxOf(page, '>>> .game')).height).toBe(height);
        expect(await page.evaluate(faultsOnScreen)).not.toContainEqual(expect.stringContaining('overflows'));
      }
    },
  );

  it('keeps its width in a parent that shrinks to fit, also where a size container has none of its own', async () => {
    const page = await open(`${pageOf(WALKS.wheel)}<style>body { float: left }</style>`);
    // As in Safari 16.4.
    await (
      await find(page, '>>> .frame')
    ).evaluate(({ style }) => (style.containIntrinsicInlineSize = 'none'));
    expect((await boxOf(page, '>>> .frame')).width).toBe(640);
  });

  it('keeps a published game to what can be seen of a frame that is taller than the phone', async () => {
    const game = world.site.write(
      'tall.html',
      await buildHtml({ game: 'wheel-of-fortune', title: 'Rivers' }),
    );
    const html = `<!doctype html><body style="margin: 0; padding-top: 200px"><iframe src="${game}" width="100%" height="666" style="border: 0"></iframe>`;
    const page = await open(html, { width: 740, height: 360 });
    const frame = await (await page.$('iframe')).contentFrame();
    expect((await boxOf(frame, '>>> .game')).height).toBe(300);
    await page.setViewport({ width: 375, height: 600 });
    await eventually(async () => expect((await boxOf(frame, '>>> .game')).height).toBe(540));
  });

  it('gives the wheel the stage while it spins on a phone, and leaves the keys where they are', async () => {
    const page = await open(pageOf(WALKS.wheel), { width: 320, height: 568 });
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'no-preference' }]);
    const boxes = () => Promise.all(['>>> .wheel', '>>> .keyboard'].map((selector) => boxOf(page, selector)));
    const [resting, keys] = await boxes();
    await press(page, 'Spin');
    const [spinning, keysThen] = await boxes();
    expect([resting.width < 100, spinning.width > 200, keysThen]).toEqual([true, true, keys]);
  });
});
