import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { createLocalStore, createMemoryStore, readScoreFile, writeScoreFile } from '../../src/scores';
import { tidyName } from '../../src/scores/rows';
import { fakeStorage } from './storage';

const result = (player, score, outcome = 'won') => ({
  game: 'test',
  player,
  outcome,
  score,
  percent: null,
  items: [],
});
const row = (player, best, last, games, wins = games, losses = 0) => ({
  player,
  best,
  last,
  games,
  wins,
  losses,
  ties: 0,
});

beforeEach(() => vi.stubGlobal('localStorage', fakeStorage()));

describe.each([
  ['local', createLocalStore],
  ['memory', createMemoryStore],
])('the %s store', (_, createStore) => {
  it('F10: updates the row of a name in any case, with the best, the last and the count', async () => {
    const store = createStore();
    for (const game of [result('Ada', 30), result(' ADA ', 10, 'lost'), result('__proto__', 50)])
      await store.record('k', game);
    expect(await store.list('k')).toEqual([row('__proto__', 50, 50, 1), row('Ada', 30, 10, 2, 1, 1)]);
  });

  it('F10: merges a file by name, and a second time adds nothing', async () => {
    const store = createStore();
    await store.record('k', result('Ada', 90));
    for (let time = 0; time < 2; time++) await store.merge('k', [row('ada', 40, 20, 3), row('Bo', 5, 5, 1)]);
    expect(await store.list('k')).toEqual([row('Ada', 90, 20, 3), row('Bo', 5, 5, 1)]);
  });

  it('counts a result with one id once, and moves it to another name', async () => {
    const store = createStore();
    const games = [30, 50, 10].map((score, at) => ({ ...result('Player', score), id: `id-${at}` }));
    for (const game of [games[0], games[1], games[1], games[0]]) await store.record('k', game);
    await store.reassign('k', games[1], 'Ada');
    await store.reassign('k', games[1], 'Bo');
    await store.record('k', games[1]);
    expect(await store.list('k')).toEqual([row('Ada', 50, 50, 1), row('Player', 30, 30, 1)]);
    await store.record('k', games[2]);
    await store.reassign('k', games[2], 'Ada');
    await store.reassign('k', games[0], 'Ada');
    expect(await store.list('k')).toEqual([row('Ada', 50, 30, 3)]);
  });

  it('A9: keeps tables and players’ saved games apart', async () => {
    const store = createStore();
    await Promise.all([
      store.record('k', result('Ada', 1)),
      store.record('k:2', result('Bo', 2)),
      store.saveProgress('k:2', 'Ada', 'one'),
      store.saveProgress('k:2', 'Bo', 'two'),
      store.saveProgress('k:abc-def', 'Ada', 'three'),
    ]);
    await Promise.all([store.clear('k'), store.saveProgress('k:2', 'Bo', null)]);
    expect([await store.list('k'), await store.list('k:2')]).toEqual([[], [row('Bo', 2, 2, 1)]]);
    const slots = [
      ['k:2', 'ada'],
      ['k:2', 'Bo'],
      ['k:abc-def', 'Ada'],
    ];
    expect(await Promise.all(slots.map((slot) => store.loadProgress(...slot)))).toEqual(['one', null, null]);
  });
});

