import type { Cell } from '../wall';

// In tile widths. The style sheet has the same proportions.
const SPACE = 0.6;
const MARK = 0.6;
const ROW_HEIGHT = 1.3;
const MAX_ROWS = 12;

const widthOf = (word: Cell[]): number =>
  word.reduce((width, { kind, text }) => width + (kind === 'mark' ? MARK * text.length : 1), 0);

function rowsNeeded(widths: number[], columns: number): number {
  let [rows, used] = [1, -SPACE];
  for (const width of widths) {
    used += SPACE + width;
    if (used > columns) [rows, used] = [rows + 1, width];
  }
  return rows;
}

/**
 * The largest tile with which a phrase fits its wall, as CSS.
 * It lists the best size for each number of rows and lets the browser pick, so nothing is measured.
 */
export function tileSize(words: Cell[][]): string {
  const widths = words.map(widthOf);
  const sizes: string[] = [];
  for (
    let columns = Math.ceil(Math.max(...widths)), fewest = Infinity;
    fewest > 1 && columns < 400;
    columns++
  ) {
    const rows = rowsNeeded(widths, columns);
    if (rows < fewest && (rows <= MAX_ROWS || !sizes.length)) {
      sizes.push(`min(${(99 / columns).toFixed(2)}cqw,${(99 / rows / ROW_HEIGHT).toFixed(2)}cqh)`);
    }
    fewest = Math.min(fewest, rows);
  }
  return `max(${sizes.join()})`;
}
