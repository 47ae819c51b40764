const MAX_REMEMBERED = 1000;

/** Memoises a look-up by name, since each of 50,000 entries has the same few names. */
export function remembering<Value>(find: (name: string) => Value): (name: string) => Value {
  const known = new Map<string, Value>();
  return (name) => {
    if (known.size > MAX_REMEMBERED) known.clear();
    if (!known.has(name)) known.set(name, find(name));
    return known.get(name)!;
  };
}
