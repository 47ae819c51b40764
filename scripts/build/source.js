import { build } from 'esbuild';
import { pathToFileURL } from 'node:url';
import { inRoot, ROOT } from '../project.js';

/** What the build itself needs from src/, compiled so that Node can load it. */
export async function importSource() {
  const contents = `
    export * from './src/games/machines.ts';
    export { definitionOf } from './src/inspector/internals.ts';
    export { layOut } from './src/inspector/chart/layout.ts';
    export { chartFile } from './src/inspector/chart/drawing.ts';
    export { inlineScript } from './src/publish/markup.ts';`;
  const outfile = inRoot('.cache/source.js');
  await build({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    format: 'esm',
    packages: 'external',
    outfile,
  });
  return import(pathToFileURL(outfile).href);
}
