// What the tests of the host share: a browser for each test, and a game of each kind in it.
import { afterEach, beforeEach, expect, vi } from 'vitest';
import { fakeBrowser } from './browser-double';

export const WHEEL = { phrases: 'banana split', wedges: '500', player: 'Ada' };
export const BLANKS = { phrases: 'tiger\nowl', inOrder: true, autostart: true, player: 'Ada' };
export const rock = { type: 'THROW', choice: 'rock' };

export let browser;
beforeEach(() => {
  vi.useFakeTimers();
  vi.spyOn(console, 'warn');
  browser = fakeBrowser();
});
afterEach(() => {
  // XState warns of misuse only in development, and then on the console of whoever installs the package.
  expect(console.warn).not.toHaveBeenCalled();
  vi.restoreAllMocks();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

export const wheel = (properties, page) =>
  browser.openTab().mount('wheel-of-fortune', { ...WHEEL, ...properties }, page);
export const blanks = (properties, page) =>
  browser.openTab().mount('fill-blanks', { ...BLANKS, ...properties }, page);
export const throws = (properties) =>
  browser.openTab().mount('rock-paper-scissors', { seed: 'a', ...properties });
export const guess = (game, letters) =>
  game.press(...[...letters].flatMap((letter) => ['SPIN', 'SKIP', letter]));
export const savedItem = () => Object.entries(browser.localStorage).find(([key]) => key.includes(':game:'));
export const NEW_GAME = ['DROP', 'DROP'];
export const named = (name) => ({ type: 'SET_NAME', name });

export function serve(files) {
  const requests = [];
  vi.stubGlobal('fetch', async (address) => {
    const file = files[requests.push(address) && address.replace('https://school.example/a/', '')];
    if (file instanceof Error) throw file;
    return new Response(file, { status: file ? 200 : 404 });
  });
  return requests;
}

/** A response's body is read by Node itself, which fake timers do not hurry. */
export const loaded = (game) =>
  vi.waitFor(() => expect(game.state).not.toMatch(/loading|findingSave/)).then(() => game);
