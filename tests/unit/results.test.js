import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SafeStorage } from '../../src/browser/safe-storage';
import { readResults } from '../../src/results';
import { checksum, inDigits } from '../../src/results/format';
import { handInAddress, handInLink } from '../../src/results/hand-in';
import { clearCodes, keepCode, keptCodes, MAX_CODES } from '../../src/results/log';
import { code, item } from './result-codes.js';

const text = (maxLength) =>
  fc.string({ unit: 'binary', minLength: 1, maxLength }).map((one) => one.replace(/[\t\n_]/g, ' '));
const fields = fc.record({
  activity: fc.nat(2 ** 30 - 1),
  list: fc.nat(2 ** 20 - 1),
  seconds: fc.integer({ min: 0, max: 2 ** 32 - 1 }),
  percent: fc.nat(100),
  player: text(40),
  items: fc.array(
    fc.record({
      index: fc.nat(49_999),
      solved: fc.boolean(),
      hinted: fc.boolean(),
      misses: fc.nat(200),
      tries: fc.array(text(12), { maxLength: 3 }),
    }),
    { maxLength: 25 },
  ),
});
const players = (given) => readResults(given).results.map(({ player }) => player);

describe('a result code', () => {
  it('is letters and digits, and gives back what went in, in any script', () => {
    fc.assert(
      fc.property(fields, (given) => {
        const { seconds, ...rest } = given;
        const token = code(given);
        expect(token).toMatch(/^CGR2[A-Za-z1-9]+$/);
        expect(readResults(token)).toEqual({
          results: [{ ...rest, code: token, version: 2, time: seconds * 1000 }],
          problems: [],
        });
      }),
    );
  });

  it('is refused, and reported, with any one character changed', () => {
    const sign = fc.oneof(
      fc.constantFrom(...'019CGRcgrAzl \n-='),
      fc.string({ unit: 'grapheme-ascii', minLength: 1, maxLength: 1 }),
    );
    fc.assert(
      fc.property(fields, fc.oneof(fc.nat(5), fc.nat()), sign, (given, pick, other) => {
        const token = code(given);
        const at = pick % token.length;
        fc.pre(other !== token[at]);
        const { results, problems } = readResults(token.slice(0, at) + other + token.slice(at + 1));
        expect([results, problems.map((problem) => problem.code)]).toEqual([[], ['damaged']]);
      }),
      { numRuns: 1000 },
    );
  });

  it('is refused with a character dropped, doubled or swapped, at every place', () => {
    const token = code({ items: [item(3, { tries: ['glasier'] })] });
    const changed = [...token].flatMap((sign, at) =>
      [token[at + 1] ?? '', sign + sign + (token[at + 1] ?? ''), (token[at + 1] ?? '') + sign].map(
        (middle) => token.slice(0, at) + middle + token.slice(at + 2),
      ),
    );
    // A doubled first letter leaves the whole code standing after it.
    expect(changed.filter((one) => !one.endsWith(token)).flatMap(players)).toEqual([]);
  });

  it.each([
    ['Sam', 50_000, 7],
    ['Maximiliana Featherstonehaugh-Cholmondel', 20, 13],
    ['عبد الرحمن بن محمد بن عبد الله الهاشمي ق', 20, 13],
    ['Александра Константиновна Преображенская', 20, 13],
    ['欧阳晓明慧', 500, 13],
  ])('of %s, with 20 words of %i, takes at most 120 characters', (player, size, misses) => {
    const items = Array.from({ length: 20 }, (_, at) =>
      item(size - 1 - at, { solved: at > 5, hinted: at < 9, misses }),
    );
    expect(code({ player, items }).length).toBeLessThanOrEqual(120);
  });

  it('that is forged to claim endless words is reported', () => {
    const body = inDigits(BigInt(`0x7${'f'.repeat(12)}`) * 2n ** 90n * 101n);
    expect(readResults(`CGR1${body}${checksum(body, 1)}`).problems).toMatchObject([{ code: 'damaged' }]);
  });
});

