import { dsvFormat } from 'd3-dsv';
import { LIMITS } from './entry';
import { ListError } from './refusal';

export interface Row {
  line: number;
  cells: string[];
  /** A picture that the file has in this row, as a data address. */
  image?: string;
}

// Every separator becomes this one character, since the CSV parser takes no longer one.
const UNIT = '\x1f';
// eslint-disable-next-line no-control-regex -- the unit separator
const QUOTED_CELL = /(^|\x1f) *(?:("[^"]*(?:""[^"]*)*") *(?=\x1f|$)|("[^\x1f\n]*))/gm;
/** Room for title rows, a header and rows that are left out. */
const SPARE_ROWS = 1000;

const quote = (cell: string): string => `"${cell.replaceAll('"', '""')}"`;

export const filledCells = ({ cells }: Row): string[] => cells.filter((cell) => cell.trim());

export const firstCell = (row: Row): string => filledCells(row)[0].trim();

/** Whether an empty line comes before a row. */
export const followsGap = (rows: Row[], at: number): boolean =>
  at > 0 &&
  at < rows.length &&
  rows[at].line - rows[at - 1].line > rows[at - 1].cells.join().split('\n').length;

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

/** Adds a row if it holds anything, and refuses a table that is past a limit. */
export function addRow(rows: Row[], row: Row, mostCells = LIMITS.columns): void {
  const width = row.cells.findLastIndex((cell) => cell.trim()) + 1;
  if (width > mostCells) throw new ListError('list-too-wide', { line: String(row.line) });
  row.cells.length = Math.min(row.cells.length, mostCells);
  if (width && rows.push(row) > LIMITS.entries + SPARE_ROWS) throw new ListError('list-too-long');
}

/** Making the cells of such a line, only to refuse it, would take a second and 200 MB. */
function refuseWideLine(text: string, sign: string): void {
  const at = text.search(new RegExp(`^(?:[^${sign}\\n"]*[${sign}]){${LIMITS.columns}}[^${sign}\\s]`, 'm'));
  if (at >= 0) throw new ListError('list-too-wide', { line: String(text.slice(0, at).split('\n').length) });
}

export interface SplitOptions {
  /** Finds a separator that varies. It captures what comes before it. */
  pattern?: RegExp;
  mostCells?: number;
}

/** The rows that hold anything, each with its physical line. With no separator a line is one cell. */
export function splitRows(text: string, separator = '', { pattern, mostCells }: SplitOptions = {}): Row[] {
  if (!mostCells && /^[,;\t|]$/.test(separator)) refuseWideLine(text, separator);
  // Word turns some of a list's hyphens into dashes.
  if (separator === ' - ') text = text.replace(/^(?!.* - )(.{0,400}?) [–—] /gm, '$1 - ');
  if (separator) text = pattern ? text.replace(pattern, `$1${UNIT}`) : text.replaceAll(separator, UNIT);
  // A quote that does not enclose its whole cell is the teacher's own, and is kept.
  const marked = text.replace(
    QUOTED_CELL,
    (_, before: string, whole?: string, loose?: string) => before + (whole ?? quote(loose!)),
  );
  const rows: Row[] = [];
  let line = 1;
  dsvFormat(UNIT).parseRows(marked, (raw) => {
    const row = { line: line++, cells: raw.map((cell) => cell.replaceAll(UNIT, separator)) };
    for (const cell of raw) if (cell.includes('\n')) line += cell.split('\n').length - 1;
    addRow(rows, row, mostCells);
    return null;
  });
  return rows;
}
