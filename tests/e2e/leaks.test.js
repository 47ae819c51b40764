import { expect, it } from 'vitest';
import { useChromium } from './chromium.js';

const world = useChromium();

async function playMany(count) {
  const ended = [];
  for (let at = 0; at < count; at += 20) {
    const batch = Array.from({ length: Math.min(20, count - at) }, async (_, index) => {
      const inspect = ({ type, actorRef }) =>
        type === '@xstate.actor' && window.refs.push(new WeakRef(actorRef));
      const tag = probe.TAGS[index % probe.TAGS.length];
      const game = Object.assign(document.createElement(tag), probe.propertiesOf(tag), {
        storageKey: `k${at + index}`,
        inspect,
      });
      window.refs.push(new WeakRef(document.body.appendChild(game)));
      ended.push(await probe.play(game));
      // Half of them are removed in the middle of their next game.
      if (index % 2) await game.restart().then(async () => (await probe.firstButton(game)).click());
      game.remove();
    });
    await Promise.all(batch);
  }
  probe.events.length = 0;
  return ended.length;
}

function countTimers() {
  const { setTimeout: set, clearTimeout: clear } = window;
  window.refs = [];
  window.timers = new Set();
  window.setTimeout = (call, ms) => {
    const id = set(() => window.timers.delete(id) && call(), ms);
    return window.timers.add(id) && id;
  };
  window.clearTimeout = (id) => window.timers.delete(id) && clear(id);
}

it('200 games that were mounted, played and removed leave no element, actor, timer or listener', async () => {
  const { site } = world;
  const page = await world.open(
    site.url(
      site.write(
        'leaks.html',
        '<!doctype html><body><script src="probe.js"></script><script src="classroom-games.js"></script>',
      ),
    ),
  );
  const devtools = await page.createCDPSession();
  async function leftovers() {
    const timers = await page.evaluate(() => window.timers.size);
    for (let pass = 0; pass < 3; pass++) {
      await page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
      );
      await devtools.send('HeapProfiler.collectGarbage');
    }
    const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
    return {
      timers,
      nodes,
      jsEventListeners,
      alive: await page.evaluate(() => window.refs.filter((ref) => ref.deref()).length),
    };
  }
  await page.evaluate(countTimers);
  const before = await leftovers();
  expect(await page.evaluate(playMany, 200)).toBe(200);
  expect(await leftovers()).toEqual({ ...before, timers: 0, alive: 0 });
});
