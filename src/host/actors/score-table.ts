import type { FileWriter } from '../../browser/download';
import { withTimeout } from '../../browser/with-timeout';
import { ScoreFileError } from '../../scores/errors';
import { ANONYMOUS, COUNTS, ranked, rowOf } from '../../scores/rows';
import { MAX_SCORE_FILE_BYTES, readScoreFile, writeScoreFile } from '../../scores/score-file';
import type { ScoreRow, ScoreStore } from '../../scores/store';
import type { BuiltInStore } from '../../scores/stores';
import type { Environment } from '../environment';
import { STORE_TIMEOUT_MS } from '../save-slot';

/** One table in one store. */
export interface ScoreTable {
  store: ScoreStore & Partial<BuiltInStore>;
  key: string;
  /** The game's tag. */
  game: string;
}

/** The `Score.txt` that follows the table. */
export interface LinkedFile {
  write: FileWriter;
  /** The rows that it holds. */
  rows: ScoreRow[];
}

/** A database driver may give numbers as text, and a store may leave out the counts that it does not keep. */
function rowFrom(given: Record<string, unknown> | null): ScoreRow {
  const bad = (name: string): Error => new ScoreFileError('store-row-bad', 1, { name });
  if (!/string|number/.test(typeof given?.player)) throw bad('player');
  const row = { player: String(given!.player) } as ScoreRow;
  for (const count of COUNTS) {
    row[count] = Number(given![count] ?? 0);
    if (!Number.isFinite(row[count])) throw bad(count);
  }
  return row;
}

export async function readRows({ store, key }: ScoreTable): Promise<ScoreRow[]> {
  const rows: unknown = await store.list(key);
  if (!Array.isArray(rows)) throw new ScoreFileError('store-row-bad', 1, { name: 'list' });
  return ranked(rows.map(rowFrom));
}

/** Merges a `Score.txt` into the table, and returns how many rows it had. */
export async function loadFile({ store, key, game }: ScoreTable, file: Blob): Promise<number> {
  if (file.size > MAX_SCORE_FILE_BYTES) throw new ScoreFileError('score-file-large');
  const rows = readScoreFile(new Uint8Array(await file.arrayBuffer()), game);
  await withTimeout(store.merge!(key, rows), STORE_TIMEOUT_MS);
  return rows.length;
}

export async function saveFile(table: ScoreTable, environment: Environment): Promise<LinkedFile | undefined> {
  const rows = await withTimeout(readRows(table), STORE_TIMEOUT_MS);
  const write = await environment.saveTextFile('Score.txt', writeScoreFile(rows, table.game));
  return write && { write, rows };
}

const gamesIn = (rows: ScoreRow[]): number => rows.reduce((sum, { games }) => sum + games, 0);

/** Whether writing the table to the file would lose games. A nameless game may have moved to a name. */
export const wouldLoseRows = (file: LinkedFile, rows: ScoreRow[]): boolean =>
  gamesIn(rows) < gamesIn(file.rows) ||
  file.rows.some(({ player, games }) => player !== ANONYMOUS && (rowOf(rows, player)?.games ?? -1) < games);
