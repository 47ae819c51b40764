import { transform } from 'esbuild';
import { mkdirSync, writeFileSync } from 'node:fs';
import { ATTRIBUTES, GAMES, REGISTRY, REGISTRY_SOURCE } from '../games.js';
import { inRoot, readText } from '../project.js';
import { ALL_MODULES, importsOf } from '../registry.js';
import { importSource } from '../source.js';
import { classicScript, definition } from './bundle.js';
import { scriptsModule, teacherTextsModule } from './compressed.js';
import { LOCALES, pupilTexts, teacherTexts } from './locales.js';
import { noticesSoFar } from './notices.js';
import { buildPieces, bundlesOf, CLASS_PAGE, classPageBundles } from './pieces.js';
import { HEAD, PRAGMAS, smallestScript } from './smallest.js';
import { runTime } from './stencil.js';
import { STATES } from './xstate.js';

/** Defines the games with these tags, after their modules. */
export const withModules = (tags) =>
  `${importsOf(tags.flatMap((tag) => REGISTRY[tag]))}\n${definition(tags)}`;

const gameScript = (tags) =>
  smallestScript(`${withModules(tags)}
    import { fillPlaceholders } from './src/element/placeholders.ts';
    fillPlaceholders(${JSON.stringify(tags)});`);

const LIST_READERS = `import * as readers from './src/list-readers/for-games.ts';
  globalThis[Symbol.for('classroom-games.readers')] = readers;`;

const LOCALE_TEMPLATE = `import { addLocale } from './src/locales/registry.ts'; addLocale(...LOCALE);`;

const { localeScript } = await importSource(
  'locale-script',
  `export * from './src/publish/locale-script.ts';`,
);

const dataModule = (value) => `export default ${JSON.stringify(value)};`;

const descriptions = Object.fromEntries(STATES.map(({ id, description }) => [id, description]));

/** Writes dist/browser. Gives each script by its name in dist/site, and the texts of the `virtual:` imports. */
export async function buildScripts() {
  const browser = { 'classroom-games': await gameScript(GAMES) };
  for (const tag of GAMES) browser[tag] = await gameScript([tag]);
  const [localeTemplate, translations] = [await classicScript(LOCALE_TEMPLATE), pupilTexts()];
  for (const lang of LOCALES)
    browser[`locales/${lang}`] = localeScript(localeTemplate, lang, translations[lang]);
  const pieces = await buildPieces();
  const bundles = Object.fromEntries(GAMES.map((tag) => [tag, bundlesOf(tag, pieces)]));
  bundles[CLASS_PAGE] = classPageBundles(pieces);
  // A published game carries these. They are taken before the readers and the inspector add their libraries.
  const notices = noticesSoFar();

  const modules = {
    modules: ALL_MODULES,
    registry: REGISTRY_SOURCE,
    bundles: dataModule(bundles),
    descriptions: dataModule(descriptions),
    'teacher-texts': await teacherTextsModule(teacherTexts()),
  };
  browser['list-readers'] = await classicScript(LIST_READERS);
  const readerNotices = noticesSoFar();
  browser['game-inspector'] = await classicScript(definition(['game-inspector']), {
    modules,
    swaps: runTime('all'),
  });
  mkdirSync(inRoot('dist/browser/locales'), { recursive: true });
  for (const [name, code] of Object.entries(browser))
    writeFileSync(inRoot('dist/browser', `${name}.js`), code);

  const published = Object.fromEntries(
    Object.values(bundles)
      .flat()
      .map((bundle) => [
        `published/${bundle.name}`,
        HEAD + bundle.pieces.map((at) => pieces[at].code).join(''),
      ]),
  );
  const define = { LOCALES: JSON.stringify(LOCALES), ATTRIBUTES: JSON.stringify(ATTRIBUTES) };
  const player = await classicScript(`import './src/player/link.ts';`, { modules, define });
  const exported = Object.fromEntries(
    Object.entries(browser).filter(([name]) => !/^(classroom-games|game-inspector|locales\/.*)$/.test(name)),
  );
  const inside = {
    ...exported,
    'file-player': await smallestScript(`import './src/player/file.ts';`),
    'class-file-player': await smallestScript(`import './src/player/class-file.ts';`),
    localeTemplate,
    notices,
    readerNotices,
    'browser-check': await browserCheck(),
  };
  modules.scripts = await scriptsModule({ scripts: inside, pieces, head: PRAGMAS, translations });
  return { scripts: { ...browser, ...published, player }, modules };
}

/** It stays ES5, as it is written. */
const browserCheck = async () =>
  (await transform(readText('www/browser-check.js'), { minify: true, target: 'es5' })).code.trim();
