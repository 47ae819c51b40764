// Serves the site, rebuilds it on each change, and reloads the open pages.
import { execFile, spawn } from 'node:child_process';
import { rmSync, watch } from 'node:fs';
import { promisify } from 'node:util';
import { inRoot, ROOT, toolPath } from './project.js';
import { sendFile, serveSite } from './serve.js';

const pages = new Set();

/** The builder's page forbids every request, so its policy is left out here. */
const withReload = (html) =>
  `${html.replace(/<meta\s+http-equiv="Content-Security-Policy"[^>]*>/, '')}
  <script>new EventSource('/reload').onmessage = () => location.reload()</script>`;

function answer(request, response) {
  if (request.url !== '/reload') return sendFile(inRoot('dist/site'), request, response, withReload);
  response.writeHead(200, { 'content-type': 'text/event-stream' }).write('\n');
  pages.add(response.on('close', () => pages.delete(response)));
}

let server;
let bundling = Promise.resolve();
let timer;

/** Runs in a process of its own, because a process loads the registry only once. */
async function bundle() {
  try {
    await promisify(execFile)(process.execPath, [inRoot('scripts/build/quick.js')]);
    server ??= await serveSite(answer);
    console.log('The site is up to date.');
    for (const page of pages) page.write('data: reload\n\n');
  } catch (error) {
    console.error(error.stderr ?? error);
  }
}

function bundleSoon() {
  clearTimeout(timer);
  timer = setTimeout(() => (bundling = bundling.then(bundle)), 100);
}

// The next full build must not take this quick one for its own.
rmSync(inRoot('.cache/built'), { force: true });

const stencil = spawn(process.execPath, [toolPath('@stencil/core', 'stencil'), 'build', '--watch', '--ci'], {
  cwd: ROOT,
  stdio: ['ignore', 'pipe', 'inherit'],
});
stencil.stdout.on('data', (output) => {
  process.stdout.write(String(output).replace(/ +$/gm, ''));
  if (/build finished/.test(output)) bundleSoon();
});
stencil.on('exit', (status) => process.exit(status ?? 1));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stencil.kill());

// Stencil watches src/.
for (const folder of ['www', 'locales'])
  watch(inRoot(folder), { recursive: true }, () => server && bundleSoon());
