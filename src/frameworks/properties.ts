import { DEFER } from './defer';

export type Properties = Record<string, unknown>;

const lastGiven = new WeakMap<HTMLElement, Properties>();
const lastStores = new WeakMap<HTMLElement, unknown>();

const STORE_METHODS = ['record', 'list', 'clear', 'merge', 'reassign', 'saveProgress', 'loadProgress'];

const methodsOf = (store: unknown): string[] =>
  store instanceof Object ? STORE_METHODS.filter((name) => name in store) : [];

/**
 * A game reads and saves again when its store is replaced. An inline store that sets state would do that without end,
 * so the game gets one that calls the latest.
 */
function latestStore(game: HTMLElement, methods: string[]): object {
  const call =
    (name: string) =>
    (...given: unknown[]): unknown =>
      (lastStores.get(game) as Record<string, (...all: unknown[]) => unknown>)[name](...given);
  return Object.fromEntries(methods.map((name) => [name, call(name)]));
}

/** Sets the properties that have changed since the last call, and lets the game start. */
export function setProperties(game: HTMLElement, given: Properties): void {
  const [before, properties] = [lastGiven.get(game) ?? {}, { ...given }];
  const methods = methodsOf(given.storage);
  if (methods.length) {
    lastStores.set(game, given.storage);
    const isAlike = methods.join() === methodsOf(before.storage).join();
    properties.storage = isAlike ? before.storage : latestStore(game, methods);
  }
  lastGiven.set(game, properties);
  for (const [name, value] of Object.entries(properties))
    if (value !== before[name]) Object.assign(game, { [name]: value });
  game.removeAttribute(DEFER);
}
