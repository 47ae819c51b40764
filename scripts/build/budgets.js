import { statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { LISTINGS, sampleActivity } from '../games.js';
import { inRoot } from '../project.js';
import { sampleTerm } from '../sample-term.js';

/** The script with all games may be as large as the largest game's, plus this much for each further game. */
const FURTHER_GAME = 12;

/** A term's class page may be this much larger than the page of its first activity. */
const WHOLE_TERM = 30;

/** In kB on a disk, since a teacher keeps and mails the file as it is. */
const MAX_BUILDER = 2000;

const gzippedKilobytes = (text) => gzipSync(text, { level: 9 }).length / 1000;

/** Prints the size of each game's script and published page, and gives a message for each that is over its ceiling. */
export async function overBudget(scripts) {
  const { buildHtml } = await import(pathToFileURL(inRoot('dist/esm/publish.js')));
  const largest = Math.max(...LISTINGS.map(({ maxSize }) => maxSize.script));
  const files = [
    ['classroom-games.js', scripts['classroom-games'], largest + FURTHER_GAME * (LISTINGS.length - 1)],
  ];
  for (const {
    definition: { tag },
    maxSize,
  } of LISTINGS)
    files.push(
      [`${tag}.js`, scripts[tag], maxSize.script],
      [`${tag}.html`, await buildHtml(sampleActivity(tag)), maxSize.page],
    );
  const term = sampleTerm();
  const oneActivity = gzippedKilobytes(await buildHtml(term.activities[0]));
  files.push(['class page', await buildHtml(term), Number((oneActivity + WHOLE_TERM).toFixed(1))]);
  return files.flatMap(([name, text, budget]) => {
    const size = gzippedKilobytes(text);
    console.log(`${name.padEnd(26)}${size.toFixed(2)} of ${budget} kB`);
    return size > budget ? `${name} is ${size.toFixed(1)} kB gzipped, over its ceiling of ${budget} kB.` : [];
  });
}

/** The same for builder.html. */
export function builderOverBudget() {
  const size = Math.ceil(statSync(inRoot('dist/site/builder.html')).size / 1000);
  console.log(`${'builder.html'.padEnd(26)}${size} of ${MAX_BUILDER} kB, not gzipped`);
  return size < MAX_BUILDER ? [] : [`builder.html is ${size} kB, and must stay under ${MAX_BUILDER} kB.`];
}