describe('readResults', () => {
  const long = code({
    items: [item(0, { tries: ['a long and wrong way to spell this phrase', 'and another one'] })],
  });
  const ana = code({ player: 'Ana' });
  const broken = (gap) => long.match(/.{1,30}/g).join(gap);

  it('gives each once, in the order of first appearance', () => {
    expect(players(`"${ana}",x\n${long}.\n> ${ana} (${code({ player: '' })})`)).toEqual([
      'Ana',
      'Sam',
      'Player',
    ]);
  });

  it.each([
    ['wrapped', broken('\r\n')],
    ['quoted', `> ${broken('\n> > ')}`],
    ['quoted-printable', `Result=20code=0A${broken('=\r\n')}=0A`],
    ['in a web page', `<p>${broken('<wbr>')}</p>`],
    ['broken by a chat', broken('\u200b')],
    ['in an address', `https://school.example/?a=x%20${long}&b=1`],
    ['glued to a word', `code${long}`],
    [
      'in base64',
      `Content-Type: text/plain\r\nContent-Transfer-Encoding: base64\r\n\r\n${btoa(`Hi\r\n${broken('\r\n')}\r\nBye`).replace(/.{76}/g, '$&\r\n')}\r\n\r\nmore`,
    ],
  ])('finds one that is %s, and the next', (_, given) => {
    expect(readResults(`${given}\n${ana}`)).toMatchObject({
      results: [{ code: long }, { code: ana }],
      problems: [],
    });
  });

  it('finds two with nothing between them, also after a damaged one', () => {
    expect([players(long + ana), players(long.slice(0, -3) + ana)]).toEqual([['Sam', 'Ana'], ['Ana']]);
  });

  it('gives each problem once, with its line and reason', () => {
    const cut = long.slice(0, 40);
    expect(readResults(`a\n${cut}\n${cut}\nCGR3abcdefghijk\n${ana.toLowerCase()}`).problems).toMatchObject([
      { code: 'damaged', line: 2, text: cut, message: expect.stringContaining('copy it again') },
      { code: 'newer', line: 4 },
      { code: 'damaged', line: 5 },
    ]);
  });

  it('finds nothing in other text, and says what it takes', () => {
    expect(readResults('cgroups, CGR, car1, Year 1 Gr1 sugr1')).toEqual({ results: [], problems: [] });
    expect(() => readResults(new Uint8Array())).toThrow('takes text');
  });
});

describe('hand-in', () => {
  it('fills its gaps, and a name stays one value', () => {
    const link = handInLink('https://a.example/{percent}?c=%7Bcode%7D&n={player}', {
      code: 'X',
      player: 'A&b=#{code} \ud800é',
      percent: 0,
    });
    expect([new URL(link).pathname, [...new URL(link).searchParams]]).toEqual([
      '/0',
      [
        ['c', 'X'],
        ['n', 'A&b=#{code} \ufffdé'],
      ],
    ]);
  });

  it.each([
    'http://a.example/{code}',
    'javascript:1//https://a',
    '/form?{code}',
    'https://{player}.example/',
    'https://forms.example@b.example/',
    'https://a.example{code}',
    'https://',
    'https://[x/',
  ])('refuses %s', (address) => expect(handInAddress.read(address)).toBeUndefined());
});

describe('a computer’s codes', () => {
  it('stay within the limit, and one that waits to be handed in goes last', () => {
    const storage = new SafeStorage();
    const keep = (table, time, isDue) =>
      keepCode(storage, table, { id: `${time}`, code: 'c', player: 'p', percent: 1, time, isDue });
    keep('a', 0, true);
    for (let time = 1; time <= MAX_CODES + 1; time++) keep('ab', time);
    const times = keptCodes(storage).map(({ time }) => time);
    expect([times.length, times.slice(-2)]).toEqual([MAX_CODES, [3, 0]]);
    clearCodes(storage, 'a');
    expect([keptCodes(storage, 'a').length, keptCodes(storage, 'ab').length]).toEqual([0, MAX_CODES - 1]);
  });
});
