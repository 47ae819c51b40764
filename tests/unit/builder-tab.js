import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { createActor, SimulatedClock, waitFor } from 'xstate';
import { SafeStorage } from '../../src/browser/safe-storage';
import { openDraft } from '../../src/builder/context';
import { Database } from '../../src/builder/library/database';
import { liveDrafts, newId } from '../../src/builder/library/draft';
import { builderMachine } from '../../src/builder/machine';

export const file = (name, content = name) => new File([content], name);
/** Its content stands for its pixels. Each smaller size halves it. */
export const picture = (name, bytes = 0) => new File([name.padEnd(bytes, '.')], name, { type: 'image/png' });

const storage = () => {
  const items = {};
  const methods = {
    getItem: (key) => items[key] ?? null,
    setItem: (key, text) => void (items[key] = text),
    removeItem: (key) => delete items[key],
  };
  return Object.setPrototypeOf(items, methods);
};

/** A browser with empty storage. A private window takes no blobs, as in Safari. */
export function newBrowser({ isPrivate = false } = {}) {
  globalThis.indexedDB = new IDBFactory();
  const local = storage();
  return { local, open: (session = storage()) => openTab(local, session, isPrivate) };
}

async function openTab(local, session, isPrivate) {
  const tab = { downloads: [] };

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
      shownFor: async () => ({}),
      packFiles: async (drafts) => ({ file: { name: 'game.zip', content: '' }, drafts, failures: [] }),
      download: (name, content) => tab.downloads.push(new File([content], name)),
      afterSave() {},
    };
    Object.assign(tab, { database, media, clock: new SimulatedClock() });
    tab.actor = createActor(builderMachine, { input, clock: tab.clock }).start();
    return tab.settle();
  }

  Object.defineProperties(tab, {
    context: { get: () => tab.actor.getSnapshot().context },
    draft: { get: () => openDraft(tab.context) },
    words: { get: () => tab.draft.rows.map(({ answer, clue }) => (clue ? `${answer}/${clue}` : answer)) },
    library: { get: () => liveDrafts(tab.context.drafts) },
  });
  return Object.assign(tab, {
    /** Waits until nothing is being read or saved. */
    async settle() {
      const isStill = ({ value: { ready } }) =>
        ready &&
        /saved|failed/.test(ready.storage) &&
        ready.upkeep === 'idle' &&
        ready.drops !== 'reading' &&
        ready.downloads === 'idle';
      await waitFor(tab.actor, isStill, { timeout: 20_000 });
      return tab;
    },
    send: (type, fields) => (tab.actor.send({ type, ...fields }), tab.settle()),
    edit: (type, fields) => tab.send('EDIT', { edit: { type, ...fields } }),
    paste: (text) => tab.edit('paste', { source: tab.context.pasting, text }),
    title: (value) => tab.edit('field', { name: 'title', value }).then(() => tab.send('FIELD_LEFT')),
    type: (index, value, cell = 'answer') =>
      tab.edit('cell', { row: tab.draft.rows[index].id, cell, value }).then(() => tab.send('FIELD_LEFT')),
    add: (word) => tab.edit('addRow', { row: newId() }).then(() => tab.type(tab.draft.rows.length - 1, word)),
    async drop(files, answer, row) {
      await tab.send('DROP', { files, row });
      return answer ? tab.send('ANSWER', { answer }) : tab;
    },
    reload() {
      tab.actor.send({ type: 'PAGE_LEAVING' });
      tab.actor.stop();
      return start();
    },
    start,
  }).start();
}
