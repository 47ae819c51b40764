import fc from 'fast-check';
import 'virtual:modules';
import { draw } from '../../src/core/chance';

const seed = Number(process.env.SEED ?? 2026);
fc.configureGlobal({ seed, numRuns: Number(process.env.RUNS ?? 100) });

// Ids are random letters. Seeded, they cannot spell by chance a name that a test says is gone.
let generator = seed;
crypto.getRandomValues = (array) => {
  for (const at of array.keys()) [array[at], generator] = draw(generator, 2 ** 32);
  return array;
};
