import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { ATTRIBUTES, GAMES, LISTINGS, variantsOf } from '../games.js';
import { inRoot, readText } from '../project.js';
import { importSource } from '../source.js';
import { classicScript, definition, localeModule, LOCALES, minifiedCss, smallestScript } from './bundle.js';
import { noticesSoFar } from './notices.js';

const VARIANTS = LISTINGS.flatMap(variantsOf).map(([name]) => name);

const player = (isLink) =>
  smallestScript(`import './src/player/main.ts';`, {
    define: Object.fromEntries(
      Object.entries({ IS_LINK: isLink, LOCALES, VARIANTS, ATTRIBUTES }).map(([name, value]) => [
        name,
        JSON.stringify(value),
      ]),
    ),
  });

/** The script of play.html, and that of a page with its activity inside. */
export const buildPlayers = async () => ({
  player: await player(true),
  'published/player': await player(false),
});

const publishedIn = (scripts) => Object.keys(scripts).filter((name) => name.startsWith('published/'));

/** The module `virtual:scripts`: what an exported game is made of. */
export function scriptsModule(scripts) {
  const names = [...GAMES, ...publishedIn(scripts), ...LOCALES.map((lang) => `locales/${lang}`)];
  const texts = Object.fromEntries([...names, 'notices'].map((name) => [name, scripts[name]]));
  return `export default ${JSON.stringify({ ...texts, 'browser-check': readText('www/browser-check.js') })};`;
}

/** builder.html with its styles and its script inside, so that it works alone from a disk. */
async function builderPage(scripts) {
  const { inlineScript, noticesComment } = await importSource(
    'markup',
    `export * from './src/publish/markup.ts';`,
  );
  const source = [
    definition([...GAMES, 'game-builder']),
    ...LOCALES.map((lang) => `import 'virtual:${lang}';`),
  ].join('\n');
  const locales = Object.fromEntries(LOCALES.map((lang) => [lang, localeModule(lang)]));
  const code = await classicScript(source, { modules: { scripts: scriptsModule(scripts), ...locales } });
  // The page marks each file that goes inside it with `data-inline`.
  return readText('www/builder.html')
    .replace(
      /<link rel="stylesheet" href="([^"]+)" data-inline \/>/g,
      (_, file) => `<style>${readText('www', file)}</style>`,
    )
    .replace(
      /<script src="builder.js" data-inline><\/script>/,
      () => `${inlineScript(code)}\n${noticesComment(noticesSoFar())}`,
    );
}

/** Writes dist/site: the pages of www/ with everything that they need. */
export async function buildSite(scripts) {
  const site = (file = '') => inRoot('dist/site', file);
  cpSync(inRoot('www'), site(), { recursive: true, filter: (file) => file !== inRoot('www/builder') });
  cpSync(inRoot('dist/browser'), site(), { recursive: true });
  mkdirSync(site('published'), { recursive: true });
  for (const name of ['player', ...publishedIn(scripts)]) writeFileSync(site(`${name}.js`), scripts[name]);
  writeFileSync(site('player.css'), await minifiedCss('src/player/player.css'));
  writeFileSync(site('builder.html'), await builderPage(scripts));
}
