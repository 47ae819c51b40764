import { COUNTS, ranked } from '../../scores/rows';
import type { ScoreRow, ScoreStore } from '../../scores/store';
import type { BuiltInStore } from '../../scores/stores';

/** One table in one store. */
export interface ScoreTable {
  store: ScoreStore & Partial<BuiltInStore>;
  key: string;
}

export interface Rows {
  rows: ScoreRow[];
  /** The names whose stored row cannot be read. */
  damaged: string[];
  /** The field for which a row of the page's own store was left out. */
  badField?: string;
}

/** A database driver may give numbers as text, and a store may leave out the counts that it does not keep. */
export async function readRows({ store, key }: ScoreTable): Promise<Rows> {
  const listed: unknown = await store.list(key);
  const rows: ScoreRow[] = [];
  let badField = Array.isArray(listed) ? undefined : 'list';
  for (const given of badField ? [] : (listed as (Record<string, unknown> | null)[])) {
    const row = { player: String(given?.player) } as ScoreRow;
    for (const count of COUNTS) row[count] = Number(given?.[count] ?? 0);
    const bad = /string|number/.test(typeof given?.player)
      ? COUNTS.find((count) => !Number.isFinite(row[count]))
      : 'player';
    if (bad) badField = bad;
    else rows.push(row);
  }
  return { rows: ranked(rows), damaged: store.damagedRows?.(key) ?? [], badField };
}
