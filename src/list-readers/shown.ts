// What a teacher has shown about her file, in the builder's grid. It beats every guess.
import type { Column, Draft } from '../lists/entry';
import { filledCells, firstCell, followsGap, type Row } from '../lists/rows';
import { oddEntries } from './odd-entries';
import { BULLET, CAPITAL, SAMPLE_ROWS, scriptOf, share, wordCount } from './shape';

/** A `week` and a `category` together name a list, as in “Week 1 – Red”. */
export type Role = Column | 'week';
export type RowKind = 'word' | 'header' | 'heading' | 'skip';

/** One row that she marked. It is kept by its text and look, so that it holds for the next version of the file. */
export interface RowMark {
  kind: RowKind;
  text: string;
  /** Absent where most rows look the same. */
  look?: string;
  at: number;
}

export interface Shown {
  roles?: Role[];
  marks?: RowMark[];
  /** So many lines are one row. With 0, an empty line ends a row. */
  linesPerRow?: number;
}

export interface MarkedRow extends Row {
  kind?: RowKind;
  /** The lines that were joined into this row. */
  lines?: Row[];
}

/** A file's first rows, and how they were read. */
export interface Grid {
  rows: (RowMark & { cells: string[] })[];
  /** Empty where the table does not have one entry a row. */
  roles: Role[];
  /** What its columns look like, parted by commas. */
  shape: string;
}

/** As a `separator`, it says that each line is one cell. */
export const NO_SEPARATOR = '\n';

const MAX_ROWS = 12;
const MAX_ODD_ROWS = 6;
const MAX_COLUMNS = 12;
const MAX_CELL = 60;

const textOf = (row: Row): string => filledCells(row).join(' ').trim().slice(0, 200);

function lookOf(row: Row): string {
  const text = firstCell(row).slice(0, 200);
  const signs = [BULLET, CAPITAL, /^\P{Ll}+$/u, /\p{Nd}/u, /[.!?]$/, /:$/].map((sign) =>
    Number(sign.test(text)),
  );
  return [
    Math.min(filledCells(row).length, 3),
    /^[#*[/=(>]?/.exec(text)![0],
    Number(wordCount(text) > 3),
    ...signs,
  ].join('');
}

/** Gives each row the kind of the last mark with its text, or else with its look. */
export function withMarks(rows: Row[], marks: RowMark[] = []): MarkedRow[] {
  if (!marks.length) return rows;
  const texts = new Set(rows.map(textOf));
  return rows.map((row, at) => {
    const [text, look] = [textOf(row), lookOf(row)];
    const mark =
      marks.findLast((one) => one.text === text) ??
      marks.findLast((one) =>
        one.kind === 'header' ? one.at === at && !texts.has(one.text) : one.look === look,
      );
    return mark ? { ...row, kind: mark.kind } : row;
  });
}

const withoutMark = (cell: string): string => cell.replace(/^\s*(#{1,6}|[-*•>]) +/, '');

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

/** The script and the length of each column's cells, in most rows. */
function shapeOf(rows: Row[]): string {
  const kinds = rows.map((row) =>
    row.cells.map((cell) => `${scriptOf(cell) ?? ''}${wordCount(cell) > 2 ? '…' : ''}`).join(),
  );
  return kinds.toSorted((a, b) => share(kinds, (one) => one === b) - share(kinds, (one) => one === a))[0];
}

/** Where each of several columns is a list, the roles and the header that give the same words. */
export function listsSideBySide(rows: Row[], drafts: Draft[]): { roles: Role[]; header?: Row } {
  const sample = rows.slice(0, 4 * MAX_ROWS);
  const some = drafts.filter(({ line }) => line <= sample.at(-1)!.line);
  const header = sample.find((row) => filledCells(row).length > 1);
  const hasHeader = !some.some(({ line }) => line === header?.line);
  const body = sample.filter(({ line }) => some.some((draft) => draft.line === line));
  const roles = (header?.cells ?? []).slice(0, MAX_COLUMNS).map((_, at): Role => {
    const cells = body.flatMap((row) => row.cells[at]?.trim() || []);
    const areIn = (field: 'answer' | 'category'): boolean =>
      !!cells.length &&
      cells.every((cell) =>
        some.some((draft) =>
          field === 'answer' ? draft.answer?.trim() === cell : draft.category?.includes(cell),
        ),
      );
    return areIn('answer') ? 'answer' : areIn('category') ? 'week' : '-';
  });
  return roles.filter((role) => role === 'answer').length > 1
    ? { roles, header: hasHeader ? header : undefined }
    : { roles: [] };
}

/** The first rows, those that give odd entries, and one of each look that has other cells or marks than most, or another length. */
function positionsToShow(rows: MarkedRow[], odd: Draft[]): number[] {
  const looks = rows.slice(0, 2 * SAMPLE_ROWS).map(lookOf);
  const kinds = looks.map((look) => look.slice(0, -6));
  const isRare = (at: number): boolean => share(kinds, (kind) => kind === kinds[at]) <= 0.4;
  const all = [...looks.keys()];
  const wanted = [
    ...all.slice(0, MAX_ROWS),
    ...all.filter((at) => odd.some(({ line }) => line === rows[at].line)).slice(0, MAX_ODD_ROWS),
    ...all.filter((at) => looks.indexOf(looks[at]) === at && isRare(at)),
  ];
  return [...new Set(wanted)].slice(0, MAX_ROWS + MAX_ODD_ROWS).sort((a, b) => a - b);
}

export function gridOf(rows: MarkedRow[], drafts: Draft[], roles: Role[], header?: Row): Grid {
  const odd = oddEntries(drafts.slice(0, 2 * SAMPLE_ROWS), !!header);
  const [positions, sample] = [positionsToShow(rows, odd), rows.slice(0, 4 * MAX_ROWS)];
  const some = drafts.filter(({ line }) => line <= rows[positions.at(-1)!].line + MAX_ROWS);
  const looks = sample.flatMap((row) => row.lines ?? row).map(lookOf);
  function kindOf(row: Row): RowKind {
    if (row.line === header?.line) return 'header';
    if (some.some(({ line }) => line === row.line)) return 'word';
    // The rest of a clue, or a meaning on a line of its own.
    if (some.findLast(({ line }) => line < row.line)?.clue?.includes(firstCell(row))) return 'word';
    const name = /\p{L}.*[\p{L}\p{N}]/u.exec(firstCell(row))?.[0];
    return name && some.some(({ category }) => category?.includes(name)) ? 'heading' : 'skip';
  }
  return {
    rows: positions.map((at) => {
      const row = rows[at];
      // A mark is looked for before lines are joined.
      const own = row.lines?.[0] ?? row;
      const look = lookOf(own);
      return {
        kind: kindOf(row),
        text: textOf(own),
        ...(share(looks, (other) => other === look) <= 0.4 && { look }),
        at,
        cells: row.cells.slice(0, MAX_COLUMNS).map((cell) => cell.trim().slice(0, MAX_CELL)),
      };
    }),
    roles: roles.slice(0, MAX_COLUMNS),
    shape: shapeOf(sample),
  };
}
