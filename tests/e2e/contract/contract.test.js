import { isAscii } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { GAMES, LISTINGS } from '../../../scripts/games.js';
import { filesIn, inRoot } from '../../../scripts/project.js';
import { eventually } from '../chromium.js';
import { openSite } from '../site.js';
import { BROWSERS, LAUNCHERS } from './browsers.js';

const script = (src) => `<script src="${src}"></script>`;
const SCRIPT = script('classroom-games.js');
const TAGS = LISTINGS.map(({ definition: { tag }, shortGame }) => {
  const attributes = Object.entries(shortGame.properties).map(
    ([name, value]) => `${name.replace(/[A-Z]/g, '-$&')}="${value}"`,
  );
  return `<${tag} ${attributes.join(' ')} player="Ada" storage="memory"></${tag}>`;
}).join('');
/** The same value for each game. */
const each = (value) => GAMES.map(() => value);
/** The walls of the short games before any move. A game without a list has none. */
const SHUT_WALLS = LISTINGS.map(({ definition }) => (definition.list ? '__' : ''));
const ALL_PLAYED = { ended: GAMES, faults: [] };

it('every classic script is ASCII, so that it runs on a page of any encoding', () => {
  const scripts = filesIn('dist/browser').filter((file) => file.endsWith('.js'));
  expect(scripts.length).toBeGreaterThan(GAMES.length);
  expect(scripts.filter((file) => !isAscii(readFileSync(file)))).toEqual([]);
});

