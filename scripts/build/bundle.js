import { build } from 'esbuild';
import { basename, dirname } from 'node:path';
import { minify } from 'terser';
import { TARGET } from '../browsers.js';
import { filesIn, inRoot, readText, ROOT } from '../project.js';
import { className } from './components.js';

export { TARGET };

/** Each folder of src/ that has texts keeps their translations in `locales/<lang>.ts`. */
const LOCALE_FILES = filesIn('src').filter(
  (file) => basename(dirname(file)) === 'locales' && dirname(file) !== inRoot('src/locales'),
);

export const LOCALES = [...new Set(LOCALE_FILES.map((file) => basename(file, '.ts')))];

/** Serves `virtual:<name>` modules from the given texts. */
export const virtualModules = (modules) => ({
  name: 'virtual',
  setup(plugin) {
    plugin.onResolve({ filter: /^virtual:/ }, ({ path }) => ({
      path: path.slice('virtual:'.length),
      namespace: 'virtual',
    }));
    plugin.onLoad({ filter: /./, namespace: 'virtual' }, ({ path }) => ({
      contents: modules[path],
      resolveDir: ROOT,
    }));
  },
});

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

/** Serves `sheet:<path>` as the text of src/<path>.css. */
export const styleSheets = {
  name: 'sheet',
  setup(plugin) {
    plugin.onResolve({ filter: /^sheet:/ }, ({ path }) => ({
      path: path.slice('sheet:'.length),
      namespace: 'sheet',
    }));
    plugin.onLoad({ filter: /./, namespace: 'sheet' }, async ({ path }) => ({
      contents: await minifiedCss(`src/${path}.css`),
      loader: 'text',
    }));
  },
};

/** A module that defines the elements with these tags. */
export const definition = (tags) =>
  [
    `import { define } from './src/element/define.ts';`,
    ...tags.map((tag) => `import { ${className(tag)} } from './.cache/components/${tag}.js';`),
    ...tags.map((tag) => `define('${tag}', ${className(tag)});`),
  ].join('\n');

/** `folders` picks the folders of src/ whose texts it has. */
export function localeModule(lang, folders) {
  const isWanted = (file) =>
    !folders || folders.some((folder) => dirname(file) === inRoot('src', folder, 'locales'));
  const files = LOCALE_FILES.filter((file) => basename(file) === `${lang}.ts` && isWanted(file));
  return `import { addLocale } from './src/locales/registry.ts';
    ${files.map((file, at) => `import texts${at} from ${JSON.stringify(file)};`).join('\n')}
    addLocale('${lang}', { ${files.map((_, at) => `...texts${at}`).join(', ')} });`;
}

const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** The folders of the libraries that have gone into a script. */
export const bundledPackages = new Set();

/** One minified classic script. It is ASCII, so it runs on a page of any encoding. */
export async function classicScript(contents, { modules = {}, define = {}, plugins = [] } = {}) {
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
    banner: {
      js: `/*! classroom-games ${JSON.parse(readText('package.json')).version}, MIT. Libraries and their licences: NOTICES.txt */`,
    },
    plugins: [virtualModules(modules), styleSheets, ...plugins],
  });
  for (const file of Object.keys(metafile.inputs)) {
    const folder = /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0];
    if (folder) bundledPackages.add(folder);
  }
  // esbuild escapes other characters in strings, but leaves them in regular expressions.
  return outputFiles[0].text.replace(/[\x80-\uffff]/g, escaped);
}

/** Chromium then compiles a script as it arrives, and not piece by piece during the start and the first presses. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

/** A classic script that pupils wait for. Terser is slow, but takes another 4% off it. */
export async function smallestScript(contents, options) {
  const { code } = await minify(await classicScript(contents, options), {
    ecma: 2022,
    compress: { passes: 2 },
    // Stencil names its private fields `$likeThis$`.
    mangle: { properties: { regex: /^\$\w+\$$/ } },
    format: { ascii_only: true },
  });
  // Only comments may come before the hint.
  return code.replace('*/\n', `*/\n${COMPILE_HINT}`);
}
