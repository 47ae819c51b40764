// Parses JSON with its lines. `JSON.parse` has none, reorders numbered names, and drops a name that comes twice.
import { LIMITS } from './entry';
import { ListError } from './refusal';

export interface JsonNode {
  line: number;
  /** Its name, where it is in an object. */
  name?: string;
  /** A text or a number. */
  text?: string;
  children?: JsonNode[];
  isArray?: boolean;
  isTrue?: boolean;
}

export function parseJson(json: string): JsonNode {
  const tokens = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|[[\]{},:\n]|[^\s[\]{},:]+/g;
  let [line, token] = [1, ''];

  function advance(): string {
    const passed = token;
    while ((token = tokens.exec(json)?.[0] ?? '') === '\n') line += Number(tokens.lastIndex < json.length);
    return passed;
  }

  function fail(): never {
    throw new ListError('list-bad-json', { line: String(line) });
  }

  function scalar(): unknown {
    let value: unknown;
    try {
      value = JSON.parse(token);
    } catch {
      fail();
    }
    advance();
    return value;
  }

  function node(depth: number, name?: string): JsonNode {
    const start = line;
    if (token !== '[' && token !== '{') {
      const value = scalar();
      return {
        line: start,
        name,
        text: /^(string|number)$/.test(typeof value) ? String(value) : undefined,
        isTrue: value === true,
      };
    }
    if (depth >= LIMITS.depth) throw new ListError('list-too-deep');
    const isArray = advance() === '[';
    const children: JsonNode[] = [];
    const isNext = (sign: string): boolean => token === sign && !!advance();
    while (!isNext(isArray ? ']' : '}')) {
      if (children.length && !isNext(',')) fail();
      const key = isArray ? undefined : token.startsWith('"') ? (scalar() as string) : fail();
      if (!isArray && !isNext(':')) fail();
      if (children.push(node(depth + 1, key)) > 2 * LIMITS.entries) throw new ListError('list-too-long');
    }
    return { line: start, name, children, isArray };
  }

  advance();
  const root = node(0);
  return token ? fail() : root;
}
