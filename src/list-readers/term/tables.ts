// Rewrites a term's tables as the lines that a teacher would have typed: a week, a group, and then its words.
import { filledCells, firstCell, type Row } from '../../lists/rows';
import { headingStrength } from '../headings';
import { CAPITAL, distinct, share, SMALL } from '../shape';
import {
  arePlain,
  cellsAt,
  columnsOf,
  holdsList,
  holidayIn,
  isColumnHeader,
  listsAmong,
  positionOf,
  type Column,
} from './columns';
import { BY_DATE, isDate, namesGroup, namesPart, namesRemark, saysGroup, termIn, weekIn } from './names';
import { isSentence } from './words';

export interface TermLine {
  line: number;
  text: string;
  /** What its place in a table says that it is. */
  role?: 'term' | 'week' | 'group' | 'words';
}

const linesIn = (cell: string, line: number, role?: TermLine['role']): TermLine[] =>
  cell
    .split('\n')
    .filter((text) => text.trim())
    .map((text) => ({ line, text, role }));

/** Rows that follow each other in one week and group. A holiday or a heading is `alone`. */
interface Run {
  term: string;
  week: string;
  group: string;
  rows: Row[];
  alone?: string;
}

/** A name that is written once holds for the rows below. */
function runsOf(columns: Column[], body: Row[]): Run[] {
  const [terms, weeks, groups] = (['terms', 'weeks', 'groups'] as const).map((kind) =>
    positionOf(kind, columns),
  );
  const runs: Run[] = [];
  let last: Run = { term: '', week: '', group: '', rows: [] };
  for (const row of body) {
    const text = firstCell(row);
    const isHeading =
      filledCells(row).length === 1 &&
      groups < 0 &&
      CAPITAL.test(text) &&
      (saysGroup(text) || isSentence(text) || !!termIn(text));
    const alone = isHeading ? text : holidayIn(row, columns);
    if (alone) runs.push({ ...last, rows: [row], alone });
    // Beside columns of weeks, a row may be “Focus” or “Test date”.
    const isRemark = positionOf('week', columns) > 0 && namesRemark(row.cells[0]);
    if (alone || isRemark) continue;
    const named = (at: number): string => {
      const cell = row.cells[at]?.trim().replace(/\s+/g, ' ') ?? '';
      const isBare = /^[\p{Nd}.]{1,3}$|^\p{Lu}$/u.test(cell);
      return isBare ? columns[at].name && `${columns[at].name} ${cell}` : cell;
    };
    const [term, week, group] = [
      named(terms) || last.term,
      named(weeks) || last.week,
      named(groups) || last.group,
    ];
    if (last === runs.at(-1) && last.term === term && last.week === week && last.group === group)
      last.rows.push(row);
    else runs.push((last = { term, week, group, rows: [row] }));
  }
  return runs;
}

const stated = (text: string | false | undefined, role: TermLine['role'], { line }: Row): TermLine[] =>
  text ? [{ line, text, role }] : [];

/** The rows under one header, a week at a time and in it a column at a time. */
function underHeader(header: Row, columns: Column[], body: Row[]): TermLine[] {
  const [runs, lists, clues] = [runsOf(columns, body), listsAmong(columns), positionOf('clue', columns)];
  const wordsAt = (at: number, rows: Row[]): TermLine[] =>
    rows.flatMap((row) => {
      const [cell = '', clue] = [row.cells[at], row.cells[clues]?.trim()];
      const hasClue = clue && lists.length === 1 && cell.trim() && !holdsList(cell);
      if (hasClue) return stated(`${cell}\t${clue}`, 'words', row);
      return isDate(cell) ? [] : linesIn(cell, row.line, 'words');
    });
  if (columns.some(({ kind, week }) => week ?? kind === 'week'))
    return lists.flatMap((at) => {
      const { kind, name, week = kind === 'week' && name } = columns[at];
      return [
        ...stated(week, 'week', header),
        ...stated(kind === 'group' && name, 'group', header),
        ...runs.flatMap(({ group, rows, alone }) =>
          alone ? linesIn(alone, rows[0].line) : [...stated(group, 'group', rows[0]), ...wordsAt(at, rows)],
        ),
      ];
    });
  const isNamed = ({ kind, name }: Column): boolean =>
    kind === 'group' || (namesPart(name) && lists.length > 1);
  return runs.flatMap(({ term, week, group, rows, alone }, index) => {
    if (alone) return linesIn(`# ${alone}`, rows[0].line);
    return [
      ...stated(term !== runs[index - 1]?.term && term, 'term', rows[0]),
      ...stated(week, 'week', rows[0]),
      ...stated(group, 'group', rows[0]),
      ...lists.flatMap((at) => [
        ...stated(isNamed(columns[at]) && columns[at].name, 'group', rows[0]),
        ...wordsAt(at, rows),
      ]),
    ];
  });
}

