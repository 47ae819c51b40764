// Finds the words in JSON: an array, or arrays under the names of their categories, at any depth.
import { ROLES, type Draft, type Reading } from '../lists/entry';
import { draftOf, hasAnswer, isField, OPTIONS, parseList, WRAPPER } from '../lists/json';
import type { JsonNode } from '../lists/json-tree';
import { fieldNamed, plain } from '../lists/names';
import { shortName } from './formats/questions';
import { headingOf } from './headings';
import type { Judge } from './judge';
import { addRow, type Row } from '../lists/rows';
import { share } from './shape';
import { readCheckedTable } from './table';

const TITLE = /^(name|title|category|topic|label)$/;

const isList = ({ children }: JsonNode): boolean => !!children?.length;

/** Objects with other names than ours, and arrays of arrays, are read as a table is. */
function rowsOf(items: JsonNode[]): Row[] {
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

export function readAnyJson(json: string, judge: Judge): Reading {
  const drafts: Draft[] = [];
  const problems: Reading['problems'] = [];
  function addEntry(node: JsonNode, category?: string, answer?: string): void {
    const options = node.children?.find(({ name = '' }) => /^(option|choice)s$/.test(plain(name)));
    drafts.push({
      wrong: options?.children?.map(({ text = '' }) => text),
      ...draftOf(node, category, answer),
    });
  }

  function readArray(items: JsonNode[], category?: string): void {
    const [first] = items.filter(isList);
    const hasField = (pattern: RegExp): boolean =>
      !!first?.children!.some(({ name = '' }) => pattern.test(plain(name)));
    const isQuiz = hasField(OPTIONS) && hasField(/^question/);
    const holdsLists = ({ isArray, children = [] }: JsonNode): boolean =>
      !isArray &&
      children.some(isList) &&
      (children.some((child) => isList(child) && WRAPPER.test(plain(child.name!))) ||
        children.every((child) => child.isArray || TITLE.test(plain(child.name!))));
    if (!first || (!isQuiz && items.some(hasAnswer)))
      return items.forEach((item) => addEntry(item, category));
    const holdsRows = first.isArray && first.children!.every(({ children }) => children);
    if (holdsRows || (!isQuiz && holdsLists(first))) return items.forEach((item) => readNode(item, category));
    const table = readCheckedTable(rowsOf(items), { hasHeader: !first.isArray }, judge);
    for (const draft of table.drafts)
      drafts.push({ ...draft, category: draft.category || shortName(category) });
    for (const found of table.problems) problems.push(found);
  }

  function readNode(node: JsonNode, category?: string, isRoot = false): void {
    const { children = [], isArray } = node;
    if (isArray) return readArray(children, category);
    // A dictionary has “word” and “answer” among its words.
    const isDictionary = children.length > 20 && share(children, isField) < 0.2;
    if (!isDictionary && hasAnswer(node) && children.every((child) => !child.isArray || isField(child)))
      return addEntry(node, category);
    const lists = children.filter((child) => child.children);
    // `{ "owl": "It hoots" }`, or `{ "owl": { "clue": "It hoots" } }`.
    const isEntry = (child: JsonNode): boolean =>
      !child.isArray && !!child.children?.some(({ name, text }) => text && headingOf(name!) === 'clue');
    if (
      !lists.length ||
      lists.every((child) => isEntry(child) && !hasAnswer(child) && !child.children!.some(isList))
    ) {
      for (const child of children)
        addEntry(
          { ...child, children: child.children ?? [{ ...child, name: 'clue' }] },
          category,
          child.name,
        );
      return;
    }
    const title = isRoot
      ? undefined
      : children.find(({ name, text }) => text && TITLE.test(plain(name!)))?.text;
    // The only list beside a title is the list, whatever its name.
    const isOnly = lists.length === 1 && children.some(({ name, text }) => text && TITLE.test(plain(name!)));
    const wrappers = lists.filter(({ name }) => isOnly || WRAPPER.test(plain(name!)));
    // Beside "words", a list such as "tags" is no category. Beside other categories, "Phrases" is one.
    const isWrapped =
      wrappers.length === 1 &&
      ((lists.length === 1 && /^[a-z]/.test(lists[0].name!)) || children.some((child) => !child.isArray));
    for (const child of lists) {
      if (!isWrapped)
        readNode(child, hasAnswer(child) ? category : lists.length > 1 ? child.name : (title ?? child.name));
      else if (child === wrappers[0]) readNode(child, title ?? category);
      else if (isList(child)) judge.report('unused-list', child);
    }
  }

  readNode(parseList(json), undefined, true);
  const columns = ROLES.filter((role) => drafts.some((draft) => draft[role]));
  return { drafts, problems: [...problems, ...judge.takeProblems()], assumed: { columns } };
}
