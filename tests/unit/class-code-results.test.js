import { describe, expect, it } from 'vitest';
import { readResults } from '../../src/results/find';
import { classCode, progressCode, wrapped } from './class-codes.js';
import { code } from './result-codes.js';

const PARTS = [1, 2, 3].map((activity) => code({ activity }));
const WHOLE = classCode('Sam', ...PARTS);

function read(text) {
  const { results, problems } = readResults(text);
  return [results.map((result) => result.code), problems.map((problem) => problem.code)];
}

describe('readResults, of a class page’s code', () => {
  it('gives each part once, and nothing for the progress', () => {
    expect(read(`Here it is: ${WHOLE}. Again: ${WHOLE}${classCode('Sam', PARTS[1])}`)).toEqual([PARTS, []]);
  });

  it.each(['\n', '\r\n> > ', '=\r\n', ' ', '<wbr>', '\u200b'])(
    'reads it whole wherever %j breaks it',
    (sign) => {
      for (let width = 20; width < 100; width++)
        for (const lead of ['', 'x'.repeat(width - 3), 'x'.repeat(width - 8)])
          expect(read(wrapped(`${lead}:${WHOLE}`, width, sign))).toEqual([PARTS, []]);
    },
  );

  it('reads it with a word processor’s dashes and hyphenation', () => {
    expect(read(WHOLE.replaceAll('-', '\u2011'))).toEqual([PARTS, []]);
    for (let width = 20; width < 100; width++)
      expect([width, ...read(wrapped(WHOLE, width, '-\n'))]).toEqual([width, PARTS, []]);
  });

  it('takes nothing in the progress for a damaged result', () => {
    const text = `${progressCode('Sam')}\ncgr2abcdefghijk\nxCGR2abcdefghijk-${PARTS[0]}-END`;
    expect(read(text)).toEqual([[PARTS[0]], []]);
  });

  it('says where it has only progress', () => {
    const { results, problems } = readResults(`Hello\n${wrapped(classCode('Sam'), 30, '\n')}`);
    expect([results, problems]).toMatchObject([
      [],
      [{ code: 'no-results', line: 2, text: progressCode('Sam') }],
    ]);
  });

  it('says once that it is cut short, wherever that is, and keeps its whole parts', () => {
    for (let length = 20; length < WHOLE.length; length++) {
      const cut = WHOLE.slice(0, length);
      const kept = PARTS.filter((part) => cut.includes(part));
      expect(read(`${cut}\nThanks Miss`)).toEqual([kept, ['cut-short']]);
    }
  });

  it('says so too where its start is lost', () => {
    expect(read(WHOLE.slice(10))).toEqual([PARTS, ['cut-short']]);
    expect(read(PARTS.join('-'))).toEqual([PARTS, []]);
  });

  it('does not let a code that is cut short swallow the next', () => {
    const [cut, other] = [WHOLE.slice(0, -10), code({ player: 'Ana' })];
    for (const next of [other, classCode('Ana', other)])
      for (const between of ['\n', ' ', '\nAna '])
        expect(read(cut + between + next)).toEqual([[PARTS[0], PARTS[1], other], ['cut-short']]);
    expect(read(cut + other)).toEqual([[PARTS[0], PARTS[1], other], ['cut-short']]);
  });

  it('names a damaged or newer part, and keeps the others', () => {
    const text = classCode('Sam', PARTS[0].slice(0, -2), PARTS[1], PARTS[2].replace('CGR2', 'CGR3'));
    expect(read(text)).toEqual([[PARTS[1]], ['damaged', 'newer']]);
  });

  it('takes a sentence about CGP1 for none', () => {
    expect(read('Use the CGP1 book and the CGP2 cards that we had yesterday-END')).toEqual([[], []]);
  });
});
