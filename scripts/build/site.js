import { cpSync, writeFileSync } from 'node:fs';
import { ATTRIBUTES, GAMES } from '../games.js';
import { inRoot, readText } from '../project.js';
import { importSource } from '../source.js';
import { classicScript, definition, localeModule, LOCALES, minifiedCss } from './bundle.js';
import { noticesSoFar } from './notices.js';

export const buildPlayer = () =>
  classicScript(`import './src/player/main.ts';`, {
    define: { LOCALES: JSON.stringify(LOCALES), ATTRIBUTES: JSON.stringify(ATTRIBUTES) },
  });

/** The module `virtual:scripts`: what an exported game is made of. */
export function scriptsModule(scripts) {
  const names = [...GAMES, 'player', ...LOCALES.map((lang) => `locales/${lang}`)];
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
  writeFileSync(site('player.js'), scripts.player);
  writeFileSync(site('player.css'), await minifiedCss('src/player/player.css'));
  writeFileSync(site('builder.html'), await builderPage(scripts));
}
