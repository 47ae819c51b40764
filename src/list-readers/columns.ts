// Guesses what the columns of a table with no header hold.
import { hasLetter } from '../letters/graphemes';
import type { Column } from '../lists/entry';
import type { Row } from '../lists/rows';
import { CLOSE, LIKELY, type Choice, type Judge } from './judge';
import { headingOf } from './headings';
import type { Line } from './outline';
import { clueAmong } from './clue-column';
import { columnValues } from './column-values';
import {
  distinct,
  isSectionName,
  meanWords,
  mostly,
  NUMBER,
  QUESTION,
  SAMPLE_ROWS,
  scriptOf,
  share,
} from './shape';
import { PRONUNCIATION, WORD_CLASS } from './word-notes';

const MONTH = '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?';
const DATE = new RegExp(
  `^(\\d{1,4}[-/.]\\d\\d?[-/.]\\d{1,4}|\\d\\d?[- ]${MONTH}([- ]\\d{2,4})?|${MONTH} \\d\\d?,? \\d{4})([T ][\\d:.]+ ?(Z|[ap]m)?)?$`,
  'i',
);
const SUM = /^[\d.,]+(( ?[+x×*·÷] ?| [-:/] )[\d.,]+)+$/;
const PICTURE = /^data:image\/|^\S+\.(png|jpe?g|gif|webp|avif|svg)(\?\S*)?$/i;
const AUDIO = /^data:audio\/|^\S+\.(mp3|m4a|ogg|opus|wav)(\?\S*)?$/i;

/** Other languages have most of its tone marks too, but not the third. */
const arePinyin = (values: string[]): boolean =>
  mostly(values, /[āáǎàēéěèīíǐìōóǒòūúǔùǚǜ]/) && values.some((value) => /[ǎǐǒǔ]/.test(value));

const arePronunciations = (values: string[]): boolean =>
  share(values, (value) => PRONUNCIATION.test(value)) > 0.6 || arePinyin(values);

/** Word classes or pronunciations, in most of the rows. */
export const areNotes = (values: string[], rows: number): boolean =>
  values.length >= rows / 2 && (mostly(values, WORD_CLASS) || arePronunciations(values));

/** The builder leaves out pronunciations that would spell the words for the pupil. Pinyin beside Chinese does not. */
export function withoutSounds(columns: Column[], rows: Row[], judge: Judge): Column[] {
  if (!judge.options.isBuilder || !columns.includes('note')) return columns;
  const values = columnValues(rows.slice(0, SAMPLE_ROWS));
  const scriptIn = (at: number): string | undefined => scriptOf(values.get(at)?.at(-1) ?? '');
  const spellsOut = (column: Column, at: number): boolean =>
    column === 'note' &&
    arePronunciations(values.get(at) ?? []) &&
    scriptIn(at) === scriptIn(columns.indexOf('answer'));
  const choices: Choice<Column[]>[] = [
    {
      kind: 'no-sounds',
      score: 1,
      value: columns.map((column, at) => (spellsOut(column, at) ? '-' : column)),
    },
    { kind: 'sounds', score: 0, value: columns, isAside: true },
  ];
  return columns.some(spellsOut) ? judge.pick(choices, rows[0].line) : columns;
}

type Filled = [at: number, values: string[]];

/** Row numbers start at 0 or 1, or mostly count up by one. */
function isNumbering(values: string[]): boolean {
  const numbers = values.map((value) => parseFloat(value));
  const steps = numbers.filter((number, at) => number === numbers[at - 1] + 1).length;
  return numbers[0] <= 1 || steps >= numbers.length / 2;
}

/** Its values repeat: they are few, or stand in runs. */
function groupsRows(values: string[]): boolean {
  const runs = values.filter((value, at) => value !== values[at - 1]).length;
  const count = distinct(values);
  return count <= values.length / 2 && (count <= Math.max(8, values.length / 5) || runs < 1.5 * count);
}

/** A category repeats, or is written once above each run of words. */
function categoryIn(texts: Filled[], rows: Line[], judge: Judge): Filled | undefined {
  // Headings have stated the categories.
  if (texts.length < 2 || rows.some(({ section }) => section)) return undefined;
  // Where whole rows come again, every column repeats.
  const most = Math.max(...texts.map(([, values]) => distinct(values)));
  if (texts.every(([, values]) => distinct(values) > 0.8 * most && most > 3 && values.length > most))
    return undefined;
  const [repeating] = texts
    .filter(([, values]) => values.length >= Math.max(4, rows.length / 2) && groupsRows(values))
    .sort((a, b) => distinct(a[1]) - distinct(b[1]));
  const [[, first], [, second]] = texts;
  if (repeating || first.length <= second.length / 2)
    return judge.accepts('category', 'no-category', 2 * CLOSE, rows[0].line)
      ? (repeating ?? texts[0])
      : undefined;
  // A word with two meanings repeats too.
  const score = 12 * (1 - distinct(first) / first.length) - (meanWords(second) > 1.2 ? 5 : 3);
  return judge.accepts('category', 'no-category', score, rows[0].line) ? texts[0] : undefined;
}

