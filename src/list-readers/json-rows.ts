// JSON's entries as the rows of a table, for names and shapes that the grammar does not know.
import { ROLES, type Draft } from '../lists/entry';
import { OPTIONS } from '../lists/json';
import type { JsonNode } from '../lists/json-tree';
import { fieldNamed, plain } from '../lists/names';
import { remembering } from '../lists/remembering';
import { addRow, type Row } from '../lists/rows';
import { columnValues } from './column-values';
import { headingOf } from './headings';
import type { ReadTable } from './parts';
import { SAMPLE_ROWS, share } from './shape';
import type { Role } from './shown';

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

/** Objects give a header too. Several texts under one name share a cell. */
export function rowsOf(items: JsonNode[]): Row[] {
  const names = new Map<string, number>();
  const rows: Row[] = [];
  for (const { line, isArray, text, children = [] } of items) {
    const cells = text ? [text] : [];
    children.forEach((child, at) => {
      for (const [name, value] of fieldsOf(child, child.name ?? '')) {
        if (!isArray && !names.has(name)) names.set(name, names.size);
        const column = isArray ? at : names.get(name)!;
        cells[column] = cells[column] && value ? `${cells[column]}; ${value}` : cells[column] || value;
      }
    });
    addRow(rows, { line, cells: Array.from(cells, (cell = '') => cell) });
  }
  // A row is never blank.
  const header = [...names.keys()].map((name) => name.trim() || '?');
  return names.size ? [{ line: items[0].line, cells: header }, ...rows] : rows;
}

/** The first items as a table for the grid. Each has given one of the `drafts`, which tell what its columns hold. */
export function tableOf(items: JsonNode[], drafts: Draft[], hasHeader: boolean): ReadTable {
  const rows = rowsOf(items.slice(0, SAMPLE_ROWS));
  const columns = [...columnValues(rows.slice(Number(hasHeader)))];
  const roles = Array<Role>((columns.at(-1)?.[0] ?? 0) + 1).fill('-');
  for (const role of ROLES) {
    const texts = new Set(
      drafts.slice(0, SAMPLE_ROWS).map((draft) => [draft[role]].flat().join('; ').trim()),
    );
    const [at] =
      columns.find(([at, cells]) => roles[at] === '-' && share(cells, (cell) => texts.has(cell)) > 0.5) ?? [];
    if (at !== undefined) roles[at] = role;
  }
  return { rows, drafts, roles, header: hasHeader ? rows[0] : undefined };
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
