import { importSource } from '../../scripts/source.js';
import { atMost, medians, report } from './figures.js';

export async function codes() {
  console.log('Codes: finding and reading them in Node, and then ten times as much, median of 7');
  const { code, item, readResults, checksum } = await importSource(
    'reader',
    `export * from './tests/unit/result-codes.js';
    export * from './src/results';
    export { checksum } from './src/results/format';`,
  );
  const words = (length) => Array.from({ length }, (_, at) => item(at, { misses: at % 4, stars: at % 4 }));
  const many = (length) =>
    Array.from({ length }, (_, at) => code({ player: `Pupil ${at}`, items: words(20) }));
  const cut = (length) => many(length).map((one) => one.slice(0, -3));
  const forged = (length) => `CGR2${'x'.repeat(length)}${checksum('x'.repeat(length))}`;
  const cases = [
    ['5,000 with nothing between', 5000, (count) => many(count).join('')],
    ['2,000 cut short, joined', 2000, (count) => cut(count).join('')],
    ['2,000 cut short, one a line', 2000, (count) => cut(count).join('\n')],
    ['One of 300 kB', 300_000, forged],
    [
      'One lesson of 1,000 words',
      1000,
      (count) => code({ kind: 'learn', total: count, items: words(count) }),
    ],
    ['50,000 near misses', 50_000, (count) => 'cgra '.repeat(count)],
  ];
  for (const [name, size, make] of cases) {
    const [small, large] = await medians([make(size), make(size * 10)], 7, (text) => {
      const began = performance.now();
      readResults(text);
      return performance.now() - began;
    });
    report(
      name,
      `${small.toFixed(1)} ms, then ${large.toFixed(1)} ms, ${(large / small).toFixed(1)} times as long`,
      atMost(large / small, 12, ' times'),
    );
  }
}
