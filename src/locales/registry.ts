import type { Table } from './translate';

interface Registry {
  tables: Map<string, Table>;
  listeners: Set<() => void>;
}

const REGISTRY = Symbol.for('classroom-games.locales');

/** Global, because each locale is a script of its own that may load before or after a game. */
export const locales: Registry = ((globalThis as { [REGISTRY]?: Registry })[REGISTRY] ??= {
  tables: new Map(),
  listeners: new Set(),
});

export function addLocale(lang: string, table: Table): void {
  locales.tables.set(lang, table);
  for (const listener of locales.listeners) listener();
}
