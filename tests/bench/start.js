import { buildHtml } from '../../dist/esm/publish.js';
import { GAMES, sampleActivity } from '../../scripts/games.js';
import { medians, report, under } from './figures.js';
import { FLOOR } from './floor/build.js';
import { pageOf, watched } from './laptop.js';

export async function start(laptop) {
  console.log('From navigation to the first painted button, median of 11');
  const cases = [FLOOR, ...GAMES].map((tag) => ({ name: `${tag}.js`, html: pageOf(tag) }));
  for (const tag of GAMES) {
    const [name, html] = [`${tag}.html`, await buildHtml(sampleActivity(tag))];
    laptop.serve(name, html);
    cases.push({ name, html: watched(html, tag), goal: 1.4 });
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
