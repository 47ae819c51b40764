// Turns rows of cells, from text, a sheet or a document, into entries.
import { guessColumns, withoutSounds } from './columns';
import type { Column, Draft, Reading } from '../lists/entry';
import { findHeader, isSecondHeader, joinedHeader, likeliestHeader } from './header-row';
import { CLOSE, type Judge } from './judge';
import { layoutsOf } from './layouts';
import { namedColumns } from './named-columns';
import { outline, TITLE, type Line } from './outline';
import { quizHeaderAt, readQuiz } from './quiz';
import { filledCells, firstCell, followsGap, type Row } from '../lists/rows';
import { isSectionName, meanWords, NUMBER, SAMPLE_ROWS, share, wordCount } from './shape';
import { readChecked } from './checked';
import { columnsOf, draftsOf } from './entries';
import { listsSideBySide } from './grid';
import { folded, isLeftOutKind, withCluesJoined, withMarks, type MarkedRow, type Role } from './shown';
import { headingOf } from './headings';
import { reportHoliday, termInTable } from './term/read';
import { holidaysAmong } from './term/columns';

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
const isRule = (row: Row): boolean => filledCells(row).every((cell) => /^\s*:?[-=_*]{3,}:?\s*$/.test(cell));

/** Pandas writes “Unnamed: 0” where a header's cell was empty. */
const withoutPlaceholders = (row: Row, at: number): Row =>
  at ? row : { ...row, cells: row.cells.map((cell) => cell.replace(/^Unnamed: \d+$/, '')) };

/** The boxes at the top of a worksheet. Their colons may have been taken for separators. */
function isFormField(row: Row): boolean {
  const text = filledCells(row).join(' ').trim().slice(0, 200);
  return (
    /^(name|date|class|nom|nombre|nome|klasse|datum|الاسم) ?(:| *___)/i.test(text) &&
    (/___$/.test(text) || filledCells(row).every((cell) => /:[\s_.]*$/.test(cell.slice(0, 200))))
  );
}

/** How many cells most rows have. */
function usualWidth(rows: Row[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows)
    if (cells.length > 1) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0])[0]?.[0] ?? 1;
}

/** Where a row has lost a separator, its cells may have slipped into other columns. */
export function reportShortRows(rows: Row[], columns: Column[], judge: Judge): void {
  const needed = columns.findLastIndex((column) => !/^(-|sentence|wrong)/.test(column)) + 1;
  const isShort = ({ cells }: Row): boolean => cells.length < needed;
  if (needed > 2 && share(rows, isShort) <= 0.4)
    for (const row of rows.filter(isShort)) judge.report('short-row', row);
}

/** A handout may have the same columns twice, side by side. They are read one below the other. */
function unfolded(header: Row, rows: Row[], above?: Row): MarkedRow[] {
  const isFilled = (at: number): boolean => rows.some(({ cells }) => cells[at]?.trim());
  // A text above no column is the name of the list beside it.
  const labels = {
    ...header,
    cells: header.cells.map((cell, at) => (headingOf(cell) || isFilled(at) ? '' : cell)),
  };
  const names = header.cells.map((cell, at) =>
    headingOf(cell) === '-' || labels.cells[at] ? '' : cell.trim(),
  );
  const titles = [above, labels].find((row) => row && filledCells(row).length > 1);
  const first = names.findIndex(Boolean);
  const period = names.indexOf(names[first], first + 2) - first;
  if (period < 2 || names.some((name, at) => name && name !== names[at % period])) return [header, ...rows];
  const blocks = Array.from({ length: Math.ceil(names.length / period) }, (_, block) => {
    const part = (row: Row): Row => ({
      line: row.line,
      cells: row.cells.slice(block * period, (block + 1) * period),
    });
    const isNamed = titles && filledCells(part(titles)).length === 1;
    return [...(isNamed ? [{ ...part(titles), kind: 'heading' as const }] : []), ...rows.map(part)];
  });
  return [
    { ...header, cells: header.cells.slice(0, period) },
    ...blocks.flat().filter((row) => filledCells(row).length),
  ];
}

