// What a part of a JSON file is: an entry, a table of entries, or something that holds lists.
import { hasLetter } from '../letters/graphemes';
import { hasAnswer, WRAPPER } from '../lists/json';
import type { JsonNode } from '../lists/json-tree';
import { plain } from '../lists/names';
import { headingOf } from './headings';
import { CLOSE } from './judge';
import { distinct, isSectionName, SAMPLE_ROWS, share } from './shape';
import { WORD_CLASS } from './word-notes';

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

const isNamed = ({ name = '' }: JsonNode, roles: RegExp): boolean => roles.test(headingOf(name) ?? '');

/** It is no entry, but has lists of them: `{ "week": 1, "words": […] }`. */
export function holdsLists(node: JsonNode): boolean {
  const { isArray, children = [] } = node;
  if (isArray) return children.every((child) => child.children);
  const namesWord = children.some((child) => child.text && isNamed(child, /answer|language/));
  // A list has a title and little else beside it, and an entry its many fields.
  const isEntry = children.filter(({ text }) => text).length > Math.max(4, sizeOf(node) / 4);
  const isWords = (child: JsonNode): boolean =>
    !!child.children?.some(({ text = 'a' }) => hasLetter(text)) &&
    (WRAPPER.test(plain(child.name!))
      ? !!child.isArray || !/^(word|term|phrase)$/.test(plain(child.name!))
      : !namesWord && !!child.isArray && child.children.length > 2 && isNamed(child, /answer/));
  // Whatever its name, an array that is nearly all of an object is its list.
  const isMostOfIt = (child: JsonNode): boolean =>
    !namesWord &&
    !!child.isArray &&
    child.children!.some(isList) &&
    sizeOf(child) > Math.max(20, 0.8 * sizeOf(node));
  const isPartOfEntry = (child: JsonNode): boolean =>
    isNamed(child, /clue/) || (isNamed(child, /language/) && sizeOf(child) < 4);
  return (
    !isEntry &&
    children.some(isList) &&
    (children.some(isWords) ||
      children.some(isMostOfIt) ||
      children.every((child) => (child.children ? !isPartOfEntry(child) : TITLE.test(plain(child.name!)))))
  );
}

/** `[{ "owl": "It hoots" }, { "cat": "It purrs" }]`. */
export const areSinglePairs = (items: JsonNode[]): boolean =>
  items.length > 2 &&
  items.every(({ isArray, children }) => !isArray && children?.length === 1 && children[0].text) &&
  distinct(items.map(({ children }) => children![0].name!)) > 0.8 * items.length;

/** How likely it is that each array holds the meanings of its name, and not the words of a category. */
export function meaningsScore(arrays: JsonNode[]): number {
  const length = arrays.reduce((sum, { children }) => sum + children!.length, 0) / arrays.length;
  const holdWords = arrays.some(
    ({ isArray, children }) => !isArray || !children!.length || children!.some(hasAnswer),
  );
  if (arrays.length < 8 || holdWords || share(arrays, ({ name }) => isSectionName(name!)) > 0.5)
    return -Infinity;
  const areMany = arrays.length > 20;
  if (areMany && length < 1.7) return CLOSE;
  return length < (areMany ? 5 : 3) ? -0.5 : -Infinity;
}

/** Each array as a row, after its name unless that only counts. */
export const asRows = (arrays: JsonNode[]): JsonNode[] =>
  arrays.map((node) => {
    const { line, name, children } = node;
    if (!hasLetter(name!)) return node;
    const parts = children!.map((child) => ({
      ...child,
      name: WORD_CLASS.test(child.text ?? '') ? 'note' : 'meaning',
    }));
    return { line, children: [{ line, name: 'word', text: name }, ...parts] };
  });

/** `{ "words": […], "meanings": […] }` as one entry for each place. */
export function zipped(arrays: JsonNode[]): JsonNode[] | undefined {
  const fits = (node: JsonNode): boolean =>
    !!node.isArray &&
    node.children!.length === arrays[0].children!.length &&
    !node.children!.some(isList) &&
    isNamed(node, /answer|clue|language|note/);
  if (
    arrays.length < 2 ||
    arrays[0].children!.length < 8 ||
    !arrays.every(fits) ||
    arrays.every((node) => isNamed(node, /answer/))
  )
    return undefined;
  return arrays[0].children!.map(({ line }, at) => ({
    line,
    children: arrays.map(({ name, children }) => ({ ...children![at], name })),
  }));
}

/** Objects with the same fields, each under its word or its number: `{ "owl": { "clue": "It hoots" } }`. */
export function areRecords(nodes: JsonNode[]): boolean {
  const sample = nodes.slice(0, SAMPLE_ROWS);
  const fields = (node: JsonNode): string[] =>
    node.children!.flatMap((child) => (child.text || child.isArray ? (child.name ?? []) : []));
  const isShared = (name: string): boolean => share(sample, (node) => fields(node).includes(name)) > 0.8;
  return (
    sample.every((node) => !node.isArray && !holdsLists(node)) &&
    (sample.every((node) => fields(node).some((name) => headingOf(name) === 'clue')) ||
      (nodes.length > 2 && fields(nodes[0]).slice(0, 30).some(isShared)))
  );
}

/** The name of each is its word, unless it has one inside, or the names only count. */
export function asRecords(nodes: JsonNode[]): JsonNode[] {
  const areIds =
    nodes.some(hasAnswer) ||
    (nodes.some((node) => sizeOf(node) > 1) &&
      nodes.length > 1 &&
      distinct(nodes.map(({ name }) => name!.replace(/\d+/g, ''))) === 1);
  return areIds
    ? nodes
    : nodes.map(({ line, name, text, children = [{ line, name: 'clue', text }] }) => ({
        line,
        children: [{ line, name: 'word', text: name }, ...children],
      }));
}
