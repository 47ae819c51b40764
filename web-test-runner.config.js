import { chromeLauncher } from '@web/test-runner-chrome';
import {
  emulateMediaPlugin,
  sendKeysPlugin,
  sendMousePlugin,
  setViewportPlugin,
} from '@web/test-runner-commands/plugins';
import { CHROMIUM_FLAGS, findChromium } from './scripts/chromium.js';

/** `/slow/<ms>/<text>` answers late, `/status/<code>` fails, and `/page/…` answers a missing file with a page. */
async function testHost(context, next) {
  const [, kind, wait, text] = context.path.split('/');
  if (kind === 'slow') {
    await new Promise((done) => setTimeout(done, Number(wait)));
    context.body = decodeURIComponent(text);
  } else if (kind === 'page') context.body = '<!doctype html><title>Not here</title>';
  else if (kind === 'status') Object.assign(context, { status: Number(wait), body: 'No' });
  else await next();
}

export default {
  files: 'tests/browser/*.test.js',
  nodeResolve: true,
  // With `localhost` or `127.0.0.1` the runner listens on every interface.
  hostname: process.platform === 'linux' ? '127.1' : 'localhost',
  // Real keys and clicks go to one page at a time.
  concurrency: 1,
  testsFinishTimeout: 600_000,
  browsers: [
    chromeLauncher({ launchOptions: { executablePath: await findChromium(), args: CHROMIUM_FLAGS } }),
  ],
  plugins: [sendKeysPlugin(), sendMousePlugin(), setViewportPlugin(), emulateMediaPlugin()],
  middleware: [testHost],
  testFramework: { config: { timeout: 60_000 } },
  testRunnerHtml: (framework) => `<!doctype html>
    <html lang="en">
      <body style="margin: 0">
        <script src="/dist/browser/classroom-games.js"></script>
        <script src="/node_modules/axe-core/axe.min.js"></script>
        <script type="module" src="${framework}"></script>
      </body>
    </html>`,
};
