import { ANONYMOUS, foldName, isRow, mergeRow, ranked, rowAfter } from './rows';
import { localShelf, readVersioned, Shelf, shelfKey } from './shelf';
import type { ScoreRow, ScoreStore } from './store';

const VERSION = 1;

export interface BuiltInStore extends Required<ScoreStore> {
  /** The browser's storage is blocked, full or damaged, so some of the data lasts only as long as the page. */
  readonly isVolatile: boolean;
}

function readRow(text: string | null): ScoreRow | undefined {
  const row = readVersioned<ScoreRow>(text, VERSION);
  return isRow(row) ? row : undefined;
}

/** Each row has a key of its own, so two tabs that finish together cannot overwrite each other's. */
function storeOn(shelf: Shelf): BuiltInStore {
  const playerKey = (kind: string, key: string, player: string): string =>
    shelfKey(kind, key, foldName(player) || foldName(ANONYMOUS));
  const rowKeys = (key: string): string[] => shelf.keys(`${shelfKey('row', key)}:`);
  const changeRow = (key: string, player: string, change: (row?: ScoreRow) => ScoreRow): void =>
    shelf.update(playerKey('row', key, player), readRow, (row) =>
      JSON.stringify({ version: VERSION, ...change(row) }),
    );

  /* eslint-disable @typescript-eslint/require-await -- the interface is asynchronous, but a write must land before the page closes */
  return {
    get isVolatile() {
      return shelf.isFailing;
    },
    record: async (key, result) => changeRow(key, result.player, (row) => rowAfter(row, result)),
    list: async (key) => ranked(rowKeys(key).flatMap((rowKey) => readRow(shelf.get(rowKey)) ?? [])),
    clear: async (key) => rowKeys(key).forEach((rowKey) => shelf.update(rowKey, readRow, () => null)),
    merge: async (key, rows) =>
      rows.forEach((loaded) => changeRow(key, loaded.player, (row) => mergeRow(row, loaded))),
    saveProgress: async (key, player, text) => shelf.set(playerKey('game', key, player), text),
    loadProgress: async (key, player) => shelf.get(playerKey('game', key, player)),
  };
  /* eslint-enable */
}

/** Keeps scores and unfinished games in `localStorage`, or in memory where that fails. */
export const createLocalStore = (): BuiltInStore => storeOn(localShelf());

/** Keeps them for as long as the page is open. */
export const createMemoryStore = (): BuiltInStore => storeOn(new Shelf());
