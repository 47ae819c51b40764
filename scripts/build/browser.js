import { mkdirSync, writeFileSync } from 'node:fs';
import { GAMES, inRoot } from '../project.js';
import { classicScript, definition, localeModule, LOCALES, smallestScript } from './bundle.js';

const gameModule = (tags) => `
  import { fillPlaceholders } from './src/shell/placeholders.ts';
  ${definition(tags)}
  fillPlaceholders(${JSON.stringify(tags)});`;

/** Writes dist/browser, and gives each script by its name there. */
export async function buildBrowserScripts() {
  const scripts = {
    'classroom-games': await smallestScript(gameModule(GAMES)),
    'game-inspector': await classicScript(definition(['game-inspector'])),
  };
  for (const tag of GAMES) scripts[tag] = await smallestScript(gameModule([tag]));
  for (const lang of LOCALES) scripts[`locales/${lang}`] = await classicScript(localeModule(lang));

  mkdirSync(inRoot('dist/browser/locales'), { recursive: true });
  for (const [name, code] of Object.entries(scripts))
    writeFileSync(inRoot('dist/browser', `${name}.js`), code);
  return scripts;
}
