// Rewrites a term's tables as the lines that a teacher would have typed: a week, a group, and then its words.
import { hasLetter } from '../../letters/graphemes';
import { plain } from '../../lists/names';
import { filledCells, firstCell, type Row } from '../../lists/rows';
import { extraNamed, headingOf, headingStrength } from '../headings';
import { CAPITAL, distinct, share, SMALL, wordCount } from '../shape';
import {
  BY_DATE,
  isDate,
  mentionsHoliday,
  namesGroup,
  namesHarder,
  namesPart,
  namesRemark,
  saysGroup,
  termIn,
  weekIn,
} from './names';
import { isSentence, listIn } from './words';

export interface TermLine {
  line: number;
  text: string;
  /** What its place in a table says that it is. */
  role?: 'term' | 'week' | 'group' | 'words';
}

/** `terms`, `weeks` and `groups` have a name in each row. `week` and `group` have one at the top, and words under it. */
type Kind =
  'terms' | 'language' | 'weeks' | 'groups' | 'week' | 'group' | 'words' | 'clue' | 'skip' | 'unknown';

interface Column {
  kind: Kind;
  name: string;
  /** The week that is written above several groups. */
  week?: string;
}

const WEEKS =
  /^(week|wk|semaine|semana|woche|kw|(ال)?اسبوع|list[ae]?|lesson)s?\.?( ?(no\.?|n°|nr\.?|number|#))?$/;
const DATES = /^(week (of|beg\w*|comm\w*|starting)|w\/[cb]|date|datum|semaine du|woche vom)$/;
const TERMS = /^((half[ -])?term|periode|trimestre|quarter|halbjahr|unite?|module)$/;
const GROUPS = /^(group|groupe|grupo|gruppe|level|niveau|nivel|stufe|set|(ال)?مجموعة)s?$/;

export const namesWeekColumn = (name: string): boolean =>
  [WEEKS, DATES].some((names) => names.test(plain(name)));

function kindOf(name: string): Kind {
  const heading = headingOf(name);
  if (WEEKS.test(plain(name))) return 'weeks';
  if (GROUPS.test(plain(name))) return 'groups';
  if (DATES.test(plain(name))) return 'skip';
  if (weekIn(name)) return 'week';
  if (namesGroup(name) || namesHarder(name)) return 'group';
  if (heading === 'clue' || extraNamed(name) === 'sentence') return 'clue';
  if (namesRemark(name)) return 'skip';
  if (namesPart(name) || heading === 'answer') return 'words';
  return heading === '-' ? 'skip' : heading === 'language' ? heading : 'unknown';
}

const positionOf = (wanted: Kind, columns: Column[]): number =>
  columns.findIndex(({ kind }) => kind === wanted);
const listsAmong = (columns: Column[]): number[] =>
  [...columns.keys()].filter((at) => /^(week|group|words)$/.test(columns[at].kind));
const cellsAt = (rows: Row[], at: number): string[] => rows.flatMap(({ cells }) => cells[at]?.trim() || []);
const holdsList = (cell: string): boolean => cell.includes('\n') || !!listIn(cell);

/** The cells name columns. A colour may be a word too, so the names must stand out. */
export function isColumnHeader(cells: string[], isFirst = true, repeated?: Set<string>): boolean {
  const names = cells.flatMap((cell) => cell.trim() || []);
  if (names.length < 2 || names.some((name) => wordCount(name) > 10)) return false;
  const standOut = names.every((name) => !/^\p{Ll}/u.test(name));
  if (!standOut && !isFirst) return false;
  const kinds = names.map(kindOf);
  const count = (...wanted: Kind[]): number => kinds.filter((kind) => wanted.includes(kind)).length;
  return (
    names.filter((name, at) => kinds[at] === 'week' && !isDate(name)).length > 1 ||
    names.every(isDate) ||
    (standOut &&
      (count('group') > 1 || (repeated?.has(names.join()) && names.every((name) => CAPITAL.test(name))))) ||
    (count('weeks', 'groups') > 0 && (standOut || count('unknown') < names.length / 2)) ||
    count('language') === names.length ||
    (count('words') > 0 && count('unknown', 'week', 'group') === 0)
  );
}

/** A column with a name of the teacher's own, such as “Owls”, is a group's where it holds lists as its neighbours do. */
function columnsOf(header: Row, body: Row[], above?: Row): Column[] {
  const width = Math.max(header.cells.length, ...body.slice(0, 200).map(({ cells }) => cells.length));
  let week: string | undefined;
  const columns = Array.from({ length: width }, (_, at): Column => {
    const name = header.cells[at]?.trim().replace(/\s+/g, ' ') ?? '';
    week = above?.cells[at]?.trim() || week;
    return { name, kind: kindOf(name), week };
  });
  const has = (kind: Kind): boolean => columns.some((column) => column.kind === kind);
  for (const [at, column] of columns.entries()) {
    // “Term” may head the words themselves.
    if (TERMS.test(plain(column.name)) && has('weeks') && distinct(cellsAt(body, at)) <= body.length / 2)
      column.kind = 'terms';
    // The first language is that of the words.
    if (column.kind === 'language') column.kind = has('words') ? 'clue' : 'words';
  }
  const dates = columns.find(({ name }) => DATES.test(plain(name)));
  if (dates && !has('weeks') && !has('week')) dates.kind = 'weeks';
  const lists = columns.map((_, at) => share(cellsAt(body, at), holdsList) >= 0.5);
  const hasLists = lists.some((isList, at) => isList && columns[at].kind !== 'skip');
  const hasOwnWords = has('words');
  // Two columns of words beside the week may be words and their clues.
  const mayBeGroups =
    hasLists || has('group') || !has('weeks') || columns.filter(({ kind }) => kind === 'unknown').length > 2;
  for (const [at, column] of columns.entries()) {
    if (column.kind !== 'unknown' || /image|also|audio/.test(headingOf(column.name) ?? '')) continue;
    const cells = cellsAt(body, at);
    if (!at && !has('weeks') && share(cells, weekIn) > 0.5) column.kind = 'weeks';
    else if (!at && has('week') && cells.some(hasLetter)) column.kind = 'groups';
    else if (!cells.some(hasLetter) || lists[at] !== hasLists) column.kind = 'skip';
    else if (/^\d+$/.test(column.name)) column.kind = 'words';
    // Words may run on into many columns with no name. One such column may hold clues.
    else if (!column.name) column.kind = hasOwnWords && !columns.at(-2)!.name ? 'words' : 'unknown';
    else if (hasOwnWords) column.kind = 'skip';
    else if (mayBeGroups && !headingStrength(column.name) && share(cells, isSentence) < 0.5)
      column.kind = 'group';
  }
  const unknown = columns.filter(({ kind }) => kind === 'unknown');
  if (unknown.length === 1 && !listsAmong(columns).length) unknown[0].kind = 'words';
  return columns;
}

const linesIn = (cell: string, line: number, role?: TermLine['role']): TermLine[] =>
  cell
    .split('\n')
    .filter((text) => text.trim())
    .map((text) => ({ line, text, role }));

/** It has a column of terms, which the reader of any table would take for the words, or pass over. */
const hasTerms = (columns: Column[], body: Row[]): boolean =>
  columns.some(
    ({ kind, name }, at) =>
      kind === 'terms' &&
      (headingOf(name) === 'answer' || (headingOf(name) !== 'category' && distinct(cellsAt(body, at)) > 1)),
  );

/** A column such as “Level” is a remark on each word, unless the same words come again at several levels. */
function hasLevels(columns: Column[], body: Row[]): boolean {
  const words = cellsAt(body, listsAmong(columns)[0]);
  return (
    positionOf('weeks', columns) >= 0 &&
    columns.some(({ kind, name }) => kind === 'groups' && headingOf(name) === '-') &&
    distinct(words) < 0.9 * words.length
  );
}

/** A row that names a holiday in place of words. “Holiday” by itself among the words is one of them. */
function holidayIn(row: Row, columns: Pick<Column, 'kind'>[]): string | undefined {
  const holdsWords = (at: number): boolean => /^(week|group|words|unknown)$/.test(columns[at]?.kind);
  const isName = (cell: string): boolean => mentionsHoliday(cell) && !SMALL.test(cell) && !holdsList(cell);
  const words = row.cells.filter((cell, at) => holdsWords(at) && cell.trim());
  const hasOwnWeek =
    columns.filter(({ kind }) => kind === 'group').length > 1 &&
    columns.some(({ kind }, at) => kind === 'weeks' && row.cells[at]?.trim());
  const standsOut = (cell: string): boolean => hasOwnWeek || /\S[ -]\S|\p{Lu}{2}/u.test(cell);
  return words.every((cell) => isName(cell) && standsOut(cell)) ? row.cells.find(isName) : undefined;
}

/** The rows that are holidays, in any table with a column for the week. */
export function holidaysAmong(rows: Row[], header: Row): Row[] {
  const columns = header.cells.map((name) => ({ kind: kindOf(name.trim()) }));
  return columns.some(({ kind }) => kind === 'weeks') ? rows.filter((row) => holidayIn(row, columns)) : [];
}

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
  /** It has a column of single words under a name, which the reader of any table understands. */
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
      isPlainTable ||=
        lists.length === 1 &&
        !hasTerms(columns, body) &&
        !hasLevels(columns, body) &&
        (share(cellsAt(body, lists[0]), holdsList) < 0.5 ||
          columns.some(({ name }) => headingOf(name) === 'clue'));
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
