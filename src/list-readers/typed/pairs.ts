// A word and its meaning in a line that has a separator of its own. People seldom keep to one.
import { addRow, filledCells, type Row } from '../../lists/rows';
import { BULLET, distinct, INSTRUCTION, isSectionName, SAMPLE_ROWS, wordCount } from '../shape';

const CJK = '[\\p{scx=Han}\\p{scx=Hiragana}\\p{scx=Katakana}]';
/** "harbour n. 港口". */
export const LATIN_FIRST =
  /(?=[ -@]{0,9}\p{sc=Latin})[ -ɏ’（）]{0,80}?[\p{sc=Latin}\d).?!）](?= *\[|[ \t]+(?:\/\S|[a-z]{1,4}\. ?(?:\([a-z. ]{1,9}\))?[(（]?(?!\p{sc=Latin})\p{L}|[(（]?(?!\p{sc=Latin})\p{L}))/u
    .source;
export const LATIN_SECOND = /[^\n\p{sc=Latin}]{0,80}(?!\p{sc=Latin})[\p{L}\p{M}][)）]?(?=[ \t]+\p{sc=Latin})/u
  .source;
/** “адрес地址”, but not “Tシャツ”. */
export const BEFORE_CJK = `(?![A-Z]${CJK})(?:(?!${CJK}).){0,80}?(?!${CJK})\\p{L}[\\p{M}).\\]]{0,2}(?= *[(（[]?${CJK})`;
/** Chinese and Japanese have no spaces within a word. */
export const UNSPACED = `(?:[-*•] +|\\d{1,4}\\. +)?[^\\s\\p{sc=Latin}]{0,20}${CJK}(?=[ \\u3000]+[^\\s(（=:：|–—-])`;

/** No phrase has these. */
const CLEAR = /\t| = | ?(?:<?[-=]{1,2}>|<>|[→⇒↔⇔]) ?|\u3000/u;
const ANY_SIGN = new RegExp(
  `${CLEAR.source}| [-–—] | ?: | :|：|(?<=[)\\p{L}]):(?=[\\p{L}\\d])|(?<=[\\p{L}).]) ?[–—=] ?| -(?=\\p{L}{4})|(?<=\\p{L}{3})- `,
  'u',
);
const SCRIPTS = new RegExp(`^(?:${LATIN_FIRST}|${LATIN_SECOND}|${UNSPACED})`, 'u');
const BOLD = /^\*\*([^*]{1,200}?) ?[:–-]? ?\*\*(?: ?[:–—=-]| ) *(?=\S)/;
const BRACKETS = /[([（【「][^()[\]（）【】「」]{0,100}[)\]）】」]/g;

export type Pair = [word: string, clue: string];

function pairBy(text: string, signs: RegExp): Pair | undefined {
  // A sign inside brackets parts nothing.
  const start = text.slice(0, 200).replace(BRACKETS, (inside) => `(${'.'.repeat(inside.length - 2)})`);
  const sign = signs.exec(start);
  const cut = sign?.index ?? SCRIPTS.exec(start)?.[0].length;
  const pair: Pair = [
    text.slice(0, cut).trim(),
    text.slice((cut ?? text.length) + (sign?.[0].length ?? 0)).trim(),
  ];
  return /\p{L}/u.test(pair[0]) && /[\p{L}\p{Nd}]/u.test(pair[1]) ? pair : undefined;
}

/** `text` has no bullet. */
export function pairIn(text: string): Pair | undefined {
  const [found, word] = BOLD.exec(text) ?? [];
  const rest = text.slice(found?.length);
  // The bold word may have a note before the separator.
  return word && !/^[(_*[]/.test(rest) ? [word, rest] : pairBy(text, ANY_SIGN);
}

/** A sum is one answer. */
const isSum = (text: string): boolean => !/\p{L}{2}|\p{Lo}/u.test(text) || /\d ?[-+×÷*/x] ?\d/.test(text);

/** Parts the rows that the list's separator has not. In a list with no clues, only what is plainly a separator counts. */
export function withOwnSeparators(rows: Row[], hasColumns: boolean): Row[] {
  const areHeadingsMarked = rows.some(({ cells }) => /^#+ /.test(cells[0]));
  const firstPair = rows.findIndex(({ cells }) => cells.length > 1);
  const parted = rows.map((row, at) => {
    const bullet = BULLET.exec(row.cells[0])?.[0] ?? '';
    const text = row.cells[0].slice(bullet.length).trim();
    const mayBeHeading =
      /^(#+ |\/\/)/.test(text) ||
      isSectionName(text) ||
      (!bullet &&
        ((!at && !areHeadingsMarked) ||
          (at < firstPair && /^[\p{L} ]{1,20}: /u.test(text)) ||
          INSTRUCTION.test(text)));
    if (row.cells.length > 1 || (mayBeHeading && (at > 0 || !CLEAR.test(text)))) return row;
    const pair = hasColumns ? (pairIn(text) ?? pairBy(text, / {2,}/)) : pairBy(text, CLEAR);
    return pair && wordCount(pair[0]) < 7 && !isSum(pair[0])
      ? { ...row, cells: [bullet + pair[0], pair[1]] }
      : row;
  });
  if (hasColumns) return parted;
  const sample = parted.slice(0, 2 * SAMPLE_ROWS);
  // One such line may be a phrase after all.
  return sample.filter((row) => filledCells(row).length > 1).length > 1
    ? withOwnSeparators(parted, true)
    : rows;
}

const IN_CELL = /^(.{1,80}?[\p{L}\p{M}])(?: ?[:=：] ?| [-–—] )(?=\p{L})(.+)/su;

/** To save paper, each cell of a table may hold a whole entry, as in `cat: a pet`. */
export function pairsInCells(rows: Row[]): Row[] | undefined {
  const sample = rows
    .slice(0, SAMPLE_ROWS)
    .flatMap(filledCells)
    .filter((cell) => !/[:：] *$/.test(cell.slice(-9)));
  const words = sample.flatMap((cell) => IN_CELL.exec(cell)?.[1] ?? []);
  if (
    sample.length < Math.min(rows.length, SAMPLE_ROWS) * 1.5 ||
    words.length < 4 ||
    distinct(words) < sample.length * 0.8
  )
    return undefined;
  const pairs: Row[] = [];
  for (const row of rows)
    for (const cell of filledCells(row))
      addRow(pairs, { line: row.line, cells: IN_CELL.exec(cell)?.slice(1) ?? [cell] });
  return pairs;
}
