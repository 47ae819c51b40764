import { expect, it } from 'vitest';
import { translator } from '../../src/builder/translate';
import { newBrowser } from './builder-tab.js';
import { codeOf } from './result-codes.js';

const MEGABYTE = new Blob(['-'.repeat(2 ** 20)]);

async function dropped(name, megabytes, { isResults, hasCode = true }) {
  const tab = await newBrowser().open();
  await tab.paste('cat - purrs\ndog - barks');
  const start = hasCode ? codeOf(tab.activity, 'Ana', true, false) : 'owl - hoots';
  const file = new File([`${start}\n`, ...Array(megabytes).fill(MEGABYTE)], name);
  await tab.send('DROP', { files: [file], isResults });
  const { status, book } = tab.context;
  return {
    said: status.messages.map((message) => translator()(message)).join(' '),
    count: book.activities[tab.activity.id]?.results.length ?? 0,
  };
}

it.each([
  ['responses.csv', true],
  ['responses.csv', false],
  ['responses.zip', true],
])('%s of 102 MB is refused with the limit of results (brought as results: %s)', async (name, isResults) => {
  expect((await dropped(name, 102, { isResults })).said).toMatch(/file of results.*100 MB/);
});

it('results that are too large for a list are read wherever they are dropped', async () => {
  expect((await dropped('responses.csv', 16, { isResults: false })).count).toBe(1);
});

it('a list keeps its own limit', async () => {
  expect((await dropped('words.txt', 102, { isResults: false, hasCode: false })).said).toMatch(/list.* 5 MB/);
});
