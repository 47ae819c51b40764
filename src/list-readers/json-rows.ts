// JSON's entries as the rows of a table, for names and shapes that the grammar does not know.
import { ROLES, type Draft, type Reading } from '../lists/entry';
import { OPTIONS } from '../lists/json';
import type { JsonNode } from '../lists/json-tree';
import { fieldNamed, plain } from '../lists/names';
import { remembering } from '../lists/remembering';
import { addRow, type Row } from '../lists/rows';
import { columnValues } from './column-values';
import { headingOf } from './headings';
import { columnsOf } from './entries';
import { MAX_SEARCHED_ROWS } from './grid';
import { isList } from './json-shapes';
import type { Judge } from './judge';
import { SAMPLE_ROWS, share } from './shape';
import { withMarks, type MarkedRow, type Role } from './shown';
import { readCheckedTable } from './table';

type Field = [name: string, text: string];

const roleOf = remembering(headingOf);

/** An inner field keeps its own name where that says what it holds, as in `"senses": [{ "definition": … }]`. An example's does not. */
const innerName = (outer: string, own?: string): string =>
  !own
    ? outer
    : roleOf(outer) !== '-' && /^(answer|clue|note|-)$/.test(roleOf(own) ?? '')
      ? own
      : `${outer} ${own}`.slice(-100);

function fieldsOf({ text, isArray, children }: JsonNode, name: string): Field[] {
  if (!children) return [[name, text ?? '']];
  const series = OPTIONS.test(plain(name)) ? 'option' : fieldNamed(name) === 'wrong' && 'wrong';
  if (series) return children.map((child, at) => [`${series} ${at + 1}`, child.text ?? '']);
  return children.flatMap((child) => fieldsOf(child, innerName(name, isArray ? undefined : child.name)));
}

interface ItemRow extends MarkedRow {
  /** Its item's place in the array. The header has none. */
  item?: number;
}

/** Objects give a header too. Several texts under one name share a cell. */
function rowsOf(items: JsonNode[], mostCells?: number): ItemRow[] {
  const names = new Map<string, number>();
  const rows: Row[] = [];
  for (const [item, { line, isArray, text, children = [] }] of items.entries()) {
    const cells = text ? [text] : [];
    children.forEach((child, at) => {
      for (const [name, value] of fieldsOf(child, child.name ?? '')) {
        if (!isArray && !names.has(name)) names.set(name, names.size);
        const column = isArray ? at : names.get(name)!;
        cells[column] = cells[column] && value ? `${cells[column]}; ${value}` : cells[column] || value;
      }
    });
    const row: ItemRow = { line, item, cells: Array.from(cells, (cell = '') => cell) };
    addRow(rows, row, mostCells);
  }
  // A row is never blank.
  const header = [...names.keys()].map((name) => name.trim() || '?');
  return names.size ? [{ line: items[0].line, cells: header }, ...rows] : rows;
}

/** What each column holds, as the entries that the rows gave tell. */
function rolesOf(header: Row | undefined, rows: Row[], drafts: Draft[]): Role[] {
  const columns = [...columnValues(rows.slice(0, SAMPLE_ROWS))];
  const roles = Array.from({ length: (columns.at(-1)?.[0] ?? 0) + 1 }, (_, at): Role =>
    /^wrong \d/.test(header?.cells[at] ?? '') ? 'wrong' : '-',
  );
  for (const role of ROLES) {
    const texts = new Set(
      drafts.slice(0, SAMPLE_ROWS).map((draft) => [draft[role]].flat().join('; ').trim()),
    );
    const found = columns.find(
      ([at, cells]) => roles[at] === '-' && share(cells, (cell) => texts.has(cell)) > 0.5,
    );
    if (found) roles[found[0]] = role;
  }
  return roles;
}

/** `stated` has an entry for each item, where their names say what they hold. Those stand until the teacher shows otherwise. */
export function readItems(items: JsonNode[], stated: Draft[] | undefined, judge: Judge): Reading {
  const hasHeader = items.some(isList) && !items.find(isList)!.isArray;
  if (!stated) return readCheckedTable(rowsOf(items), { hasHeader }, judge);
  const reading = { drafts: stated, problems: [], assumed: { columns: [] } };
  if (!judge.options.isBuilder) return reading;
  const { roles: shownRoles, marks = [], linesPerRow = 1 } = judge.shown;
  const all = rowsOf(Object.keys(judge.shown).length ? items : items.slice(0, MAX_SEARCHED_ROWS), Infinity);
  const rows: ItemRow[] = withMarks(all, marks);
  const header = hasHeader ? rows.find(({ item }) => item === undefined) : undefined;
  const roles = rolesOf(header, rows.slice(Number(!!header)), stated);
  if (shownRoles || linesPerRow !== 1 || marks.some(({ kind }) => kind === 'heading' || kind === 'clue'))
    return readCheckedTable(all, { hasHeader, columns: columnsOf(roles) }, judge);
  const leftOut = new Set(rows.flatMap(({ kind = 'word', item }) => (kind === 'word' ? [] : item)));
  judge.table = { rows, drafts: stated.filter((_, at) => !leftOut.has(at)), roles, header };
  // They stay in place, since the ids of rows on one line count those before them.
  const drafts = stated.map((draft, at) => (leftOut.has(at) ? { ...draft, isLeftOut: true } : draft));
  return { ...reading, drafts };
}

/** An entry's clue, under a name or at a depth that the grammar does not know. A field with an unknown name may be private, and is never one. */
export function clueWithin({ children = [] }: JsonNode, answer?: string): string | undefined {
  const fields = children
    .flatMap((child) =>
      /^(_|meta)/i.test(child.name ?? '') || roleOf(child.name ?? '') === '-'
        ? []
        : fieldsOf(child, child.name ?? ''),
    )
    .filter(([, text]) => text && text !== answer);
  const [name] =
    fields.find(([name]) => roleOf(name) === 'clue') ??
    fields.find(([name]) => roleOf(name) === 'language' || /^(prompt|trans)$/i.test(name)) ??
    [];
  return fields.flatMap(([other, text]) => (other === name ? text : [])).join('; ') || undefined;
}
