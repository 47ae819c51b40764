// `npm run bench` runs every benchmark, and `npm run bench -- start spin` only those named.
// With `BESIDE=<another built checkout>`, starts and presses are measured beside its games.
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { GAMES } from '../../scripts/games.js';
import { readText } from '../../scripts/project.js';
import { builder } from './builder.js';
import { classPage } from './class-page.js';
import { codes } from './codes.js';
import { buildFloor, FLOOR } from './floor/build.js';
import { idle, spin } from './frames.js';
import { openLaptop } from './laptop.js';
import { lists } from './lists.js';
import { listSize, presses } from './presses.js';
import { markbook, results } from './results.js';
import { start } from './start.js';

const BENCHMARKS = {
  start,
  classPage,
  presses,
  listSize,
  spin,
  idle,
  builder,
  results,
  markbook,
  codes,
  lists,
};

const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) {
  console.error(`There is no benchmark “${unknown}”. Name any of: ${Object.keys(BENCHMARKS).join(', ')}.`);
  process.exit(1);
}

const laptop = await openLaptop();
try {
  console.log(`${laptop.version}, Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
  laptop.serve(`${FLOOR}.js`, await buildFloor());
  for (const tag of GAMES) laptop.serve(`${tag}.js`, readText('dist/browser', `${tag}.js`));
  if (process.env.BESIDE)
    for (const tag of GAMES)
      laptop.serve(`other/${tag}.js`, readFileSync(resolve(process.env.BESIDE, 'dist/browser', `${tag}.js`)));
  for (const name of named.length ? named : Object.keys(BENCHMARKS)) {
    console.log();
    await BENCHMARKS[name](laptop);
  }
} finally {
  await laptop.close();
}
