// What the columns of a term's table hold.
import { hasLetter } from '../../letters/graphemes';
import { plain } from '../../lists/names';
import type { Row } from '../../lists/rows';
import { extraNamed, headingOf, headingStrength } from '../headings';
import { CAPITAL, distinct, share, SMALL, wordCount } from '../shape';
import { isDate, mentionsHoliday, namesGroup, namesHarder, namesPart, namesRemark, weekIn } from './names';
import { isSentence, listIn } from './words';

/** `terms`, `weeks` and `groups` have a name in each row. `week` and `group` have one at the top, and words under it. */
type Kind =
  'terms' | 'language' | 'weeks' | 'groups' | 'week' | 'group' | 'words' | 'clue' | 'skip' | 'unknown';

export interface Column {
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

export const positionOf = (wanted: Kind, columns: Column[]): number =>
  columns.findIndex(({ kind }) => kind === wanted);
export const listsAmong = (columns: Column[]): number[] =>
  [...columns.keys()].filter((at) => /^(week|group|words)$/.test(columns[at].kind));
export const cellsAt = (rows: Row[], at: number): string[] =>
  rows.flatMap(({ cells }) => cells[at]?.trim() || []);
export const holdsList = (cell: string): boolean => cell.includes('\n') || !!listIn(cell);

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
export function columnsOf(header: Row, body: Row[], above?: Row): Column[] {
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

/** One column of single words under a name, which the reader of any table understands. */
export function arePlain(columns: Column[], body: Row[]): boolean {
  const lists = listsAmong(columns);
  return (
    lists.length === 1 &&
    !hasTerms(columns, body) &&
    !hasLevels(columns, body) &&
    (share(cellsAt(body, lists[0]), holdsList) < 0.5 ||
      columns.some(({ name }) => headingOf(name) === 'clue'))
  );
}

/** A row that names a holiday in place of words. “Holiday” by itself among the words is one of them. */
export function holidayIn(row: Row, columns: Pick<Column, 'kind'>[]): string | undefined {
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
