import { draw, shuffled } from '../core/chance';

/** An order of a list's entries, and where in it the current game starts. */
export interface Deck {
  /** The shuffle's seed, or null for the list's own order. */
  shuffle: number | null;
  start: number;
}

export function newDeck(generator: number, inOrder: boolean): { deck: Deck; generator: number } {
  const [shuffle, next] = draw(generator, 2 ** 32);
  return { deck: { shuffle: inOrder ? null : shuffle, start: 0 }, generator: next };
}

/** The first `count` entries of a game. A game that reaches the end of the deck goes on from its top. */
export function dealt({ shuffle, start }: Deck, pool: number[], count: number): number[] {
  const order = shuffle === null ? undefined : shuffled(shuffle, pool.length, start + count);
  return Array.from({ length: count }, (_, round) => {
    const position = (start + round) % pool.length;
    return pool[order?.[position] ?? position];
  });
}

/** The first entry of the deck that has not been played. */
export function nextEntry(deck: Deck, pool: number[], played: { entry: number }[]): number {
  const taken = new Set(played.map(({ entry }) => entry));
  return dealt(deck, pool, played.length + 1).find((entry) => !taken.has(entry))!;
}
