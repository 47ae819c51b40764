// The builder's grids: for each layout in a file, its parts and some of its rows, with how they were read.
import type { Draft } from '../lists/entry';
import { filledCells, firstCell, type Row } from '../lists/rows';
import { TEXT, type Judge } from './judge';
import { firstOf, formOf, isIndented, isSentenceRow, lookOf, traitsOf, textOf } from './looks';
import { oddEntries } from './odd-entries';
import type { ReadPart, ReadTable } from './read-part';
import { byFrequency, countsOf, groupsOf, scriptOf, wordCount } from './shape';
import { isLeftOutKind, type MarkedRow, type Role, type RowKind, type RowMark } from './shown';

export interface Grid {
  layout: string;
  /** Empty where the file is one part. */
  parts: { id: string; name: string; isUsed: boolean; words: number }[];
  /** Empty where all its parts are left out. */
  rows: (RowMark & { cells: string[] })[];
  /** Empty where the table does not have one entry a row. */
  roles: Role[];
  /** What its columns look like, parted by commas. */
  shape: string;
}

/** So many rows are always shown, and twice as many where the file has one layout. */
export const FIRST_ROWS = 6;
const LAST_ROWS = 3;
const SHAPE_ROWS = 48;
const MAX_ODD_ROWS = 8;
const MAX_UNUSUAL_ROWS = 10;
export const MAX_SEARCHED_ROWS = 2000;
const MAX_ALL_ROWS = 300;
const MAX_COLUMNS = 12;
const MAX_CELL = 60;
const MAX_GRIDS = 12;
const MAX_PARTS = 60;

/** The script and the length of each column's cells, in most rows. */
function shapeOf(rows: Row[]): string {
  const shapes = rows.map((row) =>
    row.cells.map((cell) => `${scriptOf(cell) ?? ''}${wordCount(cell) > 2 ? '…' : ''}`).join(),
  );
  return byFrequency(shapes)[0]?.[0] ?? '';
}

