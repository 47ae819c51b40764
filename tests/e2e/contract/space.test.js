import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { GAMES } from '../../../scripts/games.js';
import { eventually } from '../chromium.js';
import { openSite } from '../site.js';
import { BROWSERS, LAUNCHERS } from './browsers.js';

const WINDOWS = [
  [320, 400],
  [360, 740],
  [520, 900],
  [740, 330],
  [1024, 768],
  [1920, 1080],
];
const [game] = GAMES;
const PLACES = [
  ...GAMES.map((tag) => `<${tag}></${tag}>`),
  `<div data-classroom-game="${game}"></div>`,
  `<${game}><h2 slot="title">Animals</h2></${game}>`,
  `<${game} hidden></${game}>`,
  `<${game} style="height: 300px"></${game}>`,
  `<${game} style="display: block"></${game}>`,
  `<${game} style="max-width: 340px"></${game}>`,
  `<div style="display: flex"><${game}></${game}></div>`,
  `<div style="width: fit-content; font-size: 10px" dir="rtl"><${game}></${game}></div>`,
];

/** Each window is a frame, since WebKit's driver has one size. */
const framesOf = (name) =>
  WINDOWS.map(
    ([width, height]) =>
      `<iframe src="${name}" width="${width}" height="${height}" style="display: block"></iframe>`,
  ).join('');

const boxes = () =>
  Array.from(window, ({ document }) =>
    Array.from(document.querySelectorAll('section'), ({ offsetHeight, firstChild }) => {
      const { offsetWidth } = firstChild;
      return `${offsetWidth} × ${offsetHeight}`;
    }),
  );

function loadGames() {
  for (const { document } of Array.from(window))
    document.head.append(Object.assign(document.createElement('script'), { src: 'classroom-games.js' }));
}

const drawnGames = (tags) =>
  Array.from(window)
    .flatMap(({ document }) => [...document.querySelectorAll(tags)])
    .filter(({ shadowRoot }) => shadowRoot?.querySelector('.bar')).length;

describe.each(BROWSERS)('in %s, space.css', (name) => {
  let browser, site;
  beforeAll(async () => ([browser, site] = await Promise.all([LAUNCHERS[name](), openSite()])));
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  async function beforeAndAfter(head) {
    const sections = PLACES.map((html) => `<section>${html}</section>`).join('');
    const inner = site.write(`places-${head.length}.html`, `<!doctype html>${head}${sections}`);
    await browser.goto(site.url(site.write(`windows-${head.length}.html`, framesOf(inner))));
    const before = await browser.evaluate(boxes);
    await browser.evaluate(loadGames);
    await eventually(async () =>
      expect(await browser.evaluate(drawnGames, GAMES.join())).toBe(WINDOWS.length * PLACES.length),
    );
    return [before, await browser.evaluate(boxes)];
  }

  it('holds exactly the space that each game takes without it', async () => {
    const [, natural] = await beforeAndAfter('');
    const [before, after] = await beforeAndAfter('<link rel="stylesheet" href="space.css">');
    expect(after).toEqual(natural);
    // Firefox gives a size container no width in a parent that shrinks to fit, which is the last place.
    const held = (windows) => windows.map((places) => (name === 'firefox' ? places.slice(0, -1) : places));
    expect(held(before)).toEqual(held(natural));
  });
});
