import { vi } from 'vitest';
import { createActor } from 'xstate';
import { SafeStorage } from '../../src/browser/safe-storage';
import { modulesOf } from '../../src/element/register';
import { connect } from '../../src/element/view/connect';
import { gameNamed } from '../../src/games';
import { readConfig } from '../../src/host/config';
import { storageAreaOn } from '../../src/host/environment';
import { hostMachine } from '../../src/host/machine';
import { fakeStorage } from './storage';

/** Lets promises, and the timers of so many milliseconds, run. The tests use fake timers. */
export const wait = (ms = 0) => vi.advanceTimersByTimeAsync(ms);

const FOR_HOST = /^(ATTACH|DETACH|RESTART|CONFIGURE|WRITTEN_ELSEWHERE|BACK_ONLINE)$/;
const eventOf = (event) => (event.type ? event : { type: event });

const CONNECT = import.meta.glob('../../src/games/*/view.ts', { eager: true, import: 'connect' });

/** A browser whose tabs share a `localStorage`, and hear of each other's writes a moment later. */
export function fakeBrowser(items) {
  const localStorage = fakeStorage(items);
  const tabs = new Set();
  const browser = { localStorage, isDeaf: false, openTab };

  /** `window` has a platform's API, if anything. */
  function openTab(window = {}) {
    const tab = { listeners: new Set(), isClosed: false, mount };
    const tell = (key) => {
      for (const other of tabs)
        if (other !== tab && !browser.isDeaf)
          setTimeout(() => other.report({ type: 'WRITTEN_ELSEWHERE', key }));
    };
    const write = (method) => (key, text) => {
      if (tab.isClosed || localStorage.getItem(key) === (text ?? null)) return;
      localStorage[method](key, text);
      tell(key);
    };
    const ownView = new Proxy(localStorage, {
      get: (storage, name) => (/^(set|remove)Item$/.test(name) ? write(name) : storage[name]),
    });
    const environment = {
      local: storageAreaOn(new SafeStorage(() => ownView)),
      memory: storageAreaOn(new SafeStorage()),
      window: Object.assign(window, { matchMedia: () => ({ matches: true }) }),
      seats: new Map(),
      announceWrite(key, isForPage) {
        tell(key);
        if (isForPage) queueMicrotask(() => tab.report({ type: 'WRITTEN_ELSEWHERE', key }));
      },
      watchTabs: (report) => tab.listeners.add(report) && (() => tab.listeners.delete(report)),
    };
    const hosts = [];
    tab.environment = environment;
    tab.report = (news) => tab.listeners.forEach((report) => report(news));
    tab.close = () => {
      tab.report({ type: 'PAGE_LEAVING' });
      for (const host of hosts) host.stop();
      tab.isClosed = true;
      tabs.delete(tab);
    };
    tabs.add(tab);

    /** An element without its DOM: the host machine, and the view that it gives. */
    async function mount(tag, properties = {}, page = {}, owner = { isConnected: true }) {
      const { definition } = gameNamed(tag);
      const events = [];
      const report = (event) => events.push(event);
      const host = createActor(hostMachine, {
        input: { game: definition, modules: modulesOf(definition), environment, owner, report },
        inspect: browser.inspect,
      });
      hosts.push(host);
      page = { baseUrl: 'https://school.example/a/', lang: 'en', ...page };
      const game = {
        tab,
        host,
        properties: { ...properties },
        events,
        /** The snapshot of one of the host's actors. */
        snapshotOf: (name) => host.system.get(name)?.getSnapshot(),
        get session() {
          return game.snapshotOf('session')?.context;
        },
        get context() {
          return host.getSnapshot().context;
        },
        /** The context of the game's own machine. */
        get game() {
          return game.session.play.snapshot.context;
        },
        /** The host's state or, while it runs one, the session's. */
        get state() {
          const { value } = host.getSnapshot();
          const state =
            value.attached === 'running'
              ? game.snapshotOf('session').value.active
              : (value.attached ?? value);
          return typeof state === 'string' ? state : Object.keys(state)[0];
        },
        get view() {
          const effects = { element: { querySelector() {} }, announce() {} };
          return connect(host, effects, CONNECT[`../../src/games/${tag}/view.ts`]);
        },
        get notices() {
          return game.view.notices.map(({ text }) => text);
        },
        get rows() {
          return game.snapshotOf('scores').context.rows.map(({ player, games }) => `${player} ${games}`);
        },
        details: (kind) =>
          game.events.filter(({ type }) => type === `game-${kind}`).map(({ detail }) => detail),
        async send(...events) {
          for (const event of events.map(eventOf))
            await game.to(FOR_HOST.test(event.type) || game.state === 'failed' ? 'host' : 'session', event);
        },
        async to(name, ...events) {
          for (const event of events) {
            (name === 'host' ? host : host.system.get(name))?.send(eventOf(event));
            await wait(2);
          }
        },
        /** Sends events to the game's machine. A single letter is a guess. */
        press: (...events) =>
          game.send(
            ...events.map((event) => ({
              type: 'PRESS',
              event: event.type
                ? event
                : event.length === 1
                  ? { type: 'GUESS', letter: event }
                  : { type: event },
            })),
          ),
        set(changes, pageChanges) {
          Object.assign(game.properties, changes);
          Object.assign(page, pageChanges);
          const config = readConfig(definition, (name) => game.properties[name], page, game.context.config);
          return game.send({ type: 'CONFIGURE', config });
        },
        /** Closes the tab, and opens the same page in a new one. */
        reload(changes) {
          tab.close();
          return openTab(window).mount(tag, { ...game.properties, ...changes }, page);
        },
      };
      host.subscribe({ error: (error) => expectNever(error) });
      host.start();
      await game.set();
      await game.send('ATTACH');
      return game;
    }
    return tab;
  }
  return browser;
}

function expectNever(error) {
  throw error;
}

/** A store on a server, which counts every call to `record`. `delay` and `fails` decide how each call goes. */
export function fakeServer(backend) {
  const server = { calls: [], delay: () => 0, fails: () => false };
  /** Each page has its own store object. */
  server.connect = (
    methods = ['record', 'list', 'clear', 'merge', 'reassign', 'saveProgress', 'loadProgress'],
  ) =>
    Object.fromEntries(
      methods.map((method) => [
        method,
        async (...args) => {
          server.calls.push([method, ...args]);
          const [delay, fails] = [server.delay(method), server.fails(method)];
          if (delay) await new Promise((done) => setTimeout(done, delay));
          if (fails) throw new Error('The server is down.');
          return backend[method](...args);
        },
      ]),
    );
  server.failOnce = (failing) => {
    server.fails = (method) => method === failing && !(failing = undefined);
  };
  return server;
}
