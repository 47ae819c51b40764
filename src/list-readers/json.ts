// Finds the words in JSON: an array, or arrays under the names of their categories, at any depth.
import { ROLES, type Draft, type Reading } from '../lists/entry';
import { draftOf, hasAnswer, isField, OPTIONS, parseList, WRAPPER } from '../lists/json';
import type { JsonNode } from '../lists/json-tree';
import { plain } from '../lists/names';
import { shortName } from './formats/questions';
import { areRecords, asRecords, holdsLists, isList, rowsOf, sizeOf, titleOf } from './json-shapes';
import type { Judge } from './judge';
import { SAMPLE_ROWS, share } from './shape';
import { readCheckedTable } from './table';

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

  function addTable(items: JsonNode[], category?: string): void {
    const table = readCheckedTable(rowsOf(items), { hasHeader: !items.find(isList)!.isArray }, judge);
    for (const draft of table.drafts)
      drafts.push({ ...draft, category: draft.category || shortName(category) });
    for (const found of table.problems) problems.push(found);
  }

  function readArray(items: JsonNode[], category?: string): void {
    const [first] = items.filter(isList);
    const hasField = (pattern: RegExp): boolean =>
      !!first?.children!.some(({ name = '' }) => pattern.test(plain(name)));
    const isQuiz = hasField(OPTIONS) && hasField(/^question/);
    // The clue may have a name that only a table's reader knows, such as a language's.
    const mayHideClue = (): boolean =>
      items.slice(0, SAMPLE_ROWS).every((item) => isList(item) && !draftOf(item).clue) &&
      first.children!.some((child) => child.text && !isField(child));
    if (!first || (!isQuiz && items.some(hasAnswer) && !mayHideClue()))
      items.forEach((item) => addEntry(item, category));
    else if (!isQuiz && holdsLists(first)) items.forEach((item) => readNode(item, category));
    else addTable(items, category);
  }

  function readNode(node: JsonNode, category?: string, isRoot = false): void {
    const { children = [], isArray } = node;
    if (isArray) return readArray(children, category);
    // A dictionary has “word” and “answer” among its words.
    const isDictionary = children.length > 20 && share(children, isField) < 0.2;
    if (!isDictionary && hasAnswer(node) && children.every((child) => !child.isArray || isField(child)))
      return addEntry(node, category);
    const lists = children.filter((child) => child.children);
    // `{ "owl": "It hoots" }`.
    if (!lists.length)
      return children.forEach(({ line, name, text }) =>
        drafts.push({ line, answer: name, clue: text, category }),
      );
    if (areRecords(lists)) return readArray(asRecords(lists), category);
    const title = isRoot ? undefined : titleOf(node);
    const wrappers = lists.filter(({ name }) => WRAPPER.test(plain(name!)));
    // Beside "words", a list such as "tags" is no category. Beside other categories, "Phrases" is one.
    const hasFields = children.some((child) => !child.isArray);
    const isWrapped =
      wrappers.length === 1 && (hasFields || (lists.length === 1 && /^[a-z]/.test(lists[0].name!)));
    // So it is with the only list beside a title, or one that is nearly all of a file with other fields.
    const largest = lists.reduce((one, other) => (sizeOf(other) > sizeOf(one) ? other : one));
    const isMain =
      lists.length === 1
        ? !!titleOf(node)
        : lists.length < children.length && sizeOf(largest) > 0.9 * sizeOf(node);
    const main = isWrapped ? wrappers[0] : isMain ? largest : undefined;
    for (const child of lists) {
      if (!main)
        readNode(child, hasAnswer(child) ? category : lists.length > 1 ? child.name : (title ?? child.name));
      else if (child === main) readNode(child, title ?? category);
      else if (isList(child)) judge.report('unused-list', child);
    }
  }

  readNode(parseList(json), undefined, true);
  const columns = ROLES.filter((role) => drafts.some((draft) => draft[role]));
  return { drafts, problems: [...problems, ...judge.takeProblems()], assumed: { columns } };
}
