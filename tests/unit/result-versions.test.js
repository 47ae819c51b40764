import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createActor } from 'xstate';
import { SafeStorage } from '../../src/browser/safe-storage';
import { codesActor } from '../../src/modules/result-codes/codes';
import { readResults } from '../../src/results';
import { checksum, MAX_CODE_LENGTH } from '../../src/results/format';
import { readCode } from '../../src/results/read';
import { MAX_DETAIL } from '../../src/results/write';
import { code, item } from './result-codes.js';

const fixture = (version) =>
  JSON.parse(readFileSync(new URL(`../fixtures/formats/${version}/codes.json`, import.meta.url), 'utf8'));
const many = (length, make) => Array.from({ length }, (_, at) => make(at));

describe('the versions of a result code', () => {
  it.each(['\n', ''])('are read whole, with %j between them', (gap) => {
    const results = [...fixture(1), ...fixture(2), ...fixture(1)];
    expect(readResults(results.map((one) => one.code).join(gap))).toStrictEqual({
      results: [...fixture(1), ...fixture(2)],
      problems: [],
    });
  });

  it('are damaged under one another’s prefix, and a later one is called newer', () => {
    const [first, second] = [1, 2].map((version) => fixture(version)[0].code.slice(4));
    const body = second.slice(0, -5);
    const text = `CGR2${first} CGR1${second} CGR3${second} CGR3${body}${checksum(body, 3)}`;
    const { results, problems } = readResults(text);
    expect([results, problems.map((one) => one.code)]).toEqual([
      [],
      ['damaged', 'damaged', 'damaged', 'newer'],
    ]);
  });

  it('are no longer in version 2 for the same game', () => {
    const [{ code: old, time, ...fields }] = fixture(1);
    expect(code({ ...fields, seconds: time / 1000 }).length).toBeLessThanOrEqual(old.length);
  });
});

describe('a result code', () => {
  const word = (more) =>
    fc
      .record({ index: fc.nat(500), solved: fc.boolean(), isReversed: fc.boolean(), ...more })
      .map(({ index, isReversed, ...rest }) => item(index, { ...rest, ...(isReversed && { isReversed }) }));
  const games = fc.oneof(
    fc.record({ items: fc.array(word()) }),
    fc.record({ kind: fc.constant('test'), restarts: fc.nat(99), items: fc.array(word()) }),
    fc.record({
      kind: fc.constant('learn'),
      total: fc.nat(50_000),
      items: fc.array(word({ stars: fc.nat(3) })),
    }),
  );

  it('tells of a lesson, a test and reversed words', () => {
    fc.assert(
      fc.property(games, (game) => {
        const { kind, total, restarts, items } = readCode(code(game));
        expect({ kind, total, restarts, items }).toEqual(game);
      }),
    );
  });

  it('of a game beyond all measure keeps its first words and spellings, and fits the limit', () => {
    // Letters that are all different and far apart cost the most.
    const tries = many(MAX_DETAIL - 100, (at) => String.fromCharCode(256 + at * 5)).join('');
    const items = many(50_000, (at) =>
      item(49_999 - at, {
        hinted: true,
        misses: 999,
        isReversed: true,
        stars: 3,
        tries: at < 2 ? [tries] : [],
      }),
    );
    const token = code({ kind: 'learn', total: 50_000, items });
    const result = readCode(token);
    expect(token.length).toBeLessThan(MAX_CODE_LENGTH);
    expect(result.items.length).toBe(MAX_DETAIL);
    expect(result.items.slice(0, 2)).toEqual([items[0], { ...items[1], tries: [] }]);
  }, 60_000);
});

describe('a finished game’s code', () => {
  function resultOf(game) {
    const storage = new SafeStorage();
    const played = [{ entry: 1, solved: false, hinted: false, misses: 2, tries: ['c_t', 'kat'] }];
    const session = {
      game: { tag: 'fill-blanks', ...game },
      tableKey: 'fill-blanks:pets',
      list: { id: 1 },
      config: { settings: {}, store: {} },
      environment: { memory: { storage } },
      play: { snapshot: { context: { list: { entries: [{ answer: 'dog' }, { answer: 'cat' }] }, played } } },
      finished: { result: { id: '1', player: 'Ana', percent: 0 } },
    };
    const actor = createActor(codesActor).start();
    actor.send({ type: 'SESSION', session });
    return readCode(actor.getSnapshot().context.kept[0].code);
  }

  it.each([{}, { playedGame: () => undefined }])('has the words as they were played', (game) => {
    expect(resultOf(game).items).toEqual([item(1, { solved: false, misses: 2, tries: ['kat'] })]);
  });

  it('has what the game tells instead, but never a try with a blank', () => {
    const playedGame = ({ context }) => ({
      kind: 'learn',
      total: context.list.entries.length,
      items: [item(0, { stars: 3, tries: ['d_g', 'dug'] })],
    });
    expect(resultOf({ playedGame })).toMatchObject({
      kind: 'learn',
      total: 2,
      items: [item(0, { stars: 3, tries: ['dug'] })],
    });
  });
});
