import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { playerUrl } from '../../../dist/esm/publish.js';
import { readText } from '../../../scripts/project.js';
import { openSite } from '../site.js';
import { BROWSERS, LAUNCHERS } from './browsers.js';

/** Keeps its data in `localStorage` under names of its own, as a server would keep it out of the game's sight. */
const CUSTOM_STORE = `<script>
  const name = (key, player) => 'server:' + key + player;
  document.querySelector('#game').storage = {
    record: async (key, { id }) => localStorage.setItem('server-result:' + id, ''),
    list: async () => [],
    clear: async () => {},
    saveProgress: async (key, player, text) => {
      localStorage.setItem(name(key, player), text ?? '');
      window.writes = (window.writes ?? 0) + 1;
      await probe.pause(200);
      window.writes--;
    },
    loadProgress: async (key, player) => localStorage.getItem(name(key, player)),
  };
</script>`;

describe.each(BROWSERS)('in %s', (name) => {
  let browser, site;
  let pages = 0;
  let handOvers = 0;
  beforeAll(async () => ([browser, site] = await Promise.all([LAUNCHERS[name](), openSite()])));
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  /** Each page has its own score table and saved games. */
  const pageOf = (tag, attributes, after = '') =>
    site.url(
      site.write(
        `stored-${++pages}.html`,
        `<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="icon.svg">
        <script src="probe.js"></script><script src="classroom-games.js"></script>
        <${tag} id="game" storage-key="table-${pages}" player="Ada" ${attributes}></${tag}>${after}`,
      ),
    );
  const press = (...names) =>
    browser.evaluate(async (names) => {
      for (const name of names) await probe.press(probe.games()[0], name);
    }, names);
  const shown = (selector) =>
    browser.evaluate(
      async (selector) => (await probe.until(() => probe.all(probe.games()[0], selector)[0])).textContent,
      selector,
    );
  const wall = () => shown('[part=wall]').then(() => browser.evaluate(() => probe.wall(probe.games()[0])));

  /** Goes to another tab once this one's writes have ended, and waits until they have arrived there. */
  async function handOverTo(tab) {
    const mark = String(++handOvers);
    await browser.evaluate(async (mark) => {
      await probe.until(() => !window.writes);
      localStorage.setItem('handed-over', mark);
    }, mark);
    await browser.useTab(tab);
    await browser.evaluate((mark) => probe.until(() => localStorage.getItem('handed-over') === mark), mark);
  }

  it('a reload keeps the puzzle before the first spin, and then the tiles that are filled in', async () => {
    const url = pageOf('wheel-of-fortune', '');
    await browser.goto(url);
    const clue = await shown('[part=clue]');
    for (let time = 0; time < 2; time++) {
      await browser.goto(url);
      expect(await shown('[part=clue]')).toBe(clue);
    }
    await press('Solve', 'Z', 'Q');
    await browser.goto(url);
    await press('Continue');
    expect([await shown('[part=clue]'), await wall()]).toEqual([clue, expect.stringMatching(/^ZQ_+$/)]);
  });

  it('a reload keeps two games on one list apart', async () => {
    const other = '<fill-blanks storage-key="both" player="Ada" autostart category="fruits"></fill-blanks>';
    const url = pageOf(
      'fill-blanks',
      'autostart category="animals"',
      other.replace('both', `table-${pages + 1}`),
    );
    const playBoth = (name) =>
      browser.evaluate(async (name) => {
        for (const game of probe.games()) await probe.press(game, name);
        return probe.games().map((game) => probe.all(game, '.board')[0].textContent);
      }, name);
    await browser.goto(url);
    const boards = await playBoth('E');
    await browser.goto(url);
    expect(await playBoth('Continue')).toEqual(boards);
  });

  it.each([
    ['localStorage', ''],
    ['a custom store', CUSTOM_STORE],
  ])(
    'a second tab on %s stops, continues from the first, and the game is recorded once',
    async (_, store) => {
      const url = pageOf('wheel-of-fortune', 'phrases="ab" wedges="500"', store);
      await browser.goto(url);
      await shown('[part=wall]');
      const [a, b] = [await browser.currentTab(), await browser.newTab()];
      await browser.goto(url);
      await shown('[part=wall]');

      await browser.useTab(a);
      await press('Spin', 'Z', 'Spin', 'Q');
      await handOverTo(b);
      expect(await shown('h2')).toBe('This game has gone on in another tab.');
      await press('Continue', 'Spin', 'B');
      await handOverTo(a);
      await browser.goto(url);
      await press('Continue');
      expect([await shown('[part=turns]'), await wall()]).toEqual(['Turns 3', '_B']);

      await press('Solve', 'A', 'Check');
      await handOverTo(b);
      await browser.evaluate(() =>
        probe.until(() => /has ended/.test(probe.games()[0].shadowRoot.textContent)),
      );
      const recorded = await browser.evaluate(
        (table) =>
          Object.entries(localStorage).flatMap(([key, text]) => {
            if (key.startsWith('server-result:')) return localStorage.removeItem(key) ?? 1;
            return key.includes(`row:"${table}"`) ? JSON.parse(text).games : [];
          }),
        `table-${pages}`,
      );
      expect([recorded, await browser.evaluate(() => probe.faults)]).toEqual([[1], []]);
    },
  );

  it('a game that a later script gives a slow store starts once, when it shows', async () => {
    const store = `{ record() {}, list: () => [], clear() {}, loadProgress: () => probe.pause(600) }`;
    await browser.goto(
      pageOf('wheel-of-fortune', '', `<script>document.querySelector('#game').storage = ${store}</script>`),
    );
    await press('Spin');
    expect(await browser.evaluate(() => probe.count('game-start'))).toBe(1);
  });

  it.each([
    ['inline', (code) => `<script>${code}</script>`],
    ['deferred', (code) => `<script defer src="${site.write('later.js', code)}?wait=300"></script>`],
    ['module', (code) => `<script type="module" src="${site.write('module.js', code)}?wait=300"></script>`],
  ])('a listener in a later %s script gets the opening events', async (_, scriptOf) => {
    const code = `window.heard = []; for (const type of ['game-start', 'game-error'])
      document.querySelector('#game').addEventListener(type, () => window.heard.push(type));`;
    await browser.goto(pageOf('wheel-of-fortune', 'phrases="ab, ab"', scriptOf(code)));
    const heard = await browser.evaluate(() => probe.until(() => window.heard.length > 1 && window.heard));
    expect(heard).toEqual(['game-error', 'game-start']);
  });

  it('a link in another origin’s frame says that it may forget, only in WebKit', async () => {
    const report = `<script>addEventListener('game-start', ({ target }) =>
      parent.postMessage({ notices: target.shadowRoot.querySelector('.notices').textContent }, '*'))</script>`;
    const player = site.write(
      'telling.html',
      readText('dist/site/play.html').replace('<main>', `${report}<main>`),
    );
    const link = await playerUrl(site.url(player, 1), {
      game: 'wheel-of-fortune',
      attributes: { phrases: 'owl' },
    });
    await browser.goto(site.url(site.write('empty.html', '<!doctype html><body>')));
    const notices = await browser.evaluate((src) => {
      document.body.innerHTML = `<iframe width="700" height="600" src="${src}"></iframe>`;
      return new Promise((done) =>
        addEventListener('message', ({ data }) => 'notices' in Object(data) && done(data.notices)),
      );
    }, link);
    expect(notices).toMatch(name === 'webkit' ? /^This page may forget/ : /^$/);
  });
});
