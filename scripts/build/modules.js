import { build } from 'esbuild';
import { writeFileSync } from 'node:fs';
import { TARGET } from '../browsers.js';
import { GAMES, REGISTRY } from '../games.js';
import { inRoot, readText, ROOT } from '../project.js';
import { importsOf } from '../registry.js';
import { definition } from './bundle.js';
import { FRAMEWORK_NAMES } from './frameworks.js';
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

const games = (tags) => `${importsOf(tags.flatMap((tag) => REGISTRY[tag]))}
  import { deferrable } from './src/frameworks/defer.ts';
  ${definition(tags, (name) => `deferrable(${name})`)}`;

/** Writes dist/esm: the package's ES modules. Every library is inside them, except those that package.json has installed. */
export async function buildModules(modules) {
  const sources = {
    index: games(GAMES),
    ...Object.fromEntries(GAMES.map((tag) => [tag, games([tag])])),
    ...Object.fromEntries(
      FRAMEWORK_NAMES.map((name) => [`${name}/component`, `export * from './src/frameworks/${name}.ts';`]),
    ),
    ...Object.fromEntries(LOCALES.map((lang) => [`locales/${lang}`, localeModule(lang)])),
    ...Object.fromEntries(
      Object.entries(LIBRARIES).map(([name, path]) => [name, `export * from './src/${path}.ts';`]),
    ),
  };
  const entries = Object.fromEntries(
    Object.entries(sources).map(([name, source]) => [`entry/${name}`, source]),
  );
  const { dependencies, peerDependencies } = JSON.parse(readText('package.json'));
  await build({
    absWorkingDir: ROOT,
    entryPoints: Object.keys(sources).map((name) => ({ in: `virtual:entry/${name}`, out: name })),
    outdir: 'dist/esm',
    chunkNames: 'chunks/[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    external: Object.keys({ ...dependencies, ...peerDependencies }),
    target: TARGET,
    logLevel: 'error',
    plugins: [forEsbuild({ modules: { ...modules, ...entries }, swaps: runTime('all') })],
  });
  // Its layout engine is a fifth of the package, which therefore holds it once.
  writeFileSync(inRoot('dist/esm/game-inspector.js'), `import '../browser/game-inspector.js';\n`);
}
