import { mkdirSync, writeFileSync } from 'node:fs';
import { GAMES, LISTINGS, variantsOf } from '../games.js';
import { inRoot } from '../project.js';
import { classicScript, definition, localeModule, LOCALES, smallestScript } from './bundle.js';
import { FEATURES, onlyFeatures } from './features.js';
import { noticesSoFar } from './notices.js';

const gameModule = (tags) => `
  import { fillPlaceholders } from './src/element/placeholders.ts';
  ${definition(tags)}
  fillPlaceholders(${JSON.stringify(tags)});`;

/** The inspector shows the states' descriptions, and is not used on a published page. */
const having = (features, keepsDescriptions) => ({
  plugins: [onlyFeatures(features, { keepsDescriptions })],
});

/** What a published page of this game is made of, by name. */
async function publishedScripts(listing, gameScript) {
  const { tag, list } = listing.definition;
  const folders = ['ui', 'scores', ...(list ? ['words', 'player'] : []), `games/${tag}`];
  const scripts = [
    ...variantsOf(listing).map(([name, features]) => [
      name,
      gameScript(definition([tag]), having(features, false)),
    ]),
    ...LOCALES.map((lang) => [`published/${tag}.${lang}`, classicScript(localeModule(lang, folders))]),
  ];
  return Promise.all(scripts.map(async ([name, code]) => [name, await code]));
}

/** Writes dist/browser. Gives each script by its name in dist/site, and the games' `notices`. */
export async function buildBrowserScripts(gameScript = smallestScript) {
  const scripts = { 'classroom-games': await gameScript(gameModule(GAMES), having(FEATURES, true)) };
  const published = [];
  for (const listing of LISTINGS) {
    const {
      definition: { tag },
      features,
    } = listing;
    scripts[tag] = await gameScript(gameModule([tag]), having(['platform', ...Object.keys(features)], true));
    published.push(...(await publishedScripts(listing, gameScript)));
  }
  for (const lang of LOCALES) scripts[`locales/${lang}`] = await classicScript(localeModule(lang));

  // A published game carries these. They are taken before the inspector adds its libraries.
  const notices = noticesSoFar();
  scripts['game-inspector'] = await classicScript(definition(['game-inspector']));

  mkdirSync(inRoot('dist/browser/locales'), { recursive: true });
  for (const [name, code] of Object.entries(scripts))
    writeFileSync(inRoot('dist/browser', `${name}.js`), code);
  return { ...scripts, ...Object.fromEntries(published), notices };
}
