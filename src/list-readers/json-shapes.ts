// What a part of a JSON file is: an entry, a table of entries, or something that holds lists.
import { hasLetter } from '../letters/graphemes';
import { hasAnswer, OPTIONS, WRAPPER } from '../lists/json';
import type { JsonNode } from '../lists/json-tree';
import { fieldNamed, plain } from '../lists/names';
import { addRow, type Row } from '../lists/rows';
import { headingOf } from './headings';
import { SAMPLE_ROWS, share } from './shape';

const TITLE = /^(name|title|category|topic|label)$/;

export const isList = ({ children }: JsonNode): boolean => !!children?.length;

export const titleOf = ({ children = [] }: JsonNode): string | undefined =>
  children.find(({ name = '', text }) => text && TITLE.test(plain(name)))?.text;

const sizes = new WeakMap<JsonNode, number>();

/** How many values it holds, at any depth. */
export function sizeOf(node: JsonNode): number {
  if (!node.children) return 1;
  if (!sizes.has(node))
    sizes.set(
      node,
      node.children.reduce((sum, child) => sum + sizeOf(child), 0),
    );
  return sizes.get(node)!;
}

/** It is no entry, but has lists of them: `{ "week": 1, "words": […] }`. */
export function holdsLists({ isArray, children = [] }: JsonNode): boolean {
  if (isArray) return children.every((child) => child.children);
  const namesWord = children.some(({ name, text }) => text && /answer|language/.test(headingOf(name!) ?? ''));
  const isWords = (child: JsonNode): boolean =>
    !!child.children?.some(({ text = 'a' }) => hasLetter(text)) &&
    (WRAPPER.test(plain(child.name!)) ||
      (!namesWord && !!child.isArray && child.children!.length > 2 && headingOf(child.name!) === 'answer'));
  return (
    children.some(isList) &&
    (children.some(isWords) ||
      children.every((child) =>
        child.children ? headingOf(child.name!) !== 'clue' : TITLE.test(plain(child.name!)),
      ))
  );
}

/** Objects with the same fields, each under its word or its number: `{ "owl": { "clue": "It hoots" } }`. */
export function areRecords(nodes: JsonNode[]): boolean {
  const sample = nodes.slice(0, SAMPLE_ROWS);
  const fields = (node: JsonNode): string[] =>
    node.children!.flatMap((child) => (child.text || child.isArray ? (child.name ?? []) : []));
  const isShared = (name: string): boolean =>
    (nodes.length > 2 || headingOf(name) === 'clue') &&
    share(sample, (node) => fields(node).includes(name)) > 0.8;
  return (
    sample.every((node) => !node.isArray && !holdsLists(node)) && fields(nodes[0]).slice(0, 30).some(isShared)
  );
}

/** The name of each is its word, unless it has one inside, or the names only count. */
export function asRecords(nodes: JsonNode[]): JsonNode[] {
  const areIds = nodes.some(hasAnswer) || share(nodes, ({ name }) => /\d/.test(name!)) > 0.8;
  return areIds
    ? nodes
    : nodes.map(({ line, name, children }) => ({
        line,
        children: [{ line, name: 'word', text: name }, ...children!],
      }));
}

/** Objects with other names than ours, and arrays of arrays, are read as a table is. */
export function rowsOf(items: JsonNode[]): Row[] {
  const names = new Map<string, number>();
  const rows: Row[] = [];
  for (const { line, isArray, text, children = [] } of items) {
    const cells = text ? [text] : [];
    const put = (name: string, value = ''): void => {
      if (!names.has(name)) names.set(name, names.size);
      cells[names.get(name)!] = value;
    };
    children.forEach(({ name, text, children: parts = [] }, at) => {
      if (isArray) cells[at] = text ?? '';
      else if (OPTIONS.test(plain(name!)))
        parts.forEach((part, option) => put(`option ${option + 1}`, part.text));
      else if (parts.length && fieldNamed(name!) === 'wrong')
        parts.forEach((part, option) => put(`wrong ${option + 1}`, part.text));
      else put(name!, text ?? parts.flatMap((part) => part.text ?? []).join('; '));
    });
    addRow(rows, { line, cells: Array.from(cells, (cell = '') => cell) });
  }
  // A row is never blank.
  const header = [...names.keys()].map((name) => name.trim() || '?');
  return names.size ? [{ line: items[0].line, cells: header }, ...rows] : rows;
}
