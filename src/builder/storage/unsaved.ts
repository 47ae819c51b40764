// A closing page cannot wait for IndexedDB, so what is not there yet goes into `localStorage` for another page.
import { storageItemKey, type SafeStorage } from '../../browser/safe-storage';
import type { Contents, Database, Save } from './database';
import type { StorageContext } from './machine';
import { allRefs, bytesOf } from './media';
import { readUnsaved, RECORD_VERSION } from './migration';
import { changedIds, changesOf, idsIn, mergeRecord, pick, withChanges, type Records } from './records';

export const OLD_DRAFT = storageItemKey('draft', 'builder');
/** In `sessionStorage`: the stamp that the database has if a change that could not be left did arrive. */
export const AT_RISK = storageItemKey('at-risk', 'builder');
const UNSAVED = storageItemKey('unsaved');
/** `localStorage` takes about five million characters. */
const MAX_MEDIA_BYTES = 3_500_000;

export interface Stores {
  database: Database;
  local: SafeStorage;
  session: SafeStorage;
}

/** Changes that were on their way to the database as a page closed. */
export interface Unsaved extends Omit<Save, 'stamp'> {
  sending?: Save;
  media: string[];
}

export const unsavedKey = (tabId: string): string => UNSAVED + tabId;

export const isUnsavedKey = (key: string): boolean => key.startsWith(UNSAVED);

/** What closed pages have left, by its key in `localStorage`. Its media join the cache. */
export function findUnsaved({ database, local }: Stores): [key: string, unsaved: Unsaved][] {
  return local.keys(UNSAVED).flatMap((key): [string, Unsaved][] => {
    const unsaved = readUnsaved(local.get(key));
    for (const address of unsaved?.media ?? []) database.media.adopt(address);
    return unsaved ? [[key, unsaved]] : [];
  });
}

export function withUnsaved(
  records: Records,
  { stamps }: Contents,
  { before, after, sending }: Unsaved,
): Records {
  const arrived = (id: string): boolean => !!sending && stamps[id]?.includes(sending.stamp);
  return withChanges(
    records,
    changesOf(idsIn(before, after), (id) =>
      mergeRecord((arrived(id) ? sending!.after : before)[id], after[id], records[id]),
    ),
  );
}

/** Unsaved changes that were taken in twice would bring old words back. The old draft stays until the library lasts. */
export function removeLeftovers({ local }: Stores, leftovers: string[], isLasting: boolean): void {
  for (const key of leftovers) if (isLasting || key !== OLD_DRAFT) local.set(key, null);
}

/** Returns false where there is more than `localStorage` takes. */
export function keepUnsaved(
  stores: Stores,
  { tabId, saved, records, sending, leftovers }: StorageContext,
): boolean {
  const { database, local, session } = stores;
  const changed = [...changedIds(saved, records), ...(sending ? idsIn(sending.before, sending.after) : [])];
  const [before, after, own] = [pick(saved, changed), pick(records, changed), unsavedKey(tabId)];
  const known = new Set(allRefs(before));
  const refs = allRefs(after).filter((ref) => !known.has(ref));
  const mayFit = refs.reduce((sum, ref) => sum + bytesOf(ref), 0) <= MAX_MEDIA_BYTES;
  if (mayFit) {
    const unsaved: Unsaved = {
      before,
      after,
      sending,
      media: refs.flatMap((ref) => database.media.address(ref) ?? []),
    };
    local.set(own, changed.length ? JSON.stringify({ version: RECORD_VERSION, ...unsaved }) : null);
  }
  const isKept = !changed.length || (mayFit && !local.isFailing);
  const isAllSent = sending && changed.every((id) => sending.after[id] === records[id]);
  session.set(AT_RISK, isKept ? null : isAllSent ? sending.stamp : 'unsent');
  // This item has all that earlier pages left.
  if (isKept)
    removeLeftovers(
      stores,
      leftovers.filter((key) => key !== own),
      false,
    );
  return isKept;
}
