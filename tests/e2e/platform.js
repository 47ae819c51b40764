import { unzipSync } from 'fflate';
import { expect } from 'vitest';
import { readText } from '../../scripts/project.js';
import { interactionsIn, strictPlatform } from '../strict-scorm.js';
import { find, textOf } from './chromium.js';

let packages = 0;

/** Opens a package in Moodle's frame, under a platform that holds `stored`. It waits for `ready` to show. */
export async function launch(world, zip, stored = {}, kind = 'moodle', ready = '>>> .bar') {
  const { site } = world;
  const content = site.write(`package-${packages++}.html`, unzipSync(zip)['index.html']);
  const host = `<!doctype html><script>${readText('node_modules/scorm-again/dist/scorm12.js')}</script>
    <script>var platform = (${strictPlatform})(Scorm12API, ${JSON.stringify(stored)}, '${kind}');
      ${kind === 'edx' ? 'setTimeout(() => (window.API = platform.API), 1500)' : 'var API = platform.API'}</script>
    <iframe src="${content}" width="650" height="666" style="border: 0"></iframe>`;
  const page = await world.open(site.url(site.write(`platform-${packages}.html`, host)));
  const frame = page.frames()[1];
  await find(frame, ready);
  return {
    frame,
    notice: () => textOf(frame, '>>> .notices'),
    banner: () => textOf(frame, '>>> [part=practice]'),
    percent: () => textOf(frame, '>>> [part=percent]'),
    async leave() {
      await page.$eval(
        'iframe',
        (iframe) => new Promise((onload) => Object.assign(iframe, { onload, src: 'about:blank' })),
      );
      const { stored, faults, calls, keys } = await page.evaluate(() => ({
        ...platform,
        keys: Object.keys(localStorage),
      }));
      // Only a class page keeps a copy in the browser.
      const others = keys.filter((key) => !key.startsWith('classroom-games:attempt:'));
      expect([faults, others, calls.filter(([name]) => name === 'LMSFinish').length]).toEqual([[], [], 1]);
      return stored;
    },
  };
}

export const summary = (stored) => [
  stored['cmi.core.lesson_status'],
  stored['cmi.core.score.raw'],
  ...interactionsIn(stored),
];
