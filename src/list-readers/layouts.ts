// Tables that do not have one entry a row. Each layout says how well it fits, and how it reads the table.
import { hasLetter } from '../letters/graphemes';
import type { Draft } from '../lists/entry';
import { CLOSE, LIKELY, type Choice } from './judge';
import { plain } from '../lists/names';
import { headingOf } from './headings';
import { filledCells, firstCell, followsGap, type Row } from '../lists/rows';
import { columnValues } from './column-values';
import {
  areOneSided,
  BULLET,
  CAPITAL,
  distinct,
  meanWords,
  mostly,
  NOT_ASCII,
  NOT_LATIN,
  QUESTION,
  SAMPLE_ROWS,
  scriptOf,
  share,
  SMALL,
} from './shape';

export type Layout = Choice<() => Draft[]>;

const ARTICLES = [/^(the|an?|to) /i, /^(l[aeo]s?|un[ae]?|el|il|der|die|das|het) |^l['’]/i];

/** Words and meanings on alternate lines. A mark is an empty line after each pair, a number before it, or another script. */
function alternating(rows: Row[], sample: Row[], needsMark: boolean): Layout | undefined {
  if (
    rows.length < 4 ||
    (rows.length % 2 && rows.length < 8) ||
    sample.some((row) => filledCells(row).length > 1 || /^#+ /.test(firstCell(row)))
  )
    return undefined;
  const [odd, even] = [0, 1].map((side) => sample.filter((_, at) => at % 2 === side).map(firstCell));
  const differ = (pattern: RegExp): boolean =>
    [
      [odd, even],
      [even, odd],
    ].some(
      ([one, other]) =>
        mostly(one, pattern) && share(other, (text) => pattern.test(text.slice(0, 500))) < 0.2,
    );
  const areTwoLanguages = [CAPITAL, NOT_ASCII, ...ARTICLES].some((sign) => areOneSided([odd, even], sign));
  const isClueFirst = mostly(odd, QUESTION) && !mostly(even, QUESTION) && meanWords(odd) > 2;
  const areLonger = share(even, (text, at) => meanWords([text]) > meanWords([odd[at]]) + 1) >= 0.8;
  const areSpacedInPairs = sample.every((_, at) => !at || followsGap(sample, at) === !(at % 2));
  if (needsMark && !areSpacedInPairs && !differ(BULLET) && !differ(NOT_LATIN)) return undefined;
  const signs =
    [NOT_LATIN, QUESTION, /\.$/, BULLET, CAPITAL, ...ARTICLES].filter(differ).length +
    Number(areLonger) +
    Number(areTwoLanguages) +
    Number(areSpacedInPairs);
  const isClear = differ(NOT_LATIN) || areTwoLanguages || signs > 1;
  const textOf = (row?: Row): string | undefined => row && firstCell(row).replace(BULLET, '');
  return {
    kind: 'alternating',
    score: !signs ? -Infinity : !isClear || rows.length % 2 ? -1 : areTwoLanguages ? CLOSE : LIKELY,
    value: () =>
      rows.flatMap((row, at) => {
        const pair = [textOf(row), textOf(rows[at + 1])];
        const [answer, clue] = isClueFirst ? pair.reverse() : pair;
        return at % 2 ? [] : { line: row.line, answer, clue };
      }),
  };
}

const wordsIn = (rows: Row[], categories?: string[]): Draft[] =>
  [...columnValues(rows).keys()].flatMap((at) =>
    rows.flatMap(({ line, cells }) =>
      cells[at]?.trim() ? { line, answer: cells[at], category: categories?.[at] } : [],
    ),
  );

const GROUP =
  /\b(gr(o?u|upp?)p?[eo]?|week|semana|semaine|woche|list[ae]?|level|nivel|niveau|set|unit|year|table|team|stage)\b|مجموعة|اسبوع/;

const areWords = (texts: string[]): boolean =>
  meanWords(texts) < 1.6 &&
  share(texts, (text) => hasLetter(text) && !text.includes('://')) > 0.8 &&
  distinct(texts) > texts.length * 0.8;

/** A list in each column, under its name or with none. */
function sideBySide(rows: Row[], sample: Row[]): Layout[] {
  const top = sample.findIndex((row) => filledCells(row).length > 1);
  const columns = [...columnValues(sample.slice(top + 1)).values()];
  if (top < 0 || top > 2 || columns.length < 2 || !columns.every(areWords)) return [];
  const names = filledCells(rows[top]);
  const headings = new Set(names.map(headingOf));
  if (headings.has('language') || headings.has('clue') || (headings.has('answer') && headings.size > 1))
    return [];
  const nameGroups = names.every((name) => GROUP.test(plain(name)) && meanWords([name]) < 5);
  const standOut =
    mostly(names, CAPITAL) && meanWords(names) < 3 && columns.every((texts) => mostly(texts, SMALL));
  const isMany = columns.length > 2;
  // A comma in one clue makes a column too, but a short one.
  const isFull =
    columns.every(({ length }) => length >= 0.5 * columns[0].length) && names.length === columns.length;
  const isGrid = columns.length > 3 && isFull;
  const areAlike = distinct(columns.map(([text]) => `${scriptOf(text)} ${/\d/.test(text)}`)) === 1;
  const isRagged = distinct(columns.map(({ length }) => String(length))) > 1;
  const score = nameGroups
    ? LIKELY
    : standOut
      ? isMany && isFull
        ? 0.5
        : -1
      : isMany && isRagged && areAlike
        ? -1
        : -Infinity;
  return [
    {
      kind: 'groups',
      score,
      value: () => wordsIn(rows.slice(top + 1), rows[top].cells).concat(wordsIn(rows.slice(0, top))),
    },
    {
      kind: 'grid',
      score: isMany && areAlike && !nameGroups && !headings.has('answer') ? (isGrid ? 0.4 : -1) : -Infinity,
      value: () =>
        rows.filter((row, at) => at >= top || !headingOf(firstCell(row))).flatMap((row) => wordsIn([row])),
    },
  ];
}

/** “Red group” or “Week 2”, but not “week” alone, which may be a word to play. */
export const isGroupName = (cell: string): boolean => GROUP.test(plain(cell)) && meanWords([cell]) === 2;

/** The words in one row, and their clues in the next. */
function sideways([words, clues, ...rest]: Row[]): Layout | undefined {
  if (!clues || rest.length || filledCells(words).length < 4 || !filledCells(words).every(hasLetter))
    return undefined;
  const isLabelled = !!headingOf(firstCell(words)) && !!headingOf(firstCell(clues));
  return {
    kind: 'sideways',
    score: isLabelled ? LIKELY : -1,
    value: () =>
      words.cells
        .flatMap((answer, at) => (answer.trim() ? { line: words.line, answer, clue: clues.cells[at] } : []))
        .slice(Number(isLabelled)),
  };
}

/** `Pets: cat, dog, hamster`. */
function listsInCells(rows: Row[], sample: Row[]): Layout | undefined {
  const itemsOf = (row: Row): string[] =>
    filledCells(row)
      .slice(1)
      .join()
      .split(/[,،、]/);
  const fits = (row: Row): boolean =>
    filledCells(row).length === 2 && itemsOf(row).length > 2 && meanWords(itemsOf(row)) < 1.6;
  if (share(sample, fits) < 0.8) return undefined;
  return {
    kind: 'lists-in-cells',
    score: mostly(sample.map(firstCell), /^\p{Lu}.*s$/u) && mostly(sample.flatMap(itemsOf), SMALL) ? 0.5 : -1,
    value: () =>
      rows.flatMap((row) =>
        filledCells(row).length > 1
          ? itemsOf(row)
              .filter(hasLetter)
              .map((answer) => ({ line: row.line, answer, category: firstCell(row) }))
          : wordsIn([row]),
      ),
  };
}

export function layoutsOf(rows: Row[], asGame = false): Layout[] {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const titles = Number(
    rows.length % 2 === 1 &&
      (/^#+ |:$/.test(firstCell(rows[0])) || (followsGap(rows, 1) && !followsGap(rows, 2))),
  );
  return [
    alternating(rows.slice(titles), sample.slice(titles), asGame),
    ...sideBySide(rows, sample),
    sideways(rows),
    listsInCells(rows, sample),
  ].filter((layout) => !!layout);
}
