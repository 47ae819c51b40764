import { strFromU8, unzipSync } from 'fflate';
import { deflateSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { buildHtml, buildScorm, buildSnippet, iframeCode, playerUrl } from '../../dist/esm/publish.js';
import { GAMES } from '../../scripts/games.js';
import { eventually, press, textOf, useChromium } from './chromium.js';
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
    [{ attributes: { phrases: '123' } }, 'no word to play'],
  ])('with %j is refused', async (change, message) => {
    await expect(buildHtml({ ...activity, ...change })).rejects.toThrow(message);
  });
});

describe('play.html', () => {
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
    ['newer version', () => `${world.site.url('play.html')}#2.abc`],
    ['limit of 5 MB', () => linkOf(' '.repeat(20_000_000))],
  ])('says “%s”', async (message, link) => {
    const page = await world.open(await link());
    await eventually(async () => expect(await textOf(page, '[role=alert]')).toContain(message));
  });
});
