// What a header says that the columns hold.
import { hasLetter } from '../letters/graphemes';
import type { Column } from '../lists/entry';
import type { Judge } from './judge';
import { extraNamed, headingOf, type Heading } from './headings';
import { plain } from '../lists/names';
import { type Row } from '../lists/rows';
import { clueAmong, isFormOf } from './clue-column';
import { columnValues } from './column-values';
import { distinct, mostly, scriptOf, share } from './shape';
import { areNotes } from './columns';

/** “EN, NL” and “DE, NL”, with an empty column between them, are two lists. */
function pairsOfLanguages(
  named: (Heading | undefined)[],
  filled: (at: number) => number,
): Column[] | undefined {
  const used = [...named.keys()].filter((at) => named[at] ?? filled(at) > 0.5);
  const fits = (at: number, place: number): boolean =>
    named[at] === 'language' && (!place || (at === used[place - 1] + 1) === (place % 2 === 1));
  if (used.length < 4 || used.length % 2 || !used.every(fits)) return undefined;
  return named.map((_, at) => (used.includes(at) ? (used.indexOf(at) % 2 ? 'clue' : 'answer') : '-'));
}

/** A role goes to the first column that names it, and a category or a note to each. Columns with other headings stand in for a missing answer or clue. */
export function namedColumns(header: Row, rows: Row[], judge: Judge): Column[] {
  const values = columnValues(rows);
  const width = Math.max(header.cells.length, ...[...values.keys()].map((at) => at + 1));
  const filled = (at: number): number => (values.get(at)?.length ?? 0) / rows.length;
  const named = Array.from({ length: width }, (_, at) => headingOf(header.cells[at] ?? ''));
  const position = (name: string): number => header.cells.findIndex((cell) => plain(cell) === name);
  // Beside a target, a source is a language.
  if (position('source') >= 0 && position('target') >= 0)
    named[position('source')] = named[position('target')] = 'language';
  const pairs = pairsOfLanguages(named, filled);
  if (pairs) return pairs;
  const isBilingual = named.filter((heading, at) => heading === 'language' && filled(at) > 0.8).length > 1;
  // Between two languages, a column that few rows have is a second meaning, or another word such as a measure word.
  const headings = named.map((heading, at): Heading | undefined =>
    (heading === 'clue' || heading === 'answer') && isBilingual && filled(at) < 0.5 ? '-' : heading,
  );
  // “Word 1, Word 2, Word 3”.
  const isSeries = header.cells.filter((cell, at) => headings[at] === 'answer' && /\d/.test(cell)).length > 2;
  const columns = headings.map((heading, at): Column =>
    heading &&
    heading !== 'language' &&
    (/^(category|note)$/.test(heading) ||
      (isSeries && heading === 'answer') ||
      headings.indexOf(heading) === at)
      ? heading
      : '-',
  );
  // Words before the named languages are in the one that is learnt: “Masculine, Feminine, Greek” or “Hangul, French, English”.
  const languages = [...values.keys()].filter((at) => headings[at] === 'language');
  const scriptIn = (at: number): string | undefined => scriptOf(values.get(at)![0]);
  const leading = [...values].find(
    ([at, texts]) =>
      at < languages[0] && !headings[at] && distinct(texts) > rows.length / 2 && !mostly(texts, /\d/),
  )?.[0];
  const isLeading = (at: number): boolean =>
    at === leading &&
    !headings.includes('answer') &&
    (languages.length === 1
      ? !columns.includes('clue')
      : languages.every((other) => scriptIn(other) !== scriptIn(at)));
  const rankOf = (at: number): number =>
    !header.cells[at]?.trim() ? 0 : isLeading(at) ? 3 : headings[at] ? 2 : 1;
  const spare = (): number[] =>
    [...values]
      .filter(
        ([at, texts]) =>
          columns[at] === '-' && headings[at] !== '-' && (headings[at] || share(texts, hasLetter) > 0.5),
      )
      .map(([at]) => at)
      .sort((a, b) => rankOf(b) - rankOf(a));

  for (const at of spare()) if (!headings[at] && areNotes(values.get(at)!, rows.length)) columns[at] = 'note';
  // In “Hiragana, English”, the reading is the word itself. So it is where some words have no kanji.
  const areWords = distinct(values.get(0) ?? []) > rows.length / 2;
  if (
    columns[0] === 'note' &&
    areWords &&
    !columns.includes('answer') &&
    (spare().length < 2 || filled(spare()[0]) < 0.95)
  )
    columns[0] = 'answer';
  if (!columns.includes('answer')) {
    if (!spare().length) judge.report('unclear-columns', header);
    columns[spare()[0] ?? Math.max(0, columns.indexOf('-'))] = 'answer';
  }
  const isCategory = (texts: string[]): boolean => distinct(texts) <= rows.length / 2;
  // One value under a heading, such as an instruction, is the same for the whole list.
  const isConstant = (at: number): boolean => distinct(values.get(at)!) === 1 && !!header.cells[at]?.trim();
  const group = spare().find(
    (at) => !headings[at] && isCategory(values.get(at)!) && at < columns.indexOf('answer') && !isConstant(at),
  );
  if (group !== undefined && !columns.includes('category')) {
    const score = header.cells[group]?.trim() ? -1 : 3;
    if (judge.accepts('category', 'no-category', score, header.line)) columns[group] = 'category';
  }

  const isSpelling = (at: number): boolean =>
    headings[columns.indexOf('answer')] === 'note' && scriptIn(at) === scriptIn(0) && spare().length > 1;
  const candidates = spare().filter(
    (at) => (headings[at] || !isCategory(values.get(at)!)) && !isSpelling(at),
  );
  // Named columns come before the others. The plural may be named by its language too.
  const rivals = candidates.filter((at) => headings[at] === headings[candidates[0]]);
  const areNamed = !!headings[candidates[0]];
  const clue =
    areNamed && !isFormOf(rows, columns.indexOf('answer'), rivals[0])
      ? rivals[0]
      : clueAmong(rows, columns.indexOf('answer'), areNamed ? rivals : candidates).clue;
  if (
    clue !== undefined &&
    !columns.includes('clue') &&
    judge.accepts('clue', 'no-clue', headings[clue] ? 3 : 1, header.line)
  )
    columns[clue] = 'clue';
  // A pronunciation in every row is a better clue than a column that is mostly empty.
  const note = columns.findIndex(
    (column, at) => column === 'note' && filled(at) > 0.9 && distinct(values.get(at)!) > rows.length / 2,
  );
  if (note >= 0 && headings[clue ?? -1] === 'language' && columns[clue!] === 'clue' && filled(clue!) < 0.75)
    [columns[note], columns[clue!]] = ['clue', 'note'];
  // With no clue, an example serves as one, since a game blanks the word in it. A teacher's remarks never are.
  const example = [...values.keys()].find((at) =>
    /ex[ae]mpl|sample|ejemplo|beispiel|sentence/i.test(header.cells[at] ?? ''),
  );
  if (example !== undefined && !columns.includes('clue') && judge.accepts('clue', 'no-clue', 1, header.line))
    columns[example] = 'clue';
  const extras = header.cells.map(extraNamed);
  const clueAt = columns.indexOf('clue');
  // It stays the clue: see `columnsOf`.
  if (extras[clueAt] === 'sentence') columns[clueAt] = 'sentence';
  extras.forEach((extra, at) => {
    if (!extra || columns[at] !== '-' || (extra !== 'wrong' && columns.includes(extra))) return;
    if (extra !== 'sentence' || clueAt >= 0) columns[at] = extra;
  });
  // A column with a heading of its own is left out on purpose. One without, or a third language, may have been meant.
  const unheaded = spare().find(
    (at) => at !== clue && (header.cells[at]?.trim() === '' || headings[at] === 'language'),
  );
  if (unheaded !== undefined)
    judge.report(
      'unused-column',
      rows.find(({ cells }) => cells[unheaded]?.trim())!,
    );
  return columns;
}
