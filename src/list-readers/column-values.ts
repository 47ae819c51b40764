import type { Row } from '../lists/rows';

/** The filled cells of each column that has any, by its position. */
export function columnValues(rows: Row[]): Map<number, string[]> {
  const columns = new Map<number, string[]>();
  for (const { cells } of rows) {
    cells.forEach((cell, at) => {
      if (!cell.trim()) return;
      if (!columns.has(at)) columns.set(at, []);
      columns.get(at)!.push(cell.trim());
    });
  }
  return new Map([...columns].sort(([a], [b]) => a - b));
}
