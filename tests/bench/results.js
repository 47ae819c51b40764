import { readText } from '../../scripts/project.js';
import { importSource } from '../../scripts/source.js';
import { keyTimes } from './builder.js';
import { atMost, listOf, median, medians, report, under } from './figures.js';

const WORDS = 50;

/** Pastes a text into the builder, and gives the time until the page has painted `expected`. */
async function bringIn(text, expected) {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text);
  const began = performance.now();
  document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  do await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  while (!document.querySelector('.outcome')?.textContent.includes(expected));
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
        return page.evaluate(bringIn, codes.join('\n'), `${pupils.toLocaleString('en')} results`);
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

/** Drops a file on the builder, and gives the time until the page has painted `selector`. */
async function dropFile(name, text, selector) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  const input = Object.assign(document.querySelector('input[multiple]'), { files: dataTransfer.files });
  const began = performance.now();
  input.dispatchEvent(new Event('change'));
  do await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  while (!document.querySelector(selector));
  return performance.now() - began;
}

async function openTable() {
  const began = performance.now();
  [...document.querySelectorAll('.tab')].find(({ textContent }) => textContent === 'Markbook').click();
  do await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  while (!document.querySelector('.grid tbody td'));
  return performance.now() - began;
}

export async function markbook(laptop) {
  console.log(
    'The markbook: one class, 100 activities of 30 words, at full speed. Its table is opened after a reload, median of 5',
  );
  const { activityOf, backupOf, formOf, playedCode } = await importSource(
    'term',
    `export * from './tests/unit/term.js';`,
  );
  const words = listOf(3000).match(/^[^\t]+/gm);
  const activities = Array.from({ length: 100 }, (_, at) =>
    activityOf(at, `Week ${at}`, words.slice(at * 30, at * 30 + 30)),
  );

  const measure = (count) =>
    laptop.visit(readText('dist/site/builder.html'), async (page) => {
      const names = Array.from({ length: count }, (_, at) => `Pupil ${at}`);
      const rows = activities.flatMap((one, week) =>
        names.map((name, at) => [name, playedCode(one, week, name, at, 0.8)]),
      );
      const pupils = names.map((name, at) => ({ id: `pupil${at}`, name, classId: 'class' }));
      const register = { version: 5, id: 'pupils/register', classes: [{ id: 'class', name: '4B' }], pupils };
      await page.emulateCPUThrottling(null);
      await page.emulateNetworkConditions(null);
      await page.waitForSelector('#paste');
      await page.evaluate(dropFile, 'backup.json', backupOf([...activities, register]), '.activity');
      const intake = count && (await page.evaluate(dropFile, 'form.csv', formOf(rows), '.grid tbody td'));
      await page.waitForSelector('.status button');
      const [starts, openings] = [[], []];
      for (let run = 0; run < 5; run++) {
        await page.reload();
        await page.waitForSelector('#clue-0');
        starts.push(await page.evaluate(() => performance.now()));
        if (count) openings.push(await page.evaluate(openTable));
      }
      await page.evaluate(() => document.querySelectorAll('.tab')[1].click());
      await page.waitForSelector('#clue-0');
      await page.emulateCPUThrottling(4);
      const keys = count === 20 ? [] : await keyTimes(page);
      return { intake, start: median(starts), opening: median(openings), key: median(keys) };
    });
  const [none, small, large] = [await measure(0), await measure(20), await measure(200)];
  const tenfold = (name, field) => {
    const ratio = large[field] / small[field];
    report(
      name,
      `${small[field].toFixed(0)} ms, then ${large[field].toFixed(0)} ms, ${ratio.toFixed(1)} times as long`,
      atMost(ratio, 12, ' times'),
    );
  };
  report('Opening, 200 pupils', `${large.opening.toFixed(0)} ms`, under(large.opening, 1000, ' ms'));
  tenfold('Opening, 20 and 200 pupils', 'opening');
  tenfold('Reading their form’s download', 'intake');
  report(
    'The builder’s start',
    `${none.start.toFixed(0)} ms with no results, ${large.start.toFixed(0)} ms with 20,000`,
  );
  // Keys are timed in steps of 8 ms.
  report(
    'A key in the editor, slowed 4×',
    `${none.key} ms with no results, ${large.key} ms with 20,000`,
    atMost(large.key, none.key + 8, ' ms'),
  );
}
