// The result codes that a computer keeps. Each has an item of its own, so two tabs keep both of theirs.
import { readVersioned, storageItemKey, type SafeStorage } from '../browser/safe-storage';

const VERSION = 1;
/** For all of a site's games together. The oldest go first, and those that wait to be handed in go last. */
export const MAX_CODES = 1000;

export interface KeptCode {
  /** The result's id. */
  id: string;
  code: string;
  player: string;
  percent: number;
  time: number;
  /** The game has a `hand-in` address, and the player has not said that this result was sent. */
  isDue?: boolean;
  /** The player has opened that address, and has yet to say whether the form worked. */
  isOpened?: boolean;
}

const ALL = storageItemKey('result');
const prefixOf = (table: string): string => `${storageItemKey('result', table)}:`;

/** Newest first. Items that are damaged, or from a newer version, are passed over. */
const itemsIn = (storage: SafeStorage, prefix: string): [item: string, kept: KeptCode][] =>
  storage
    .keys(prefix)
    .flatMap((item): [string, KeptCode][] => {
      const kept = readVersioned<KeptCode>(storage.get(item), VERSION);
      const isWhole = typeof kept?.code === 'string' && typeof kept.player === 'string' && kept.time < 8e15;
      return isWhole ? [[item, kept]] : [];
    })
    .sort(([, a], [, b]) => b.time - a.time);

/** Those of one score table, or with none, of all. */
export const keptCodes = (storage: SafeStorage, table?: string): KeptCode[] =>
  itemsIn(storage, table === undefined ? ALL : prefixOf(table)).map(([, kept]) => kept);

export const countCodes = (storage: SafeStorage): number =>
  storage.keys(ALL).filter((item) => storage.get(item)).length;

export function keepCode(storage: SafeStorage, table: string, kept: KeptCode): void {
  const own = storageItemKey('result', table, kept.id);
  storage.set(own, JSON.stringify({ version: VERSION, ...kept }));
  if (countCodes(storage) <= MAX_CODES) return;
  const others = itemsIn(storage, ALL).filter(([item]) => item !== own);
  others.sort(([, a], [, b]) => Number(!!b.isDue) - Number(!!a.isDue));
  for (const [item] of others.slice(MAX_CODES - 1)) storage.set(item, null);
}

export function clearCodes(storage: SafeStorage, table: string): void {
  for (const [item] of itemsIn(storage, prefixOf(table))) storage.set(item, null);
}
