import { gzipSync } from 'node:zlib';

/** The most that a pupil downloads, in gzipped kB. docs/performance.md says what the bytes are. */
const BUDGETS = {
  'rock-paper-scissors': 39,
  'wheel-of-fortune': 59.5,
  'fill-blanks': 59.5,
  'classroom-games': 72.5,
};

const gzippedKilobytes = (text) => gzipSync(text, { level: 9 }).length / 1000;

/** Prints each game script's size, and gives a message for each that is over its budget. */
export function overBudget(scripts) {
  return Object.entries(BUDGETS).flatMap(([name, budget]) => {
    const size = gzippedKilobytes(scripts[name]);
    console.log(`${`${name}.js`.padEnd(24)}${size.toFixed(1)} of ${budget} kB`);
    return size > budget
      ? `${name}.js is ${size.toFixed(1)} kB gzipped, over its budget of ${budget} kB.`
      : [];
  });
}
