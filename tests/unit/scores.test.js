import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { createLocalStore, createMemoryStore, readScoreFile, writeScoreFile } from '../../src/scores';
import { tidyName } from '../../src/scores/rows';
import { Progress, writeSavedGame } from '../../src/shell/progress';
import { Scorebook } from '../../src/shell/scorebook';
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
afterEach(() => vi.useRealTimers());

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

  it('A9: keeps tables and players’ saved games apart', async () => {
    const store = createStore();
    await Promise.all([
      store.record('k', result('Ada', 1)),
      store.record('k:2', result('Bo', 2)),
      store.saveProgress('k', 'Ada', 'one'),
      store.saveProgress('k', 'Bo', 'two'),
    ]);
    await Promise.all([store.clear('k'), store.saveProgress('k', 'Bo', null)]);
    expect([await store.list('k'), await store.list('k:2')]).toEqual([[], [row('Bo', 2, 2, 1)]]);
    expect([await store.loadProgress('k', 'ada'), await store.loadProgress('k', 'Bo')]).toEqual([
      'one',
      null,
    ]);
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
  });

  it.each(['{"version":2,"player":"Ada"}', '{broken', '{"version":1,"player":"Ada"}'])(
    'never overwrites %s',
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
    expect(readScoreFile(Buffer.from(text, 'utf16le'))).toEqual([row('Zoë', 2, 2, 1)]);
  });

  it('refuses another file by its line, and a newer one by its version', () => {
    expect(() => readScoreFile(`${writeScoreFile([])}Ada\tlots`)).toThrow('Line 3');
    expect(() => readScoreFile('classroom-games scores version 2\nAda\t1')).toThrow('newer version');
  });
});

describe('a store that fails', () => {
  it.each([
    ['throws', () => JSON.parse('!')],
    ['rejects', () => Promise.reject(new Error('no'))],
    ['never answers', () => new Promise(() => {})],
  ])('and %s leaves the score to be retried', async (_, record) => {
    vi.useFakeTimers();
    const working = createMemoryStore();
    let store = { ...working, record };
    const book = new Scorebook(
      'k',
      () => store,
      () => {},
    );
    await Promise.all([book.record([result('Ada', 5)]), vi.runAllTimersAsync()]);
    expect(book.unsaved).toHaveLength(1);
    store = working;
    await book.retry();
    expect([book.unsaved, book.rows]).toEqual([[], [row('Ada', 5, 5, 1)]]);
  });

  it('but answers late is not asked to record twice', async () => {
    vi.useFakeTimers();
    const book = new Scorebook(
      'k',
      () => ({ list: () => [], record: () => new Promise((done) => setTimeout(done, 9000)) }),
      () => {},
    );
    await Promise.all([book.record([result('Ada', 5)]), vi.runAllTimersAsync()]);
    expect(book.unsaved).toEqual([]);
  });
});

describe('a saved game', () => {
  async function opened(text) {
    const slot = { text, load: () => slot.text, save: (next) => void (slot.text = next) };
    const progress = new Progress(slot, 'list', () => {});
    await progress.look();
    progress.keep({ word: 2 });
    return { ...progress, text: slot.text };
  }
  const saved = writeSavedGame({ word: 1 }, 'list');

  it('is offered, and not replaced meanwhile', async () => {
    expect(await opened(saved)).toMatchObject({ offer: { word: 1 }, text: saved });
  });

  it('of another list gives a notice and a fresh game', async () => {
    expect(await opened(writeSavedGame({ word: 1 }, 'other'))).toMatchObject({
      notice: 'savedChanged',
      text: writeSavedGame({ word: 2 }, 'list'),
    });
  });

  it.each([
    saved.slice(0, -3),
    saved.replace('"word":1', '"word":7'),
    saved.replace('"version":1', '"version":2'),
  ])('such as %s is never overwritten', async (text) => {
    expect(await opened(text)).toMatchObject({ notice: 'savedUnreadable', text });
  });
});
