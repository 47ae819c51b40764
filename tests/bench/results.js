import { readText } from '../../scripts/project.js';
import { importSource } from '../../scripts/source.js';
import { listOf, medians, report, under } from './figures.js';

const WORDS = 50;

/** Pastes a text into the builder, and gives the time until the page has painted `expected`. */
async function bringIn(text, expected) {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text);
  const began = performance.now();
  document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  do await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  while (!document.querySelector('.totals')?.textContent.includes(expected));
  return performance.now() - began;
}

export async function results(laptop) {
  console.log(
    `Results: pasting the codes of ${WORDS}-word games until their table shows, at full speed, median of 5`,
  );
  const { codeOf } = await importSource('codes', `export * from './tests/unit/result-codes.js';`);
  const list = listOf(WORDS);
  const rows = list.split('\n').map((line) => ({ answer: line.split('\t')[0] }));
  const wordsOf = (pupil) =>
    rows.map(({ answer }, at) => (pupil * 7 + at * at) % 5 > 0 || `${answer}${pupil % 7}`);
  const draft = { version: 1, game: 'fill-blanks', storageKey: 'fill-blanks:bench', rows };
  const [small, large] = await medians([1000, 10_000], 5, (pupils) => {
    const codes = Array.from({ length: pupils }, (_, at) => codeOf(draft, `Pupil ${at}`, ...wordsOf(at)));
    const stored = `<script>localStorage['classroom-games:draft:"builder"'] = ${JSON.stringify(JSON.stringify(draft))}</script>`;
    return laptop.visit(
      readText('dist/site/builder.html').replace('<body>', `<body>${stored}`),
      async (page) => {
        await page.waitForSelector('.words tbody tr');
        await page.emulateCPUThrottling(null);
        return page.evaluate(bringIn, codes.join('\n'), `${pupils.toLocaleString('en')} pupils`);
      },
    );
  });
  report('1,000 pupils', `${small.toFixed(0)} ms`, under(small, 2000, ' ms'));
  report(
    '10,000 pupils',
    `${large.toFixed(0)} ms, ${(large / small).toFixed(1)} times as long`,
    under(large / small, 11, ' times'),
  );
}
