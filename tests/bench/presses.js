import { setTimeout as pause } from 'node:timers/promises';
import { GAMES } from '../../scripts/games.js';
import { atMost, listOf, medians, percentile, report, under } from './figures.js';
import { FLOOR } from './floor/build.js';
import { pageOf } from './laptop.js';

const ATTRIBUTES = 'player="Ada" seed="bench" autostart misses="99" turns="99" best-of="999"';
/** What a player presses next: a key or a throw, the way forward, or else the animation, to skip it. */
const NEXT_PRESS = [
  '.key:not([aria-disabled])',
  '.choice:not([aria-disabled])',
  '.categories button',
  '.primary:not([aria-disabled])',
  '.wheel',
  '.arena',
  'button',
];
/** The Event Timing API does not report a press that was quicker. */
const SHORTEST_MS = 16;

async function pressOn(page, count) {
  for (let presses = 0; presses < count; presses++) {
    const { x, y } = await page.evaluate((selectors) => {
      const { shadowRoot } = window.game;
      const box = selectors
        .map((selector) => shadowRoot.querySelector(selector))
        .find(Boolean)
        .getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    }, NEXT_PRESS);
    // A hand points, presses and lets go.
    await page.mouse.move(x, y);
    await pause(100);
    await page.mouse.click(x, y, { delay: 80 });
    await pause(200);
  }
  const moves = await page.evaluate('moves');
  if (moves < count / 4) throw new Error(`${count} presses made only ${moves} moves, so they were not play.`);
}

async function paintTimes(page, count) {
  await page.evaluate(async (durationThreshold) => {
    await window.playable;
    const times = (window.times = new Map());
    new PerformanceObserver((list) => {
      for (const { interactionId: id, duration } of list.getEntries())
        if (id) times.set(id, Math.max(duration, times.get(id) ?? 0));
    }).observe({ type: 'event', durationThreshold });
  }, SHORTEST_MS);
  await pause(500);
  await pressOn(page, count);
  const times = await page.evaluate(() => [...window.times.values()]);
  return Array.from({ length: count }, (_, at) => times[at] ?? SHORTEST_MS);
}

const ROUNDS = 3;
/** The most that the 95th percentile may be, as a share of commit bd77611's. */
const CEILINGS = { 'wheel-of-fortune': 0.6, 'fill-blanks': 0.5, 'rock-paper-scissors': 0.7 };

/** The builds take turns, so that a slow moment hits them alike. */
export async function presses(laptop) {
  console.log(`From a press to its paint, over ${ROUNDS} games of 50 presses`);
  for (const tag of [FLOOR, ...GAMES]) {
    const scripts = [`${tag}.js`, ...(process.env.BESIDE && tag !== FLOOR ? [`other/${tag}.js`] : [])];
    const times = scripts.map(() => []);
    for (let round = 0; round < (tag === FLOOR ? 1 : ROUNDS); round++) {
      for (const [at, script] of scripts.entries())
        times[at].push(
          ...(await laptop.visit(pageOf(tag, ATTRIBUTES, script), (page) => paintTimes(page, 50))),
        );
    }
    const slow = times.map((some) => percentile(some, 0.95));
    for (const [at, script] of scripts.entries()) {
      const figure = `median ${percentile(times[at], 0.5)} ms, 95th percentile ${slow[at]} ms`;
      report(script, figure, !at && under(slow[at], 50, ' ms'));
    }
    if (slow.length > 1) {
      const share = slow[0] / slow[1];
      report('', `${share.toFixed(2)} × the other’s 95th percentile`, atMost(share, CEILINGS[tag], ' ×'));
    }
  }
}

async function scriptTimeOfPress(page, size) {
  await page.evaluate('playable');
  await page.evaluate((phrases) => Object.assign(window.game, { phrases }).restart(), listOf(size));
  await pause(1000);
  await pressOn(page, 5);
  const before = await page.metrics();
  await pressOn(page, 25);
  return (((await page.metrics()).ScriptDuration - before.ScriptDuration) * 1000) / 25;
}

export async function listSize(laptop) {
  console.log('Script time of a press with 50 entries and with 50,000, median of 3');
  for (const tag of ['wheel-of-fortune', 'fill-blanks']) {
    const [few, many] = await medians([50, 50_000], 3, (size) =>
      laptop.visit(pageOf(tag, ATTRIBUTES), (page) => scriptTimeOfPress(page, size)),
    );
    report(
      tag,
      `${few.toFixed(1)} ms and ${many.toFixed(1)} ms, ${(many / few).toFixed(2)} ×`,
      under(many / few, 1.25, ' ×'),
    );
  }
}
