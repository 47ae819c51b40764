import { LIMITS, type Problem } from './entry';
import { ListError, problem } from './refusal';

export interface Row {
  line: number;
  cells: string[];
  /** A picture that the file has in this row, as a data address. */
  image?: string;
}

// Every separator becomes this one character.
const UNIT = '\x1f';
/** A cell and what ends it. A quote that does not enclose its whole cell is the teacher's own, and is kept. */
// eslint-disable-next-line no-control-regex -- the unit separator
const CELL = /(?: *"([^"]*(?:""[^"]*)*)" *|([^\x1f\n]*))(\x1f|\n|$)/g;
/** Room for title rows, a header and rows that are left out. */
const SPARE_ROWS = 1000;

export const filledCells = ({ cells }: Row): string[] => cells.filter((cell) => cell.trim());

export const firstCell = (row: Row): string => filledCells(row)[0].trim();

/** Whether an empty line comes before a row. */
export const followsGap = (rows: Row[], at: number): boolean =>
  at > 0 &&
  at < rows.length &&
  rows[at].line - rows[at - 1].line > rows[at - 1].cells.join().split('\n').length;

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
  const rows: Row[] = [];
  let row: Row = { line: 1, cells: [] };
  let line = 1;
  for (const [, quoted, bare, end] of text.matchAll(CELL)) {
    const cell = bare ?? quoted.replaceAll('""', '"').replaceAll(UNIT, separator);
    if (quoted) line += quoted.split('\n').length - 1;
    row.cells.push(cell);
    if (end === UNIT) continue;
    addRow(rows, row, mostCells);
    row = { line: ++line, cells: [] };
  }
  return rows;
}

/** Reports broken CSV and broken JSON: a cell that opens a quote and never closes it, or a bracket alone. */
export const unclosedRows = (rows: Row[]): Problem[] =>
  rows
    .filter(({ cells }) => {
      const count = (signs: RegExp): number => cells.join().split(signs).length;
      return (
        cells.some((cell) => /^\s*"/.test(cell) && cell.split('"').length % 2 === 0) ||
        (cells.some((cell) => /[[{]\p{L}|["\p{L}][\]}]/u.test(cell)) && count(/[[{]/) !== count(/[\]}]/))
      );
    })
    .map((row) => problem('unclosed', row));
