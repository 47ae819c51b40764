import { dsvFormat } from 'd3-dsv';
import { LIMITS } from './entry';
import { ListError } from './refusal';

export interface Row {
  line: number;
  cells: string[];
}

// Every separator becomes this one character, since the CSV parser takes no longer one.
const UNIT = '\x1f';
// eslint-disable-next-line no-control-regex -- the unit separator
const QUOTED_CELL = /(^|\x1f) *(?:("[^"]*(?:""[^"]*)*") *(?=\x1f|$)|("[^\x1f\n]*))/gm;
/** Room for title rows, a header and rows that are left out. */
const SPARE_ROWS = 1000;

const quote = (cell: string): string => `"${cell.replaceAll('"', '""')}"`;

export const filledCells = ({ cells }: Row): string[] => cells.filter((cell) => cell.trim());

/** The rows that hold anything, each with its physical line. With no separator a line is one cell. */
export function splitRows(text: string, separator = ''): Row[] {
  // Word turns some of a list's hyphens into dashes.
  if (separator === ' - ') text = text.replace(/^(?!.* - )(.*?) [–—] /gm, '$1 - ');
  // A quote that does not enclose its whole cell is the teacher's own, and is kept.
  const marked = (separator ? text.replaceAll(separator, UNIT) : text).replace(
    QUOTED_CELL,
    (_, before: string, whole?: string, loose?: string) => before + (whole ?? quote(loose!)),
  );
  const rows: Row[] = [];
  let line = 1;
  dsvFormat(UNIT).parseRows(marked, (raw) => {
    const row = { line: line++, cells: raw.map((cell) => cell.replaceAll(UNIT, separator)) };
    for (const cell of raw) if (cell.includes('\n')) line += cell.split('\n').length - 1;
    if (filledCells(row).length) rows.push(row);
    if (rows.length > LIMITS.entries + SPARE_ROWS) throw new ListError('list-too-long');
    return null;
  });
  return rows;
}
