import type { Cell } from '../wall';

// In tile widths. The style sheet has the same proportions.
const SPACE = 0.6;
const MARK = 0.6;
/** The room around a long word, for the arrow that shows where it goes on. */
const MARGINS = 1.2;
const ROW_HEIGHT = 1.3;
const MAX_ROWS = 12;
const LONG_WORD = 10;
const MAX_PIECE = 7;

/** A long word in pieces of about equal length, between which it may wrap. Any other is one piece. */
export function piecesOf(word: Cell[]): Cell[][] {
  const count = word.length > LONG_WORD ? Math.ceil(word.length / MAX_PIECE) : 1;
  const startOf = (piece: number): number => Math.ceil((piece * word.length) / count);
  return Array.from({ length: count }, (_, piece) => word.slice(startOf(piece), startOf(piece + 1)));
}

const widthOf = (cells: Cell[]): number =>
  cells.reduce((width, { kind, text }) => width + (kind === 'mark' ? MARK * text.length : 1), 0);

function rowsOf(widths: number[], columns: number, gap: number): number {
  let [rows, used] = [1, -gap];
  for (const width of widths) {
    used += gap + width;
    if (used > columns) [rows, used] = [rows + 1, width];
  }
  return rows;
}

/** Lists the best size for each number of rows, and lets the browser pick, so that nothing is measured. */
function largestTile(words: number[][], fewestColumns: number): string {
  const widths = words.map((pieces) =>
    pieces.reduce((sum, width) => sum + width, pieces.length > 1 ? MARGINS : 0),
  );
  const sizes: string[] = [];
  for (let columns = Math.ceil(fewestColumns), fewest = Infinity; fewest > 1 && columns < 400; columns++) {
    // A word that wraps has its rows to itself.
    const lines = widths.flatMap((width, at) =>
      width > columns ? Array<number>(rowsOf(words[at], columns - MARGINS, 0)).fill(columns) : width,
    );
    const rows = rowsOf(lines, columns, SPACE);
    if (rows < fewest && (rows <= MAX_ROWS || !sizes.length))
      sizes.push(`min(${(99 / columns).toFixed(2)}cqw,${(99 / rows / ROW_HEIGHT).toFixed(2)}cqh)`);
    fewest = Math.min(fewest, rows);
  }
  return `max(${sizes.join()})`;
}

/** The largest tiles with which a phrase fits its wall, as CSS: with whole words, and with long words wrapped. */
export function tileSizes(words: Cell[][]): Record<string, string> {
  const pieces = words.map((word) => piecesOf(word).map(widthOf));
  const margins = (at: number): number => (pieces[at].length > 1 ? MARGINS : 0);
  const whole = largestTile(pieces, Math.max(...words.map((word, at) => widthOf(word) + margins(at))));
  const narrowest = Math.max(...pieces.map((widths, at) => Math.max(...widths) + margins(at)));
  const hasLongWord = pieces.some(({ length }) => length > 1);
  return { '--whole': whole, '--wrapped': hasLongWord ? largestTile(pieces, narrowest) : '0px' };
}
