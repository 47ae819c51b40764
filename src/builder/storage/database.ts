// The library in IndexedDB. Every write merges with what is there, so no tab overwrites another.
import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { allRefs, MediaCache, typeOf } from './media';
import { isOutdated, readRecords, storedForm } from './migration';
import { idsIn, mergeRecord, PUPILS, type Records } from './records';

const NAME = 'classroom-games-library';
/** Undo, in any tab, may still want a picture that no activity uses. */
const KEEP_UNUSED_MS = 7 * 24 * 3600 * 1000;

const STORES = { activities: 'id', pupils: 'id', media: null, settings: null };
const VERSION = 3;
const MAX_STAMPS = 20;

export interface Settings {
  lastOpen?: string;
  language?: string;
  playerAddress?: string;
  scriptFolder?: string;
  lastBackup?: number;
}

export interface Contents {
  records: Records;
  /** Erased for good. A record that is neither here nor in `records` was lost by the browser. */
  erased: string[];
  /** The last saves that wrote each record. By them, a reloaded page knows whether its own arrived. */
  stamps: Record<string, string[]>;
  /** Records that are damaged, or from a newer version. They are never written over. */
  unreadable: unknown[];
  settings: Settings;
}

/** The records that have changed, as this tab last saw them in the database, and as they are now. */
export interface Save {
  stamp: string;
  before: Records;
  after: Records;
}

type Stored = { id: string; version?: number; stamps?: string[]; isErased?: boolean };

const storeOf = (id: string): string => (id.startsWith(PUPILS) ? 'pupils' : 'activities');

/** Writes every record again in today's form. An old activity's children's data goes to the store of its own. */
async function migrateRecords(
  transaction: IDBPTransaction<unknown, string[], 'versionchange' | 'readwrite'>,
): Promise<void> {
  const all: Stored[] = [];
  for (const name of ['activities', 'pupils'])
    all.push(...((await transaction.objectStore(name).getAll()) as Stored[]));
  const stamps = new Map(all.map((stored) => [stored.id, stored.stamps]));
  const live = all.filter(({ isErased }) => !isErased);
  const { records, unreadable } = readRecords(live);
  for (const stored of live)
    if (!(stored.id in records) && !unreadable.includes(stored))
      await transaction.objectStore(storeOf(stored.id)).delete(stored.id);
  for (const [id, record] of Object.entries(records)) {
    const own = stamps.get(id) ?? stamps.get(id.replace(PUPILS, ''));
    await transaction.objectStore(storeOf(id)).put(storedForm(id, { ...record, stamps: own }));
  }
}

export class Database {
  readonly media = new MediaCache((ref) => this.readMedium(ref));
  /** False in Safari's private windows, which take no blobs and keep nothing. */
  takesBlobs = true;
  private connection?: Promise<IDBPDatabase>;
  /** A record that this tab wrote last need not be read again. */
  private lastStamp = '';

  async load(): Promise<Contents> {
    const [names, values, ...stored] = await this.use((db) => {
      const stores = ['activities', 'pupils'].filter((name) => db.objectStoreNames.contains(name));
      const transaction = db.transaction([...stores, 'settings']);
      const settings = transaction.objectStore('settings');
      return Promise.all([
        settings.getAllKeys(),
        settings.getAll() as Promise<unknown[]>,
        ...stores.map((name) => transaction.objectStore(name).getAll() as Promise<Stored[]>),
      ]);
    });
    const all = stored.flat();
    // A tab of an earlier release may have written since the upgrade. Left as it is, its record would keep deleted names.
    if (all.some((one) => !one.isErased && isOutdated(one))) await this.migrate().catch(() => {});
    return {
      ...readRecords(all.filter(({ isErased }) => !isErased)),
      erased: all.flatMap(({ id, isErased }) => (isErased ? id : [])),
      stamps: Object.fromEntries(all.map(({ id, stamps = [] }) => [id, stamps])),
      settings: Object.fromEntries(names.map((name, at) => [name as string, values[at]])),
    };
  }

