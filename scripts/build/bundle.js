// Makes the classic scripts whose size matters less than the speed of their build.
import { build } from 'esbuild';
import { TARGET } from '../browsers.js';
import { readText, ROOT } from '../project.js';
import { className } from './components.js';
import { forEsbuild } from './imports.js';

/** A module that defines the elements with these tags. `wrap` may put a call around each class's name. */
export const definition = (tags, wrap = (name) => name) =>
  [
    `import { define } from './src/element/define.ts';`,
    ...tags.map((tag) => `import { ${className(tag)} } from './.cache/components/${tag}.js';`),
    ...tags.map((tag) => `define('${tag}', ${wrap(className(tag))});`),
  ].join('\n');

export const BANNER = `/*! classroom-games ${JSON.parse(readText('package.json')).version}, MIT. Libraries and their licences: NOTICES.txt */`;

/** A script in ASCII runs on a page of any encoding. */
export const inAscii = (code) =>
  code.replace(
    /[\x80-\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** The folders of the libraries that have gone into a script. */
export const bundledPackages = new Set();

export function notePackages(files) {
  for (const file of files) {
    const folder = /node_modules\/(@[^/]+\/)?[^/]+(?!.*node_modules)/.exec(file.replaceAll('\\', '/'))?.[0];
    if (folder) bundledPackages.add(folder);
  }
}

/** One minified classic script. */
export async function classicScript(contents, { modules, swaps, define } = {}) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    metafile: true,
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    minify: true,
    write: false,
    format: 'iife',
    target: TARGET,
    legalComments: 'none',
    logLevel: 'error',
    // Beside RequireJS, a library with a UMD wrapper would register itself there, and not with us.
    define: { 'process.env.NODE_ENV': '"production"', 'define.amd': 'undefined', ...define },
    banner: { js: BANNER },
    plugins: [forEsbuild({ modules, swaps })],
  });
  notePackages(Object.keys(metafile.inputs));
  // esbuild escapes other characters in strings, but leaves them in regular expressions.
  return inAscii(outputFiles[0].text);
}
