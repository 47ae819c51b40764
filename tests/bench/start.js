import { gzippedKilobytes } from '../../scripts/build/budgets.js';
import { GAMES, readText } from '../../scripts/project.js';
import { medians, report, under } from './figures.js';
import { buildFloor } from './floor/build.js';
import { pageOf } from './laptop.js';

export async function start(laptop) {
  console.log('From navigation to the first painted button, median of 11');
  const floor = await buildFloor();
  laptop.serve('empty-game.js', floor);
  const tags = ['empty-game', ...GAMES];
  const times = await medians(tags, 11, (tag) =>
    laptop.visit(pageOf(tag), (page) => page.evaluate('playable')),
  );
  report('the floor', `${times[0].toFixed(0)} ms, ${gzippedKilobytes(floor).toFixed(1)} kB`);
  for (const [at, tag] of GAMES.entries()) {
    const [time, size] = [times[at + 1], gzippedKilobytes(readText('dist/browser', `${tag}.js`))];
    const ratio = time / times[0];
    report(
      tag,
      `${time.toFixed(0)} ms, ${size.toFixed(1)} kB, ${ratio.toFixed(2)} × the floor`,
      under(ratio, 1.5, ' ×'),
    );
  }
}
