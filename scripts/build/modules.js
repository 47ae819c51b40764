import { build } from 'esbuild';
import { GAMES } from '../games.js';
import { ROOT } from '../project.js';
import { definition, localeModule, LOCALES, styleSheets, TARGET, virtualModules } from './bundle.js';
import { PUBLIC_TAGS } from './components.js';
import { scriptsModule } from './site.js';

const ELEMENTS = {
  index: GAMES,
  ...Object.fromEntries(PUBLIC_TAGS.map((tag) => [tag, [tag]])),
};
export const LIBRARIES = {
  machines: 'games/machines',
  lists: 'list-readers/index',
  scores: 'scores/index',
  results: 'results/index',
  publish: 'publish/index',
};

/** Writes dist/esm: the package's ES modules, which leave the libraries to the user's bundler. */
export async function buildModules(scripts) {
  const sources = {
    ...Object.fromEntries(Object.entries(ELEMENTS).map(([name, tags]) => [name, definition(tags)])),
    ...Object.fromEntries(LOCALES.map((lang) => [`locales/${lang}`, localeModule(lang)])),
    ...Object.fromEntries(
      Object.entries(LIBRARIES).map(([name, path]) => [name, `export * from './src/${path}.ts';`]),
    ),
  };
  await build({
    absWorkingDir: ROOT,
    entryPoints: Object.keys(sources).map((name) => ({ in: `virtual:entry/${name}`, out: name })),
    outdir: 'dist/esm',
    chunkNames: 'chunks/[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    packages: 'external',
    target: TARGET,
    logLevel: 'error',
    plugins: [
      virtualModules({
        scripts: scriptsModule(scripts),
        ...Object.fromEntries(Object.entries(sources).map(([name, source]) => [`entry/${name}`, source])),
      }),
      styleSheets,
    ],
  });
}
