import { columnsNamed } from './headers';
import { filledCells, splitRows, type Row } from './rows';

const SEPARATORS = ['\t', '|', ';', ',', ' - ', ' – ', ' — ', ' = ', ': '];
/** Separators as they are typed in haste: mixed, or with a space on one side only. */
const ANY_DASH = /\p{L} ?[-–—=:] |\p{L} [-–—=]|\p{L}[–—=]\p{L}/u;
const SAMPLE = 100_000;
const MAX_TITLE_ROWS = 20;

/** The row that names two or more columns, below any title rows; or -1. */
export function headerAt(rows: Row[]): number {
  const top = rows.slice(0, MAX_TITLE_ROWS);
  const at = top.findIndex(
    ({ cells }) => columnsNamed(cells.slice(0, 200)).filter((column) => column !== '-').length > 1,
  );
  // "question,answer" in the middle of a list of opposites is one more pair.
  const isAmongEntries = at > 1 && top[at].line === top[at - 1].line + 1 && fullRowsAbove(top, at).length > 1;
  return isAmongEntries ? -1 : at;
}

/** The rows above a header that have as many cells as it, and so may not be titles. */
export const fullRowsAbove = (rows: Row[], at: number): Row[] =>
  rows.slice(0, at).filter((row) => filledCells(row).length >= filledCells(rows[at]).length);

const shareOf = (rows: Row[], test: (row: Row) => boolean): number => rows.filter(test).length / rows.length;

interface Candidate {
  separator: string;
  /** The share of rows that it splits. */
  share: number;
  /** The share of rows that it splits into two texts. */
  filledShare: number;
  /** It is a comma or semicolon as a sentence has them, with a space behind. */
  isProse: boolean;
  hasHeader: boolean;
  firstCellLength: number;
  /** Lower is likelier. */
  rank: number;
}

function weigh(sample: string, separator: string): Candidate {
  const rows = splitRows(sample, separator);
  const split = rows.filter(({ cells }) => cells.length > 1);
  const isProse = ',;'.includes(separator) && shareOf(split, ({ cells }) => /^ /.test(cells[1])) > 0.5;
  const cutsQuotes = shareOf(split, ({ cells }) => cells[0].split('"').length % 2 === 0) > 0.5;
  const firstCellLength = split.reduce((sum, { cells }) => sum + cells[0].length, 0) / split.length;
  const kind = cutsQuotes ? 4 : '\t|'.includes(separator) ? 0 : isProse ? 3 : separator.length > 1 ? 2 : 1;

  return {
    separator,
    share: split.length / rows.length,
    filledShare: shareOf(rows, (row) => filledCells(row).length > 1),
    isProse,
    firstCellLength,
    hasHeader: headerAt(rows) >= 0,
    // Between two of a kind, the one nearer the start of the line parts the answer from its clue.
    rank: kind - (kind > 1 ? 1 / (2 + firstCellLength) : 0),
  };
}

export interface Detection {
  /** Empty for one answer a line. */
  separator: string;
  /** Many rows have a separator, but too few for columns. */
  isUnclear?: boolean;
}

export function detectSeparator(text: string): Detection {
  const sample = text.trimStart().slice(0, SAMPLE);
  const candidates = SEPARATORS.filter((separator) => sample.includes(separator))
    .map((separator) => weigh(sample, separator))
    .filter(({ share }) => share > 0)
    .sort((a, b) => a.rank - b.rank);
  const frequent = candidates.filter(({ share }) => share >= 0.8);
  const usual = frequent.at(0);
  // In "big - large,huge" the comma belongs to the clue.
  const earlier = frequent.find(
    ({ rank, separator, firstCellLength }) =>
      usual?.rank === 1 && rank < 2 && separator.length > 1 && firstCellLength < usual.firstCellLength,
  );
  const best =
    candidates.find(({ hasHeader }) => hasHeader) ??
    earlier ??
    usual ??
    // No phrase has a tab in it, so a tab parts columns however few rows have one.
    candidates.find(({ separator }) => separator === '\t');
  if (best) return { separator: best.separator };
  const hasDashes = shareOf(splitRows(sample), ({ cells }) => ANY_DASH.test(cells[0])) >= 0.8;
  const isUnclear =
    hasDashes || candidates.some(({ filledShare, isProse }) => filledShare >= 0.5 && !isProse);
  return { separator: '', isUnclear };
}

/** The separator of a list that is one line of answers, such as `TIGER, LION, ZEBRA`. */
export function oneLineSeparator(line: string): string | undefined {
  const unquoted = line.trim().replace(/"[^"]*"/g, 'x');
  // One entry with its clue: "delta - where a river ends, by the sea".
  if (/[\t|]/.test(unquoted) || (/^[^,;]* [-–=] /.test(unquoted) && unquoted.split(/ [-–=] /).length === 2))
    return undefined;
  return [';', '؛', '；', ',', '،', '，', '、'].find((separator) =>
    unquoted.slice(0, -1).includes(separator),
  );
}
