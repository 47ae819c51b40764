import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { describe, expect, it, vi } from 'vitest';
import { GAMES } from '../../scripts/games.js';
import { inRoot, ROOT } from '../../scripts/project.js';
import { press, textOf, useChromium } from './chromium.js';
import { codeBlocks } from './docs.js';

const world = useChromium();
const sh = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe', shell: process.platform === 'win32' });

function write(folder, files) {
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
}

/** A repository with the files of this checkout as they are now, committed or not. */
function repository() {
  const folder = join(world.site.folder, 'repository');
  const files = sh(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files.filter((name) => name && existsSync(inRoot(name))))
    cpSync(inRoot(file), join(folder, file));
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

const tarball = () =>
  join(
    world.site.folder,
    sh(ROOT, 'npm', 'pack', '--ignore-scripts', '--pack-destination', world.site.folder)
      .trim()
      .split('\n')
      .pop(),
  );

/** Builds a page for production, and opens it. */
async function built(project, name, body, files) {
  const root = join(world.site.folder, project, name);
  write(root, { 'index.html': `<!doctype html>${body}`, ...files });
  vi.stubEnv('NODE_ENV', 'production');
  await build({ root, base: './', configFile: false, logLevel: 'error' }).finally(vi.unstubAllEnvs);
  return world.open(world.site.url(`${project}/${name}/dist/index.html`));
}

describe.each([
  ['packed', tarball],
  ['cloned', repository],
])('the %s package', (project, source) => {
  const folder = () => join(world.site.folder, project);

  it('installs, and plays through its classic script', { timeout: 600_000 }, async () => {
    write(folder(), {
      'package.json': '{ "type": "module" }',
      'index.html':
        '<script src="node_modules/classroom-games/dist/browser/classroom-games.js"></script><rock-paper-scissors>',
    });
    sh(folder(), 'npm', 'install', '--prefer-offline', source());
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

  it('loads every entry point in plain Node, with types', () => {
    const entries = [
      '',
      ...[...GAMES, 'game-inspector', 'locales/ar', 'machines', 'lists', 'scores', 'publish'].map(
        (entry) => `/${entry}`,
      ),
    ];
    const imports = entries
      .map((entry, at) => `import * as m${at} from 'classroom-games${entry}';`)
      .join('\n');
    write(folder(), {
      'all.js': `${imports}\nconsole.log((await m7.importList('cat, owl')).entries.length, Object.keys(m6).length);`,
      'all.ts': `${imports}
        const store: m8.ScoreStore = m8.createMemoryStore();
        const game = Object.assign(document.createElement('fill-blanks'), { storage: store });
        export const words: number = (await m7.importList('cat')).entries.length + Number(game.keepGoing);
        // @ts-expect-error an activity needs its game
        await m9.buildHtml({});`,
    });
    expect(sh(folder(), process.execPath, 'all.js').trim()).toBe('2 4');
    sh(
      folder(),
      process.execPath,
      inRoot('node_modules/typescript/bin/tsc'),
      '--noEmit',
      '--strict',
      '--skipLibCheck',
      '--target',
      'es2022',
      '--module',
      'nodenext',
      'all.ts',
    );
  });
});

it.each([
  ['React', 'jsx', ['react', 'react-dom']],
  ['Vue', 'js', ['vue']],
])('the packed package plays the %s recipe of the docs', async (name, ending, libraries) => {
  for (const library of libraries)
    symlinkSync(
      inRoot('node_modules', library),
      join(world.site.folder, 'packed/node_modules', library),
      'junction',
    );
  const recipe = codeBlocks('docs/embedding.md', ending).find((code) =>
    code.includes(`from '${libraries[0]}'`),
  );
  const page = await built(
    'packed',
    name,
    `<div id="app"></div><script type="module" src="main.${ending}"></script>`,
    { [`main.${ending}`]: recipe },
  );
  await press(page, 'Play', 'O', 'W', 'L');
  expect(await textOf(page, '#app > div > p')).toBe('Score: 20');
});
