import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { GAMES } from '../../scripts/games.js';
import { inRoot, readText, ROOT } from '../../scripts/project.js';
import { press, textOf, useChromium } from './chromium.js';
import { codeBlocks } from './docs.js';
import { IS_EXHAUSTIVE } from './exhaustive.js';

const world = useChromium();

function sh(cwd, program, ...args) {
  const { status, stdout, stderr } = spawnSync(program, args, {
    cwd,
    encoding: 'utf8',
    shell: process.platform === 'win32',
  });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed:\n${stdout}${stderr}`);
  return stdout;
}

const typeCheck = (folder, ...args) =>
  sh(
    folder,
    process.execPath,
    inRoot('node_modules/typescript/bin/tsc'),
    ...'--noEmit --strict --target es2022 --module nodenext'.split(' '),
    ...args,
  );

function write(folder, files) {
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
}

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

  beforeAll(() => {
    write(folder(), {
      'package.json': '{ "type": "module" }',
      'index.html':
        '<script src="node_modules/classroom-games/dist/browser/classroom-games.js"></script><rock-paper-scissors>',
    });
    sh(folder(), 'npm', 'install', '--prefer-offline', source());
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

  if (project === 'packed') recipes();
});

/** Makes a library of this checkout available in a folder of the packed project. */
function link(name, libraries) {
  const modules = join(world.site.folder, 'packed', name, 'node_modules');
  mkdirSync(join(modules, '@types'), { recursive: true });
  for (const library of libraries)
    symlinkSync(inRoot('node_modules', library), join(modules, library), 'junction');
}

const recipeOf = (library, ending) =>
  codeBlocks('docs/embedding.md', ending).find((code) => code.includes(`from '${library}'`));

function recipes() {
  it.each([
    ['React', 'jsx', ['react', 'react-dom']],
    ['Vue', 'js', ['vue']],
  ])('plays the %s recipe of the docs', async (name, ending, libraries) => {
    link(name, libraries);
    const page = await built(
      'packed',
      name,
      `<div id="app"></div><script type="module" src="main.${ending}"></script>`,
      {
        [`main.${ending}`]: recipeOf(libraries[0], ending),
      },
    );
    await press(page, 'Play', 'O', 'W', 'L');
    expect(await textOf(page, '#app > div > p')).toBe('Score: 20');
  });

  it('types its tags and their events in React’s JSX', () => {
    link('', ['@types/react', 'csstype']);
    const folder = join(world.site.folder, 'packed');
    write(folder, {
      'quiz.tsx': `import 'classroom-games/fill-blanks';
        export const good = <fill-blanks key="a" className="b" keep-going phrases={['owl']} ongame-end={({ detail }) => detail.score.toFixed()} />;
        // @ts-expect-error a result has no such field
        export const bad = <fill-blanks ongame-end={({ detail }) => detail.points} />;`,
    });
    typeCheck(folder, 'quiz.tsx', '--jsx', 'react-jsx');
  });
}
