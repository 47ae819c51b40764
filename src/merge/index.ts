// A three-way merge of JSON. It joins two tabs' changes, and lets Undo take back one change among later ones.
import { fingerprint } from '../core/hash';
import type { Entry } from '../lists/entry';

export type Fields = Record<string, unknown>;
type Item = Fields & { id: string };

export const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

const isItems = (value: unknown): value is Item[] =>
  Array.isArray(value) && value.every((item) => isObject(item) && 'id' in item);

const keysOf = (...objects: Fields[]): string[] => [...new Set(objects.flatMap(Object.keys))];

/** A field that is undefined equals one that is absent. */
export function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isObject(a) || !isObject(b)) return false;
  for (const key in a) if (!isEqual(a[key], b[key])) return false;
  for (const key in b) if (!(key in a) && b[key] !== undefined) return false;
  return true;
}

/** Both sides typed different things into one cell. */
const isClash = (base: Fields = {}, mine: Fields, theirs: Fields): boolean =>
  'answer' in mine &&
  (['answer', 'clue', 'category', 'also', 'note', 'image', 'audio'] satisfies (keyof Entry)[]).some(
    (cell) =>
      !isEqual(mine[cell], theirs[cell]) &&
      !isEqual(mine[cell], base[cell]) &&
      !isEqual(theirs[cell], base[cell]),
  );

/** In my order. An item that only they have follows the one that it follows in theirs. */
function mergeItems(base: Item[], mine: Item[], theirs: Item[]): Item[] {
  const [was, my, their] = [base, mine, theirs].map((items) => new Map(items.map((item) => [item.id, item])));
  const followers = new Map<string | undefined, string[]>();
  let previous: string | undefined;
  for (const { id } of theirs) {
    if (my.has(id)) previous = id;
    else if (followers.has(previous)) followers.get(previous)!.push(id);
    else followers.set(previous, [id]);
  }
  const ids = [undefined, ...my.keys()].flatMap((id) => [...(id ? [id] : []), ...(followers.get(id) ?? [])]);
  return ids.flatMap((id) => {
    const [before, own, other] = [was.get(id), my.get(id), their.get(id)];
    const merged = merge(before, own, other);
    if (!own || !other || !isClash(before, own, other)) return merged ?? [];
    const { source, read, ...cells } = other;
    const spareId = `${id}+${fingerprint(JSON.stringify(cells))}`;
    return my.has(spareId) || their.has(spareId) ? [merged!] : [merged!, { ...cells, id: spareId }];
  });
}

/**
 * Makes both sides' changes to `base`. A change beats a deletion. Where both changed one cell of a row, both rows are
 * kept. In any other clash, mine wins.
 */
export function merge<Value>(base: Value | undefined, mine: Value, theirs: Value): Value {
  if (isEqual(theirs, base) || isEqual(theirs, mine)) return mine;
  if (isEqual(mine, base)) return theirs;
  if (mine === undefined || theirs === undefined) return mine ?? theirs;
  if (isItems(mine) && isItems(theirs)) return mergeItems(isItems(base) ? base : [], mine, theirs) as Value;
  if (!isObject(mine) || !isObject(theirs) || Array.isArray(mine)) return mine;
  const was: Fields = isObject(base) ? base : {};
  const fields = keysOf(mine, theirs).map((key) => [key, merge(was[key], mine[key], theirs[key])]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined)) as Value;
}
