import { mkdirSync, writeFileSync } from 'node:fs';
import { GAMES } from '../games.js';
import { inRoot } from '../project.js';
import { classicScript, definition, localeModule, LOCALES, smallestScript } from './bundle.js';

const gameModule = (tags) => `
  import { fillPlaceholders } from './src/element/placeholders.ts';
  ${definition(tags)}
  fillPlaceholders(${JSON.stringify(tags)});`;

/** Writes dist/browser, and gives each script by its name there. */
export async function buildBrowserScripts(gameScript = smallestScript) {
  const scripts = {
    'classroom-games': await gameScript(gameModule(GAMES)),
    'game-inspector': await classicScript(definition(['game-inspector'])),
  };
  for (const tag of GAMES) scripts[tag] = await gameScript(gameModule([tag]));
  for (const lang of LOCALES) scripts[`locales/${lang}`] = await classicScript(localeModule(lang));

  mkdirSync(inRoot('dist/browser/locales'), { recursive: true });
  for (const [name, code] of Object.entries(scripts))
    writeFileSync(inRoot('dist/browser', `${name}.js`), code);
  return scripts;
}