describe.each(BROWSERS)('in %s, the games', (name) => {
  let browser, site;
  let pages = 0;
  beforeAll(async () => ([browser, site] = await Promise.all([LAUNCHERS[name](), openSite()])));
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  const page = (body, head = '') =>
    site.write(
      `page-${pages++}.html`,
      `<!doctype html><html lang="en"><head><link rel="icon" href="icon.svg">${head}${script('probe.js')}</head><body>${body}</body></html>`,
    );
  const open = (body, head) => browser.goto(site.url(page(body, head)));
  const playAll = () => browser.evaluate(() => probe.playAll());

  it('play from file://', async () => {
    await browser.goto(site.file(page(TAGS.replaceAll('memory', 'local') + SCRIPT)));
    expect(await playAll()).toEqual(ALL_PLAYED);
  });

  it('play across origins with no CORS, each from its own script, with one request each', async () => {
    site.requests.length = 0;
    await open(TAGS + GAMES.map((tag) => script(site.url(`${tag}.js`, 1))).join(''));
    expect(await playAll()).toEqual(ALL_PLAYED);
    expect(site.requests.filter((url) => !/page-|probe|icon/.test(url)).sort()).toEqual(
      GAMES.map((tag) => `/games/${tag}.js`).sort(),
    );
  });

  it('play in sandbox="allow-scripts", where storage throws', async () => {
    await open('');
    const inner = `${site.url(page(TAGS.replaceAll('memory', 'local') + SCRIPT), 1)}#report`;
    const result = await browser.evaluate((src) => {
      document.body.innerHTML = `<iframe sandbox="allow-scripts" width="700" height="600" src="${src}"></iframe>`;
      return new Promise((done) => addEventListener('message', ({ data }) => done(data)));
    }, inner);
    expect(result).toEqual(ALL_PLAYED);
  });

  it("play under default-src 'self', styled, and with the inspector beside them", async () => {
    const inspector = `<game-inspector for="game"></game-inspector>${script('game-inspector.js')}`;
    await open(
      TAGS.replace(' ', ' id="game" sound ') + SCRIPT + inspector,
      `<meta http-equiv="Content-Security-Policy" content="default-src 'self'">`,
    );
    await browser.evaluate(() =>
      probe.until(() => probe.all(document.querySelector('game-inspector'), '[part~=active]').length),
    );
    expect(await playAll()).toEqual(ALL_PLAYED);
    expect(
      await browser.evaluate(() =>
        probe.games().map((game) => getComputedStyle(probe.all(game, '.game')[0]).display),
      ),
    ).toEqual(each('flex'));
  });

  it.each([
    ['in the head', () => open(TAGS, SCRIPT)],
    ['included twice', () => open(SCRIPT + TAGS + SCRIPT + script('fill-blanks.js'))],
    [
      'beside RequireJS',
      () =>
        open(
          script(site.write('require.js', readFileSync(inRoot('node_modules/requirejs/require.js')))) +
            SCRIPT +
            script('game-inspector.js') +
            TAGS,
        ),
    ],
  ])('play with the script %s', async (_, opening) => {
    await opening();
    expect([await playAll(), await browser.evaluate(() => probe.warnings)]).toEqual([ALL_PLAYED, []]);
  });

  it('warn of a tag name that is taken, and define the others', async () => {
    await open(
      `<script>customElements.define('fill-blanks', class extends HTMLElement {})</script>${SCRIPT}`,
    );
    expect(await browser.evaluate(() => [probe.warnings, !!customElements.get('wheel-of-fortune')])).toEqual([
      [expect.stringContaining('<fill-blanks> is already defined')],
      true,
    ]);
  });

  it.each(['before', 'after'])('take properties that are set %s they are defined', async (when) => {
    const create = `<script>for (const tag of probe.TAGS) document.body.append(Object.assign(document.createElement(tag), probe.propertiesOf(tag), { phrases: ['ab'], sound: true }))</script>`;
    await open(when === 'before' ? create + SCRIPT : SCRIPT + create);
    expect(await playAll()).toEqual(ALL_PLAYED);
    expect(
      await browser.evaluate(() =>
        probe.games().map((game) => [!!probe.button(game, 'Mute'), game.inOrder ?? false]),
      ),
    ).toEqual(GAMES.map(() => [true, false]));
  });

  it('start anew when an attribute changes in mid-game', async () => {
    await open(TAGS + SCRIPT);
    const counts = await browser.evaluate(async () => {
      // A start that the page has not yet heard of is dropped with its game.
      await probe.until(() => probe.count('game-start') === probe.TAGS.length);
      for (const game of probe.games()) (await probe.firstButton(game)).click();
      await probe.until(() => probe.count('game-move'));
      const [moves, ends] = [probe.count('game-move'), probe.count('game-end')];
      for (const game of probe.games()) game.setAttribute('seed', 'another');
      await probe.until(() => probe.count('game-start') === 2 * probe.TAGS.length);
      await probe.playOthers(probe.TAGS);
      return [
        probe.games().map(probe.wall),
        probe.count('game-move') - moves,
        probe.count('game-end') - ends,
      ];
    });
    expect([counts, await playAll()]).toEqual([[SHUT_WALLS, 0, 0], ALL_PLAYED]);
  });

  it('play the later of two lists that answer out of order', async () => {
    const answerFirst = site.hold(site.write('first.txt', 'first'));
    await open(TAGS.replaceAll('phrases="ab"', 'src="first.txt"') + SCRIPT);
    await eventually(() => expect(site.requests).toContain('/games/first.txt'));
    await browser.evaluate(
      async (src) => {
        for (const game of probe.games()) game.setAttribute('src', src);
        await Promise.all(probe.games().map(probe.firstButton));
      },
      site.write('second.txt', 'ab'),
    );
    answerFirst();
    const walls = await browser.evaluate(async () => {
      // This answer comes after the games' own.
      await (await fetch('first.txt')).text();
      await probe.playOthers(['fill-blanks']);
      return probe.games().map(probe.wall);
    });
    expect([walls, await playAll()]).toEqual([SHUT_WALLS, ALL_PLAYED]);
  });

  it.each([0, 1000])('go on after being out of the page for %i ms in mid-spin', async (away) => {
    await open(`${TAGS}<div></div>${SCRIPT}`);
    const result = await browser.evaluate(
      (away) =>
        probe.playAll(async (game) => {
          game.remove();
          if (away) await probe.pause(away);
          document.querySelector('div').append(game);
        }),
      away,
    );
    expect([result, await browser.evaluate(() => probe.count('game-start'))]).toEqual([
      ALL_PLAYED,
      GAMES.length,
    ]);
  });

  it('are laid out when a closed <details> opens', async () => {
    await open(`<details>${TAGS}</details>${SCRIPT}`);
    const widths = await browser.evaluate(async () => {
      await probe.until(() => probe.count('game-start') === probe.TAGS.length);
      document.querySelector('details').open = true;
      await probe.nextFrame();
      const sample = (game) => probe.all(game, '[part=tile]')[0] ?? probe.firstButton(game);
      return Promise.all(probe.games().map(async (game) => (await sample(game)).offsetWidth > 30));
    });
    expect([widths, await playAll()]).toEqual([each(true), ALL_PLAYED]);
  });

  it('never submit a form around them, or take the typing of a field beside them', async () => {
    await open(
      `<form><input>${TAGS}<fill-blanks autostart phrases="ab" storage="memory"></fill-blanks><button>Send</button></form>${SCRIPT}`,
    );
    // A game that is drawn late would move the fields after they were measured.
    await browser.evaluate(async () => {
      for (const game of probe.games().slice(0, -1)) await probe.firstButton(game);
      await probe.until(() => probe.all(probe.games().at(-1), 'input').length);
    });
    await browser.click(await browser.evaluate(() => probe.middleOf(document.querySelector('input'))));
    await browser.type('ab');
    await browser.click(
      await browser.evaluate(() => probe.middleOf(probe.all(probe.games().at(-1), 'input')[0])),
    );
    await browser.type(name === 'webkit' ? 'Bo\ue007' : 'Bo\n');
    const walls = await browser.evaluate(() =>
      probe.until(() => probe.wall(probe.games().at(-1))).then(() => probe.games().map(probe.wall)),
    );
    expect([walls, await browser.evaluate(() => document.querySelector('input').value)]).toEqual([
      [...SHUT_WALLS, '__'],
      'ab',
    ]);
    expect(await playAll()).toEqual({ ended: [...GAMES, 'fill-blanks'], faults: [] });
  });

  it('keep apart when there are two of each, and only the focused one takes a letter', async () => {
    await open(TAGS + TAGS + SCRIPT);
    await browser.click(
      await browser.evaluate(
        async () =>
          (await probe.firstButton(document.querySelectorAll('fill-blanks')[1])) &&
          probe.middleOf(probe.all(document.querySelectorAll('fill-blanks')[1], '[part=wall]')[0]),
      ),
    );
    await browser.type('z');
    const missed = await browser.evaluate(() =>
      probe
        .until(() => probe.count('game-move'))
        .then(() =>
          [...document.querySelectorAll('fill-blanks')].map((game) =>
            probe.all(game, '[part=missed]')[0].textContent.trim(),
          ),
        ),
    );
    expect([missed, await playAll()]).toEqual([['', 'Z'], { ended: [...GAMES, ...GAMES], faults: [] }]);
  });

  it.each([
    ['* { all: unset } head, script { display: none }', 16],
    [
      'html { font-size: 10px } * { letter-spacing: 1em; color: white; text-transform: uppercase; line-height: 5 }',
      16,
    ],
    ['html { direction: rtl }', 16],
    ['html { font-size: 200% }', 32],
  ])('stay whole under %s', async (css, fontSize) => {
    await open(`<div dir="rtl">${TAGS}</div>${SCRIPT}`, `<style>${css}</style>`);
    const looks = await browser.evaluate(async () => {
      await Promise.all(probe.games().map(probe.firstButton));
      return probe.games().map((game) => {
        const [box] = probe.all(game, '.game');
        const { fontSize, color, letterSpacing, direction } = getComputedStyle(box);
        const isWhole =
          box.offsetWidth > 600 && box.scrollWidth <= box.clientWidth && box.offsetWidth <= innerWidth;
        return { fontSize: Math.min(parseFloat(fontSize), 32), color, letterSpacing, direction, isWhole };
      });
    });
    const look = {
      fontSize,
      color: 'rgb(58, 42, 36)',
      letterSpacing: 'normal',
      direction: 'ltr',
      isWhole: true,
    };
    expect([looks, await playAll()]).toEqual([each(look), ALL_PLAYED]);
  });

  it('make one move of a double click or a held key', async () => {
    await open(TAGS + SCRIPT);
    for (const at of GAMES.keys()) {
      await browser.click(
        await browser.evaluate(async (at) => probe.middleOf(await probe.firstButton(probe.games()[at])), at),
        2,
      );
    }
    const moves = await browser.evaluate(async () => {
      await probe.until(() => probe.count('game-move') >= probe.TAGS.length);
      const held = ['a', 'Enter', ' '].map(
        (key) => new KeyboardEvent('keydown', { key, repeat: true, bubbles: true, cancelable: true }),
      );
      const ignored = probe
        .games()
        .flatMap((game) =>
          held.map(
            (event) => !probe.all(game, 'button').at(-1).dispatchEvent(new KeyboardEvent('keydown', event)),
          ),
        );
      await probe.playOthers(['rock-paper-scissors']);
      return [probe.games().map((game) => probe.count('game-move', game)), ignored.every(Boolean)];
    });
    expect(moves).toEqual([each(1), true]);
  });
});
