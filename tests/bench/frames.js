import { setTimeout as pause } from 'node:timers/promises';
import { GAMES } from '../../scripts/games.js';
import { report, under } from './figures.js';
import { pageOf } from './laptop.js';

const SPINS = 5;
const IDLE_MS = 5000;

async function traced(page, categories, act) {
  await page.tracing.start({ categories });
  await act();
  return JSON.parse(Buffer.from(await page.tracing.stop())).traceEvents;
}

async function traceOfSpin(page) {
  await page.evaluate('playable');
  await pause(500);
  return traced(page, ['blink.animations', 'disabled-by-default-devtools.timeline.frame'], async () => {
    await page.click('>>> .primary');
    await pause(1900);
  });
}

export async function spin(laptop) {
  console.log(`The frames of ${SPINS} spins`);
  const events = [];
  for (let run = 0; run < SPINS; run++)
    events.push(...(await laptop.visit(pageOf('wheel-of-fortune'), traceOfSpin)));
  const count = (wanted) => events.filter(({ name }) => name === wanted).length;
  const [dropped, drawn] = [count('DroppedFrame'), count('DrawFrame')];
  const share = (100 * dropped) / (dropped + drawn);
  report('dropped', `${dropped} of ${dropped + drawn}, ${share.toFixed(1)}%`, under(share, 2, '%'));

  const animations = events.filter(({ name }) => name === 'Animation');
  const started = animations.filter(({ args }) => args.data?.displayName === 'spin').length;
  const refused = animations.filter(({ args }) => args.data?.compositeFailed).length;
  report('on the compositor', `${started - refused} of ${SPINS}`, {
    isMet: started - refused === SPINS,
    text: 'all',
  });
}

export async function idle(laptop) {
  console.log(`Scripts, layouts and frames in ${IDLE_MS / 1000} s of waiting for the player`);
  for (const tag of GAMES) {
    const events = await laptop.visit(
      pageOf(tag, 'player="Ada" autostart phrases="tiger" sound'),
      async (page) => {
        await pause(1500);
        return traced(page, ['devtools.timeline', 'disabled-by-default-devtools.timeline.frame'], () =>
          pause(IDLE_MS),
        );
      },
    );
    const count = events.filter(({ name }) =>
      /^(FunctionCall|TimerFire|Layout|UpdateLayoutTree|Paint|DrawFrame)$/.test(name),
    ).length;
    report(tag, String(count), { isMet: !count, text: 'none' });
  }
}
