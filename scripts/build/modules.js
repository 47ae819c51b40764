import { build } from 'esbuild';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { filesIn, GAMES, inRoot, ROOT } from '../project.js';
import { definition, localeModule, LOCALES, styleSheets, TARGET, virtualModules } from './bundle.js';
import { scriptsModule } from './site.js';

const ELEMENTS = {
  index: GAMES,
  ...Object.fromEntries([...GAMES, 'game-inspector'].map((tag) => [tag, [tag]])),
};
const LIBRARIES = {
  machines: 'games/machines',
  lists: 'lists/index',
  scores: 'scores/index',
  publish: 'publish/index',
};

function write(file, text) {
  mkdirSync(dirname(inRoot(file)), { recursive: true });
  writeFileSync(inRoot(file), text);
}

/** Stencil writes the declarations of src/. These add the entry points, and the endings that Node's resolver wants. */
function writeTypes() {
  for (const file of filesIn('dist/types')) {
    const withEnding = (_, start, path) =>
      `${start}${path.replace(/\/(lists|publish|scores)$/, '$&/index')}.js`;
    writeFileSync(
      file,
      readFileSync(file, 'utf8').replace(/((?:from |import\()['"])(\.[^'"]*)/g, withEnding),
    );
  }
  for (const name of Object.keys(ELEMENTS)) {
    write(`dist/esm/${name}.d.ts`, `export type { Components } from '../types/components.js';\n`);
  }
  for (const lang of LOCALES) write(`dist/esm/locales/${lang}.d.ts`, 'export {};\n');
  for (const [name, path] of Object.entries(LIBRARIES))
    write(`dist/esm/${name}.d.ts`, `export * from '../types/${path}.js';\n`);
}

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
  writeTypes();
}
