import { DEFER } from './defer';

export type Properties = Record<string, unknown>;

const lastGiven = new WeakMap<HTMLElement, Properties>();

/** Sets the properties that have changed since the last call, and lets the game start. */
export function setProperties(game: HTMLElement, properties: Properties): void {
  const before = lastGiven.get(game) ?? {};
  lastGiven.set(game, properties);
  for (const [name, value] of Object.entries(properties))
    if (value !== before[name]) Object.assign(game, { [name]: value });
  game.removeAttribute(DEFER);
}
