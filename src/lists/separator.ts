import { columnsNamed } from './headers';
import { filledCells, splitRows, type Row } from './rows';

const SEPARATORS = ['\t', '|', ';', ',', ' - ', ' – ', ' — ', ' = ', ': '];
const SAMPLE = 100_000;
const MOST_TITLE_ROWS = 20;

/** The row that names two or more columns, below any title rows. */
export const headerAt = (rows: Row[]): number =>
  rows
    .slice(0, MOST_TITLE_ROWS)
    .findIndex(
      ({ cells }) => columnsNamed(cells.slice(0, 200)).filter((column) => column !== '-').length > 1,
    );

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
  const best =
    candidates.find(({ hasHeader }) => hasHeader) ??
    candidates.find(({ share }) => share >= 0.8) ??
    // No phrase has a tab in it, so a tab parts columns however few rows have one.
    candidates.find(({ separator }) => separator === '\t');
  if (best) return { separator: best.separator };
  return {
    separator: '',
    isUnclear: candidates.some(({ filledShare, isProse }) => filledShare >= 0.5 && !isProse),
  };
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