  /** Writes the records and their new media together, or nothing. Returns them as the database now has them. */
  save({ stamp, before, after }: Save): Promise<Records> {
    return this.use(async (db) => {
      // Its classes exist only as this tab has read them, so one record written alone would lose them.
      if (db.version < VERSION) throw new Error('The library could not be upgraded.');
      const transaction = db.transaction(['activities', 'pupils', 'media'], 'readwrite');
      const media = transaction.objectStore('media');
      const saved: Records = {};
      const write = async (): Promise<void> => {
        for (const id of idsIn(before, after)) {
          const store = transaction.objectStore(storeOf(id));
          const stored = (await store.get(id)) as Stored | undefined;
          const isKnown = !stored || (id in before && stored.stamps?.[0] === this.lastStamp);
          const theirs = stored?.isErased
            ? undefined
            : isKnown
              ? before[id]
              : readRecords([stored]).records[id];
          if (stored && !stored.isErased && !theirs)
            throw new Error('A newer version has changed this record.');
          const record = mergeRecord(before[id], after[id], theirs);
          if (record) saved[id] = record;
          const stamps = [stamp, ...(stored?.stamps ?? [])].slice(0, MAX_STAMPS);
          await store.put(storedForm(id, { stamps, ...(record ?? { isErased: true }) }));
        }
        const kept = new Set(await media.getAllKeys());
        for (const ref of allRefs(saved)) {
          const bytes = !kept.has(ref) && this.media.get(ref);
          if (bytes)
            await media.put(
              this.takesBlobs ? new Blob([bytes as BlobPart], { type: typeOf(ref) }) : bytes,
              ref,
            );
        }
      };
      const written = write().catch((error: unknown) => {
        if (!transaction.error) transaction.abort();
        throw error;
      });
      await Promise.all([written, transaction.done]);
      this.lastStamp = stamp;
      return saved;
    });
  }

  async saveSettings(settings: Settings): Promise<void> {
    await this.use((db) =>
      Promise.all(Object.entries(settings).map(([name, value]) => db.put('settings', value, name))),
    );
  }

  /** Removes the media that no activity has used for a week. */
  sweep(now: number): Promise<void> {
    return this.use(async (db) => {
      const transaction = db.transaction(['activities', 'media', 'settings'], 'readwrite');
      const [media, settings] = [transaction.objectStore('media'), transaction.objectStore('settings')];
      // As text, so that a record which cannot be read keeps its media too.
      const text = JSON.stringify(await transaction.objectStore('activities').getAll());
      const used = new Set(text.match(/kept\/[^"]+/g));
      const known = ((await settings.get('unusedSince')) ?? {}) as Record<string, number>;
      const unusedSince: Record<string, number> = {};
      for (const ref of (await media.getAllKeys()) as string[]) {
        if (used.has(ref)) continue;
        if (now - known[ref] > KEEP_UNUSED_MS) await media.delete(ref);
        else unusedSince[ref] = known[ref] ?? now;
      }
      await Promise.all([settings.put(unusedSince, 'unusedSince'), transaction.done]);
    });
  }

  private migrate(): Promise<unknown> {
    return this.use((db) => {
      const transaction = db.transaction(['activities', 'pupils'], 'readwrite');
      migrateRecords(transaction).catch(() => transaction.error ?? transaction.abort());
      return transaction.done;
    });
  }

  private async readMedium(ref: string): Promise<Uint8Array | undefined> {
    const stored = (await this.use((db) => db.get('media', ref))) as Blob | Uint8Array | undefined;
    return stored instanceof Blob ? new Uint8Array(await stored.arrayBuffer()) : stored;
  }

  private async connect(): Promise<IDBPDatabase> {
    const blocking = (): void => db.close();
    const db: IDBPDatabase = await openDB(NAME, VERSION, {
      upgrade(opened, _, __, transaction) {
        for (const [name, keyPath] of Object.entries(STORES))
          if (!opened.objectStoreNames.contains(name)) opened.createObjectStore(name, { keyPath });
        transaction.done.catch(() => {});
        migrateRecords(transaction).catch(() => transaction.error ?? transaction.abort());
      },
      blocking,
      // A full disk refuses the upgrade. The library can still be read, and backed up.
    }).catch(() => openDB(NAME, undefined, { blocking }));
    this.takesBlobs = await db.put('settings', new Blob(['?']), 'blobTest').then(
      () => true,
      () => false,
    );
    return db;
  }

  /** Browsers drop connections, so the use after a failure makes a new one. */
  private async use<Result>(work: (db: IDBPDatabase) => Promise<Result>): Promise<Result> {
    try {
      return await work(await (this.connection ??= this.connect()));
    } catch (error) {
      void this.connection?.then((db) => db.close()).catch(() => {});
      this.connection = undefined;
      throw error;
    }
  }
}
