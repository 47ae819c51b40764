import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { inRoot } from '../../scripts/project.js';
import { eventually, find, press, textOf, useChromium, wallOf } from './chromium.js';
import { codeBlocks } from './docs.js';
import { install, pack, sh, typeCheck, viteBuild, write } from './installing.js';
import { firstPaint, layoutShift } from './shift.js';

const world = useChromium();
const inProject = (...parts) => join(world.site.folder, 'project', ...parts);

beforeAll(() => {
  install(inProject(), pack(world.site.folder));
  mkdirSync(inProject('node_modules/@types'));
  for (const library of ['react', 'react-dom', 'vue', '@types/react'])
    symlinkSync(inRoot('node_modules', library), inProject('node_modules', library), 'junction');
});

/** What both apps share. The store's private field would throw behind a proxy. */
const SHARED = `export const log = (globalThis.log = []);
  export class Store {
    #name;
    constructor(name) { this.#name = name; }
    async record(key, { score }) { log.push(this.#name + ' records ' + score); }
    async list() { globalThis.reads = (globalThis.reads ?? 0) + 1; return []; }
    async clear() {}
  }
  export const owl = () => [{ answer: 'owl', clue: 'It hoots' }];`;

const FRAMEWORKS = {
  React: {
    ending: 'jsx',
    recipe: () =>
      codeBlocks('docs/embedding.md', 'jsx').find((code) => code.includes('classroom-games/react')),
    app: `import { FillBlanks } from 'classroom-games/react';
      import { useEffect, useRef, useState } from 'react';
      import { log, owl, Store } from './shared.js';
      export default function App() {
        const [state, setState] = useState({ name: 'first', hints: 1, words: [] });
        const game = useRef();
        useEffect(() => {
          globalThis.app = { mounted: game.current, set: (next) => setState((now) => ({ ...now, ...next })) };
          app.addWord = (word) => app.set({ words: [word] });
        }, []);
        return (
          <main>
            {!state.isGone && (
              <FillBlanks ref={game} id="quiz" nonce="n1" className={state.name} lang="en" autostart inOrder player="Sam" hints={state.hints}
                phrases={[...state.words, ...owl()]} storage={new Store(state.name)}
                onGameStart={() => log.push('start')} onGameEnd={({ detail }) => log.push(state.name + ' hears ' + detail.score)}>
                <h2 slot="title">Birds</h2>
              </FillBlanks>
            )}
            <p>More of the page</p>
          </main>
        );
      }`,
    server: `import { renderToString } from 'react-dom/server';
      import App from './app.jsx';
      console.log(renderToString(<App />));`,
    client: `import { StrictMode } from 'react';
      import { createRoot, hydrateRoot } from 'react-dom/client';
      import App from './app.jsx';
      const [root, app] = [document.querySelector('#root'), <StrictMode><App /></StrictMode>];
      globalThis.hydrate = () => void hydrateRoot(root, app);
      globalThis.render = () => createRoot(root).render(app);`,
  },
  Vue: {
    ending: 'js',
    recipe: () => codeBlocks('docs/embedding.md', 'vue')[0],
    app: `import { FillBlanks } from 'classroom-games/vue';
      import { h, onMounted, reactive, ref } from 'vue';
      import { log, owl, Store } from './shared.js';
      export default {
        setup() {
          const state = reactive({ name: 'first', hints: 1, words: owl() });
          const game = ref();
          onMounted(() => {
            globalThis.app = { mounted: game.value.$el, set: (next) => void Object.assign(state, next) };
            app.addWord = (word) => state.words.unshift(word);
          });
          return () => {
            const { name, hints, words, isGone } = state;
            const props = {
              ref: game, id: 'quiz', nonce: 'n1', class: name, lang: 'en', autostart: '', 'in-order': true, player: 'Sam', hints,
              phrases: words, storage: reactive(new Store(name)),
              onGameStart: () => log.push('start'), onGameEnd: ({ detail }) => log.push(name + ' hears ' + detail.score),
            };
            const title = () => h('h2', { slot: 'title' }, 'Birds');
            return h('main', [!isGone && h(FillBlanks, props, title), h('p', 'More of the page')]);
          };
        },
      };`,
    server: `import { createSSRApp } from 'vue';
      import { renderToString } from 'vue/server-renderer';
      import App from './app.js';
      console.log(await renderToString(createSSRApp(App)));`,
    client: `import { createApp, createSSRApp } from 'vue';
      import App from './app.js';
      globalThis.hydrate = () => void createSSRApp(App).mount('#root');
      globalThis.render = () => void createApp(App).mount('#root');`,
  },
};

