import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { vi } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { SafeStorage } from '../../src/browser/safe-storage';

import { Database } from '../../src/builder/storage/database';
import { liveActivities, newId } from '../../src/builder/library/activity';
import { builderMachine } from '../../src/builder/machine';
import { connect, wouldLoseWork } from '../../src/builder/view';
import { toPublished } from '../../src/builder/output/published';
import { pack } from '../../src/publish/packing';

export const file = (name, content = name) => new File([content], name);
/** Its content stands for its pixels. Each smaller size halves it. */
export const picture = (name, bytes = 0) => new File([name.padEnd(bytes, '.')], name, { type: 'image/png' });

// The microphone hears whatever `heard.sound` is as it stops.
export const heard = { sound: 'a voice' };
vi.stubGlobal('navigator', { mediaDevices: { getUserMedia: async () => ({ getTracks: () => [] }) } });
vi.stubGlobal(
  'MediaRecorder',
  class {
    start = () => this.onstart();
    stop = () => queueMicrotask(() => this.ondataavailable({ data: new Blob([heard.sound]) }));
  },
);

const storage = (quota = Infinity) => {
  const items = {};
  const methods = {
    getItem: (key) => items[key] ?? null,
    setItem(key, text) {
      if (text.length > quota) throw new DOMException('Full', 'QuotaExceededError');
      items[key] = text;
    },
    removeItem: (key) => delete items[key],
  };
  return Object.setPrototypeOf(items, methods);
};

/** A browser with empty storage. A private window takes no blobs, as in Safari. */
export function newBrowser({ isPrivate = false, quota } = {}) {
  globalThis.indexedDB = new IDBFactory();
  const local = storage(quota);
  return { local, open: (session = storage()) => openTab(local, session, isPrivate) };
}

const AT_REST = {
  storage: /^"(saved|failed)/,
  library: /idle|deferring/,
  drops: /idle|asking/,
  downloads: /idle/,
  planner: /closed|waiting|shown/,
  output: /made|waiting/,
  recorder: /off|listening/,
};

async function openTab(local, session, isPrivate) {
  const tab = { downloads: [], local, session };

  async function start() {
    const database = new Database();
    if (isPrivate) Object.defineProperty(database, 'takesBlobs', { get: () => false, set() {} });
    const { media } = database;
    const input = {
      database,
      media,
      local: new SafeStorage(() => local),
      session: new SafeStorage(() => session),
      languages: ['en'],
      async shrink(blob, size) {
        const bytes = new Uint8Array(await blob.arrayBuffer());
        return media.add(bytes.slice(0, Math.max(60, bytes.length >> size)), 'image/webp');
      },
      packSound: async (blob) => media.add(new Uint8Array(await blob.arrayBuffer()), 'audio/wav'),
      shownFor: async ({ rows }) => ({ link: rows.map(({ answer }) => answer).join() }),
      packFiles: async (activities) => ({
        file: { name: 'game.zip', content: '' },
        activities,
        failures: [],
      }),
      previewOf: async (page, library, viewpoint) => JSON.stringify(viewpoint),
      download: (name, content) => tab.downloads.push(new File([content], name)),
      afterSave() {},
    };
    Object.assign(tab, { database, media, clock: new SimulatedClock() });
    tab.actor = createActor(builderMachine, { input, clock: tab.clock, systemId: 'page' });
    tab.actor.subscribe({ error: (error) => (tab.crash = error) });
    tab.actor.start();
    return tab.settle();
  }

  Object.defineProperties(tab, {
    context: { get: () => connect(tab.actor) },
    activity: { get: () => tab.context.activity },
    words: { get: () => tab.activity.rows.map(({ answer, clue }) => (clue ? `${answer}/${clue}` : answer)) },
    wouldLoseWork: { get: () => wouldLoseWork(tab.actor) },
    pasted: { get: () => tab.activity.sources.find(({ id }) => id === tab.context.pasteSource)?.text ?? '' },
    library: { get: () => liveActivities(tab.context.activities) },
  });
  return Object.assign(tab, {
    /** Waits until nothing is being read or saved. */
    async settle() {
      const isStill = (snapshot) =>
        snapshot.matches('ready') &&
        Object.entries(AT_REST).every(([name, states]) =>
          states.test(JSON.stringify(snapshot.children[name].getSnapshot().value)),
        );
      do {
        await nextTurn();
        if (tab.crash) throw tab.crash;
      } while (!isStill(tab.actor.getSnapshot()));
      return tab;
    },
    send: (type, fields) => (tab.actor.send({ type, ...fields }), tab.settle()),
    edit: (type, fields) => tab.send('EDIT', { edit: { type, ...fields } }),
    paste: (text) => tab.edit('paste', { source: tab.context.pasteSource, text }),
    title: (value) => tab.edit('field', { name: 'title', value }).then(() => tab.send('FIELD_LEFT')),
    type: (index, value, cell = 'answer') =>
      tab.send('TYPE', { row: tab.activity.rows[index].id, cell, value }).then(() => tab.send('FIELD_LEFT')),
    add: (word) =>
      tab.edit('addRow', { row: newId() }).then(() => tab.type(tab.activity.rows.length - 1, word)),
    async drop(files, answer, row) {
      await tab.send('DROP', { files, row });
      return answer ? tab.send('ANSWER', { answer }) : tab;
    },
    stopRecording: () => tab.send('STOP'),
    reload() {
      tab.actor.send({ type: 'PAGE_LEAVING' });
      tab.actor.stop();
      return start();
    },
    start,
  }).start();
}

export const said = ({ context }) => context.status?.messages.map((message) => context.t(message)).join(' ');

/** The content of each row's picture or recording. */
export const mediaOf = ({ activity, media }, medium) =>
  activity.rows.map((row) => row[medium] && new TextDecoder().decode(media.get(row[medium])));

/** What the builder reads of an activity's HTML file. */
export const gameFile = async (activity) =>
  file(
    'game.html',
    `<!doctype html>\n<main data-activity="${await pack(toPublished(activity, () => undefined))}">`,
  );

/** All that the browser holds, by its place. */
export async function storedTexts({ local, session }) {
  const db = await openDB('classroom-games-library');
  const [activities, pupils, settings] = await Promise.all(
    ['activities', 'pupils', 'settings'].map((name) => db.getAll(name)),
  );
  const places = Object.entries({ activities, pupils, settings, local, session });
  return Object.fromEntries(places.map(([name, value]) => [name, JSON.stringify(value)]));
}
