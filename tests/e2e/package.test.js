import { unzipSync } from 'fflate';
import { cpSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { GAMES } from '../../scripts/games.js';
import { inRoot, readText, ROOT } from '../../scripts/project.js';
import { listen, sendFile } from '../../scripts/serve.js';
import { eventually, find, press, textOf, useChromium, wallOf } from './chromium.js';
import { IS_EXHAUSTIVE } from './exhaustive.js';
import { install, pack, sh, tool, typeCheck, viteBuild, write } from './installing.js';

const world = useChromium();
const SCRIPTS = 'node_modules/classroom-games/dist/browser';
const MAIN = '<script type="module" src="main.js"></script>';

/** Makes a clone's build copy this checkout's, for which it needs no tools. npm must still run it, and pack what it writes. */
function shareBuild(folder) {
  write(folder, {
    'package.json': JSON.stringify({ ...JSON.parse(readText('package.json')), devDependencies: {} }),
    'scripts/build.js': `import { cpSync } from 'node:fs';
      cpSync(${JSON.stringify(inRoot('dist'))}, 'dist', { recursive: true });`,
  });
}

/** A repository with the files of this checkout as they are now, committed or not. */
function repository() {
  const folder = join(world.site.folder, 'repository');
  const files = sh(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files.filter((name) => name && existsSync(inRoot(name))))
    cpSync(inRoot(file), join(folder, file));
  if (!IS_EXHAUSTIVE) shareBuild(folder);
  sh(folder, 'git', 'init', '-q');
  sh(folder, 'git', 'add', '.');
  sh(
    folder,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.org',
    '-c',
    'commit.gpgsign=false',
    'commit',
    '-qm',
    'test',
  );
  return `git+${pathToFileURL(folder)}`;
}

/** A game whose list only list-readers.js can read. */
function bookGame() {
  const src = world.site.url(
    world.site.write('book.xlsx', readFileSync(inRoot('tests/fixtures/lists/office/book.xlsx'))),
  );
  return `<fill-blanks src="${src}" category="Maths" player="Sam" in-order autostart></fill-blanks>`;
}

/** Builds a page for production, and opens it. */
async function built(project, name, body, files) {
  const root = join(world.site.folder, project, name);
  write(root, { 'index.html': `<!doctype html>${body}`, ...files });
  await viteBuild(root);
  return world.open(world.site.url(`${project}/${name}/dist/index.html`));
}

describe.each([
  ['packed', () => pack(world.site.folder)],
  ['cloned', repository],
])('the %s package', (project, source) => {
  const folder = () => join(world.site.folder, project);

  beforeAll(() => {
    write(folder(), {
      'index.html':
        '<script src="node_modules/classroom-games/dist/browser/classroom-games.js"></script><rock-paper-scissors>',
    });
    install(folder(), source());
  });

  it('plays through its classic script', async () => {
    const page = await world.open(world.site.file(`${project}/index.html`));
    await press(page, 'Rock', 'Play again');
    expect(await textOf(page, '>>> [part=tally]')).toContain('1');
  });

  it('plays through `import` in a Vite production build', async () => {
    const main = `import 'classroom-games/locales/de'; import 'classroom-games';`;
    const page = await built(
      project,
      'vite',
      '<wheel-of-fortune lang="de" phrases="ab"></wheel-of-fortune><script type="module" src="main.js"></script>',
      { 'main.js': main },
    );
    await press(page, 'Lösen', 'A', 'B', 'Prüfen');
    expect(await textOf(page, '>>> [part=message]')).toContain('Glückwunsch');
  });

  it('loads every entry point in plain Node, with types that need no other package', () => {
    const libraries = ['machines', 'lists', 'scores', 'results', 'publish'];
    const imports = [
      ...['', ...[...GAMES, 'game-inspector', 'locales/ar'].map((entry) => `/${entry}`)].map(
        (entry) => `import 'classroom-games${entry}';`,
      ),
      ...libraries.map((name) => `import * as ${name} from 'classroom-games/${name}';`),
    ].join('\n');
    write(folder(), {
      'all.js': `${imports}\nconsole.log((await lists.importList('cat, owl')).entries.length, Object.keys(machines).length);`,
      'all.ts': `${imports}
        import type { Components } from 'classroom-games';
        const store: scores.ScoreStore = scores.createMemoryStore();
        const game = Object.assign(document.createElement('fill-blanks'), { storage: store });
        export const flag: boolean = (game satisfies Components.FillBlanks).keepGoing;
        export const words: number = (await lists.importList('cat')).entries.length;
        game.addEventListener('game-end', ({ detail }) => detail.items[0].answer.length + detail.score);
        game.addEventListener('click', ({ clientX }) => clientX);
        document.addEventListener('game-error', ({ detail }) => detail.message.length);
        document.querySelector('wheel-of-fortune')!.addEventListener('game-move', ({ detail }) => detail.type === 'spin' && detail.wedge);
        // @ts-expect-error only the wheel spins
        document.querySelector('fill-blanks')!.addEventListener('game-move', ({ detail }) => detail.type === 'spin');
        // @ts-expect-error an activity needs its game
        await publish.buildHtml({});`,
    });
    expect(sh(folder(), process.execPath, 'all.js').trim()).toBe(`2 ${GAMES.length + 1}`);
    typeCheck(folder(), 'all.ts');
  });

  it('has a manifest of its elements, and no internals in its types', () => {
    const installed = join(folder(), 'node_modules/classroom-games');
    const read = (file) => readFileSync(join(installed, file), 'utf8');
    const { modules } = JSON.parse(read(JSON.parse(read('package.json')).customElements));
    const elements = modules.flatMap(({ declarations }) => declarations);
    expect(elements.map(({ tagName }) => tagName)).toEqual([...GAMES, 'game-inspector']);
    const { attributes, events, cssParts } = elements.find(({ tagName }) => tagName === 'fill-blanks');
    expect([...attributes, ...events, ...cssParts].map(({ name }) => name)).toEqual(
      expect.arrayContaining(['keep-going', 'src', 'player', 'game-end', 'tile', 'score']),
    );
    const types = readdirSync(join(installed, 'dist'), { recursive: true }).filter((file) =>
      file.endsWith('.d.ts'),
    );
    expect(
      types.filter((file) => /@default|game-builder|GameController|hostMachine/.test(read(`dist/${file}`))),
    ).toEqual([]);
  });

  it('installs no library but XState', () => {
    const names = readdirSync(join(folder(), 'node_modules')).filter((name) => !name.startsWith('.'));
    expect(names).toEqual(['classroom-games', 'xstate']);
  });

  it('reads a workbook with list-readers.js, beside the classic script and in a Vite build', async () => {
    const game = bookGame();
    write(folder(), { 'book.html': `<script src="${SCRIPTS}/fill-blanks.js"></script>${game}` });
    const classic = await world.open(world.site.url(`${project}/book.html`));
    await find(classic, '>>> [part=tile]');
    expect(classic.requests).toContain(world.site.url(`${project}/${SCRIPTS}/list-readers.js`));

    const main = `import 'classroom-games/fill-blanks';`;
    const bundled = await built(project, 'book', `${game}${MAIN}`, { 'main.js': main });
    for (const page of [classic, bundled]) expect(await textOf(page, '>>> [part=clue]')).toContain('12:00');
  });

  it('publishes a page from Node, which plays', async () => {
    write(folder(), {
      'publish.js': `import { writeFileSync } from 'node:fs';
        import { buildHtml, buildScorm, qrCode } from 'classroom-games/publish';
        const activity = { game: 'fill-blanks', title: 'Birds', attributes: { phrases: 'owl', lang: 'de', player: 'Sam' } };
        writeFileSync('birds.html', await buildHtml(activity));
        console.log(String.fromCharCode(...(await buildScorm(activity)).slice(0, 2)), qrCode('birds').slice(0, 4));`,
    });
    expect(sh(folder(), process.execPath, 'publish.js').trim()).toBe('PK <svg');
    const page = await world.open(world.site.file(`${project}/birds.html`));
    await press(page, 'Spielen', 'O');
    await eventually(async () => expect(await wallOf(page)).toBe('O__'));
  });

  it('draws a chart with the inspector and holds a game’s space, in a Vite build', async () => {
    const page = await built(
      project,
      'inspector',
      `<rock-paper-scissors id="game"></rock-paper-scissors><game-inspector for="game"></game-inspector>
      <fill-blanks></fill-blanks>${MAIN}`,
      {
        'main.js': `import 'classroom-games/rock-paper-scissors';
          import 'classroom-games/game-inspector';
          import 'classroom-games/space.css';`,
      },
    );
    await find(page, '>>> [part~=active]');
    expect(await page.$eval('fill-blanks:not(:defined)', (game) => game.offsetHeight)).toBeGreaterThan(500);
  });
});

describe('the tarball', () => {
  let tarball;
  beforeAll(() => {
    const folder = join(world.site.folder, 'tarball');
    tarball = pack(folder);
    install(folder, tarball);
  });

  it('is under 2.5 MB', () => expect(statSync(tarball).size).toBeLessThan(2_500_000));

  it('passes publint', () => {
    expect(tool(ROOT, 'publint', 'publint', 'run', tarball, '--strict')).toContain('All good');
  });

  it('has types that resolve for Node and for bundlers', () => {
    const extra = ['--include-entrypoints', 'locales/de', '--exclude-entrypoints', 'space.css'];
    const report = tool(ROOT, '@arethetypeswrong/cli', 'attw', tarball, '--profile=esm-only', ...extra);
    expect(report).toContain('classroom-games/react');
  });

  it.each(['unpkg', 'jsdelivr'])('loads only its own files from the short address of %s', async (field) => {
    const installed = join(world.site.folder, 'tarball/node_modules/classroom-games');
    const entry = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'))[field];
    const [short, asked] = ['/npm/classroom-games@1', []];
    const cdn = await listen((request, response) => {
      asked.push(request.url);
      request.url = request.url === short ? entry.slice(1) : request.url.replace(short, '');
      return sendFile(installed, request, response);
    });
    onTestFinished(cdn.close);
    const html = `<script src="${cdn.origin}${short}"></script>${bookGame()}`;
    await find(await world.open(world.site.url(world.site.write('cdn.html', html))), '>>> [part=tile]');
    expect(asked).toEqual(
      ['', '/dist/browser/classroom-games.js', '/dist/browser/list-readers.js'].map((path) => short + path),
    );
  });
});

describe('a release', () => {
  const { version } = JSON.parse(readText('package.json'));
  const release = (tag) =>
    sh(ROOT, process.execPath, 'scripts/release.js', tag, join(world.site.folder, tag));

  it('has the notes of its version, the package, the builder, the scripts and the site', () => {
    release(`v${version}`);
    const read = (file) => readFileSync(join(world.site.folder, `v${version}`, file));
    expect(readText('CHANGELOG.md').split(/^## /m)[1]).toContain(String(read('notes.md')));
    expect(String(read('notes.md'))).toMatch(/\w/);
    expect(readdirSync(join(world.site.folder, `v${version}/downloads`))).toEqual([
      'builder.html',
      `classroom-games-${version}.tgz`,
      'scripts.zip',
      'site.zip',
    ]);
    const names = (zip) => Object.keys(unzipSync(read(`downloads/${zip}`)));
    expect(names('scripts.zip')).toEqual(
      expect.arrayContaining(['fill-blanks.js', 'list-readers.js', 'locales/de.js', 'NOTICES.txt']),
    );
    expect(names('site.zip')).toEqual(expect.arrayContaining(['play.html', 'published/fill-blanks.js']));
  });

  it('refuses a tag that is not the package’s version', () => {
    expect(() => release('v0.0.1')).toThrow(`give the tag v${version}`);
  });
});
