import { strFromU8, unzipSync } from 'fflate';
import { deflateSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { buildHtml, buildScorm, buildSnippet, iframeCode, playerUrl } from '../../dist/esm/publish.js';
import { GAMES } from '../../scripts/games.js';
import { readText } from '../../scripts/project.js';
import { axeViolations, eventually, press, textOf, useChromium } from './chromium.js';
import { hasXmllint, packageFaults, schemaFaults } from './manifest.js';

const world = useChromium();
const NASTY = `</script><!-- "a" 'b' &amp; <img src=x> שלום`;
const activity = {
  game: 'fill-blanks',
  title: NASTY,
  attributes: {
    phrases: JSON.stringify([{ answer: 'zq', clue: NASTY }]),
    player: 'Ada',
    autostart: '',
    'ui-lang': 'fr',
  },
};

async function expectPlaysAsText(frame, heading = 'h1') {
  expect([await textOf(frame, heading), await textOf(frame, '>>> [part=clue]')]).toEqual([NASTY, NASTY]);
  await press(frame, 'Z', 'Q');
  expect(await textOf(frame, '>>> [part=message]')).toContain('Félicitations');
}

const linkOf = (json) => `${world.site.url('play.html')}#1.${deflateSync(json).toString('base64url')}`;

describe('an activity', () => {
  it('plays as one file from file://, with no request', async () => {
    const page = await world.open(world.site.file(world.site.write('one.html', await buildHtml(activity))));
    await expectPlaysAsText(page);
    expect([await page.title(), page.requests.length]).toEqual([NASTY, 1]);
  });

  it.runIf(hasXmllint).each(GAMES)('of %s has a manifest that the official schemas take', async (game) => {
    const manifest = strFromU8(unzipSync(await buildScorm({ game, title: NASTY }))['imsmanifest.xml']);
    expect(schemaFaults(manifest)).toBe('');
    expect(schemaFaults(manifest.replace('"sco"', '"game"'))).toContain('fails to validate');
  });

  it('plays from its zip', async () => {
    const files = unzipSync(await buildScorm(activity));
    expect(packageFaults(files)).toEqual([]);
    const page = await world.open(world.site.file(world.site.write('zipped.html', files['index.html'])));
    await page.waitForSelector('h1');
    expect([await textOf(page, 'h1'), await textOf(page, '>>> [part=clue]')]).toEqual([NASTY, NASTY]);
  });

  it('plays from its link in a sandboxed frame of another origin, and asks Canvas for its height', async () => {
    const { site } = world;
    const frame = iframeCode(await playerUrl(site.url('play.html', 1), activity), NASTY).replace(
      '<iframe',
      '<iframe sandbox="allow-scripts"',
    );
    const listener = `<script>onmessage = ({ data }) => (window.asked = JSON.parse(data))</script>`;
    const page = await world.open(
      site.url(site.write('canvas.html', `<!doctype html><meta charset="utf-8">${listener}${frame}`)),
      { width: 700, height: 800 },
    );
    await expectPlaysAsText(await (await page.$('iframe')).contentFrame());
    expect(await page.evaluate(() => window.asked)).toEqual({
      subject: 'lti.frameResize',
      height: expect.toSatisfy((height) => height > 550 && height < 700),
    });
  });

  it.each(['tag', 'div'])('plays from its snippet as a %s', async (as) => {
    const snippet = buildSnippet(activity, { as }).replace('classroom-games-fr', 'locales/fr');
    await expectPlaysAsText(await world.open(world.site.url(world.site.write(`${as}.html`, snippet))), 'h2');
  });

  it.each([
    [{ game: 'chess' }, 'is not a game'],
    [{ attributes: { onclick: 'x' } }, 'has no attribute “onclick”'],
    [{ attributes: { rounds: '3x' } }, 'a whole number'],
    [{ attributes: { phrases: '???' } }, 'no word to play'],
  ])('with %j is refused', async (change, message) => {
    await expect(buildHtml({ ...activity, ...change })).rejects.toThrow(message);
  });
});

describe('an old browser', () => {
  const TOO_OLD = /too old.*Chrome or Edge 111, Firefox 125, Safari 16.4/;
  const inEnglish = { ...activity, attributes: { ...activity.attributes, 'ui-lang': 'en' } };
  const fileOf = (html) => world.site.file(world.site.write('old.html', html));

  it.each([
    ['a link', () => playerUrl(world.site.url('play.html'), inEnglish)],
    ['a file', async () => fileOf(await buildHtml(inEnglish))],
    ['a zip', async () => fileOf(unzipSync(await buildScorm(inEnglish))['index.html'])],
  ])('without DecompressionStream is named as the cause by %s', async (_, address) => {
    const page = await world.open();
    await page.evaluateOnNewDocument(() => delete window.DecompressionStream);
    await page.goto(await address());
    expect(await textOf(page, 'main')).toMatch(TOO_OLD);
  });

  it('that cannot parse the game’s script is told the same', async () => {
    const html = (await buildHtml(inEnglish)).replaceAll('<script>/*!', '<script>let §;/*!');
    const page = await world.open(fileOf(html));
    expect([await textOf(page, 'main'), page.errors.splice(0).length]).toEqual([
      expect.stringMatching(TOO_OLD),
      html.split('let §').length - 1,
    ]);
  });
});

it('the file and the zip carry the licences of their libraries, and the site those of all', async () => {
  const files = unzipSync(await buildScorm(activity));
  for (const text of [await buildHtml(activity), strFromU8(files['NOTICES.txt'])])
    for (const name of ['xstate', '@stencil/core'])
      expect(text).toMatch(new RegExp(`^${name} .*\\n\\n[^=]*Permission`, 'm'));
  for (const file of ['NOTICES.txt', 'builder.html'])
    expect(readText('dist/site', file)).toMatch(/^numfmt .*\n\n[^=]*Permission/m);
});

describe('play.html', () => {
  it('shows that it is loading, and its frame code lets Copy work', async () => {
    const page = await world.open();
    await page.setRequestInterception(true);
    page.on('request', (request) => request.url().endsWith('fill-blanks.js') || request.continue());
    await page.goto(await playerUrl(world.site.url('play.html'), activity), {
      waitUntil: 'domcontentloaded',
    });
    expect([await textOf(page, '[role=status]'), iframeCode('', '')]).toEqual([
      expect.stringContaining('Loading…'),
      expect.stringContaining('allow="fullscreen; clipboard-write"'),
    ]);
  });

  const linkWith = (attributes) =>
    playerUrl(world.site.url('play.html'), { game: 'wheel-of-fortune', title: 'T', attributes });
  const foreign = ({ requests }) => requests.filter((url) => url.startsWith(world.site.url('', 1)));

  it.each([
    ['Load them', 1],
    ['Play without them', 0],
  ])('asks before a picture from another site, and “%s” makes %i requests there', async (answer, count) => {
    const page = await world.open(
      await linkWith({ phrases: `word,image\nowl,${world.site.url('icon.svg', 1)}` }),
    );
    expect([await textOf(page, '[role=alert]'), foreign(page), await axeViolations(page)]).toEqual([
      expect.stringContaining(new URL(world.site.url('', 1)).host),
      [],
      [],
    ]);
    await press(page, answer, 'Solve');
    expect(foreign(page)).toHaveLength(count);
  });

  it('asks before a list from another site, and before a picture that its own site’s list names', async () => {
    let page = await world.open(await linkWith({ src: world.site.url('lists/Animal.txt', 1) }));
    expect([await textOf(page, '[role=alert]'), foreign(page)]).toEqual([
      expect.stringContaining('its words'),
      [],
    ]);
    await press(page, 'Load them');
    await eventually(() => expect(foreign(page)).not.toEqual([]));

    const src = world.site.write('pictured.csv', `word,image\nowl,${world.site.url('icon.svg', 1)}`);
    page = await world.open(await linkWith({ src }));
    expect([await textOf(page, '[role=alert]'), foreign(page)]).toEqual([
      expect.stringContaining('pictures'),
      [],
    ]);
  });

  it('does not ask about its own site, or about an address in a clue', async () => {
    const phrases = JSON.stringify([{ word: 'owl', clue: 'https://example.org/', image: 'icon.svg' }]);
    const page = await world.open(await linkWith({ phrases }));
    expect(await textOf(page, '>>> [part=clue]')).toBe('https://example.org/');
  });

  it('takes only the game’s own attributes from a link', async () => {
    const page = await world.open(
      linkOf(
        JSON.stringify({
          game: 'rock-paper-scissors',
          attributes: { variant: 'energy', onclick: 'x', style: 'x', turns: '1' },
        }),
      ),
    );
    await press(page, 'Coal');
    expect(await page.$eval('rock-paper-scissors', (game) => game.getAttributeNames())).toEqual(['variant']);
  });

  it.each([
    ['cut short', async () => (await playerUrl(world.site.url('play.html'), activity)).slice(0, -3)],
    ['cut short', () => linkOf('{"game":"script","attributes":{}}')],
    ['no game in this link', () => world.site.url('play.html')],
    ['newer version', () => `${world.site.url('play.html')}#5.abc`],
    ['limit of 5 MB', () => linkOf(' '.repeat(20_000_000))],
  ])('says “%s”', async (message, link) => {
    const page = await world.open(await link());
    await eventually(async () => expect(await textOf(page, '[role=alert]')).toContain(message));
  });
});
