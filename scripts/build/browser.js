import { mkdirSync, writeFileSync } from 'node:fs';
import { GAMES } from '../games.js';
import { inRoot } from '../project.js';
import { classicScript, definition, localeModule, LOCALES, smallestScript } from './bundle.js';
import { noticesSoFar } from './notices.js';

const gameModule = (tags) => `
  import { fillPlaceholders } from './src/element/placeholders.ts';
  ${definition(tags)}
  fillPlaceholders(${JSON.stringify(tags)});`;

/** Writes dist/browser, and gives each script by its name there, and the games' `notices`. */
export async function buildBrowserScripts(gameScript = smallestScript) {
  const scripts = {
    'classroom-games': await gameScript(gameModule(GAMES)),
  };
  for (const tag of GAMES) scripts[tag] = await gameScript(gameModule([tag]));
  for (const lang of LOCALES) scripts[`locales/${lang}`] = await classicScript(localeModule(lang));

  // A published game carries these. They are taken before the inspector adds its libraries.
  const notices = noticesSoFar();
  scripts['game-inspector'] = await classicScript(definition(['game-inspector']));

  mkdirSync(inRoot('dist/browser/locales'), { recursive: true });
  for (const [name, code] of Object.entries(scripts))
    writeFileSync(inRoot('dist/browser', `${name}.js`), code);
  return { ...scripts, notices };
}
