// Reads a class list: names on lines, a mail program's recipients, or a table that a platform or an office exported.
import { dsvFormat } from 'd3-dsv';
import { foldName, tidyName } from '../../scores/rows';
import type { Register } from '../book';
import { unique } from '../../core/collections';
import type { ListedPupil } from '../people/enrolment';
import { keyOf } from '../people/names';
import { ADDRESS, addressIn, isNameRole, nameIn, roleOf, type Role } from './headings';

/** A table, and how it is read. The teacher sees it, and may change that, before anyone is added. */
export interface ClassList {
  headings?: string[];
  rows: string[][];
  roles: Role[];
  /** For the pupils whose row names none. */
  className: string;
  /** The class that they join where that is empty too. By default, a new one. */
  classId?: string;
}

const MAX_COLUMNS = 60;
const MAX_NAME = 80;
/** Titles may stand above the headings. */
const MAX_TITLE_ROWS = 12;
const STAFF =
  /^(teacher|owner|organi[sz]er|co-?organi[sz]er|manager|non-editing teacher|lehr|enseignant|profes)/i;
/** Google Classroom's export has these rows among the pupils. */
const NOT_A_PUPIL = /^(date|points|class average|average|total|points possible)$/i;

/** Splits pasted text into cells. */
export function tableIn(text: string): string[][] {
  const lines = text.split(/\r\n?|\n/).filter((line) => line.trim());
  const has = (sign: string): boolean =>
    lines.filter((line) => line.includes(sign)).length * 2 > lines.length;
  const addresses = lines.length === 1 ? lines[0].split('@').length - 1 : 0;
  // One line is a list of people, unless it is one person's row.
  if (lines.length === 1 && !has('\t') && (addresses > 1 || (!addresses && /[,;،].*[,;،]/.test(lines[0]))))
    return dsvFormat(has(';') ? ';' : ',')
      .parseRows(lines[0].replaceAll('،', ','))
      .map((people) => people.map((one) => [one]))[0];
  // “Taylor, Sam” is one name.
  const isInverted = lines.every((line) => /^[^,@\d]+(, [^,@\d]+)?$/.test(line));
  const separator = ['\t', ';', ','].find(has) ?? '\t';
  return dsvFormat(isInverted && separator === ',' ? '\t' : separator).parseRows(lines.join('\n'));
}

