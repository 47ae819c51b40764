/** A `Storage` that never throws. What the browser refuses to store is kept in memory. */
export class SafeStorage {
  private readonly memory = new Map<string, string | null>();
  /** The keys whose stored text this version cannot read, and must not overwrite. */
  private readonly protectedKeys = new Set<string>();
  private isBlocked = false;

  /** `open` is called for each use, since merely reading `localStorage` can throw. Without it, all is in memory. */
  constructor(private readonly open?: () => Storage) {}

  /** Something that was meant to last is only in memory. */
  get isFailing(): boolean {
    return this.isBlocked || (!!this.open && this.memory.size > 0);
  }

  get(key: string): string | null {
    return this.memory.has(key) ? this.memory.get(key)! : this.stored(key);
  }

  /** `null` removes the item. Items that were refused earlier are tried again. */
  set(key: string, text: string | null): void {
    this.protectedKeys.delete(key);
    this.memory.set(key, text);
    for (const [name, value] of this.memory) {
      if (this.protectedKeys.has(name)) continue;
      this.attempt((storage) => {
        if (value === null) storage.removeItem(name);
        else storage.setItem(name, value);
        this.memory.delete(name);
      });
    }
  }

  /** Like `set`, but a stored text that `read` does not understand is left as it is. */
  update<Value>(
    key: string,
    read: (text: string | null) => Value | undefined,
    change: (old?: Value) => string | null,
  ): void {
    const text = change(read(this.get(key)));
    const stored = this.stored(key);
    if (!stored || read(stored)) return this.set(key, text);
    this.protectedKeys.add(key);
    this.memory.set(key, text);
  }

  keys(prefix: string): string[] {
    const keys = new Set([...this.memory.keys(), ...(this.attempt(Object.keys) ?? [])]);
    return [...keys].filter((key) => key.startsWith(prefix));
  }

  private stored(key: string): string | null {
    return this.attempt((storage) => storage.getItem(key)) ?? null;
  }

  private attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      const result = this.open && use(this.open());
      this.isBlocked = false;
      return result;
    } catch {
      this.isBlocked = true;
      return undefined;
    }
  }
}

export const safeLocalStorage = (): SafeStorage => new SafeStorage(() => localStorage);

/** An item's key. The names are quoted, so that no two lists of names share one. */
export const storageItemKey = (kind: string, ...names: string[]): string =>
  `classroom-games:${kind}:${names.map((name) => JSON.stringify(name)).join(':')}`;

/** Parses a stored JSON object. Returns undefined where it is damaged, or has none of these versions. */
export function readVersioned<Fields>(
  text: string | null | undefined,
  ...versions: number[]
): Fields | undefined {
  if (!text) return undefined;
  try {
    const { version, ...fields } = JSON.parse(text) as { version: number };
    return versions.includes(version) ? (fields as Fields) : undefined;
  } catch {
    return undefined;
  }
}
