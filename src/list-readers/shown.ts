// What a teacher has shown about her file, in the builder's grid. It beats every guess.
import type { Column } from '../lists/entry';
import { filledCells, firstCell, followsGap, type Row } from '../lists/rows';
import { formOf, headingLevel, firstOf, isHeadingRow, lookOf, textOf } from './looks';
import { isSectionName } from './shape';

/** A `week` and a `category` together name a list, as in “Week 1 – Red”. */
export type Role = Column | 'week';
/** A `clue` is that of the row above. A `section` is left out with the rows under it. */
export type RowKind = 'word' | 'clue' | 'header' | 'heading' | 'skip' | 'section';

/** One row that she marked. It is kept by its text and look, so that it holds for the next version of the file. */
export interface RowMark {
  kind: RowKind;
  text: string;
  /** Its first cell, by which it is found once the rest has changed. */
  first: string;
  /** Absent where most rows look the same. */
  look?: string;
  /** The forms of the row above and of this one. */
  forms?: [string, string];
  at: number;
}

export interface Shown {
  roles?: Role[];
  marks?: RowMark[];
  /** So many lines are one row. With 0, an empty line ends a row. */
  linesPerRow?: number;
  /** The ids of parts that this does not hold for. */
  apart?: string[];
}

export interface MarkedRow extends Row {
  kind?: RowKind;
  /** The lines that were joined into this row. */
  lines?: Row[];
}

/** As a `separator`, it says that each line is one cell. */
export const NO_SEPARATOR = '\n';

export const isLeftOutKind = (kind?: RowKind): boolean => kind === 'skip' || kind === 'section';

/** Whether a row starts the section after the one that `heading` has started. */
function endsSection(rows: MarkedRow[], heading: number, at: number): boolean {
  const [open, row] = [rows[heading], rows[at]];
  if (isHeadingRow(open)) return headingLevel(row) <= headingLevel(open);
  const marksOf = (one: Row): string => `${formOf(one)}${/[:：]$/.test(textOf(one)) ? ':' : ''}`;
  const isAlike = marksOf(open) ? marksOf(row) === marksOf(open) : at > heading + 1 && followsGap(rows, at);
  return isAlike || row.kind === 'heading' || isHeadingRow(row) || isSectionName(firstCell(row));
}

function withSectionsLeftOut(rows: MarkedRow[]): MarkedRow[] {
  let heading: number | undefined;
  return rows.map((row, at) => {
    if (heading !== undefined && endsSection(rows, heading, at)) heading = undefined;
    if (row.kind === 'section') heading = at;
    return heading !== undefined && !row.kind ? { ...row, kind: 'skip' } : row;
  });
}

/**
 * Where a word and its clue have forms of their own, as a heading and a paragraph have, one pair shows the pattern: the
 * first such row after each word is its clue, and the rest of its text is left out.
 */
function withPattern(rows: MarkedRow[], [word, clue]: [string, string]): MarkedRow[] {
  let open: { level: number; hasClue: boolean } | undefined;
  return rows.map((row): MarkedRow => {
    const form = formOf(row);
    // What she has said of a single row still holds.
    if (form === word && !isLeftOutKind(row.kind)) {
      open = { level: headingLevel(row), hasClue: false };
      return { ...row, kind: row.kind ?? 'word' };
    }
    if (open && headingLevel(row) < open.level) open = undefined;
    if (!open || (row.kind && row.kind !== 'clue')) return row;
    const isClue = row.kind === 'clue' || (!open.hasClue && form === clue);
    open.hasClue ||= isClue;
    return { ...row, kind: isClue ? 'clue' : 'skip' };
  });
}

/** Gives each row the kind of the last mark with its text, or else with its look. */
export function withMarks(rows: Row[], marks: RowMark[] = []): MarkedRow[] {
  if (!marks.length) return rows;
  const texts = new Set(rows.map(textOf));
  const pattern = marks.findLast(({ kind, forms }) => kind === 'clue' && forms && forms[0] !== forms[1]);
  const marked = rows.map((row, at): MarkedRow => {
    const [text, look] = [textOf(row), lookOf(row)];
    const follows = (one: RowMark): boolean =>
      one.kind === 'header'
        ? one.at === at && !texts.has(one.text)
        : one.look === look && one.kind !== 'section' && !(pattern && one.kind === 'clue');
    const mark =
      marks.findLast((one) => (texts.has(one.text) ? one.text === text : one.first === firstOf(row))) ??
      marks.findLast(follows);
    return mark ? { ...row, kind: mark.kind } : row;
  });
  const left = withSectionsLeftOut(marked);
  return pattern ? withPattern(left, pattern.forms!) : left;
}

const withoutMark = (cell: string): string => cell.replace(/^\s*(#{1,6}|[-*•>]) +/, '');

/** Moves each `clue` row into the row above, where it starts the clue or goes on with it. */
export function withCluesJoined(rows: MarkedRow[], { roles = [] }: Shown, separator = ' '): MarkedRow[] {
  const joined: MarkedRow[] = [];
  for (const row of rows) {
    const last = joined.at(-1);
    if (row.kind === 'word') joined.push({ ...row, cells: row.cells.with(0, withoutMark(row.cells[0])) });
    else if (row.kind !== 'clue' || !last) joined.push(row);
    else {
      const clue = withoutMark(filledCells(row).join(separator));
      const filled = [...last.cells.keys()].filter((at) => last.cells[at].trim());
      const at = roles.includes('clue') ? roles.indexOf('clue') : (filled[1] ?? filled[0] + 1);
      const cells = Array.from(
        { length: Math.max(last.cells.length, at + 1) },
        (_, one) => last.cells[one] ?? '',
      );
      cells[at] = `${cells[at]} ${clue}`.trim();
      joined[joined.length - 1] = { ...last, kind: last.kind ?? 'word', cells };
    }
  }
  return joined;
}

/** Joins the lines of each entry into one row. A header or a heading stays a row of its own. */
export function folded(rows: MarkedRow[], linesPerRow = 1): MarkedRow[] {
  if (linesPerRow === 1) return rows;
  const isWords = ({ kind = 'word' }: MarkedRow): boolean => kind === 'word';
  const joined: (MarkedRow & { lines: Row[] })[] = [];
  for (const [at, row] of rows.entries()) {
    const last = joined.at(-1);
    if (
      last &&
      isWords(last) &&
      isWords(row) &&
      (linesPerRow ? last.lines.length < linesPerRow : !followsGap(rows, at))
    ) {
      last.cells.push(...row.cells.map(withoutMark));
      last.lines.push(row);
    } else
      joined.push({ ...row, cells: isWords(row) ? row.cells.map(withoutMark) : row.cells, lines: [row] });
  }
  return joined;
}