/** Vue's plugin for Vite sets these. */
const VUE_FLAGS = {
  __VUE_OPTIONS_API__: true,
  __VUE_PROD_DEVTOOLS__: false,
  __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: true,
};

/** Compiles a single-file component as Vue's own plugin would, for the browser or for a server. */
async function compiledVue(source, ssr) {
  const { compileScript, parse } = await import('vue/compiler-sfc');
  return compileScript(parse(source).descriptor, {
    id: 'app',
    inlineTemplate: true,
    templateOptions: { ssr },
  }).content;
}

/** Renders an app in Node, and builds its page. Gives the page's address. */
async function serverRendered(folder, { ending, server, client }, appFor, mode) {
  const root = inProject(folder);
  const [app, main] = [`app.${ending}`, `main.${ending}`];
  write(root, { 'shared.js': SHARED, [app]: await appFor(true), [main]: server });
  await viteBuild(root, { mode, build: { ssr: main, outDir: 'server' } });
  const html = sh(root, process.execPath, 'server/main.js').trim();
  write(root, {
    [app]: await appFor(false),
    [main]: client,
    'index.html': `<!doctype html><link rel="icon" href="data:,"><div id="root">${html}</div>
      <script type="module" async src="${main}"></script>`,
  });
  await viteBuild(root, { mode, define: VUE_FLAGS });
  return world.site.url(`project/${folder}/dist/index.html`);
}

const expectLog = (page, ...lines) =>
  eventually(async () =>
    expect((await page.evaluate(() => window.log)).toSorted()).toEqual(lines.toSorted()),
  );
const expectWall = (page, wall) => eventually(async () => expect(await wallOf(page)).toBe(wall));

describe.each(Object.entries(FRAMEWORKS))('%s', (name, framework) => {
  let address;
  beforeAll(
    async () => (address = await serverRendered(name, framework, () => framework.app, 'development')),
  );

  /** Opens the page with its games defined, and nothing hydrated yet. A framework's warning fails the test. */
  async function open(url = address) {
    const page = await world.open();
    page.on('console', (message) => /error|warn/.test(message.type()) && page.errors.push(message.text()));
    await page.goto(url);
    await page.waitForFunction(() => window.hydrate);
    return page;
  }

  async function started(how = 'hydrate') {
    const page = await open();
    if (how === 'render') await page.$eval('#root', (root) => root.replaceChildren());
    await page.evaluate((how) => window[how](), how);
    await expectWall(page, '___');
    return page;
  }

  it.each(['hydrate', 'render'])(
    'gives a game its array, store, listeners, ref, title and nonce, with %s',
    async (how) => {
      const page = await started(how);
      await press(page, 'O', 'W', 'L');
      await expectLog(page, 'start', 'first records 20', 'first hears 20');
      expect(
        await page.$eval('fill-blanks#quiz.first[lang=en]', (game) => [
          game === window.app.mounted,
          game.querySelector('h2').assignedSlot.name,
          game.querySelector('style').nonce,
        ]),
      ).toEqual([true, 'title', 'n1']);
    },
  );

  it('holds the game back, and its space, until the page is hydrated', async () => {
    const page = await world.open();
    const script = readdirSync(inProject(name, 'dist/assets')).find((file) => file.startsWith('index'));
    const release = world.site.hold(`project/${name}/dist/assets/${script}`);
    await page.goto(address, { waitUntil: 'domcontentloaded' });
    await firstPaint(page);
    const top = () => page.$eval('main > p', ({ offsetTop }) => offsetTop);
    const before = await top();
    release();
    await page.waitForFunction(() => window.hydrate);

    // A game that comes later has started by now, so this one would have too.
    await page.evaluate(() => document.body.append(document.createElement('fill-blanks')));
    await find(page, 'body > fill-blanks >>> .bar');
    expect(await page.$eval('#quiz', ({ shadowRoot }) => shadowRoot.childElementCount)).toBe(0);
    await page.evaluate(() => window.hydrate());
    await expectWall(page, '___');
    expect([await top(), await layoutShift(page)]).toEqual([before, 0]);
  });

  it('keeps the game through a render, with the newest store and listeners', async () => {
    const page = await started();
    await press(page, 'O');
    const reads = await page.evaluate(() => window.reads);
    await page.evaluate(() => window.app.set({ name: 'second' }));
    await find(page, '#quiz.second');
    await press(page, 'W');
    // A store that sets state when it is read would otherwise be read without end.
    expect(await page.evaluate(() => window.reads)).toBe(reads);
    await press(page, 'L');
    await expectLog(page, 'start', 'second records 20', 'second hears 20');
  });

  it('follows a changed list and a prop that is taken away', async () => {
    const page = await started();
    await page.evaluate(() => window.app.addWord({ answer: 'heron' }));
    await expectWall(page, '_____');
    await page.evaluate(() => window.app.set({ hints: undefined }));
    await page.waitForFunction(() => window.app.mounted.hints === undefined);
  });

  it('starts a game that is shown again', async () => {
    const page = await started();
    await page.evaluate(() => window.app.set({ isGone: true }));
    await page.waitForSelector('#quiz', { hidden: true });
    await page.evaluate(() => window.app.set({ isGone: false }));
    await expectLog(page, 'start', 'start');
  });

  it('plays the recipe of the docs from a server, and bundles only its game', async () => {
    const recipe = framework.recipe();
    const appFor = (ssr) => (name === 'Vue' ? compiledVue(recipe, ssr) : recipe);
    const page = await open(await serverRendered(`${name}-recipe`, framework, appFor, 'production'));
    await page.evaluate(() => window.hydrate());
    await press(page, 'Play', 'O', 'W', 'L');
    await eventually(async () => expect(await textOf(page, '#root p')).toBe('Score: 20'));
    const assets = inProject(`${name}-recipe/dist/assets`);
    const code = readdirSync(assets).map((file) => readFileSync(join(assets, file), 'utf8'));
    expect(['keep-going', 'vowel-cost', 'best-of'].filter((word) => code.join().includes(word))).toEqual([
      'keep-going',
    ]);
  });
});

