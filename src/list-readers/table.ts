// Turns rows of cells, from text, a sheet or a document, into entries.
import { guessColumns } from './columns';
import type { Column, Draft, Reading } from '../lists/entry';
import { findHeader, likeliestHeader } from './header-row';
import { CLOSE, LIKELY, type Judge } from './judge';
import { layoutsOf } from './layouts';
import { namedColumns } from './named-columns';
import { outline, type Line } from './outline';
import { quizHeaderAt, readQuiz } from './quiz';
import { filledCells, firstCell, type Row } from '../lists/rows';
import { distinct, share } from './shape';

export interface TableOptions {
  columns?: Column[];
  /** The first row is known to name the columns. */
  hasHeader?: boolean;
  /** The rows come from text, in which a separator can go missing. */
  isText?: boolean;
  /** A separator that people also type inside a clue, without quotes. */
  looseSeparator?: string;
  /** A game pairs lines only where something marks them. */
  asGame?: boolean;
}

/** A line that is drawn, as under a Markdown header. */
const isRule = (row: Row): boolean => filledCells(row).every((cell) => /^\s*:?[-=_]{3,}:?\s*$/.test(cell));

/** The boxes at the top of a worksheet. */
const isFormField = (row: Row): boolean =>
  /^(name|date|class|nom|nombre|nome|klasse|datum|الاسم) ?:/i.test(firstCell(row)) &&
  filledCells(row).every((cell) => /:[\s_.]*$/.test(cell.slice(0, 200)));

/** How many cells most rows have. */
function usualWidth(rows: Row[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows)
    if (cells.length > 1) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0])[0]?.[0] ?? 1;
}

/** Where a row has lost a separator, its cells may have slipped into other columns. */
export function reportShortRows(rows: Row[], columns: Column[], judge: Judge): void {
  const needed = columns.findLastIndex((column) => column !== '-') + 1;
  const isShort = ({ cells }: Row): boolean => cells.length < needed;
  if (needed > 2 && share(rows, isShort) <= 0.4)
    for (const row of rows.filter(isShort)) judge.report('short-row', row);
}

/** A category that is written once holds for the rows below it. */
function fillDown(drafts: Draft[], isFirstColumn: boolean, judge: Judge): void {
  const names = drafts.flatMap(({ category }) => category?.trim() || []);
  if (!drafts[0]?.category?.trim() || names.length > drafts.length * 0.6 || distinct(names) < names.length)
    return;
  const score = isFirstColumn || drafts.length >= 3 * names.length ? LIKELY : -1;
  if (!judge.accepts('fill-down', 'no-fill-down', score, drafts[0].line)) return;
  drafts.forEach((draft, at) => (draft.category = draft.category?.trim() || drafts[at - 1].category));
}

/** A handout may have the same columns twice, side by side. They are read one below the other. */
function unfolded(header: Row, rows: Row[]): Row[] {
  const names = header.cells.map((cell) => cell.trim());
  const period = names.indexOf(names[0], 2);
  if (!names[0] || period < 0 || names.some((name, at) => name && name !== names[at % period]))
    return [header, ...rows];
  const blocks = Array.from({ length: Math.ceil(names.length / period) }, (_, block) =>
    rows.map((row) => ({ line: row.line, cells: row.cells.slice(block * period, (block + 1) * period) })),
  );
  return [
    { ...header, cells: names.slice(0, period) },
    ...blocks.flat().filter((row) => filledCells(row).length),
  ];
}

function draftsOf(
  rows: Line[],
  columns: Column[],
  width: number,
  separator: string | undefined,
  judge: Judge,
): Draft[] {
  const used = [...columns.entries()].filter(
    (pair): pair is [number, Exclude<Column, '-'>] => pair[1] !== '-',
  );
  const drafts = rows.map(({ line, cells, image }) => {
    const draft: Draft = { line, image };
    for (const [at, role] of used) draft[role] = cells[at] || (draft[role] as string);
    if (cells.slice(width).some((cell) => cell.trim())) {
      if (columns[width - 1] === 'clue') draft.clue = cells.slice(width - 1).join(separator);
      else judge.report('unused-column', draft);
    }
    return draft;
  });
  fillDown(drafts, used[0][1] === 'category', judge);
  drafts.forEach((draft, at) => (draft.category = draft.category?.trim() || rows[at].section));
  return drafts;
}

function readRowByRow(
  table: Row[],
  { columns: given, looseSeparator, hasHeader, isText }: TableOptions,
  judge: Judge,
): Omit<Reading, 'problems'> {
  const at = hasHeader ? 0 : findHeader(table, judge);
  const body = at < 0 ? table : unfolded(table[at], table.slice(at + 1));
  const header = at < 0 ? undefined : body.shift();
  // Pages and pasted sheets repeat their header.
  const repeated = header && header.cells.length > 1 && header.cells.join();
  const rows = outline(
    body.filter((row) => row.cells.join() !== repeated),
    judge,
  );
  if (!rows.length) return { drafts: [], assumed: { columns: given ?? ['answer'] } };

  let width = Infinity;
  if (looseSeparator) width = header?.cells.length ?? Math.max(usualWidth(rows), given?.length ?? 0);
  const cut = rows.map(({ line, cells }) => ({ line, cells: cells.slice(0, width) }));
  const columns =
    given ??
    (header ? namedColumns(header, cut, judge) : guessColumns(cut, /[|-]/.test(looseSeparator ?? ''), judge));
  if (isText) reportShortRows(rows, columns, judge);
  return { drafts: draftsOf(rows, columns, width, looseSeparator, judge), assumed: { columns } };
}

function readRows(rows: Row[], options: TableOptions, judge: Judge): Omit<Reading, 'problems'> {
  const whole = (drafts: Draft[]): Omit<Reading, 'problems'> => ({ drafts, assumed: { columns: [] } });
  if (!rows.length) return whole([]);
  if (options.columns) return readRowByRow(rows, options, judge);
  const quiz = quizHeaderAt(rows);
  if (quiz >= 0) return whole(readQuiz(rows.slice(quiz), judge));
  const isNamed = options.hasHeader || likeliestHeader(rows).score >= 2 * CLOSE;
  const headerScore = isNamed ? 2 * CLOSE : 0;
  const layout = judge.pick(
    [{ kind: 'rows', score: headerScore, value: undefined }, ...layoutsOf(rows, headerScore, options.asGame)],
    rows[0].line,
  );
  return layout ? whole(layout()) : readRowByRow(rows, options, judge);
}

export function readTable(table: Row[], options: TableOptions, judge: Judge): Reading {
  for (const row of table.filter(isFormField)) judge.report('heading', row);
  const rows = table.filter((row) => !isRule(row) && !isFormField(row));
  return { ...readRows(rows, options, judge), problems: judge.takeProblems() };
}
