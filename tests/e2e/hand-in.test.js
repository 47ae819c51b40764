import { createServer } from 'node:net';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { expectText } from './builder.js';
import { axeViolations, eventually, find, press, textOf, useChromium } from './chromium.js';

const world = useChromium();
const QUESTION = 'Did you send the form?';

/** A form that fails to load: it hangs up on everyone. */
let visits = 0;
const form = createServer((socket) => (visits++, socket.destroy()));
beforeAll(() => new Promise((done) => form.listen(0, '127.0.0.1', done)));
afterAll(() => form.close());

async function finishedGame(attributes = 'player="Sam"') {
  const { site } = world;
  const tag = `<fill-blanks autostart phrases="ox | pulls" ${attributes} hand-in="https://127.0.0.1:${form.address().port}/?c={code}"></fill-blanks>`;
  const html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Game</title><main><h1>Farm</h1><script src="fill-blanks.js"></script>${tag}</main>`;
  const page = await world.open(site.url(site.write('game.html', html)));
  if (!attributes) await press(page, 'Play without a name');
  await press(page, 'O', 'X');
  return page;
}

/** Presses the link, closes the tab that it opens, and gives the link's address. */
async function handIn(page) {
  const [link, before] = [await find(page, '>>> [part=hand-in]'), visits];
  const opened = new Promise((done) => page.browserContext().once('targetcreated', done));
  await link.click();
  await eventually(() => expect(visits).toBeGreaterThan(before));
  await (await (await opened).page()).close();
  await page.bringToFront();
  return link.evaluate(({ href }) => href);
}

const hasFocus = (page) => page.evaluate(() => document.activeElement.localName === 'fill-blanks');

it('a result whose form failed to load is offered again, through a reload, until the pupil says that it was sent', async () => {
  const page = await finishedGame();
  const address = await handIn(page);
  await expectText(page, '>>> .notices', QUESTION);
  await expectText(page, '>>> [part=hand-in]', 'Hand in again');
  expect(await axeViolations(page)).toEqual([]);

  await page.reload();
  await expectText(page, '>>> .notices', 'May not have arrived: Sam, 100%');
  await press(page, 'Show');
  expect(await handIn(page)).toBe(address);
  await expectText(page, '>>> .codes', QUESTION);
  expect(await axeViolations(page)).toEqual([]);

  await press(page, 'Yes, I sent it');
  expect(await textOf(page, '>>> .codes')).not.toContain(QUESTION);
  expect(await hasFocus(page)).toBe(true);
  await page.reload();
  await press(page, 'O');
  expect(await textOf(page, '>>> .notices')).toBe('');
  await (await find(page, '>>> [title=Scores]')).click();
  await press(page, 'My results');
  await expectText(page, '>>> [part=hand-in]', 'Hand in again');
  expect(page.requests.filter((url) => url.startsWith('https:'))).toEqual([]);
});

it('the last screen takes that answer too', async () => {
  const page = await finishedGame();
  await handIn(page);
  await press(page, 'Yes, I sent it');
  expect([await textOf(page, '>>> .notices'), await hasFocus(page)]).toEqual(['', true]);
  await press(page, 'Play again');
  expect(await textOf(page, '>>> .notices')).toBe('');
});

it('a pupil with no name is asked too', async () => {
  const page = await finishedGame('');
  await expectText(page, '>>> .notices', 'Add your name');
  await handIn(page);
  await expectText(page, '>>> .notices', QUESTION);
});
