import { hasLetter } from '../letters/graphemes';
import { columnValues, guessColumns } from './columns';
import type { Column, Draft, Problem, Reading } from './entry';
import { columnsNamed, isWordHeader, withFurtherColumns } from './headers';
import { problem } from './refusal';
import { filledCells, type Row } from './rows';
import { fullRowsAbove, headerAt } from './separator';

const BULLET = /^\s*(?:\(?\d+[.)](?!\d)\s*|[-*–]\s+|[•◦▪·●]\s*)/;

const wordCount = (text: string): number => text.trim().split(/\s+/).length;
const firstCell = (row: Row): string => filledCells(row)[0];

interface Header {
  /** How many rows are no entries. */
  skip: number;
  columns?: Column[];
  /** The skipped rows that may have been meant as entries. */
  doubtful?: Row[];
}

function findHeader(rows: Row[], isSingle: boolean): Header {
  if (isSingle) return isWordHeader(firstCell(rows[0])) ? { skip: 1, doubtful: [rows[0]] } : { skip: 0 };
  const found = headerAt(rows);
  const at = Math.max(found, 0);
  const { cells } = rows[at];
  const columns = columnsNamed(cells.slice(0, 200));
  if (columns.every((column) => column === '-')) return { skip: 0 };

  const namesAnswer = columns.includes('answer');
  const unknown = columns.findIndex((column, index) => column === '-' && cells[index].trim());
  // "key - opens a door" is an entry whose answer happens to be a column's name.
  const readsAsClue =
    found < 0 && cells.some((cell) => wordCount(cell) > (namesAnswer && !/^\s*\p{Ll}/u.test(cell) ? 3 : 1));
  if (!namesAnswer) {
    if (readsAsClue || unknown < 0) return { skip: 0 };
    columns[unknown] = 'answer';
  }
  const isDoubtful = readsAsClue || (found < 0 && columns[0] !== 'answer' && !namesAnswer);
  return {
    skip: at + 1,
    columns: withFurtherColumns(columns, cells),
    doubtful: isDoubtful ? [rows[0]] : fullRowsAbove(rows, at),
  };
}

function looksLikeTitle([first, ...rest]: Row[], isSingle: boolean): boolean {
  if (rest.length < 2 || filledCells(first).length > 1) return false;
  if (!isSingle) return rest.every((row) => filledCells(row).length > 1);
  const title = firstCell(first).trim();
  const standsApart = rest[0].line > first.line + 1 && rest[1].line === rest[0].line + 1;
  return title.endsWith(':') || (standsApart && wordCount(title) > wordCount(firstCell(rest[0])));
}

function withoutBullets(rows: Row[], problems: Problem[]): Row[] {
  const hasBullet = ({ cells }: Row): boolean => BULLET.test(cells[0]);
  const hasTitle = rows.length > 2 && !hasBullet(rows[0]);
  const items = hasTitle ? rows.slice(1) : rows;
  if (!items.every(hasBullet)) return rows;
  if (hasTitle) problems.push(problem('heading', rows[0]));
  return items
    .map(({ line, cells: [first, ...rest] }) => ({ line, cells: [first.replace(BULLET, ''), ...rest] }))
    .filter((row) => filledCells(row).length);
}

/** How many cells most rows have. */
function usualWidth(rows: Row[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows)
    if (cells.length > 1) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0])[0]?.[0] ?? 1;
}

/** A column of text under an empty heading. One with an unknown heading is left out on purpose. */
const unheadedColumn = (header: Row, rows: Row[]): number | undefined =>
  [...columnValues(rows)].find(
    ([at, values]) => header.cells[at]?.trim() === '' && values.some(hasLetter),
  )?.[0];

export interface TableOptions {
  columns?: Column[];
  /** A separator that people also type inside a clue, without quotes. */
  looseSeparator?: string;
}

/** Turns rows of cells, from text or from a spreadsheet, into entries. */
export function readTable(table: Row[], { columns: given, looseSeparator }: TableOptions): Reading {
  const problems: Problem[] = [];
  if (!table.length) return { drafts: [], problems, assumed: { columns: given ?? ['answer'] } };

  const isSingle = columnValues(table).size === 1;
  const header = findHeader(table, isSingle);
  for (const row of header.doubtful ?? []) problems.push(problem('heading', row));
  const rows = withoutBullets(table.slice(header.skip), problems);
  if (!header.skip && rows.length && looksLikeTitle(rows, isSingle))
    problems.push(problem('maybe-title', rows[0]));

  let width = Infinity;
  if (looseSeparator) width = header.columns?.length ?? Math.max(usualWidth(rows), given?.length ?? 0);
  const named = given ?? header.columns;
  const { columns, unused } = named
    ? { columns: named, unused: given ? undefined : unheadedColumn(table[header.skip - 1], rows) }
    : guessColumns(
        rows.map(({ line, cells }) => ({ line, cells: cells.slice(0, width) })),
        /[|-]/.test(looseSeparator ?? ''),
      );
  const firstUnused = unused === undefined ? undefined : rows.find(({ cells }) => cells[unused]?.trim());
  if (firstUnused) problems.push(problem('unused-column', firstUnused));

  const used = [...columns.entries()].filter(
    (pair): pair is [number, Exclude<Column, '-'>] => pair[1] !== '-',
  );
  const drafts = rows.map(({ line, cells }) => {
    const draft: Draft = { line };
    for (const [at, role] of used) draft[role] = cells[at];
    if (cells.slice(width).some((cell) => cell.trim())) {
      if (columns[width - 1] === 'clue') draft.clue = cells.slice(width - 1).join(looseSeparator);
      else problems.push(problem('unused-column', draft));
    }
    return draft;
  });
  return { drafts, problems, assumed: { columns } };
}
