// Steps on a class page. `frame` is a page or a frame.
import { expect } from 'vitest';
import { eventually, find, press, textOf } from './chromium.js';

/** From the next load on, the page's clock starts at 16:00 on this date. */
export const setClock = (page, date) =>
  page.evaluateOnNewDocument((date) => {
    const Real = (window.RealDate ??= Date);
    const ahead = new Real(`${date}T16:00`) - Real.now();
    window.Date = class extends Real {
      static now = () => Real.now() + ahead;
      constructor(...given) {
        super(...(given.length ? given : [Real.now() + ahead]));
      }
    };
  }, date);

const keyboardOf = (frame) => (frame.page?.() ?? frame).keyboard;

export async function arrive(frame, name, group) {
  await (await find(frame, '>>> input')).type(`${name}\n`);
  if (group) await press(frame, group);
}

export async function tasksOf(frame) {
  await find(frame, '>>> .menu');
  return frame.$$eval('>>> .task', (tasks) =>
    tasks.map(({ textContent }) => textContent.replace(/\s+/g, ' ').trim()),
  );
}

/** Presses the first task that starts with these words, and waits for its game. */
export async function openTask(frame, start) {
  const at = (await tasksOf(frame)).findIndex((task) => task.startsWith(start));
  await (await frame.$$('>>> .task'))[at].click();
  await find(frame, 'class-page > * >>> .bar');
}

async function answerIn(frame, { activities }) {
  const clue = await textOf(frame, '>>> [part=clue]');
  return activities
    .flatMap(({ attributes }) => JSON.parse(attributes.phrases ?? '[]'))
    .find((entry) => entry.clue === clue).answer;
}

/** Plays so many turns of a lesson rightly, and gives their words. */
export async function learn(frame, term, turns) {
  const asked = [];
  while (asked.length < turns) {
    if (asked.length) await press(frame, 'Next');
    asked.push(await answerIn(frame, term));
    const isTyped = (await textOf(frame, '>>> .actions')).includes('Check');
    await keyboardOf(frame).type(asked.at(-1));
    if (isTyped) await press(frame, 'Check');
  }
  return asked;
}

/** Writes a whole test, wrongly at these places, and gives the words that were wrong. */
export async function writeTest(frame, term, wrongAt = []) {
  const [missed, total] = [[], Number(/\d+$/.exec(await textOf(frame, '>>> [part=position]'))[0])];
  for (let at = 0; at < total; at++) {
    await eventually(async () =>
      expect(await textOf(frame, '>>> [part=position]')).toContain(`${at + 1} / `),
    );
    const answer = await answerIn(frame, term);
    if (wrongAt.includes(at)) missed.push(answer);
    await keyboardOf(frame).type(wrongAt.includes(at) ? 'zz' : answer);
    await press(frame, 'Next');
  }
  await press(frame, 'Finish the test');
  return missed;
}
