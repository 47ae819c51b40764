import { setTimeout as pause } from 'node:timers/promises';
import { readText } from '../../scripts/project.js';
import { listOf, median, report } from './figures.js';

/** Types a text into a field, and gives the time until the page has shown `expected`. */
async function enter(selector, text, expected) {
  const began = performance.now();
  Object.assign(document.querySelector(selector), { value: text }).dispatchEvent(
    new Event('input', { bubbles: true }),
  );
  do await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  while (!document.querySelector('main').textContent.includes(expected));
  return performance.now() - began;
}

export async function builder(laptop) {
  console.log('The builder: pasting a list, and then typing a letter in its table, median of 9');
  for (const size of [50, 5000]) {
    await laptop.visit(readText('dist/site/builder.html'), async (page) => {
      await page.waitForSelector('#paste');
      const ready = `${size.toLocaleString('en')} words ready`;
      const pasting = await page.evaluate(enter, '#paste', listOf(size), ready);
      await pause(3000);
      const typing = [];
      for (let letters = 1; letters <= 9; letters++)
        typing.push(await page.evaluate(enter, '[aria-label="Word, row 1"]', 'a'.repeat(letters), ready));
      report(
        `${size.toLocaleString('en')} rows`,
        `paste ${pasting.toFixed(0)} ms, letter ${median(typing).toFixed(0)} ms`,
      );
    });
  }
}