describe('a plain tag', () => {
  it.each([
    [
      'React',
      `import { createRoot } from 'react-dom/client';
      createRoot(root).render(<fill-blanks player="Sam" phrases={['owl']} ongame-end={onGameEnd} />);`,
    ],
    [
      'Vue',
      `import { createApp, h } from 'vue';
      createApp(() => h('fill-blanks', { player: 'Sam', phrases: ['owl'], onGameEnd })).mount(root);`,
    ],
  ])('plays where %s renders it in the browser', async (name, code) => {
    write(inProject(`${name}-tag`), {
      'index.html': '<!doctype html><div id="root"></div><script type="module" src="main.jsx"></script>',
      'main.jsx': `import 'classroom-games/fill-blanks';
        const root = document.querySelector('#root');
        const onGameEnd = ({ detail }) => (window.log = [detail.score]);
        ${code}`,
    });
    await viteBuild(inProject(`${name}-tag`));
    const page = await world.open(world.site.url(`project/${name}-tag/dist/index.html`));
    await press(page, 'Play', 'O', 'W', 'L');
    await expectLog(page, 20);
  });
});

it('types the tags and the components, with their events and refs', () => {
  write(inProject(), {
    'react.tsx': `import { FillBlanks, WheelOfFortune, type FillBlanksProps } from 'classroom-games/react';
      import { useRef } from 'react';
      export const tag = <fill-blanks key="a" className="b" keep-going phrases={['owl']} ongame-end={({ detail }) => detail.score.toFixed()} />;
      // @ts-expect-error a result has no such field
      export const badTag = <fill-blanks ongame-end={({ detail }) => detail.points} />;
      export function Quiz(props: FillBlanksProps) {
        const game = useRef<HTMLFillBlanksElement>(null);
        return <FillBlanks {...props} ref={game} className="b" keepGoing phrases={['owl']} onGameEnd={({ detail }) => detail.score || game.current?.restart()}><h2 slot="title" /></FillBlanks>;
      }
      export const wheel = <WheelOfFortune onGameMove={({ detail }) => detail.type === 'spin' && detail.wedge} />;
      // @ts-expect-error only the wheel spins
      export const badMove = <FillBlanks onGameMove={({ detail }) => detail.type === 'spin'} />;
      // @ts-expect-error only the wheel has teams
      export const badProp = <FillBlanks teams="Owls" />;
      // @ts-expect-error a store has three methods
      export const badStore = <FillBlanks storage={{}} />;`,
    'vue.ts': `import { FillBlanks } from 'classroom-games/vue';
      import { h } from 'vue';
      h(FillBlanks, { class: 'b', keepGoing: true, phrases: ['owl'], onGameEnd: ({ detail }) => detail.score.toFixed() });
      export const restart = (game: InstanceType<typeof FillBlanks>): Promise<void> => game.$el.restart();
      // @ts-expect-error a flag is true or false
      h(FillBlanks, { keepGoing: 3 });
      // @ts-expect-error a result has no such field
      h(FillBlanks, { onGameEnd: ({ detail }) => detail.points });`,
  });
  typeCheck(inProject(), 'react.tsx', 'vue.ts', '--jsx', 'react-jsx');
});
