import { transformSync } from 'esbuild';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { GAMES } from '../games.js';
import { inRoot, readText } from '../project.js';
import { importSource } from '../source.js';
import { classicScript, definition } from './bundle.js';
import { demoTermScript } from './demo-term.js';
import { minifiedCss } from './imports.js';
import { noticesSoFar } from './notices.js';
import { runTime } from './stencil.js';

/** builder.html with its styles and its script inside, so that it works alone from a disk. */
async function builderPage(modules) {
  const { inlineScript, noticesComment } = await importSource(
    'markup',
    `export * from './src/publish/markup.ts';`,
  );
  const source = `import 'virtual:modules';
    import { translations } from 'virtual:scripts';
    import { addLocale } from './src/locales/registry.ts';
    for (const [lang, table] of Object.entries(translations)) addLocale(lang, table);
    ${definition([...GAMES, 'game-builder'])}`;
  const code = await classicScript(source, { modules, swaps: runTime('all') });
  const scripts = [
    `<script type="text/plain" id="packed">${deflateSync(code, { level: 9 }).toString('base64')}</script>`,
    inlineScript(await classicScript(`import './src/builder/unpack.ts';`)),
    noticesComment(noticesSoFar()),
  ];
  // The page marks each file that goes inside it with `data-inline`.
  return readText('www/builder.html')
    .replace(
      /<link rel="stylesheet" href="([^"]+)" data-inline \/>/g,
      (_, file) =>
        `<style>${transformSync(readText('www', file), { loader: 'css', minify: true }).code}</style>`,
    )
    .replace(/<script src="builder.js" data-inline><\/script>/, () => scripts.join('\n'));
}

/** Writes dist/site: the pages of www/ with everything that they need. */
export async function buildSite({ scripts, modules }) {
  const site = (file = '') => inRoot('dist/site', file);
  cpSync(inRoot('www'), site(), { recursive: true, filter: (file) => file !== inRoot('www/builder') });
  for (const folder of ['published', 'locales']) mkdirSync(site(folder), { recursive: true });
  for (const [name, code] of Object.entries(scripts)) writeFileSync(site(`${name}.js`), code);
  writeFileSync(site('player.css'), await minifiedCss('src/player/player.css'));
  writeFileSync(site('demo-term.js'), await demoTermScript());
  writeFileSync(site('builder.html'), await builderPage(modules));
}