describe('local storage', () => {
  it('keeps the rows of two tabs that finish together', async () => {
    const [one, other] = [createLocalStore(), createLocalStore()];
    await Promise.all([
      one.record('k', result('Ada', 1)),
      other.record('k', result('Bo', 2)),
      other.record('k', result('Ada', 3)),
    ]);
    expect(await one.list('k')).toEqual([row('Ada', 3, 3, 2), row('Bo', 2, 2, 1)]);
  });

  it('goes on in memory when it is full, and says so', async () => {
    const store = createLocalStore();
    await store.record('k', result('Ada', 1));
    vi.spyOn(Object.getPrototypeOf(localStorage), 'setItem').mockImplementation(() => {
      throw new Error('full');
    });
    await store.record('k', result('Ada', 2));
    expect([await store.list('k'), store.isVolatile]).toEqual([[row('Ada', 2, 2, 2)], true]);
    vi.restoreAllMocks();
    await store.record('k', result('Bo', 1));
    expect([await createLocalStore().list('k'), store.isVolatile]).toEqual([
      [row('Ada', 2, 2, 2), row('Bo', 1, 1, 1)],
      false,
    ]);
  });

  it.each(['{broken', '{"version":1,"player":"Ada"}'])(
    'keeps new scores beside the damaged row %s',
    async (stored) => {
      const store = createLocalStore();
      await store.record('k', result('Ada', 1));
      const [key] = Object.keys(localStorage);
      localStorage.setItem(key, stored);
      await store.record('k', result('Ada', 2));
      expect([localStorage.getItem(key), store.damagedRows('k')]).toEqual([stored, ['ada']]);
      await store.removeDamagedRows('k');
      await store.record('k', result('Ada', 3));
      expect([await createLocalStore().list('k'), store.damagedRows('k')]).toEqual([
        [row('Ada', 3, 3, 2)],
        [],
      ]);
    },
  );

  it.each(['{"version":2,"player":"Ada"}'])(
    'never overwrites or clears a newer version’s row, %s',
    async (stored) => {
      const store = createLocalStore();
      await store.record('k', result('Ada', 1));
      const [key] = Object.keys(localStorage);
      localStorage.setItem(key, stored);
      await store.record('k', result('Ada', 2));
      await store.record('k', result('Ada', 3));
      expect([store.isVolatile, await store.list('k')]).toEqual([true, [row('Ada', 3, 3, 2)]]);
      await store.clear('k');
      expect([localStorage.getItem(key), await store.list('k')]).toEqual([stored, []]);
    },
  );
});

describe('Score.txt', () => {
  it('reads back any table', () => {
    const name = fc
      .string({ unit: fc.constantFrom(...'aéש1 ,;"\'=+-@\t'), minLength: 1, maxLength: 40 })
      .map(tidyName)
      .filter(Boolean);
    fc.assert(
      fc.property(name, fc.nat(), (player, best) => {
        expect(readScoreFile(Buffer.from(writeScoreFile([row(player, best, 0, 1)])))).toEqual([
          row(player, best, 0, 1),
        ]);
      }),
    );
  });

  it('keeps a formula as text, under any separator', () => {
    const lines = writeScoreFile([row('=1+1', 2, 2, 1), row('a,=1+1', 1, 1, 1)]).split('\r\n');
    expect(lines.slice(2, 4).map((line) => line.split('\t')[0])).toEqual(["'=1+1", '"a,=1+1"']);
  });

  it('reads one that a spreadsheet saved again', () => {
    const text = writeScoreFile([row('Zoë', 2, 2, 1)])
      .replaceAll('\t', ';')
      .replace('version 1', 'version 1;;;');
    for (const bytes of [Buffer.from(text, 'utf16le'), Buffer.from(text.slice(1), 'latin1')])
      expect(readScoreFile(bytes)).toEqual([row('Zoë', 2, 2, 1)]);
  });

  it.each(['commas.csv', 'semicolons.csv', 'tabs.txt'])(
    'reads LibreOffice’s %s, with 4,000 and an added column',
    (name) => {
      expect(readScoreFile(readFileSync(`tests/fixtures/scores/${name}`), 'wheel-of-fortune')).toEqual([
        row('Sam', 4000, 1250, 3, 2, 1),
        row('=Zoë, "Z"', 900, 900, 1),
      ]);
    },
  );

  it.each([
    ['Sam,4,000,30,3,2,1,0', 'score-file-columns'],
    ['Sam\t40\t30\t3\t2\t1\t0\t7', 'score-file-columns'],
    ['Sam\t4,00,0\t30\t3\t2\t1\t0', 'score-file-number'],
    ['Sam\t40.5\t30\t3\t2\t1\t0', 'score-file-number'],
    ['Sam\t40\t30\t3\t2\t1', 'score-file-bad'],
    [' '.repeat(5_000_000), 'score-file-large'],
  ])('refuses a row that could be misread (%#)', (line, code) => {
    expect(() => readScoreFile(writeScoreFile([]) + line)).toThrow(expect.objectContaining({ code }));
  });

  it('refuses another file by its line, and a newer one by its version', () => {
    expect(() => readScoreFile(`${writeScoreFile([])}Ada\tlots`)).toThrow('Line 3');
    expect(() => readScoreFile('classroom-games scores version 3\nAda\t1')).toThrow('newer version');
  });
});
