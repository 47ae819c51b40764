import { describe, expect, it } from 'vitest';
import { buildHtml, playerUrl } from '../../dist/esm/publish.js';
import { PUPIL_TEMPLATE } from '../../scripts/build/locale-checks.js';
import { readLocale } from '../../scripts/build/locales.js';
import { eventually, useChromium } from './chromium.js';

const world = useChromium();
const activityIn = (lang) => ({ game: 'rock-paper-scissors', title: '', attributes: { 'ui-lang': lang } });
const textIn = (lang, key) => (lang === 'en' ? PUPIL_TEMPLATE : readLocale(lang, 'pupil'))[key];
const fileOf = (html) => world.site.file(world.site.write('game.html', html));

async function browserIn(languages) {
  const page = await world.open();
  await page.evaluateOnNewDocument(
    (value) => Object.defineProperty(navigator, 'languages', { value }),
    languages,
  );
  return page;
}

const expectAlert = (page, expected) =>
  eventually(async () =>
    expect(
      await page.$eval('[role=alert]', (alert) => ({
        text: alert.textContent,
        lang: alert.lang,
        dir: getComputedStyle(alert).direction,
      })),
    ).toMatchObject(expected),
  );

describe('a broken link', () => {
  it.each([
    [['tlh', 'fr-CA', 'en'], 'fr', 'ltr'],
    [['en-GB', 'fr'], 'en', 'ltr'],
    [['tlh'], 'en', 'ltr'],
    [['ar'], 'ar', 'rtl'],
  ])('is explained to a browser in %j', async (languages, lang, dir) => {
    const page = await browserIn(languages);
    await page.goto((await playerUrl(world.site.url('play.html'), activityIn('de'))).slice(0, -3));
    await expectAlert(page, { text: textIn(lang, 'link-damaged'), lang, dir });
  });
});

it('a script that does not arrive is named in the activity’s language', async () => {
  const page = await browserIn(['fr']);
  await page.setRequestInterception(true);
  page.on('request', (request) =>
    request.url().includes('/published/') ? request.abort() : request.continue(),
  );
  await page.goto(await playerUrl(world.site.url('play.html'), activityIn('de')));
  await expectAlert(page, {
    text: expect.stringMatching(/^Das Skript published\/rock-paper-scissors\.js /),
    lang: 'de',
  });
});

it('a damaged file is explained in its own language', async () => {
  const page = await browserIn(['fr']);
  await page.goto(
    fileOf((await buildHtml(activityIn('es'))).replace(/(data-activity="[^"]*)[^"]{8}"/, '$1"')),
  );
  await expectAlert(page, { text: textIn('es', 'link-damaged'), lang: 'es' });
});

it.each([
  ['a link, in the browser’s language', 'fr', () => playerUrl(world.site.url('play.html'), activityIn('es'))],
  ['a file, in its own language', 'es', async () => fileOf(await buildHtml(activityIn('es')))],
])('an old browser is refused by %s', async (_, lang, address) => {
  const page = await browserIn(['fr']);
  await page.evaluateOnNewDocument(() => delete window.DecompressionStream);
  await page.goto(await address());
  await expectAlert(page, { text: textIn(lang, 'browserTooOld') });
});
