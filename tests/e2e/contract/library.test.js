import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { eventually } from '../chromium.js';
import { openSite } from '../site.js';
import { BROWSERS, LAUNCHERS } from './browsers.js';

function enter(selector, text) {
  Object.assign(document.querySelector(selector), { value: text }).dispatchEvent(new Event('input'));
}

function dropMedia() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 900, height: 600 });
  canvas.getContext('2d').fillRect(0, 0, 300, 300);
  canvas.toBlob((picture) => {
    const files = new DataTransfer();
    files.items.add(new File([picture], 'Cat (1).png', { type: 'image/png' }));
    Object.assign(document.querySelector('input[multiple]'), { files: files.files }).dispatchEvent(
      new Event('change'),
    );
  });
}

const shown = () => ({
  words: [...document.querySelectorAll('.word textarea')].map(({ value }) => value),
  pictures: [...document.querySelectorAll('.thumb img')].map(({ naturalWidth }) => naturalWidth),
});

describe.each(BROWSERS)('in %s, the library', (name) => {
  let browser, site;
  beforeAll(async () => ([browser, site] = await Promise.all([LAUNCHERS[name](), openSite()])));
  afterAll(() => Promise.all([browser?.close(), site?.close()]));
  const expectShown = (words, pictures) =>
    eventually(async () => expect(await browser.evaluate(shown)).toEqual({ words, pictures }));

  it.each(['url', 'file'])(
    'keeps words and pictures through a reload and two tabs, from a %s',
    async (kind) => {
      const address = site[kind]('builder.html');
      await browser.goto(address);
      await eventually(() => browser.evaluate(enter, '#paste', 'cat\ndog'));
      // WebKit's driver only has private sessions, and the builder says so before she starts.
      expect(await browser.evaluate(() => document.querySelector('.warnings').textContent)).toMatch(
        name === 'webkit' ? /private window/ : /^$/,
      );
      await browser.evaluate(dropMedia);
      await expectShown(['cat', 'dog'], [480]);
      await browser.goto(address);
      await expectShown(['cat', 'dog'], [480]);

      const older = await browser.currentTab();
      await browser.newTab();
      await browser.goto(address);
      await expectShown(['cat', 'dog'], [480]);
      await browser.evaluate(enter, '#paste', 'owl');
      await expectShown(['cat', 'dog', 'owl'], [480]);
      await browser.useTab(older);
      await browser.evaluate(enter, '#answer-1', 'fox');
      await browser.goto(address);
      await expectShown(['cat', 'fox', 'owl'], [480]);
    },
  );
});