/** A row under no header: a heading and its words, or a word and its clue. Other columns are not a term's. */
function byItself(row: Row): TermLine[] | undefined {
  const [first, ...rest] = filledCells(row).map((cell) => cell.trim());
  const { line } = row;
  if (!rest.length)
    return linesIn(
      row.cells.find((cell) => cell.trim())!,
      line,
    );
  if (/^\d+[.)]?$/.test(first) && rest.length < 3) return [{ line, text: `• ${rest.join('\t')}` }];
  const isWeek = (weekIn(first)?.series ?? BY_DATE) < BY_DATE;
  if (isWeek && rest.length > 1 && namesGroup(rest[0]) && CAPITAL.test(rest[0]))
    return [{ line, text: first }, ...byItself({ line, cells: rest })!];
  if (isWeek && rest.length < 3) return [{ line, text: [first, ...rest].join(' – ').replaceAll('\n', ', ') }];
  if (
    isWeek ||
    ((namesGroup(first) || namesPart(first)) && !SMALL.test(first) && (rest.length > 2 || holdsList(rest[0])))
  )
    return [
      { line, text: first, role: isWeek ? 'week' : 'group' },
      ...rest.flatMap((cell) => linesIn(cell, line, 'words')),
    ];
  if (rest.length === 1) return [{ line, text: `${first}\t${rest[0].replaceAll('\n', ', ')}` }];
  return undefined;
}

export interface Flattened {
  lines: TermLine[];
  /** The columns of one of its tables `arePlain`. */
  isPlainTable: boolean;
}

/** Nothing where a table has columns that a term's file does not have. A paragraph is a row that `endsTable`. */
export function flattened(
  rows: Row[],
  endsTable: (row: Row) => boolean = () => false,
): Flattened | undefined {
  const texts = rows.map((row) =>
    filledCells(row)
      .map((cell) => cell.trim())
      .join(),
  );
  const mayOpenWeek = (at: number): boolean =>
    at >= 0 && filledCells(rows[at]).length < 3 && !!weekIn(firstCell(rows[at]));
  // Names of the teacher's own come again under each week.
  const tops = texts.filter((_, at) => mayOpenWeek(at - 1) || (at > 0 && endsTable(rows[at - 1])));
  const repeated = new Set(tops.length > 1 && distinct(tops) <= tops.length / 2 ? tops : []);
  const opensWeek = (at: number): boolean =>
    mayOpenWeek(at) &&
    (filledCells(rows[at]).length === 1 || isColumnHeader(rows[at + 1]?.cells ?? [], false, repeated));
  const lines: TermLine[][] = [];
  let isPlainTable = false;
  const startsAfresh = (at: number): boolean =>
    endsTable(rows[at]) || opensWeek(at) || isColumnHeader(rows[at].cells, false, repeated);
  let header: { row: Row; above?: Row } | undefined;
  for (let at = 0; at < rows.length;) {
    const row = rows[at];
    if (isColumnHeader(row.cells, !header && at < 3, repeated)) {
      const isSecond =
        at > 0 && header?.row === rows[at - 1] && filledCells(rows[at - 1]).filter(weekIn).length > 1;
      header = { row, above: isSecond ? rows[at - 1] : undefined };
      at++;
    } else if (!header || startsAfresh(at)) {
      const own = byItself(row);
      if (!own) return undefined;
      lines.push(own);
      if (endsTable(row)) header = undefined;
      at++;
    } else {
      const start = at;
      while (at < rows.length && !startsAfresh(at)) at++;
      const body = rows.slice(start, at);
      const columns = columnsOf(header.row, body, header.above);
      const lists = listsAmong(columns);
      if (!lists.length || columns.some(({ kind }) => kind === 'unknown')) return undefined;
      if (filledCells(body[0]).length > 1 && filledCells(body[0]).every((cell) => headingStrength(cell) > 1))
        return undefined;
      isPlainTable ||= arePlain(columns, body);
      if (
        lists.length > 1 &&
        columns.some(({ kind }, one) => kind === 'clue' && share(cellsAt(body, one), isSentence) < 0.5)
      )
        return undefined;
      lines.push(underHeader(header.row, columns, body));
    }
  }
  return { lines: lines.flat(), isPlainTable };
}
