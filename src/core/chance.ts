import { hash32 } from './hash';

// Saved games hold a generator's state and replay its shuffle, so nothing here may change its results.

export const randomSeed = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

export const generatorFor = (seed: string | undefined): number => hash32(seed ?? randomSeed());

/** A whole number below `bound`, and the generator's next state: a Weyl sequence through Murmur3's mixer. */
export function draw(generator: number, bound: number): [value: number, generator: number] {
  const next = (generator + 0x9e3779b9) >>> 0;
  let bits = Math.imul(next ^ (next >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return [Math.floor((((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * bound), next];
}

/** The first `count` of the numbers below `size`, shuffled. It costs `count` steps, whatever the size. */
export function shuffled(seed: number, size: number, count: number): number[] {
  const moved = new Map<number, number>();
  const order: number[] = [];
  for (let at = 0, generator = seed, offset; at < Math.min(count, size); at++) {
    [offset, generator] = draw(generator, size - at);
    order.push(moved.get(at + offset) ?? at + offset);
    moved.set(at + offset, moved.get(at) ?? at);
  }
  return order;
}