/**
 * A heading stays whole, though it has the list's separator: one that the teacher has marked, “Week 1 - Group A”, or
 * “Rivers - key words” above a gap or a remark.
 */
function withWholeHeadings(rows: MarkedRow[], separator?: string): MarkedRow[] {
  // “Week 1,Week 2” names two columns.
  const opensSection = ({ cells: [first, ...rest] }: Row): boolean =>
    isSectionName(first) && !(/[,;|]/.test(separator ?? '') && rest.some(isSectionName));
  const areRare = share(rows, opensSection) <= 0.4;
  const hasHash = ({ cells: [first] }: Row): boolean =>
    /^(#+|\/\/) +\S/.test(first) && !/^[,;|]$/.test(separator!);
  const hashesTell = share(rows, hasHash) < 0.5;
  const isTitle = ({ cells }: Row, next?: Row): boolean =>
    /[-–—:]/.test(separator!) &&
    cells.length === 2 &&
    TITLE.test(cells[1]) &&
    !headingOf(cells[0]) &&
    !!next &&
    (next.cells.length < 2 || followsGap(rows, 1));
  const isHeading = (row: MarkedRow, at: number): boolean =>
    row.kind
      ? row.kind === 'heading'
      : !!separator &&
        ((hashesTell && hasHash(row)) || (areRare && opensSection(row)) || (!at && isTitle(row, rows[1])));
  return rows.map((row, at) =>
    isHeading(row, at) ? { ...row, cells: [filledCells(row).join(separator ?? ' ')] } : row,
  );
}

/** `Translate: ` before the first cell of nearly every row is no part of its word. */
function withoutPrompt(rows: Line[]): Line[] {
  const prompt = /^[^:：]{1,40}[:：] (?=.*\p{L})/u.exec(rows.at(-1)?.cells[0] ?? '')?.[0];
  const hasPrompt = ({ cells }: Row): boolean => cells[0].startsWith(prompt!);
  if (!prompt || rows.length < 3 || share(rows, hasPrompt) < 0.9) return rows;
  return rows.map((row) =>
    hasPrompt(row) ? { ...row, cells: row.cells.with(0, row.cells[0].slice(prompt.length)) } : row,
  );
}

/** A phrase by itself is no entry where nearly every row has three cells, and nor is a long text or a page's number where most have two. */
function withoutRemarks(rows: Line[], judge: Judge): Line[] {
  const have = (cells: number): number => share(rows, (row) => filledCells(row).length >= cells);
  const maxWords =
    have(3) >= 0.8
      ? 2
      : have(2) > 0.6
        ? 3 * meanWords(rows.filter(({ cells }) => cells[1]).map(firstCell)) + 2
        : Infinity;
  const areWords = maxWords < Infinity && share(rows, (row) => NUMBER.test(firstCell(row))) < 0.2;
  const isRemark = (row: Line): boolean =>
    !row.kind &&
    row.cells.length < 2 &&
    (wordCount(row.cells[0]) > maxWords || (areWords && NUMBER.test(row.cells[0])));
  for (const row of rows.filter(isRemark)) judge.report('heading', row);
  return rows.filter((row) => !isRemark(row));
}

type Table = Omit<Reading, 'problems'> & { roles: Role[]; header?: Row };

function readRowByRow(rowsGiven: MarkedRow[], options: TableOptions, judge: Judge): Table {
  const { looseSeparator, hasHeader, isText } = options;
  const table = withWholeHeadings(rowsGiven, looseSeparator);
  const given = judge.shown.roles ?? options.columns;
  const at = hasHeader ? 0 : findHeader(table, judge);
  const body =
    at < 0 ? table : given ? table.slice(at) : unfolded(table[at], table.slice(at + 1), table[at - 1]);
  const top = at < 0 ? undefined : body.shift();
  const header = top && isSecondHeader(top, body) ? joinedHeader(top, body.shift()!) : top;
  // Pages and pasted sheets repeat their header.
  const repeated = top && top.cells.length > 1 && top.cells.join();
  const holidays = new Set(
    header
      ? holidaysAmong(
          body.filter(({ kind }) => !kind),
          header,
        )
      : [],
  );
  const entries = body.filter((row) => row.cells.join() !== repeated && !holidays.has(row));
  const lines = withoutRemarks(outline(entries, !!header, judge), judge);
  const rows = header ? lines : withoutPrompt(lines);

  let width = Infinity;
  if (looseSeparator) width = header?.cells.length ?? Math.max(usualWidth(rows), given?.length ?? 0);
  const cut = rows.map((row) => ({ ...row, cells: row.cells.slice(0, width) }));
  const roles =
    given ??
    withoutSounds(
      !rows.length
        ? ['answer']
        : header
          ? namedColumns(header, cut, judge)
          : guessColumns(cut, /[|-]/.test(looseSeparator ?? ''), judge),
      cut,
      judge,
    );
  const columns = options.columns === roles ? options.columns : columnsOf(roles);
  if (isText) reportShortRows(rows, columns, judge);
  const drafts = draftsOf(rows, { roles, columns, header, width, separator: looseSeparator }, judge);
  for (const row of holidays) reportHoliday(row, drafts.find(({ line }) => line > row.line)?.category, judge);
  // Columns that were read below others have those columns' roles.
  const shownRoles =
    header && header.cells.length < table[at].cells.length
      ? table[at].cells.map((_, column) => roles[column % header.cells.length] ?? '-')
      : roles;
  return { drafts, assumed: { columns }, roles: shownRoles, header };
}

function readRows(rows: MarkedRow[], options: TableOptions, judge: Judge): Table {
  const whole = (drafts: Draft[]): Table => ({ drafts, assumed: { columns: [] }, roles: [] });
  const { roles, marks, linesPerRow } = judge.shown;
  if (!rows.length) return whole([]);
  if (
    options.columns ||
    roles ||
    linesPerRow !== undefined ||
    marks?.some(({ kind }) => !isLeftOutKind(kind))
  )
    return readRowByRow(rows, options, judge);
  const quiz = quizHeaderAt(rows);
  if (quiz >= 0) return whole(readQuiz(rows.slice(quiz), judge));
  // A text with one column has been tried as lines.
  const term =
    (!options.isText || rows.some((row) => filledCells(row).length > 1)) && termInTable(rows, judge);
  if (term) return { ...whole(term), ...listsSideBySide(rows, term) };
  const isNamed = options.hasHeader || rows[0].kind === 'header' || likeliestHeader(rows).score >= 2 * CLOSE;
  const headerScore = isNamed ? 2 * CLOSE : 0;
  const layout = judge.pick(
    [{ kind: 'rows', score: headerScore, value: undefined }, ...layoutsOf(rows, options.asGame)],
    rows[0].line,
  );
  if (!layout) return readRowByRow(rows, options, judge);
  const drafts = layout();
  return { ...whole(drafts), ...listsSideBySide(rows, drafts) };
}

export function readTable(table: Row[], options: TableOptions, judge: Judge): Reading {
  const { marks, linesPerRow } = judge.shown;
  const all = folded(
    withMarks(
      table.map(withoutPlaceholders).filter((row) => !isRule(row)),
      marks,
    ),
    linesPerRow,
  );
  const isLeftOut = (row: MarkedRow): boolean => (row.kind ? isLeftOutKind(row.kind) : isFormField(row));
  for (const row of all) if (!row.kind && isLeftOut(row)) judge.report('heading', row);
  const { roles, header, ...reading } = readRows(
    withCluesJoined(
      all.filter((row) => !isLeftOut(row)),
      judge.shown,
      options.looseSeparator,
    ),
    options,
    judge,
  );
  if (all.length) judge.table ??= { rows: all, drafts: reading.drafts, roles, header };
  return { ...reading, problems: judge.takeProblems() };
}

/** Reads the cells of a sheet or of a document's table. */
export function readCheckedTable(rows: Row[], options: TableOptions, judge: Judge): Reading {
  const sample = rows.slice(0, 2 * SAMPLE_ROWS);
  return readChecked([rows, sample], (some, one) => readTable(some, options, one), options, judge);
}
