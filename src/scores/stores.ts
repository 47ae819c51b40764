import { readVersioned, safeLocalStorage, SafeStorage, storageItemKey } from '../browser/safe-storage';
import { addRows, ANONYMOUS, foldName, isRow, mergeRow, ranked, rowAfter, rowWithout } from './rows';
import type { GameResult, ScoreRow, ScoreStore } from './store';

const VERSION = 1;
/** How many results a row remembers, to ignore one that arrives again. */
const MAX_IDS = 10;
/** Ends the key of the item that takes a player's scores while their own item is damaged. */
const SPARE = ':spare';

export interface BuiltInStore extends Required<ScoreStore> {
  /** The browser's storage is blocked, full or damaged, so some of the data lasts only as long as the page. */
  readonly isVolatile: boolean;
  /** The names whose stored row cannot be read. */
  damagedRows(key: string): string[];
  removeDamagedRows(key: string): Promise<void>;
  /** Gives this player everything that was recorded without a name. */
  claimNameless(key: string, player: string): void;
}

interface StoredRow extends ScoreRow {
  /** The ids of the latest results, newest first. */
  ids?: string[];
}

function readRow(text: string | null): StoredRow | undefined {
  const row = readVersioned<StoredRow>(text, VERSION);
  return isRow(row) ? row : undefined;
}

const isNewer = (text: string | null): boolean =>
  Number(/^\{"version":(\d+).*\}$/.exec(text ?? '')?.[1]) > VERSION;

const playerKey = (kind: string, key: string, player: string): string =>
  storageItemKey(kind, key, foldName(player) || foldName(ANONYMOUS));

/** The key of a saved game's item in `localStorage`. */
export const progressKey = (key: string, player: string): string => playerKey('game', key, player);

/** How the keys of a table's rows start. */
export const rowsPrefix = (key: string): string => `${storageItemKey('row', key)}:`;

/** How the keys of a table's saved games start. */
export const progressPrefix = (key: string): string => storageItemKey('game', key).slice(0, -1);

/** What follows that prefix in a saved game's key: in any version, a fingerprint or none, and any seat. */
const SAVED_GAME = /^(:\w+-\w+(:\d+)?)?":/;

/** Each row has an item of its own, so two tabs that finish together cannot overwrite each other's. */
export function storeOn(storage: SafeStorage): BuiltInStore {
  const itemsOf = (key: string): string[] => storage.keys(rowsPrefix(key));
  const isDamaged = (item: string): boolean => {
    const text = storage.get(item);
    return !!text && !readRow(text) && !isNewer(text);
  };
  /** Each row as it was before its latest result, for `reassign`. */
  const earlierRows = new Map<string, StoredRow | undefined>();

  function changeRow(key: string, player: string, change: (row?: StoredRow) => StoredRow | undefined): void {
    const item = playerKey('row', key, player);
    storage.update(storage.get(item + SPARE) || isDamaged(item) ? item + SPARE : item, readRow, (old) => {
      const row = change(old);
      return row ? JSON.stringify({ version: VERSION, ...row }) : null;
    });
  }

  function record(key: string, result: GameResult): void {
    const { id } = result;
    const isKnown = id && itemsOf(key).some((item) => readRow(storage.get(item))?.ids?.includes(id));
    if (isKnown) return;
    changeRow(key, result.player, (row) => {
      earlierRows.set(playerKey('row', key, result.player), row);
      return { ...rowAfter(row, result), ...(id && { ids: [id, ...(row?.ids ?? [])].slice(0, MAX_IDS) }) };
    });
  }

  function reassign(key: string, result: GameResult, player: string): void {
    let isMoved = false;
    changeRow(key, result.player, (row) => {
      if (!row?.ids?.includes(result.id!)) return row;
      isMoved = true;
      const earlier = earlierRows.get(playerKey('row', key, result.player));
      if (earlier?.games === row.games - 1) return earlier;
      const ids = row.ids.filter((id) => id !== result.id);
      return row.games > 1 ? { ...rowWithout(row, result), ids } : undefined;
    });
    if (isMoved) record(key, { ...result, player });
  }

  function removeDamagedRows(key: string): void {
    for (const item of itemsOf(key).filter(isDamaged)) storage.set(item, null);
  }

  /* eslint-disable @typescript-eslint/require-await -- the interface is asynchronous, but a write must land before the page closes */
  return {
    get isVolatile() {
      return storage.isFailing;
    },
    record: async (key, result) => record(key, result),
    reassign: async (key, result, player) => reassign(key, result, player),
    list: async (key) =>
      ranked(itemsOf(key).flatMap((item) => readRow(storage.get(item)) ?? [])).map(({ ids, ...row }) => row),
    async clear(key) {
      removeDamagedRows(key);
      for (const item of itemsOf(key)) storage.update(item, readRow, () => null);
      const prefix = progressPrefix(key);
      for (const item of storage.keys(prefix))
        if (SAVED_GAME.test(item.slice(prefix.length))) storage.set(item, null);
    },
    merge: async (key, rows) =>
      rows.forEach((loaded) =>
        changeRow(key, loaded.player, (row) => ({ ...row, ...mergeRow(row, loaded) })),
      ),
    claimNameless(key, player) {
      let nameless: StoredRow | undefined;
      changeRow(key, ANONYMOUS, (row) => void (nameless = row));
      if (nameless) changeRow(key, player, (row) => ({ ...nameless, ...addRows(row, nameless!, player) }));
    },
    damagedRows: (key) =>
      itemsOf(key)
        .filter(isDamaged)
        .map((item) => item.slice(rowsPrefix(key).length).replace(/^"|"(:spare)?$/g, '')),
    removeDamagedRows: async (key) => removeDamagedRows(key),
    saveProgress: async (key, player, text) => storage.set(progressKey(key, player), text),
    loadProgress: async (key, player) => storage.get(progressKey(key, player)),
  };
  /* eslint-enable */
}

/** Keeps scores and unfinished games in `localStorage`, or in memory where that fails. */
export const createLocalStore = (): BuiltInStore => storeOn(safeLocalStorage());

/** Keeps them for as long as the page is open. */
export const createMemoryStore = (): BuiltInStore => storeOn(new SafeStorage());
