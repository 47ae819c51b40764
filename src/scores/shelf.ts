/** Texts by key: in a browser storage where that works, and in memory where it does not. */
export class Shelf {
  /** Something that was meant to last is only in memory. */
  isFailing = false;
  private readonly memory = new Map<string, string | null>();

  /** `open` is called for each use, since merely reading `localStorage` can throw. */
  constructor(private readonly open?: () => Storage) {}

  get(key: string): string | null {
    return this.memory.has(key)
      ? this.memory.get(key)!
      : (this.attempt((storage) => storage.getItem(key)) ?? null);
  }

  set(key: string, text: string | null): void {
    const isStored = this.attempt((storage) => {
      if (text === null) storage.removeItem(key);
      else storage.setItem(key, text);
      return true;
    });
    if (isStored) this.memory.delete(key);
    else this.memory.set(key, text);
  }

  /** Like `set`, but leaves alone a stored text that this version cannot read. */
  update<Value>(
    key: string,
    read: (text: string | null) => Value | undefined,
    change: (old?: Value) => string | null,
  ): void {
    const text = change(read(this.get(key)));
    const stored = this.attempt((storage) => storage.getItem(key));
    if (!stored || read(stored)) return this.set(key, text);
    this.memory.set(key, text);
    this.isFailing = true;
  }

  keys(prefix: string): string[] {
    const keys = new Set([...this.memory.keys(), ...(this.attempt(Object.keys) ?? [])]);
    return [...keys].filter((key) => key.startsWith(prefix));
  }

  private attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return this.open && use(this.open());
    } catch {
      this.isFailing = true;
      return undefined;
    }
  }
}

export const localShelf = (): Shelf => new Shelf(() => localStorage);

/** A key of its own for each list of names, whatever characters they hold. */
export const shelfKey = (kind: string, ...names: string[]): string =>
  `classroom-games:${kind}:${names.map((name) => JSON.stringify(name)).join(':')}`;

/** The fields of a stored JSON object of the given version. */
export function readVersioned<Fields>(text: string | null | undefined, wanted: number): Fields | undefined {
  if (!text) return undefined;
  try {
    const { version, ...fields } = JSON.parse(text) as { version: unknown };
    return version === wanted ? (fields as Fields) : undefined;
  } catch {
    return undefined;
  }
}
