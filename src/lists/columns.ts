import { hasLetter } from '../letters/graphemes';
import type { Column } from './entry';
import type { Row } from './rows';

const NUMBER = /^[-+]?\d[\d.,\s]*%?$/;
const MONTH = '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?';
const DATE = new RegExp(
  `^(\\d{1,4}[-/.]\\d\\d?[-/.]\\d{1,4}|\\d\\d?[- ]${MONTH}([- ]\\d{2,4})?|${MONTH} \\d\\d?,? \\d{4})([T ][\\d:.]+ ?(Z|[ap]m)?)?$`,
  'i',
);
const PICTURE = /^data:image\/|^\S+\.(png|jpe?g|gif|webp|avif|svg)(\?\S*)?$/i;
const AUDIO = /^data:audio\/|^\S+\.(mp3|m4a|ogg|opus|wav)(\?\S*)?$/i;

/** The filled cells of each column that has any, by its position. */
export function columnValues(rows: Row[]): Map<number, string[]> {
  const columns = new Map<number, string[]>();
  for (const { cells } of rows) {
    cells.forEach((cell, at) => {
      if (!cell.trim()) return;
      if (!columns.has(at)) columns.set(at, []);
      columns.get(at)!.push(cell.trim());
    });
  }
  return new Map([...columns].sort(([a], [b]) => a - b));
}

const distinct = (values: string[]): number => new Set(values).size;
const mostly = (values: string[], pattern: RegExp): boolean =>
  values.filter((value) => pattern.test(value.slice(0, 500))).length >= values.length * 0.8;

/** Row numbers start at 0 or 1, or mostly count up by one. */
function isNumbering(values: string[]): boolean {
  const numbers = values.map((value) => parseFloat(value));
  const steps = numbers.filter((number, at) => number === numbers[at - 1] + 1).length;
  return numbers[0] <= 1 || steps >= numbers.length / 2;
}

/** What the columns of a table with no header hold, and whether any text is left over. */
export function guessColumns(rows: Row[], isTyped = false): { columns: Column[]; unused?: number } {
  const filled = [...columnValues(rows)];
  const columns = Array<Column>((filled.at(-1)?.[0] ?? 0) + 1).fill('-');
  const undated = filled.filter(([, values]) => !mostly(values, DATE));
  const picture = undated.find(([, values]) => mostly(values, PICTURE));
  const audio = undated.find(([, values]) => mostly(values, AUDIO));
  const numbers = undated.filter(([, values]) => mostly(values, NUMBER) && !values.every(hasLetter));
  const texts = undated.filter(
    (column) => column !== picture && column !== audio && !numbers.includes(column),
  );
  const category = texts
    .filter(([, values]) => texts.length > 1 && values.length >= 4 && distinct(values) <= values.length / 2)
    .sort((a, b) => distinct(a[1]) - distinct(b[1]))[0] as (typeof texts)[0] | undefined;
  // In a spreadsheet a first column of numbers may be ids. In a typed `100 - ten tens`, it is the answer.
  const asksForNumber =
    isTyped && filled.length === 2 && numbers[0]?.[0] === 0 && !isNumbering(numbers[0][1]);
  const [answer = 0, clue, unused] = (asksForNumber ? filled : texts)
    .filter((column) => column !== category)
    .map(([at]) => at);

  if (picture) columns[picture[0]] = 'image';
  if (audio) columns[audio[0]] = 'audio';
  if (category) columns[category[0]] = 'category';
  columns[answer] = 'answer';
  const [number, ...otherNumbers] = numbers.filter(([at]) => at > answer);
  if (clue !== undefined) columns[clue] = 'clue';
  else if (number && !otherNumbers.length && distinct(number[1]) === number[1].length)
    columns[number[0]] = 'clue';
  return { columns, unused };
}
