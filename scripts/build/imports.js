// The imports that the build provides, as a plugin for each of its two bundlers. src/build-imports.d.ts describes them.
import { build } from 'esbuild';
import { existsSync } from 'node:fs';
import { dirname, isAbsolute, resolve } from 'node:path';
import { TARGET } from '../browsers.js';
import { inRoot, ROOT } from '../project.js';

export async function minifiedCss(file) {
  const { outputFiles } = await build({
    entryPoints: [inRoot(file)],
    bundle: true,
    minify: true,
    write: false,
    target: TARGET,
  });
  return outputFiles[0].text.trim();
}

const PROVIDED = /^(sheet|virtual):/;

async function textOf(id, modules) {
  const [kind, name] = id.split(':');
  return kind === 'virtual'
    ? modules[name]
    : `export default ${JSON.stringify(await minifiedCss(`src/${name}.css`))};`;
}

const sourceFile = (path) =>
  ['.ts', '.tsx', '/index.ts', '/index.tsx'].map((end) => resolve(path + end)).find(existsSync) ?? path;

/** The file behind an import of this project's own. Stencil's output names the source as `src/…`. */
function fileOf(id, folder, swaps) {
  if (swaps[id]) return inRoot(swaps[id]);
  if (!/^(\.|src\/)/.test(id) && !isAbsolute(id)) return undefined;
  const file = sourceFile(resolve(id.startsWith('src/') ? ROOT : folder, id));
  const swap = Object.keys(swaps).find((name) => inRoot(name) === file);
  return swap ? inRoot(swaps[swap]) : file;
}

/** `modules` has the texts of `virtual:` imports, and `swaps` the files that stand in for packages. */
export const forEsbuild = ({ modules = {}, swaps = {} } = {}) => ({
  name: 'project',
  setup(plugin) {
    // esbuild applies tsconfig.json only to the files that it has found itself, so these are aliases.
    const aliases = Object.entries({ src: 'src', ...swaps }).map(([name, path]) => [name, inRoot(path)]);
    plugin.initialOptions.alias = Object.fromEntries(aliases);
    plugin.onResolve({ filter: PROVIDED }, ({ path }) => ({ path, namespace: 'provided' }));
    plugin.onLoad({ filter: /./, namespace: 'provided' }, async ({ path }) => ({
      contents: await textOf(path, modules),
      resolveDir: ROOT,
    }));
  },
});

/** The same for Rollup, and for Vite in the tests. Here a file of the source can be swapped too. */
export const forRollup = ({ modules = {}, swaps = {} } = {}) => ({
  name: 'project',
  resolveId(id, importer = '') {
    if (PROVIDED.test(id)) return `\0${id}`;
    return fileOf(id, importer.startsWith('\0') ? ROOT : dirname(importer), swaps);
  },
  load: (id) => (PROVIDED.test(id.slice(1)) ? textOf(id.slice(1), modules) : undefined),
});
