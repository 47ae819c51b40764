import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { messageOfError } from '../../src/builder/failures';
import {
  checkResultsSize,
  MAX_RESULTS_BYTES,
  resultsAmongLists,
  resultsIn,
  startsWithResults,
} from '../../src/builder/markbook/read-results';
import { translator } from '../../src/builder/translate';
import { readResults } from '../../src/results';
import { checksum, MAX_CODE_LENGTH } from '../../src/results/format';
import { code, item } from './result-codes.js';

const codes = (length) => Array.from({ length }, (_, at) => code({ player: `Pupil ${at}` }));
const withCheck = (body) => `CGR2${body}${checksum(body)}`;
const ana = code({ player: 'Ana' });

describe('readResults', () => {
  it('finds 5,000 codes with nothing between them', () => {
    const all = codes(5000);
    const { results, problems } = readResults(all.join(''));
    expect([results.map((one) => one.code), problems]).toEqual([all, []]);
  });

  it.each(['', ' ', '\n'])(
    'reports each of 2,000 cut codes with %j between them, and finds the next',
    (gap) => {
      const cut = codes(2000).map((one) => one.slice(0, -3));
      const { results, problems } = readResults([...cut, ana].join(gap));
      expect([results.map((one) => one.code), problems.map((one) => [one.code, one.text])]).toEqual([
        [ana],
        cut.map((text) => ['damaged', text]),
      ]);
    },
  );

  it.each([
    ['in one piece', (text) => text],
    ['wrapped', (text) => text.replace(/.{76}/g, '$&\r\n')],
  ])('names the limit for a code of 300 kB %s, and finds the next', (_, wrap) => {
    const { results, problems } = readResults(`${wrap(withCheck('x'.repeat(300_000)))}\n${ana}`);
    expect([results, problems]).toMatchObject([
      [{ code: ana }],
      [{ code: 'too-long', message: expect.stringContaining(MAX_CODE_LENGTH.toLocaleString('en')) }],
    ]);
    expect(problems[0].text.length).toBeLessThan(100);
  });

  it('reads a code of just the limit, and not one more character', () => {
    const padded = (length) => withCheck(ana.slice(4, -5).padStart(length - 9, '1'));
    expect(readResults(padded(MAX_CODE_LENGTH)).results).toMatchObject([{ player: 'Ana' }]);
    expect(readResults(padded(MAX_CODE_LENGTH + 1)).problems).toMatchObject([{ code: 'too-long' }]);
  });

  it('finds a long lesson’s code that e-mail has wrapped over a hundred lines', () => {
    const items = Array.from({ length: 2000 }, (_, at) => item(at, { stars: at % 4 }));
    const text = code({ kind: 'learn', total: 2000, items }).replace(/.{40}/g, '$&\r\n> ');
    expect(text.split('\n').length).toBeGreaterThan(100);
    expect(readResults(text).results[0].items).toEqual(items);
  });

  it('finds a code whose digits spell a prefix, and one right after a near miss', () => {
    // The first fields take any digits, and the last digits before the check are theirs.
    const body = ana.slice(4, -5);
    const token = withCheck(`${body.slice(0, -6)}CGR1${body.slice(-2)}`);
    expect(readResults(`${token} cgr${ana}`)).toMatchObject({
      results: [{ code: token }, { code: ana }],
      problems: [],
    });
  });
});

describe('a file of results', () => {
  const refusal = async (run) => {
    try {
      await run();
    } catch (error) {
      return translator()(messageOfError(error));
    }
  };

  it('is refused by its size alone, with its own limit', async () => {
    expect(await refusal(() => checkResultsSize({ size: MAX_RESULTS_BYTES }))).toBeUndefined();
    expect(await refusal(() => checkResultsSize({ size: MAX_RESULTS_BYTES + 1 }))).toMatch(/results.*100 MB/);
  });

  it('is known by its start', async () => {
    const texts = [`Name,Code\nAna,${ana}`, 'a\tb\tc\td\te\tf\tResponse 0\n', 'cat\tpurrs\n'];
    expect(await Promise.all(texts.map((text) => startsWithResults(new Blob([text]))))).toEqual([
      true,
      true,
      false,
    ]);
  });

  it('that is too large a document is not called a list, unless it may be one', async () => {
    const document = zipSync({ 'content.xml': strToU8(`<a>${'x '.repeat(3e6)}</a>`) });
    expect(await refusal(() => resultsIn('a.odt', document))).toMatch(/document.* 5 MB.*CSV.*100 MB/);
    expect(await resultsAmongLists('a.odt', document)).toBeUndefined();
  });
});
