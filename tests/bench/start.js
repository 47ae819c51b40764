import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildHtml } from '../../dist/esm/publish.js';
import { GAMES, sampleActivity } from '../../scripts/games.js';
import { medians, report, under } from './figures.js';
import { FLOOR } from './floor/build.js';
import { pageOf, watched } from './laptop.js';

/** The most that a published page may take, times the floor. */
const CEILINGS = { 'wheel-of-fortune': 1.5, 'fill-blanks': 1.5, 'rock-paper-scissors': 1.4 };

export async function start(laptop) {
  console.log('From navigation to the first painted button, median of 11');
  const cases = [FLOOR, ...GAMES].map((tag) => ({ name: `${tag}.js`, html: pageOf(tag) }));
  const other =
    process.env.BESIDE && (await import(pathToFileURL(resolve(process.env.BESIDE, 'dist/esm/publish.js'))));
  for (const tag of GAMES) {
    for (const build of other ? [buildHtml, other.buildHtml] : [buildHtml]) {
      const [name, html] = [
        `${build === buildHtml ? '' : 'other/'}${tag}.html`,
        await build(sampleActivity(tag)),
      ];
      laptop.serve(name, html);
      cases.push({ name, html: watched(html, tag), goal: build === buildHtml && CEILINGS[tag] });
    }
  }
  const times = await medians(cases, 11, ({ html }) =>
    laptop.visit(html, (page) => page.evaluate('playable')),
  );
  for (const [at, { name, goal }] of cases.entries()) {
    const ratio = times[at] / times[0];
    const figure = `${times[at].toFixed(0)} ms, ${laptop.kilobytes(name).toFixed(1)} kB, ${ratio.toFixed(2)} × the floor`;
    report(name, figure, goal && under(ratio, goal, ' ×'));
  }
}
