import { mkdtempSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, vi } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { readText } from '../../scripts/project.js';
import { TEST_FLAGS } from './flags.js';
import { press } from './press.js';
import { openSite } from './site.js';

export { press };

export const eventually = (check) => vi.waitFor(check, { timeout: 15_000, interval: 50 });

/** Gives a test file a browser and a site. Each page has its own storage, and must end with no error. */
export function useChromium(flags = []) {
  const world = {};
  let opened = [];
  beforeAll(
    async () =>
      ([world.browser, world.site] = await Promise.all([
        launchChromium({ args: [...TEST_FLAGS, ...flags] }),
        openSite(),
      ])),
  );
  afterAll(() => Promise.all([world.browser?.close(), world.site?.close()]));
  afterEach(async () => {
    const pages = opened;
    opened = [];
    for (const page of pages) await page.browserContext().close();
    expect(pages.flatMap(({ errors }) => errors)).toEqual([]);
  });

  world.open = async (url, viewport = { width: 1280, height: 900 }) => {
    const downloadPath = mkdtempSync(join(world.site.folder, 'downloads-'));
    const context = await world.browser.createBrowserContext({
      downloadBehavior: { policy: 'allow', downloadPath },
    });
    const page = Object.assign(await context.newPage(), { errors: [], requests: [] });
    opened.push(page);
    page.on('pageerror', ({ message }) => page.errors.push(message));
    page.on('request', (request) => /^(data|blob):/.test(request.url()) || page.requests.push(request.url()));
    /** Presses a button, and gives the path of the file that it downloads. */
    page.download = async (name) => {
      const before = readdirSync(downloadPath);
      await press(page, name);
      const isNew = (file) => !before.includes(file) && /\.(zip|html|js|json|svg|txt|csv|xlsx)$/.test(file);
      return eventually(() => {
        const path = join(downloadPath, readdirSync(downloadPath).find(isNew));
        // Chromium holds the name with an empty file, and then moves the whole download over it.
        expect(statSync(path).size).toBeGreaterThan(0);
        return path;
      });
    };
    await page.setViewport(viewport);
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    if (url) await page.goto(url);
    return page;
  };
  return world;
}

/** Waits for an element. Puppeteer's own waiting misses changes inside a shadow root. */
export const find = (frame, selector) =>
  eventually(async () => (await frame.$(selector)) ?? Promise.reject(new Error(`There is no ${selector}`)));

export const textOf = (frame, selector) =>
  find(frame, selector).then((element) =>
    element.evaluate(({ textContent }) => textContent.replace(/\s+/g, ' ').trim()),
  );

export const wallOf = (frame) =>
  frame.$$eval('>>> [part=tile]', (tiles) => tiles.map(({ textContent }) => textContent || '_').join(''));

export async function axeViolations(page) {
  await page.evaluate(readText('node_modules/axe-core/axe.min.js'));
  const { violations } = await page.evaluate(() => axe.run({ preload: false }));
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

export const bytesOf = (path) => new Uint8Array(readFileSync(path));
