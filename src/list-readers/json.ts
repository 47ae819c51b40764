// Finds the words in JSON: an array, or arrays under the names of their categories, at any depth.
import { ROLES, type Draft, type Reading } from '../lists/entry';
import { draftOf, hasAnswer, isField, OPTIONS, parseList, WRAPPER } from '../lists/json';
import type { JsonNode } from '../lists/json-tree';
import { plain } from '../lists/names';
import { shortName } from './formats/questions';
import { clueWithin, readItems } from './json-rows';
import {
  areRecords,
  areSinglePairs,
  asRecords,
  asRows,
  holdsLists,
  isList,
  meaningsScore,
  sizeOf,
  titleOf,
  zipped,
} from './json-shapes';
import { LIKELY, type Judge } from './judge';
import { readPart } from './read-part';
import { CAPITAL, share } from './shape';

const SETTINGS = /^_?(meta(data)?|config|settings)$/;

const isPlainList = ({ isArray, children }: JsonNode): boolean =>
  !!isArray && children!.every((item) => item.text ?? hasAnswer(item));

function entryOf(node: JsonNode, category?: string): Draft {
  const options = node.children?.find(({ name = '' }) => /^(option|choice)s$/.test(plain(name)));
  const draft = draftOf(node, category);
  return {
    wrong: options?.children?.map(({ text = '' }) => text),
    ...draft,
    clue: draft.clue ?? clueWithin(node, draft.answer),
  };
}

export function readAnyJson(json: string, judge: Judge): Reading {
  const drafts: Draft[] = [];
  const problems: Reading['problems'] = [];

  function addItems(
    items: JsonNode[],
    category?: string,
    stated?: Draft[],
    holdsWords?: () => boolean,
  ): void {
    const names =
      items
        .find(isList)
        ?.children!.slice(0, 20)
        .map(({ name }) => name) ?? [];
    const layout = `json:${names.join('|').slice(0, 200)}`;
    const { reading } = readPart({ name: category ?? '', layout, holdsWords }, judge, (one) =>
      readItems(items, stated, one),
    );
    for (const draft of reading?.drafts ?? [])
      drafts.push({ ...draft, category: draft.category || shortName(category) });
    for (const found of reading?.problems ?? []) problems.push(found);
  }

  const addEntries = (items: JsonNode[], category?: string, holdsWords?: () => boolean): void =>
    addItems(
      items,
      category,
      items.map((item) => entryOf(item, category)),
      holdsWords,
    );

  const addPairs = (pairs: JsonNode[], category?: string): void =>
    addItems(
      pairs.map(({ line, name, text }) => ({
        line,
        isArray: true,
        children: [
          { line, text: name },
          { line, text },
        ],
      })),
      category,
      pairs.map(({ line, name, text }) => ({ line, answer: name, clue: text, category })),
    );

  /** A list beside the main one is reported. A plain one is a part, which the teacher can bring in. */
  function leaveOut(list: JsonNode): void {
    function report(): false {
      judge.report('unused-list', { line: list.line, cells: [list.name!] });
      return false;
    }
    if (isPlainList(list)) addEntries(list.children!, list.name, report);
    else report();
  }

  function readArray(items: JsonNode[], category?: string): void {
    const [first] = items.filter(isList);
    const hasField = (pattern: RegExp): boolean =>
      !!first?.children!.some(({ name = '' }) => pattern.test(plain(name)));
    const isQuiz = hasField(OPTIONS) && hasField(/^question/);
    if (areSinglePairs(items))
      addPairs(
        items.flatMap(({ children }) => children!),
        category,
      );
    else if (!first || (!isQuiz && items.some(hasAnswer))) addEntries(items, category);
    else if (!isQuiz && holdsLists(first)) items.forEach((item) => readNode(item, category));
    else addItems(items, category);
  }

  function readNode(node: JsonNode, category?: string, isRoot = false): void {
    const { children = [], isArray } = node;
    if (isArray) return readArray(children, category);
    // A dictionary has “word” and “answer” among its words.
    const isDictionary = children.length > 20 && share(children, isField) < 0.2;
    if (!isDictionary && hasAnswer(node) && children.every((child) => !child.isArray || isField(child)))
      return addEntries([node], category);
    const all = children.filter((child) => child.children);
    const lists = all.filter(({ name, isArray }) => all.length < 2 || isArray || !SETTINGS.test(name!));
    // `{ "owl": "It hoots" }`.
    if (!lists.length) return addPairs(children, category);
    if (judge.accepts('heading-words', 'headings', meaningsScore(lists), node.line))
      return addItems(asRows(lists), category);
    const entries = zipped(lists);
    if (
      entries &&
      judge.accepts('sideways', 'groups', CAPITAL.test(lists[0].name!) ? -0.5 : LIKELY, node.line)
    )
      return addItems(entries, category);
    if (areRecords(lists)) return readArray(asRecords(lists.some(hasAnswer) ? lists : children), category);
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
        : hasFields && !!largest.isArray && sizeOf(largest) > 0.9 * sizeOf(node);
    const main = isWrapped ? wrappers[0] : isMain ? largest : undefined;
    for (const child of lists) {
      if (!main)
        readNode(child, hasAnswer(child) ? category : lists.length > 1 ? child.name : (title ?? child.name));
      else if (child === main) readNode(child, title ?? category);
      else if (isList(child)) leaveOut(child);
    }
  }

  readNode(parseList(json), undefined, true);
  const columns = ROLES.filter((role) => drafts.some((draft) => draft[role]));
  return { drafts, problems: [...problems, ...judge.takeProblems()], assumed: { columns } };
}