/** “Sam Taylor <sam@school.example>” becomes two cells. */
function withAddressesApart(rows: string[][]): string[][] {
  const rest = (cell: string): string =>
    tidyName(cell.replace(ADDRESS, '').replace(/[<>()"]|mailto:|\s[-–]\s/g, ' '));
  const mixed = rows.map((row) => row.findIndex((cell) => addressIn(cell) && /\p{L}/u.test(rest(cell))));
  const column = mixed.find((at) => at >= 0);
  if (column === undefined) return rows;
  return rows.map((row) => row.flatMap((cell, at) => (at === column ? [rest(cell), addressIn(cell)] : cell)));
}

const cellsOf = (rows: string[][], at: number): string[] => rows.map((row) => row[at] ?? '').filter(Boolean);
const isMostly = (cells: string[], test: (cell: string) => unknown): boolean =>
  cells.filter(test).length * 2 > cells.length;

function isHeadings(row: string[]): boolean {
  const known = row.map(roleOf).filter((role, at) => role && !/\d/.test(row[at]));
  // A child may be called Ben Child.
  const isOnlyHeading =
    row.filter(Boolean).length === 1 && /^((\S+ )?(names?|list)|\S+)$/i.test(row.join(''));
  return (
    !row.some(addressIn) && known.some(isNameRole) && (known.length > 1 || isOnlyHeading || row.length > 1)
  );
}

function rolesFromHeadings(headings: string[], rows: string[][]): Role[] {
  const taken = new Set<string>();
  return headings.map((heading, at) => {
    const [said, cells] = [roleOf(heading), cellsOf(rows, at)];
    const hasAddresses = isMostly(cells, addressIn);
    const role = hasAddresses ? (said === 'skip' ? said : 'address') : said === 'address' ? 'skip' : said;
    const hasNoNames = isNameRole(role) && !isMostly(cells, (cell) => /\p{L}/u.test(cell));
    // Later columns are assignments, which may be called anything, such as “Class quiz”.
    const isMarks = heading.includes(' ') && cells.every((cell) => /^[\d.,]+$/.test(cell));
    if (!role || role === 'role' || !cells.length || hasNoNames || isMarks || taken.has(role)) return 'skip';
    return (taken.add(role), role);
  });
}

function rolesFromCells(rows: string[][], width: number): Role[] {
  const roles: Role[] = [];
  const firstFree = (...wanted: Role[]): Role => wanted.find((role) => !roles.includes(role)) ?? 'skip';
  for (let at = 0; at < width; at++) {
    const cells = cellsOf(rows, at);
    const isRepeated = cells.length > 2 && unique(cells).length * 3 <= cells.length * 2;
    const isText = isMostly(cells, (cell) => /\p{L}/u.test(cell));
    // Such as 4B or CM2, and not a pupil's number.
    const isCode = isMostly(
      cells,
      (cell) => /^\D{0,8}\d{1,2}\D{0,8}$/.test(cell) && !/\p{L}{2} \d/u.test(cell),
    );
    const isSex = cells.every((cell) => /^([mfwh]|male|female|boy|girl)$/i.test(cell));
    const nameAt = roles.indexOf('name');
    if (isMostly(cells, addressIn)) roles.push(firstFree('address'));
    else if (!isText || isSex) roles.push('skip');
    else if (isCode || (isRepeated && width > 1 && (nameAt >= 0 || at < width - 1)))
      roles.push(
        unique(cells).length === 1 || isMostly(cells, (cell) => /\d/.test(cell))
          ? firstFree('class', 'group')
          : firstFree('group', 'class'),
      );
    else if (nameAt < 0) roles.push(roles.includes('last') ? 'skip' : 'name');
    else if (isMostly(cellsOf(rows, nameAt), (cell) => cell.includes(' '))) roles.push(firstFree('group'));
    else roles.push(((roles[nameAt] = 'first'), 'last'));
  }
  return roles;
}

export function readClassList(table: string[][], className = ''): ClassList {
  const all = withAddressesApart(
    table
      .map((row) => row.slice(0, MAX_COLUMNS).map((cell) => tidyName(cell.slice(0, 400))))
      .filter((row) => row.some(Boolean)),
  );
  const top = all.slice(0, MAX_TITLE_ROWS).filter(isHeadings);
  const headings = top.find((row) => row.filter(Boolean).length > 1) ?? top.find((row) => row === all[0]);
  const roleAt = headings?.findIndex((heading) => roleOf(heading) === 'role') ?? -1;
  const rows = all
    .slice(all.indexOf(headings!) + 1)
    .filter((row) => !STAFF.test(row[roleAt] ?? '') && row.join() !== headings?.join())
    .filter((row) => row.some(addressIn) || !NOT_A_PUPIL.test(row.find(Boolean)!))
    .map((row) => row.map((cell) => cell.replace(/^(\d+[.)]?|[-•*])\s+(?=\p{L}{2})/u, '')));
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const roles = headings ? rolesFromHeadings(headings, rows) : rolesFromCells(rows, width);
  return { headings, rows, roles, className };
}

/** “Taylor, Sam” is shown as “Sam Taylor”. */
const inOrder = (name: string): string => name.replace(/^([^,]+), ?([^,]+)$/, '$2 $1');

const nameFrom = (address: string): string =>
  address
    .split('@')[0]
    .replace(/[._]+/g, ' ')
    .replace(/(^| )\p{Ll}/gu, (start) => start.toUpperCase());

/** An export may have a row for each pupil and assignment, so a name with one address is one pupil. */
export function pupilsIn({ rows, roles, className }: ClassList): ListedPupil[] {
  const seen = new Set<string>();
  return rows.flatMap((row) => {
    const cell = (role: Role): string => row[roles.indexOf(role)] ?? '';
    const address = addressIn(cell('address'));
    const name = inOrder(nameIn(row, roles) || nameFrom(address)).slice(0, MAX_NAME);
    const key = `${keyOf(name)} ${address}`;
    if (!/\p{L}/u.test(name) || (address && seen.has(key))) return [];
    seen.add(key);
    return { name, address, className: cell('class') || tidyName(className), group: cell('group') };
  });
}

/** A list with mostly the names of a class that she has is that class again, whatever its file is called. */
export function withKnownClass(list: ClassList, { classes, pupils }: Register): ClassList {
  const names = new Set(pupilsIn(list).map(({ name }) => keyOf(name)));
  const known = classes.find(({ id }) => {
    const shared = pupils.filter(({ classId, name }) => classId === id && names.has(keyOf(name)));
    return shared.length * 2 > names.size;
  });
  return known ? { ...list, className: '', classId: known.id } : list;
}

/** Whether a table is surely of people, and no word list. */
export const isSurelyOfPeople = ({ headings, roles }: ClassList): boolean =>
  !!headings &&
  roles.some(isNameRole) &&
  (roles.includes('address') ||
    (roles.includes('first') && (roles.includes('last') || roles.includes('name'))));

/** The names that two pupils of one class have, with nothing to tell them apart. */
export function namesakesIn(pupils: ListedPupil[]): string[] {
  const seen = new Set<string>();
  const isSecond = ({ name, address, className }: ListedPupil): boolean =>
    !address && seen.size === seen.add(`${keyOf(name)}\n${foldName(className)}`).size;
  return unique(pupils.filter(isSecond).map(({ name }) => name));
}
