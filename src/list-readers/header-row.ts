// Finds a table's header.
import { hasLetter } from '../letters/graphemes';
import { CLOSE, LIKELY, type Judge } from './judge';
import { isWordHeader } from '../lists/names';
import { headingOf, headingStrength } from './headings';
import { filledCells, firstCell, followsGap, type Row } from '../lists/rows';
import { columnValues } from './column-values';
import { CAPITAL, distinct, mostly, NUMBER, SAMPLE_ROWS, scriptOf, share, SMALL, wordCount } from './shape';
import type { MarkedRow } from './shown';

const MAX_TITLE_ROWS = 20;

/** For a cell that is no known name: positive where it stands out from the column below it. */
function unlikeness(cell: string, below: string[] = []): number {
  if (!hasLetter(cell)) return -3;
  return CAPITAL.test(cell) && mostly(below, SMALL) ? 1 : wordCount(cell) > 1 ? -2 : 0;
}

/** It cannot be one of the column's values: it is in another script, or text above numbers or a few repeated values. */
const isForeign = (cell: string, below: string[] = []): boolean =>
  hasLetter(cell) &&
  below.length > 3 &&
  (share(below, (text) => scriptOf(text) === scriptOf(cell)) < 0.05 ||
    (distinct(below) <= below.length / 3 && !below.includes(cell)));

function namesScore(rows: Row[], at: number): number {
  const cells = [...rows[at].cells.entries()].filter(([, cell]) => cell.trim()).slice(0, 30);
  const strengths = cells.map(([, cell]) => headingStrength(cell));
  const known = strengths.filter(Boolean).length;
  if ((at && known < 2) || rows[at].cells.length < 2) return -Infinity;
  const rest = rows.slice(at + 1, at + SAMPLE_ROWS);
  const below = columnValues(rest);
  const signs = cells.map(
    ([column, cell], index) => strengths[index] || unlikeness(cell.trim(), below.get(column)),
  );
  const foreign = cells.filter(([column, cell]) => isForeign(cell.trim(), below.get(column))).length;
  if (!at && foreign > 1 && foreign >= cells.length / (rest.length > 7 ? 2 : 1)) return 2 * CLOSE + known;
  const headings = cells.map(([, cell]) => headingOf(cell));
  if (headings.every((heading) => /^(also|note|audio|-)$/.test(heading ?? '-'))) {
    // Nothing names an answer or a clue, so only the row's look can tell.
    const isCapital = cells.every(([, cell]) => !SMALL.test(cell));
    const sum = signs.reduce((total, sign) => total + sign, 0);
    if (at || cells.length < 2 || rest.length < 2 || !isCapital || Math.min(...signs) < 0 || !sum)
      return -Infinity;
    return known > 1 ? LIKELY : -0.5;
  }

  const agrees =
    known > 1 && known > cells.length / 3 && (new Set(headings).size > 1 || headings[0] === 'language');
  // In a list of languages, or of words about words, the rows below are names too.
  const isListOfNames =
    rest.length + at > 1 && share(rest.slice(0, 20), (row) => headingOf(firstCell(row))) > 0.6;
  const rowsAbove = rows.slice(0, at).filter((row) => filledCells(row).length >= cells.length).length;
  // An empty line sets a few details apart from the table, unless every row has one.
  const entriesAbove = followsGap(rows, at) && !(at > 2 && followsGap(rows, at - 1)) ? 0 : rowsAbove;
  const sum = signs.reduce((total, sign) => total + (agrees ? Math.max(sign, 0) : sign), 0);
  const isStrong = strengths.includes(2);
  return (
    (isStrong ? Math.max(sum, 0) : sum) + (agrees ? 3.5 : -1.5) - 5 * entriesAbove - (isListOfNames ? 8 : 0)
  );
}

/** Above many rows, a first row is a header by its form: names that count the columns, initials, a text above numbers, or names alone. */
function isHeaderByForm([first, ...rest]: Row[]): boolean {
  if (rest.length < 8 || filledCells(first).length < 2) return false;
  const below = columnValues(rest.slice(0, SAMPLE_ROWS));
  const cells = [...first.cells.entries()].flatMap(([at, cell]) =>
    cell.trim() ? { name: cell.trim(), values: below.get(at) ?? [] } : [],
  );
  const stemOf = (name: string): string => name.replace(/\d$|(?<!\S)[a-z]$/i, '');
  const countsColumns =
    distinct(cells.map(({ name }) => stemOf(name))) === 1 &&
    distinct(cells.map(({ name }) => name)) === cells.length &&
    cells.filter(({ values }) => share(values, (text) => hasLetter(text) && stemOf(text) === text) > 0.9)
      .length > 1;
  const isNamed = ({ name, values }: (typeof cells)[0]): number =>
    share(values, headingOf) < 0.2 ? headingStrength(name) : 0;
  return (
    countsColumns ||
    cells.every(isNamed) ||
    (cells.length > 2 &&
      cells.some(
        ({ name, values }) =>
          hasLetter(name) && values.length > 7 && values.every((text) => NUMBER.test(text)),
      ))
  );
}

const scoreOf = (rows: Row[], at: number): number =>
  Math.max(namesScore(rows, at), !at && isHeaderByForm(rows) ? CLOSE + 1 : -Infinity);

/** The likeliest header among the first rows of a table with several columns. */
export const likeliestHeader = (rows: Row[]): { at: number; score: number } =>
  rows
    .slice(0, MAX_TITLE_ROWS)
    .map((_, at) => ({ at, score: scoreOf(rows, at) }))
    .sort((a, b) => b.score - a.score)[0];

/** The position of the header, or -1. */
export function findHeader(rows: MarkedRow[], judge: Judge): number {
  const marked = rows.findIndex(({ kind }) => kind === 'header');
  if (marked >= 0) return marked;
  const isSingle = columnValues(rows.slice(0, SAMPLE_ROWS)).size === 1;
  const { at, score } = isSingle
    ? { at: 0, score: isWordHeader(firstCell(rows[0])) ? 1 : -Infinity }
    : likeliestHeader(rows);
  if (rows[at].kind || !judge.accepts('header', 'no-header', score, rows[at].line)) return -1;
  for (const row of rows.slice(0, at))
    if (filledCells(row).length >= filledCells(rows[at]).length) judge.report('heading', row);
  return at;
}

/** An export may name its columns twice, by their keys and for people. Under a merged name, a second row names each part. */
export function isSecondHeader(header: Row, [row, next]: MarkedRow[]): boolean {
  if (!row || row.kind || filledCells(row).length < 2) return false;
  const namesAgain = (cell: string, at: number): boolean =>
    !cell.trim() || (headingOf(cell) ?? 0) === headingOf(header.cells[at] ?? '');
  const areNames = (one?: Row): boolean =>
    !!one && filledCells(one).every((cell) => headingStrength(cell.replaceAll('*', '')));
  const isUnderMerged = row.cells.some((cell, at) => cell.trim() && !header.cells[at]?.trim());
  return row.cells.every(namesAgain) || (isUnderMerged && areNames(row) && !areNames(next));
}

/** A merged name holds for each column under it, unless the second row has a better one. */
export function joinedHeader(header: Row, second: Row): Row {
  let name = '';
  const cells = Array.from({ length: Math.max(header.cells.length, second.cells.length) }, (_, at) => {
    const part = second.cells[at]?.replaceAll('*', '') ?? '';
    name = header.cells[at]?.trim() || name;
    return headingOf(part) && !headingOf(header.cells[at] ?? '') ? part : name;
  });
  return { ...header, cells };
}
