/** The value under a key, which `make` gives the first time. */
export function cached<Key, Value>(
  map: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  make: () => Value,
): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make()));
  return value;
}

/** An item goes under each of its keys. */
export function indexBy<Item, Key>(items: Iterable<Item>, keysOf: (item: Item) => Key[]): Map<Key, Item[]> {
  const index = new Map<Key, Item[]>();
  for (const item of items) for (const key of new Set(keysOf(item))) cached(index, key, () => []).push(item);
  return index;
}

export const unique = <Item>(items: Item[]): Item[] => [...new Set(items)];

export const mean = (values: number[]): number | undefined =>
  values.length ? values.reduce((sum, value) => sum + value, 0) / values.length : undefined;

/** Works its value out again only when an argument is another than last time. */
export function memoized<Args extends unknown[], Value>(
  work: (...args: Args) => Value,
): (...args: Args) => Value {
  let last: [Args, Value] | undefined;
  return (...args) => {
    if (!last || args.some((arg, at) => arg !== last![0][at])) last = [args, work(...args)];
    return last[1];
  };
}
