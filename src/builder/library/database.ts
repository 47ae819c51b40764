// The library in IndexedDB. Every write merges with what is there, so no tab overwrites another.
import { openDB, type IDBPDatabase } from 'idb';
import type { Draft, Drafts } from './draft';
import { idsIn } from './history';
import { allRefs, MediaCache, typeOf } from './media';
import { merge } from './merge';
import { DRAFT_VERSION, readDraft } from './stored';

const NAME = 'classroom-games-library';
/** Undo, in any tab, may still want a picture that no activity uses. */
const KEEP_UNUSED_MS = 7 * 24 * 3600 * 1000;

const MAX_STAMPS = 20;

export interface Settings {
  lastOpen?: string;
  language?: string;
  playerAddress?: string;
  scriptFolder?: string;
  lastBackup?: number;
}

export interface Contents {
  drafts: Drafts;
  /** Erased for good. An activity that is neither here nor in `drafts` was lost by the browser. */
  erased: string[];
  /** The last saves that wrote each activity. By them, a reloaded page knows whether its own arrived. */
  stamps: Record<string, string[]>;
  /** Records that are damaged, or from a newer version. They are never written over. */
  unreadable: unknown[];
  settings: Settings;
}

/** The activities that have changed, as this tab last saw them in the library, and as they are now. */
export interface Save {
  stamp: string;
  before: Drafts;
  after: Drafts;
}

type StoredRecord = { id: string; stamps?: string[]; isErased?: boolean } | undefined;

export class Database {
  readonly media = new MediaCache((ref) => this.readMedium(ref));
  /** False in Safari's private windows, which take no blobs and keep nothing. */
  takesBlobs = true;
  private connection?: Promise<IDBPDatabase>;

  async load(): Promise<Contents> {
    const [records, names, values] = await this.use((db) => {
      const transaction = db.transaction(['activities', 'settings']);
      const settings = transaction.objectStore('settings');
      return Promise.all([
        transaction.objectStore('activities').getAll() as Promise<StoredRecord[]>,
        settings.getAllKeys(),
        settings.getAll() as Promise<unknown[]>,
      ]);
    });
    const settings = Object.fromEntries(names.map((name, at) => [name as string, values[at]]));
    const contents: Contents = { drafts: {}, erased: [], stamps: {}, unreadable: [], settings };
    for (const record of records) {
      const draft = record?.isErased ? undefined : readDraft(record);
      if (draft) contents.drafts[draft.id] = draft;
      else if (record?.isErased) contents.erased.push(record.id);
      else contents.unreadable.push(record);
      if (record?.stamps) contents.stamps[record.id] = record.stamps;
    }
    return contents;
  }

  /** Writes the activities and their new media together, or nothing. Returns them as the library now has them. */
  save({ stamp, before, after }: Save): Promise<Drafts> {
    return this.use(async (db) => {
      const transaction = db.transaction(['activities', 'media'], 'readwrite');
      const [activities, media] = [transaction.objectStore('activities'), transaction.objectStore('media')];
      const saved: Drafts = {};
      const write = async (): Promise<void> => {
        for (const id of idsIn(before, after)) {
          const record = (await activities.get(id)) as StoredRecord;
          const theirs = record?.isErased ? undefined : record ? readDraft(record) : before[id];
          if (record && !record.isErased && !theirs)
            throw new Error('A newer version has changed this activity.');
          const draft = merge<Draft | undefined>(before[id], after[id], theirs);
          if (draft) saved[id] = draft;
          const stamps = [stamp, ...(record?.stamps ?? [])].slice(0, MAX_STAMPS);
          await activities.put({ version: DRAFT_VERSION, stamps, ...(draft ?? { id, isErased: true }) });
        }
        const kept = new Set(await media.getAllKeys());
        for (const ref of new Set(Object.values(saved).flatMap(allRefs))) {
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

  private async readMedium(ref: string): Promise<Uint8Array | undefined> {
    const stored = (await this.use((db) => db.get('media', ref))) as Blob | Uint8Array | undefined;
    return stored instanceof Blob ? new Uint8Array(await stored.arrayBuffer()) : stored;
  }

  private async connect(): Promise<IDBPDatabase> {
    const db = await openDB(NAME, 1, {
      upgrade(created) {
        created.createObjectStore('activities', { keyPath: 'id' });
        created.createObjectStore('media');
        created.createObjectStore('settings');
      },
      blocking: () => db.close(),
    });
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
