// Guesses what the columns of a table with no header hold.
import { hasLetter } from '../letters/graphemes';
import type { Column } from '../lists/entry';
import { LIKELY, type Judge } from './judge';
import { type Row } from '../lists/rows';
import { columnValues } from './column-values';
import { distinct, meanWords, mostly, NUMBER, QUESTION, SMALL } from './shape';

const MONTH = '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?';
const DATE = new RegExp(
  `^(\\d{1,4}[-/.]\\d\\d?[-/.]\\d{1,4}|\\d\\d?[- ]${MONTH}([- ]\\d{2,4})?|${MONTH} \\d\\d?,? \\d{4})([T ][\\d:.]+ ?(Z|[ap]m)?)?$`,
  'i',
);
const PICTURE = /^data:image\/|^\S+\.(png|jpe?g|gif|webp|avif|svg)(\?\S*)?$/i;
const AUDIO = /^data:audio\/|^\S+\.(mp3|m4a|ogg|opus|wav)(\?\S*)?$/i;

type Filled = [at: number, values: string[]];

/** Row numbers start at 0 or 1, or mostly count up by one. */
function isNumbering(values: string[]): boolean {
  const numbers = values.map((value) => parseFloat(value));
  const steps = numbers.filter((number, at) => number === numbers[at - 1] + 1).length;
  return numbers[0] <= 1 || steps >= numbers.length / 2;
}

/** A category repeats, or is written once above each run of words. */
function categoryIn(texts: Filled[], rows: Row[], judge: Judge): Filled | undefined {
  if (texts.length < 2) return undefined;
  const [repeating] = texts
    .filter(([, values]) => values.length >= 4 && distinct(values) <= values.length / 2)
    .sort((a, b) => distinct(a[1]) - distinct(b[1]));
  const [[, first], [, second]] = texts;
  if (repeating || first.length <= second.length / 2) return repeating ?? texts[0];
  // As answers, the repeats would be left out. But a word with two meanings repeats too.
  const score = 12 * (1 - distinct(first) / first.length) - (meanWords(second) > 1.2 ? 5 : 3);
  return judge.accepts('category', 'no-category', score, rows[0].line) ? texts[0] : undefined;
}

/** How likely it is that the first of two columns is the clue. */
function reversal(first: string[], second: string[]): number {
  if (mostly(first, QUESTION) && !mostly(second, QUESTION))
    return meanWords(first) > 2 * meanWords(second) ? LIKELY : -1;
  if (meanWords(first) > 5 && meanWords(second) < 1.5 && mostly(second, SMALL)) return LIKELY;
  return meanWords(first) > Math.max(3, 2.5 * meanWords(second)) ? -0.5 : -Infinity;
}

export function guessColumns(rows: Row[], isTyped: boolean, judge: Judge): Column[] {
  const filled = [...columnValues(rows)];
  const { line } = rows[0];
  const columns = Array<Column>((filled.at(-1)?.[0] ?? 0) + 1).fill('-');
  const kind = (pattern: RegExp): Filled[] => filled.filter(([, values]) => mostly(values, pattern));
  const [dates, [picture], [audio]] = [DATE, PICTURE, AUDIO].map(kind);
  const numbers = kind(NUMBER).filter((column) => !dates.includes(column) && !column[1].every(hasLetter));
  const others = new Set([...dates, ...numbers, picture, audio]);
  const texts = filled.filter((column) => !others.has(column));
  const category = categoryIn(texts, rows, judge);
  // In a spreadsheet a first column of numbers may be ids. In a typed `100 - ten tens`, it is the answer.
  const asksForNumber =
    isTyped && filled.length === 2 && numbers[0]?.[0] === 0 && !isNumbering(numbers[0][1]);
  const words = (asksForNumber ? filled : texts).filter((column) => column !== category);
  if (words[1] && judge.accepts('clue-first', 'word-first', reversal(words[0][1], words[1][1]), line))
    words.unshift(...words.splice(1, 1));
  const [answer = 0, clue, unused] = words.map(([at]) => at);

  if (picture) columns[picture[0]] = 'image';
  if (audio) columns[audio[0]] = 'audio';
  if (category) columns[category[0]] = 'category';
  columns[answer] = 'answer';
  const [figure, ...otherFigures] = [...numbers, ...dates].filter(([at]) => at > answer);
  if (clue !== undefined) columns[clue] = 'clue';
  else if (figure && !otherFigures.length && distinct(figure[1]) === figure[1].length) {
    // A date may be when the word was added, or what the pupil is asked.
    if (
      numbers.includes(figure) ||
      judge.accepts('clue', 'no-clue', mostly(figure[1], /\p{L}{3}/u) ? 1 : -1, line)
    )
      columns[figure[0]] = 'clue';
  }
  if (unused !== undefined)
    judge.report(
      'unused-column',
      rows.find(({ cells }) => cells[unused]?.trim())!,
    );
  return columns;
}