/** Where each of several columns is a list, the roles and the header that give the same words. */
export function listsSideBySide(rows: Row[], drafts: Draft[]): { roles: Role[]; header?: Row } {
  const sample = rows.slice(0, SHAPE_ROWS);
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

interface TakenRow {
  row: MarkedRow;
  /** Its first line. A mark is looked for before lines are joined. */
  own: Row;
  kind: RowKind;
  isOdd: boolean;
}

function takenRows({ rows, drafts: all, header }: ReadTable): TakenRow[] {
  const some = rows.slice(0, MAX_SEARCHED_ROWS);
  const drafts = all.filter(({ line }) => line <= some.at(-1)!.line + SHAPE_ROWS);
  const played = new Map(drafts.map((draft) => [draft.line, draft]));
  const odd = new Set(oddEntries(drafts, !!header).map(({ line }) => line));
  const categories = [...new Set(drafts.flatMap(({ category }) => category ?? []))].slice(0, 200);
  // In JSON, many rows may have one line.
  const headerRow = some.find(({ line }) => line === header?.line);
  let above: Draft | undefined;
  function kindOf(row: MarkedRow): RowKind {
    if (row === headerRow) return 'header';
    above = played.get(row.line) ?? above;
    if (row.kind && row.kind !== 'word') return row.kind;
    if (played.has(row.line)) return 'word';
    if (above?.clue?.includes(firstCell(row))) return 'clue';
    const name = /\p{L}.*[\p{L}\p{N}]/u.exec(firstOf(row))?.[0];
    return name && categories.some((category) => category.includes(name)) ? 'heading' : 'skip';
  }
  return some.map((row) => ({
    row,
    own: row.lines?.[0] ?? row,
    kind: kindOf(row),
    isOdd: odd.has(row.line),
  }));
}

/** The first and last rows, those that give odd entries, and the first of each unusual kind with the heading above it. */
function positionsToShow(rows: TakenRow[], first: number): number[] {
  const traits = rows.map(({ row, kind }) => `${kind} ${traitsOf(row)}`);
  const counts = countsOf(traits);
  const all = [...rows.keys()];
  const seen = new Set(traits.slice(0, first));
  const unusual = all
    .filter(
      (at) => counts.get(traits[at])! <= 0.4 * rows.length && !seen.has(traits[at]) && seen.add(traits[at]),
    )
    .sort((a, b) => Number(rows[b].kind === 'word') - Number(rows[a].kind === 'word'))
    .slice(0, MAX_UNUSUAL_ROWS);
  const odd = all.filter((at) => rows[at].isOdd).slice(0, MAX_ODD_ROWS);
  const headings = [...unusual, ...odd]
    .map((at) => rows.findLastIndex(({ kind }, other) => other < at && kind === 'heading'))
    .filter((at) => at >= 0);
  // She can go back on what she has said of a row.
  const marked = all.filter((at) => rows[at].row.kind === 'section');
  const wanted = [
    ...all.slice(0, first),
    ...all.slice(-LAST_ROWS),
    ...odd,
    ...unusual,
    ...headings,
    ...marked,
  ];
  return [...new Set(wanted)].sort((a, b) => a - b);
}

function rowsToShow(tables: ReadTable[], first: number): Grid['rows'] {
  const rows: TakenRow[] = [];
  for (const table of tables)
    if (rows.length < MAX_SEARCHED_ROWS)
      rows.push(...takenRows(table).filter(({ kind }) => kind !== 'header' || table === tables[0]));
  const looks = rows.flatMap(({ row }) => row.lines ?? row).map(lookOf);
  const counts = countsOf(looks);
  return positionsToShow(rows, first).map((at) => {
    const { row, own, kind } = rows[at];
    const [look, above] = [lookOf(own), rows[at - 1]?.own];
    // Examples may well outnumber their words.
    const rare = isIndented(own) || isSentenceRow(own) ? 0.8 : 0.4;
    return {
      kind,
      text: textOf(own),
      first: firstOf(own),
      ...(counts.get(look)! <= rare * looks.length && { look }),
      ...(above && filledCells(above).length < 2 && { forms: [formOf(above), formOf(own)] }),
      at,
      cells: row.cells.slice(0, MAX_COLUMNS).map((cell) => cell.trim().slice(0, MAX_CELL)),
    };
  });
}

const wordTotal = (parts: ReadPart[]): number =>
  parts.reduce((sum, { reading }) => sum + (reading?.drafts.length ?? 0), 0);

function gridOf(alike: ReadPart[], isWholeFile: boolean, firstRows: number): Grid {
  const tables = alike.flatMap(({ table }) => (table?.rows.length ? table : []));
  const parts = groupsOf(alike, ({ id }) => id)
    .slice(0, MAX_PARTS)
    .map((same) => ({
      id: same[0].id,
      name: same[0].name,
      isUsed: same.some(({ isUsed }) => isUsed),
      words: same.flatMap(({ reading }) => reading?.drafts ?? []).filter(({ isLeftOut }) => !isLeftOut)
        .length,
    }));
  return {
    layout: alike[0].layout,
    parts: isWholeFile ? [] : parts,
    rows: rowsToShow(tables, firstRows),
    roles: tables[0]?.roles.slice(0, MAX_COLUMNS) ?? [],
    shape: shapeOf(tables[0]?.rows.slice(0, SHAPE_ROWS) ?? []),
  };
}

/** In the file's order, so that a grid stays where it is when a press changes its words. */
export function gridsOf({ parts, table, options }: Judge): Grid[] {
  const all: ReadPart[] = table
    ? [{ id: '', name: '', layout: TEXT, isUsed: true, isAdded: false, table }]
    : parts;
  const layouts = groupsOf(all, ({ layout }) => layout);
  const largest = layouts.toSorted((a, b) => wordTotal(b) - wordTotal(a)).slice(0, MAX_GRIDS);
  const isWholeFile =
    !!table || (all.every(({ id }) => id === all[0].id) && !!all[0]?.table && !options.parts);
  return layouts
    .filter((alike) => largest.includes(alike))
    .map((alike) =>
      gridOf(
        alike,
        isWholeFile,
        options.showsAllRows ? MAX_ALL_ROWS : (layouts.length > 1 ? 1 : 2) * FIRST_ROWS,
      ),
    );
}

/** The rows that are marked as no words. */
export const leftOutTexts = ({ parts, table }: Judge): string[] =>
  [table, ...parts.map((part) => part.table)].flatMap(
    (one) => one?.rows.filter(({ kind }) => isLeftOutKind(kind)).map(textOf) ?? [],
  );
