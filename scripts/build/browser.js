import { mkdirSync, writeFileSync } from 'node:fs';
import { GAMES, inRoot } from '../project.js';
import { classicScript, definition, localeModule, LOCALES } from './bundle.js';

const gameModule = (tags) => `
  import { fillPlaceholders } from './src/shell/placeholders.ts';
  ${definition(tags)}
  fillPlaceholders(${JSON.stringify(tags)});`;

/** Writes dist/browser, and gives each script by its name there. */
export async function buildBrowserScripts() {
  const sources = {
    'classroom-games': gameModule(GAMES),
    ...Object.fromEntries(GAMES.map((tag) => [tag, gameModule([tag])])),
    'game-inspector': definition(['game-inspector']),
    ...Object.fromEntries(LOCALES.map((lang) => [`locales/${lang}`, localeModule(lang)])),
  };
  mkdirSync(inRoot('dist/browser/locales'), { recursive: true });
  const scripts = {};
  for (const [name, source] of Object.entries(sources)) {
    scripts[name] = await classicScript(source);
    writeFileSync(inRoot('dist/browser', `${name}.js`), scripts[name]);
  }
  return scripts;
}
