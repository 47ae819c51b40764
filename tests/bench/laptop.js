import { gzipSync } from 'node:zlib';
import { launchChromium } from '../../scripts/chromium.js';
import { listen } from '../../scripts/serve.js';
import { TEST_FLAGS } from '../e2e/flags.js';

const SLOWDOWN = 4;
const NETWORK = { download: 1_600_000 / 8, upload: 750_000 / 8, latency: 150 };

/** An old school laptop on a slow network, and a server that gzips the files that it is given. */
export async function openLaptop() {
  const files = new Map();
  const server = await listen(({ url }, response) => {
    const type = url.endsWith('.js') ? 'text/javascript' : 'text/html; charset=utf-8';
    if (!files.has(url)) return response.writeHead(404).end();
    response.writeHead(200, { 'content-type': type, 'content-encoding': 'gzip' }).end(files.get(url));
  });
  const browser = await launchChromium({ args: TEST_FLAGS });
  const serve = (name, text) => files.set(`/${name}`, gzipSync(text, { level: 9 }));

  /** Opens a page with a cold cache, and gives what `use` makes of it. */
  async function visit(html, use, { hasFastNetwork } = {}) {
    serve('page.html', html);
    const context = await browser.createBrowserContext();
    try {
      const page = await context.newPage();
      await page.setViewport({ width: 650, height: 666 });
      // The page's process starts here, so that its start-up is not counted and it is slowed from the first byte.
      await page.goto(`${server.origin}/blank.html`);
      await page.emulateCPUThrottling(SLOWDOWN);
      if (!hasFastNetwork) await page.emulateNetworkConditions(NETWORK);
      await page.goto(`${server.origin}/page.html`);
      return await use(page);
    } finally {
      await context.close();
    }
  }

  serve('blank.html', '<link rel="icon" href="data:,">');
  const kilobytes = (name) => files.get(`/${name}`).length / 1000;
  return {
    serve,
    kilobytes,
    visit,
    version: await browser.version(),
    close: () => browser.close().then(server.close),
  };
}

/** Gives a page `game`, a count of its `moves`, and `playable`: the time at which its first button had been painted. */
export const watched = (html, tag) =>
  html.replace(
    /<link rel="icon"/,
    `<script>
    var moves = 0;
    addEventListener('game-move', () => moves++, true);
    var playable = new Promise(function look(done) {
      requestAnimationFrame(() => {
        window.game = document.querySelector('${tag}');
        if (window.game?.shadowRoot?.querySelector('button')) setTimeout(() => done(performance.now()));
        else look(done);
      });
    });
  </script>$&`,
  );

/** A page with a game's tag and its script. */
export const pageOf = (tag, attributes = '', script = `${tag}.js`) =>
  watched(
    `<!doctype html><html lang="en"><link rel="icon" href="data:,">
    <body style="margin: 0"><${tag} ${attributes}></${tag}><script src="${script}"></script>`,
    tag,
  );
