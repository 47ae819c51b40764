import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { inRoot } from '../../scripts/project.js';
import { listOf, percentile, report, under } from './figures.js';

/** The Event Timing API does not report a key that was quicker. */
const SHORTEST_MS = 16;
const WORDS = ['estuary', 'glacier', 'meander', 'cascade', 'channel'];
/** The milliseconds after each key of a word. The long ones let the page start its own work. */
const GAPS = [180, 120, 260, 150, 700, 200, 1100];

/** Pastes a list, and gives the time until the page has shown `expected`. */
async function paste(value, expected) {
  const began = performance.now();
  Object.assign(document.querySelector('#paste'), { value }).dispatchEvent(new Event('input'));
  do await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  while (!document.querySelector('main').textContent.includes(expected));
  return performance.now() - began;
}

function watchKeys(durationThreshold) {
  const times = (window.times = new Map());
  new PerformanceObserver((list) => {
    for (const { name, interactionId: id, duration } of list.getEntries())
      if (id && name !== 'keyup' && name.startsWith('key'))
        times.set(id, Math.max(duration, times.get(id) ?? 0));
  }).observe({ type: 'event', durationThreshold });
}

/** Types a word into each of five rows with real keys, which do not wait for the page. Gives each key's time. */
export async function keyTimes(page) {
  await page.evaluate(watchKeys, SHORTEST_MS);
  for (const [row, word] of WORDS.entries()) {
    await page.click(`#clue-${row}`, { count: 3 });
    await pause(700);
    const sent = [];
    for (const [at, letter] of [...word].entries()) {
      sent.push(page.keyboard.press(letter));
      await pause(GAPS[at]);
    }
    await Promise.all(sent);
  }
  const typed = await page.$$eval('.clue textarea', (cells) => cells.slice(0, 5).map(({ value }) => value));
  if (typed.join() !== WORDS.join())
    throw new Error(`The table shows ${typed}, which is not what was typed.`);
  const times = await page.evaluate(() => [...window.times.values()]);
  return Array.from(WORDS.join(''), (_, at) => times[at] ?? SHORTEST_MS);
}

export async function builder(laptop) {
  console.log('The builder: pasting a list, and then from each of 35 keys in its table to its paint');
  for (const size of [50, 5000])
    for (const root of [inRoot(), process.env.BESIDE].filter(Boolean))
      await laptop.visit(readFileSync(resolve(root, 'dist/site/builder.html')), async (page) => {
        await page.waitForSelector('#paste');
        const rows = size.toLocaleString('en');
        const pasting = await page.evaluate(paste, listOf(size), `${rows} words ready`);
        await pause(5000);
        const times = await keyTimes(page);
        const [usual, slow] = [0.5, 0.95].map((share) => percentile(times, share));
        report(
          `${root === process.env.BESIDE ? 'other/' : ''}${rows} rows`,
          `paste ${pasting.toFixed(0)} ms, key ${usual} ms, 95th percentile ${slow} ms`,
          root !== process.env.BESIDE && under(usual, 50, ' ms'),
        );
      });
}
