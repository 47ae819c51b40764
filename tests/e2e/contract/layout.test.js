import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { faultsOnScreen } from '../fit/faults.js';
import { pageOf, WALKS } from '../fit/states.js';
import { openSite } from '../site.js';
import { BROWSERS, LAUNCHERS } from './browsers.js';

describe.each(BROWSERS)('in %s', (name) => {
  let browser, site;
  beforeAll(async () => ([browser, site] = await Promise.all([LAUNCHERS[name](), openSite()])));
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  it.each(['wheel', 'six teams', 'spelling', 'throws'])(
    '%s fits the space that it is given',
    async (walk) => {
      await browser.goto(site.url(site.write('layout.html', pageOf(WALKS[walk]))));
      const isReady = () => !!document.querySelector('#game').shadowRoot?.querySelector('.play');
      await vi.waitFor(async () => expect(await browser.evaluate(isReady)).toBe(true), 15_000);
      for (const size of ['320px; height: 568px', '740px; height: 330px', '650px; height: 450px']) {
        await browser.evaluate(
          (size) => void (document.querySelector('#game').style = `width: ${size}`),
          size,
        );
        // These two are about the window, which is not the game's space here.
        const faults = (await browser.evaluate(faultsOnScreen)).filter(
          (fault) => !/page scrolls|px tall/.test(fault),
        );
        expect({ size, faults }).toEqual({ size, faults: [] });
      }
    },
  );
});
