import { build } from 'esbuild';
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { forEsbuild } from './build/imports.js';
import { inRoot, ROOT } from './project.js';

/** Loads exports of src/ into Node, which cannot run TypeScript by itself. `modules` has the texts of `virtual:` imports. */
export async function importSource(name, contents, modules) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    format: 'esm',
    packages: 'external',
    write: false,
    plugins: [forEsbuild({ modules })],
  });
  // Several processes may do this at once, so each renames a finished file into place.
  const file = inRoot('.cache', `${name}.js`);
  mkdirSync(inRoot('.cache'), { recursive: true });
  writeFileSync(`${file}.${process.pid}`, outputFiles[0].text);
  renameSync(`${file}.${process.pid}`, file);
  return import(pathToFileURL(file).href);
}
