import { GAMES } from '../../scripts/games.js';
import { medians, report, under } from './figures.js';
import { FLOOR } from './floor/build.js';
import { pageOf } from './laptop.js';

export async function start(laptop) {
  console.log('From navigation to the first painted button, median of 11');
  const tags = [FLOOR, ...GAMES];
  const times = await medians(tags, 11, (tag) =>
    laptop.visit(pageOf(tag), (page) => page.evaluate('playable')),
  );
  for (const [at, tag] of tags.entries()) {
    const ratio = times[at] / times[0];
    const figure = `${times[at].toFixed(0)} ms, ${laptop.kilobytes(`${tag}.js`).toFixed(1)} kB, ${ratio.toFixed(2)} × the floor`;
    report(tag, figure, at && under(ratio, 1.5, ' ×'));
  }
}