/** How likely it is that the first of two columns is the clue. */
function reversal(first: string[], second: string[]): number {
  if (mostly(first, QUESTION) && !mostly(second, QUESTION)) return -1;
  // A note in brackets does not make a word a definition.
  const [length, other] = [meanWords(first.map((text) => text.replace(/ [([].*/s, ''))), meanWords(second)];
  if (first.length > 7 && length > 3.5 && other < 1.1 && scriptOf(first[0]) === scriptOf(second[0]))
    return LIKELY;
  return length > Math.max(3, 2.5 * other) ? -0.5 : -2 * CLOSE;
}

export function guessColumns(rows: Line[], isTyped: boolean, judge: Judge): Column[] {
  const filled = [...columnValues(rows)];
  const { line } = rows[0];
  const columns = Array<Column>((filled.at(-1)?.[0] ?? 0) + 1).fill('-');
  const kind = (pattern: RegExp): Filled[] => filled.filter(([, values]) => mostly(values, pattern));
  const [dates, [picture], [audio]] = [DATE, PICTURE, AUDIO].map(kind);
  const numbers = kind(NUMBER).filter((column) => !dates.includes(column) && !column[1].every(hasLetter));
  // Ids such as `ch02_001` differ only in their digits, and so do the names of Anki's sounds.
  const ids = filled.filter(
    ([, values]) =>
      filled.length > 2 &&
      values.length > 2 &&
      distinct(values) === values.length &&
      (mostly(values, /^\[sound:/) ||
        (!isSectionName(values[0]) && distinct(values.map((value) => value.replace(/\d+/g, ''))) === 1)),
  );
  const notes = filled.slice(1).filter(([, values]) => filled.length > 2 && areNotes(values, rows.length));
  // Few rows have it, and they are complete without it.
  const sparse = filled.slice(2).filter(([, values]) => values.length < rows.length / 2);
  // A translator's saved phrases start with their two languages.
  const languages = filled.filter(
    ([, values]) =>
      filled.length > 3 && values.slice(0, SAMPLE_ROWS).every((value) => headingOf(value) === 'language'),
  );
  const links = kind(/^https?:\/\//).filter((column) => column !== picture && column !== audio);
  const others = new Set([
    ...languages,
    ...links,
    ...dates,
    ...numbers,
    picture,
    audio,
    ...ids,
    ...notes,
    ...sparse,
  ]);
  const texts = filled.filter((column) => !others.has(column));
  const category = categoryIn(texts, rows, judge);
  // In a spreadsheet a first column of numbers may be ids. In a typed `100 - ten tens`, it is the answer.
  const asksForNumber =
    isTyped && filled.length === 2 && numbers[0]?.[0] === 0 && !isNumbering(numbers[0][1]);
  const words = (asksForNumber ? filled : texts).filter((column) => column !== category);
  if (words[1] && judge.accepts('clue-first', 'word-first', reversal(words[0][1], words[1][1]), line))
    words.unshift(...words.splice(1, 1));
  const answer = words[0]?.[0] ?? 0;
  // Two scripts in turn are pairs, side by side.
  const scripts = words.map(([, values]) => scriptOf(values[0]));
  if (
    words.length > 3 &&
    words.length % 2 === 0 &&
    scripts[0] !== scripts[1] &&
    scripts.every((script, at) => script === scripts[at % 2]) &&
    !mostly(words[2][1], /[.!?。！？]$/)
  ) {
    words.forEach(([at], place) => (columns[at] = place % 2 ? 'clue' : 'answer'));
    return columns;
  }
  const rest = words.slice(1).map(([at]) => at);
  const spare = sparse.filter((one) => ![picture, audio, ...numbers].includes(one)).map(([at]) => at);
  const { clue = spare[0], example } = clueAmong(rows, answer, rest);
  if (example !== undefined) columns[example] = 'sentence';
  const unused = [...rest, ...spare].find((at) => at !== clue && at !== example);
  // Beside further columns, one with so few values is hardly the meanings.
  if (rest.length > 1 && words.some(([at, values]) => at === clue && distinct(values) <= values.length / 2))
    judge.report('unnamed-columns', rows[0]);
  for (const [at] of notes) columns[at] = 'note';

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
  // `7 x 8 = 56` asks for the result.
  if (
    figure &&
    clue === undefined &&
    mostly(words[0]?.[1] ?? [], SUM) &&
    judge.accepts('clue-first', 'word-first', CLOSE, line)
  )
    [columns[answer], columns[figure[0]]] = ['clue', 'answer'];
  if (unused !== undefined)
    judge.report(
      'unused-column',
      rows.find(({ cells }) => cells[unused]?.trim())!,
    );
  return columns;
}
