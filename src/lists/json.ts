// The JSON forms of the grammar: an array, arrays under the names of their categories, or words with their clues.
import { LIMITS, type Draft, type Reading } from './entry';
import { parseJson, type JsonNode } from './json-tree';
import { CLUE_NAME, fieldNamed, plain } from './names';
import { ListError } from './refusal';
import { remembering } from './remembering';

/** Names that only say that the list is here. */
export const WRAPPER =
  /^(word|phrase|term|item|entrie|card|list|data|result|question|categorie|vocab\w*|word ?list|flashcard)s?$/;
export const OPTIONS = /^(option|choice|answer)s$/;
const REPLY_FIELD = /^(error\w*|message|msg|detail|status\w*|code|success|ok)$/i;

const roleOf = remembering(fieldNamed);
const isClueName = remembering((name) => !roleOf(name) && CLUE_NAME.test(plain(name)));

export const isField = ({ name = '' }: JsonNode): boolean => !!roleOf(name);

export const hasAnswer = ({ children = [] }: JsonNode): boolean =>
  children.some(({ name = '', text }) => text !== undefined && roleOf(name) === 'answer');

/** Whether a text is meant as JSON, as `[owl, cat` is. `[noun] a tree` is not. */
export const looksLikeJson = (text: string): boolean =>
  /^(\/\/.*\n|\/\*.*\n)?\s*(\[\s*(["'“{[\]]|$|(null|\d+)\s*[,\]]\s*[^\sa-z])|\{\s*(["'“}]|\w+\s*:)|[[{][ \n]*[\p{L}\d][^\]}\n]*(\n|$|[\]}][\s,;]*$))/u.test(
    text,
  );

/** Parses a list, and refuses what a server sends in place of one, such as `{"error": "Not found"}`. */
export function parseList(json: string): JsonNode {
  const root = parseJson(json);
  const { children = [] } = root;
  const fields = children.filter(({ name = '' }) => REPLY_FIELD.test(name));
  const others = children.filter(({ name = '' }) => !REPLY_FIELD.test(name));
  // "error" and "message" may be words with their clues, and "Errors" a category.
  const isReply =
    fields.some(({ name, isArray }) => !isArray || name === 'errors') &&
    !hasAnswer(root) &&
    !others.some((child) => child.children?.length && WRAPPER.test(plain(child.name!))) &&
    (others.every(({ name, text, children }) => (!text && !children?.length) || /url|_?id$/i.test(name!)) ||
      fields.some(({ text, children }) => /^[45]\d\d$|^error$/.test(text ?? (children ? '' : 'error'))));
  if (isReply) throw new ListError('list-server-error');
  return root;
}

export function draftOf({ line, text, children = [] }: JsonNode, category?: string, answer = text): Draft {
  const draft: Draft = { line, answer };
  for (const { name = '', text, children: parts } of children) {
    const role = roleOf(name);
    if ((role === 'also' || role === 'wrong') && parts) draft[role] ??= parts.map((part) => part.text ?? '');
    else if (role) draft[role] ??= text ?? parts?.[0]?.text;
  }
  draft.clue ??= children.find(({ name = '' }) => isClueName(name))?.text;
  draft.category ||= category?.slice(0, LIMITS.clue);
  return draft;
}

/** An array of texts and entries. An entry with options is a quiz's question. */
function isPlainArray({ isArray, children: items = [] }: JsonNode): boolean {
  const first = items.find(({ children }) => children?.length)?.children;
  return (
    !!isArray &&
    (!first || (items.some(hasAnswer) && !first.some(({ name = '' }) => OPTIONS.test(plain(name)))))
  );
}

function draftsIn(root: JsonNode): Draft[] | undefined {
  const { children = [] } = root;
  const lists = root.isArray ? [root] : children.filter((child) => child.children);
  if (hasAnswer(root)) return lists.length ? undefined : [draftOf(root)];
  if (!lists.length) return children.map(({ line, name, text }) => ({ line, answer: name, clue: text }));
  const wrapper = lists.find(({ name = '' }) => WRAPPER.test(plain(name)));
  const hasOtherFields = lists.length < children.length;
  if (!lists.every(isPlainArray) || (wrapper && hasOtherFields && lists.length > 1)) return undefined;
  // Beside other categories, "Phrases" is one.
  const isWrapped = wrapper && lists.length === 1 && (hasOtherFields || /^[a-z]/.test(wrapper.name!));
  return lists.flatMap(({ name, children }) =>
    children!.map((item) => draftOf(item, isWrapped ? undefined : name)),
  );
}

export function readJson(json: string): Reading | undefined {
  const drafts = draftsIn(parseList(json));
  return drafts && { drafts, problems: [], assumed: { columns: [] } };
}
