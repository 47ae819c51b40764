import { LIMITS, type Draft, type Reading, type Role } from './entry';
import { furtherRoleNamed, roleNamed } from './headers';
import { ListError } from './refusal';

const ROLES: Role[] = ['answer', 'clue', 'category', 'image', 'also', 'note', 'audio'];

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;
const textOf = (value: unknown): string | undefined =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;

/** The line on which each item of a list's arrays starts, in the file's order, by category. */
function itemLines(json: string): Map<string, number[]> {
  const itemDepth = json.trimStart()[0] === '[' ? 1 : 2;
  const lines = new Map<string, number[]>(itemDepth === 1 ? [['', []]] : []);
  let [line, depth, previous, category] = [1, 0, '', ''];
  for (const [token] of json.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{},:\n]|[^\s[\]{},:]+/g)) {
    if (token === '\n') {
      line++;
      continue;
    }
    if (token === ':' && depth === 1) {
      category = JSON.parse(previous) as string;
      // A name that comes twice keeps only its second array in JSON, which would lose words in silence.
      if (lines.get(category)?.length) throw new ListError('list-bad-json');
      lines.set(category, []);
    }
    if (depth === itemDepth && '[,'.includes(previous) && token !== ']') lines.get(category)!.push(line);
    depth += Number('[{'.includes(token)) - Number(']}'.includes(token));
    previous = token;
  }
  return lines;
}

/** Reads an array of texts or objects, or an object from category to such an array. */
export function readData(data: unknown, lines?: Map<string, number[]>): Reading {
  if (!isObject(data)) throw new ListError('list-bad-json');
  // An object lists names such as "2" and "1" by number, so the file's order comes from its lines.
  const names = [...(lines?.keys() ?? Object.keys(data))];
  const groups = Array.isArray(data)
    ? [['', data] as const]
    : names.map((name) => [name, data[name]] as const);
  const roles = new Map<string, Role | undefined>();
  const drafts: Draft[] = [];
  for (const [category, items] of groups) {
    if (!Array.isArray(items)) throw new ListError('list-bad-json');
    if (drafts.length + items.length > LIMITS.entries * 2) throw new ListError('list-too-long');
    (items as unknown[]).forEach((item, at) => {
      const draft: Draft = { line: lines?.get(category)?.[at] ?? drafts.length + 1, answer: textOf(item) };
      for (const [name, value] of isObject(item) ? Object.entries(item) : []) {
        if (!roles.has(name)) roles.set(name, roleNamed(name) ?? furtherRoleNamed(name));
        const role = roles.get(name);
        if (role === 'also' && Array.isArray(value)) draft.also ??= value.map((other) => textOf(other) ?? '');
        else if (role) draft[role] ??= textOf(value);
      }
      draft.category ||= category;
      drafts.push(draft);
    });
  }
  return {
    drafts,
    problems: [],
    assumed: { columns: ROLES.filter((role) => drafts.some((draft) => draft[role])) },
  };
}

/** Whether a text is meant as JSON. `[noun] a tree` is not. */
export const looksLikeJson = (text: string): boolean =>
  /^\s*(\[\s*(["'“{[\]]|$|(null|\d+)\s*[,\]]\s*[^\sa-z])|\{\s*(["'“}]|\w+\s*:))/.test(text);

export function readJson(text: string): Reading {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw new ListError('list-bad-json');
  }
  return readData(data, itemLines(text));
}
