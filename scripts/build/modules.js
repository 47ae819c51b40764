import { build } from 'esbuild';
import { TARGET } from '../browsers.js';
import { GAMES } from '../games.js';
import { ROOT } from '../project.js';
import { withModules } from './browser.js';
import { definition } from './bundle.js';
import { forEsbuild } from './imports.js';
import { localeModule, LOCALES } from './locales.js';
import { runTime } from './stencil.js';

export const LIBRARIES = {
  machines: 'games/machines',
  lists: 'list-readers/index',
  scores: 'scores/index',
  results: 'results/index',
  publish: 'publish/index',
};

/** Writes dist/esm: the package's ES modules, which leave the libraries to the user's bundler. */
export async function buildModules(modules) {
  const sources = {
    index: withModules(GAMES),
    ...Object.fromEntries(GAMES.map((tag) => [tag, withModules([tag])])),
    'game-inspector': definition(['game-inspector']),
    ...Object.fromEntries(LOCALES.map((lang) => [`locales/${lang}`, localeModule(lang)])),
    ...Object.fromEntries(
      Object.entries(LIBRARIES).map(([name, path]) => [name, `export * from './src/${path}.ts';`]),
    ),
  };
  const entries = Object.fromEntries(
    Object.entries(sources).map(([name, source]) => [`entry/${name}`, source]),
  );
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
    plugins: [forEsbuild({ modules: { ...modules, ...entries }, swaps: runTime('all') })],
  });
}
