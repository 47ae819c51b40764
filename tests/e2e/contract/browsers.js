import { spawn } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';
import { launch } from 'puppeteer-core';
import { launchChromium, onPath } from '../../../scripts/chromium.js';
import { listen } from '../../../scripts/serve.js';
import { TEST_FLAGS } from '../flags.js';

export const BROWSERS = (process.env.BROWSERS ?? 'chromium').split(',');

// Each launcher gives the same few commands. They act on the tab in use.

async function overPuppeteer(browser) {
  let page = await browser.newPage();
  await page.setViewport({ width: 900, height: 800 });
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    click: ({ x, y }, count = 1) => page.mouse.click(x, y, { count }),
    type: (text) => page.keyboard.type(text),
    currentTab: () => page,
    newTab: async () => (page = await browser.newPage()),
    useTab: (tab) => (page = tab).bringToFront(),
    close: () => browser.close(),
  };
}

async function firefox() {
  const executablePath = onPath('firefox-esr') ?? onPath('firefox');
  if (!executablePath) throw new Error('Firefox is not installed. Install firefox-esr.');
  // Puppeteer relaxes this, and pupils' browsers do not.
  const extraPrefsFirefox = { 'security.fileuri.strict_origin_policy': true };
  return overPuppeteer(await launch({ browser: 'firefox', executablePath, extraPrefsFirefox }));
}

async function webkit() {
  if (!onPath('WebKitWebDriver'))
    throw new Error('WebKit is not installed. Install webkit2gtk-driver and xvfb.');
  const { origin, close } = await listen(() => {});
  close();
  const driver = spawn(
    'xvfb-run',
    ['-a', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${new URL(origin).port}`],
    { detached: true, stdio: 'ignore' },
  );
  const stop = () => process.kill(-driver.pid);

  async function command(path, body, method = 'POST') {
    const { value } = await (await fetch(origin + path, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`WebKit: ${value.error} ${value.message}`);
    return value;
  }

  try {
    for (
      let tries = 0;
      tries < 100 && !(await command('/status', undefined, 'GET').catch(() => false));
      tries++
    )
      await pause(200);
    const session = `/session/${(await command('/session', { capabilities: { alwaysMatch: { timeouts: { script: 60_000 } } } })).sessionId}`;
    const act = (source) => command(`${session}/actions`, { actions: [{ id: source.type, ...source }] });
    const press = [
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ];
    const useTab = (handle) => command(`${session}/window`, { handle }).then(() => handle);
    return {
      useTab,
      currentTab: () => command(`${session}/window`, undefined, 'GET'),
      newTab: async () => useTab((await command(`${session}/window/new`, { type: 'window' })).handle),
      goto: (url) => command(`${session}/url`, { url }),
      evaluate: (script, ...args) =>
        command(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
      click: ({ x, y }, count = 1) =>
        act({
          type: 'pointer',
          actions: [{ type: 'pointerMove', x, y }, ...Array(count).fill(press).flat()],
        }),
      type: (text) =>
        act({
          type: 'key',
          actions: [...text].flatMap((value) => [
            { type: 'keyDown', value },
            { type: 'keyUp', value },
          ]),
        }),
      close: () => command(session, undefined, 'DELETE').finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

export const LAUNCHERS = {
  chromium: async () => overPuppeteer(await launchChromium({ args: [...TEST_FLAGS] })),
  firefox,
  webkit,
};
