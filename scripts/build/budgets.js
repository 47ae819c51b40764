import { gzipSync } from 'node:zlib';
import { LISTINGS } from '../games.js';

/** The script with all games may be as large as the largest game's, plus this much for each further game. */
const FURTHER_GAME = 10;

const own = LISTINGS.map(({ definition, sizeBudget }) => [definition.tag, sizeBudget]);
const BUDGETS = [
  ...own,
  ['classroom-games', Math.max(...own.map(([, budget]) => budget)) + FURTHER_GAME * (own.length - 1)],
];

const gzippedKilobytes = (text) => gzipSync(text, { level: 9 }).length / 1000;

/** Prints each game script's size, and gives a message for each that is over its budget. */
export function overBudget(scripts) {
  return BUDGETS.flatMap(([name, budget]) => {
    const size = gzippedKilobytes(scripts[name]);
    console.log(`${`${name}.js`.padEnd(24)}${size.toFixed(1)} of ${budget} kB`);
    return size > budget
      ? `${name}.js is ${size.toFixed(1)} kB gzipped, over its budget of ${budget} kB.`
      : [];
  });
}
