import { beforeEach, describe, expect, it, vi } from 'vitest';
import { createMemoryStore } from '../../src/scores';
import { fakeServer, wait } from './browser-double';
import { blanks, browser, named, rock, savedItem, throws } from './host-games';

describe('a custom store', () => {
  let server, backend;
  beforeEach(() => (server = fakeServer((backend = createMemoryStore()))));
  const open = (properties) => blanks({ storage: server.connect(), ...properties });
  const owl = { phrases: 'owl' };

  it('that is slow to load is waited for, so that no move is made and then covered', async () => {
    await (await open()).press('T');
    server.delay = () => 1500;
    const game = await open();
    await game.press('Z');
    expect([game.view.waiting, game.events]).toEqual(['Loading…', []]);
    await wait(1500);
    await game.send('CONTINUE');
    expect(game.game.guessed).toEqual(['T']);
  });

  it.each([
    ['KEEP', ['I']],
    ['CONTINUE', ['T']],
  ])('that answers after play began lets the player choose, and %s gives %j', async (answer, guessed) => {
    const first = await open();
    await first.press('T');
    first.tab.close();
    server.delay = (method) => (method === 'loadProgress' ? 8000 : 0);
    const game = await open();
    await wait(5000);
    await game.press('I');
    expect(game.notices).toEqual([expect.stringContaining('cannot be saved')]);
    await wait(3000);
    await game.send(answer);
    expect([game.game.guessed, game.notices]).toEqual([guessed, []]);
  });

  it('that is replaced gets nothing more, and the game goes on in the new one', async () => {
    const game = await open(owl);
    await game.press('O');
    const other = fakeServer(createMemoryStore());
    server.calls.length = 0;
    await game.set({ storage: other.connect() });
    await game.press('W');
    const elsewhere = await blanks({ ...owl, storage: other.connect() });
    expect(elsewhere.state).toBe('offering');
    await game.press('L');
    expect([server.calls, game.rows]).toEqual([[], ['Ada 1']]);
  });

  it('that is set in mid-game takes the game over from localStorage', async () => {
    const game = await blanks();
    await game.press('T');
    await game.set({ storage: server.connect() });
    expect([game.game.guessed, game.details('start').length, (await open()).state]).toEqual([
      ['T'],
      1,
      'offering',
    ]);
  });

  it('that is set just after the start is asked first, and no game stays in localStorage', async () => {
    await (await open()).press('T');
    const game = await blanks();
    await game.set({ storage: server.connect() });
    expect([game.state, savedItem()]).toEqual(['offering', undefined]);
  });

  it('that is made anew on every render never interrupts the game', async () => {
    server.delay = () => 200;
    const game = await open(owl);
    await wait(200);
    for (const move of [...'OWL', 'PLAY_AGAIN', 'O']) {
      await game.press(move);
      await game.set({ storage: server.connect() });
      await wait(50);
    }
    await wait(2000);
    expect([game.state, game.game.guessed, game.rows]).toEqual(['playing', ['O'], ['Ada 1']]);
  });

  it.each(['saveProgress', 'loadProgress', 'list'])(
    'that fails one %s recovers by itself',
    async (method) => {
      server.failOnce(method);
      const game = await open(owl);
      await game.press('O');
      await wait(2000);
      await game.send({ type: 'SHOW', panel: { name: 'scores' } });
      expect([game.notices, game.view.dialog.table]).toMatchObject([
        [],
        { status: '', emptyText: 'No scores yet.' },
      ]);
      expect((await open(owl)).state).toBe('offering');
    },
  );

  it('that stays down says so, is not asked for ever, and is caught up at the next move', async () => {
    const game = await open();
    server.fails = () => true;
    await game.press('T');
    await wait(600_000);
    expect([game.notices, server.calls.filter(([method]) => method === 'saveProgress').length]).toEqual([
      [expect.stringContaining('cannot be saved')],
      5,
    ]);
    server.fails = () => false;
    await game.press('I');
    expect(game.notices).toEqual([]);
  });

  it.each([
    ['throws', () => JSON.parse('!')],
    ['rejects', () => Promise.reject(new Error('no'))],
    ['never answers', () => new Promise(() => {})],
  ])('whose record %s leaves the score to be retried, with the same id', async (_, failing) => {
    const ids = [];
    const record = (key, result) => (ids.push(result.id) === 1 ? failing() : backend.record(key, result));
    const game = await open({ ...owl, storage: { ...server.connect(), record } });
    await game.press(...'OWL');
    await wait(5000);
    expect([game.notices, game.view.screen.play.summary.scoreTable.emptyText]).toEqual([
      ['Your score was not saved.'],
      '',
    ]);
    game.view.notices[0].action.onPress();
    await wait();
    const { id } = game.details('end')[0];
    expect([game.notices, game.rows, ids]).toEqual([[], ['Ada 1'], [id, id]]);
  });

  it('that records late clears the notice, fills the table, and counts a retry once', async () => {
    const game = await open(owl);
    server.delay = (method) => (method === 'record' ? 9000 : 0);
    await game.press(...'OWL');
    expect(game.view.screen.play.summary.scoreTable.emptyText).toBe('Loading…');
    await wait(5000);
    await game.to('scores', 'RETRY');
    await wait(20_000);
    expect([game.notices, game.rows]).toEqual([[], ['Ada 1']]);
  });

  it('that is slow to clear, or fails to, in mid-game shows what really happened', async () => {
    const game = await open(owl);
    await game.press(...'OWL', 'PLAY_AGAIN');
    await game.send({ type: 'SHOW', panel: { name: 'scores' } });
    server.failOnce('clear');
    await game.to('scores', 'CLEAR');
    expect([game.rows, game.view.dialog.table.status]).toEqual([['Ada 1'], 'That did not work. Try again.']);
    server.delay = (method) => (method === 'clear' ? 1000 : 0);
    await game.to('scores', 'CLEAR');
    await wait(1100);
    expect(game.rows).toEqual([]);
  });

  it('is cleared again of a score that came while it was slow to answer', async () => {
    const game = await open(owl);
    const { clear } = game.properties.storage;
    game.properties.storage.clear = (key) =>
      clear(key).then(() => new Promise((done) => setTimeout(done, 3000)));
    await game.to('scores', 'CLEAR');
    await game.press(...'OWL');
    await game.to('scores', 'CLEAR');
    await wait(4000);
    expect(game.rows).toEqual([]);
  });

  it('gets a score that failed again with the next one', async () => {
    const game = await open(owl);
    server.failOnce('record');
    await game.press(...'OWL', 'PLAY_AGAIN', ...'OWL');
    expect([game.notices, game.rows]).toEqual([[], ['Ada 2']]);
  });

  it('that saves slowly ends with the newest game, also when the page closes or a write overtakes another', async () => {
    const game = await open();
    const delays = [7000, 100];
    server.delay = (method) => (method === 'saveProgress' ? (delays.shift() ?? 3000) : 0);
    await game.press('T', 'I');
    await wait(20_000);
    await game.press('G', 'E');
    game.tab.close();
    await wait(20_000);
    const again = await open();
    await again.send('CONTINUE');
    expect(again.game.guessed).toEqual([...'TIGE']);
  });

  it.each([
    [[{ player: 'Bo', best: '20', last: 20, games: '1', wins: 1, losses: 0 }], ['Bo 1'], ''],
    [[{ player: 'Bo', best: 'lots' }], [], '“best”'],
    [[{ name: 'Bo' }], [], '“player”'],
    [{ rows: [] }, [], '“list”'],
    [[{ player: 'Al', best: 'lots' }, null, { player: 'Bo', games: 1 }], ['Bo 1'], '“player”'],
  ])('whose list gives %j is read, or the message names the field', async (rows, shown, field) => {
    const game = await open({ storage: { ...server.connect(), list: async () => rows } });
    await game.send({ type: 'SHOW', panel: { name: 'scores' } });
    expect([game.rows, game.view.dialog.table.status]).toEqual([shown, expect.stringContaining(field)]);
  });

  it('gets the name that is given while the result is on its way', async () => {
    server.delay = (method) => (method === 'record' ? 1000 : 0);
    const game = await throws({ storage: server.connect() });
    await game.press(rock, 'SKIP');
    await game.send(named('Bo'));
    await wait(1000);
    expect(game.rows).toEqual(['Bo 1']);
  });
});

describe('Score.txt', () => {
  async function withFile() {
    const file = { texts: [], isBroken: false };
    const write = async (text) =>
      file.isBroken ? JSON.parse('!') : void file.texts.push(text.split('\r\n'));
    const createWritable = async () => ({ write, close() {} });
    vi.stubGlobal('window', { showSaveFilePicker: async () => ({ createWritable }) });
    const game = await blanks({ phrases: 'owl' });
    await game.press(...'OWL');
    await game.to('scoreFile', 'SAVE_FILE');
    return {
      game,
      file,
      status: () => (game.view.dialog?.table ?? game.view.screen.play.summary.scoreTable).status,
    };
  }
  const load = (game, text) =>
    game
      .to('scoreFile', { type: 'LOAD_FILE', file: new Blob([text]) })
      .then(() => vi.waitFor(() => expect(game.snapshotOf('scoreFile').value).toBe('idle')));

  it('names its game, and follows the table', async () => {
    const { game, file } = await withFile();
    await game.press('PLAY_AGAIN', ...'OWL');
    expect([file.texts[0][0], file.texts.at(-1)[2]]).toEqual([
      '\ufeffclassroom-games scores version 2\tfill-blanks',
      'Ada\t20\t20\t2\t2\t0\t0',
    ]);
  });

  it('keeps its rows when the table is cleared, and says so', async () => {
    const { game, file, status } = await withFile();
    await game.to('scores', 'CLEAR');
    expect(status()).toContain('keeps its rows');
    await game.press('PLAY_AGAIN', ...'OWL');
    expect(file.texts).toHaveLength(1);
  });

  it('is not touched by a wrong file, or by one of another game', async () => {
    const { game, file, status } = await withFile();
    await game.send({ type: 'SHOW', panel: { name: 'scores' } });
    await load(game, 'tiger\nowl');
    expect(status()).toContain('Line 1');
    await load(game, 'classroom-games scores version 2\twheel-of-fortune\nBo\t1\t1\t1\t1\t0\t0');
    expect([status(), game.rows, file.texts.length]).toEqual([
      expect.stringContaining('another game'),
      ['Ada 1'],
      1,
    ]);
    await load(game, 'Bo\t1\t1\t1\t1\t0\t0');
    expect([status(), file.texts.at(-1)[3]]).toEqual(['Loaded 1 row.', 'Bo\t1\t1\t1\t1\t0\t0']);
  });

  it('that can no longer be written is reported', async () => {
    const { game, file, status } = await withFile();
    file.isBroken = true;
    await game.press('PLAY_AGAIN', ...'OWL');
    expect(status()).toContain('could not be written');
  });
});

it.each(['REMOVE_DAMAGED', 'CLEAR'])(
  'a truncated row is reported, does not block its pupil, and goes with %s',
  async (removal) => {
    let game = await blanks({ phrases: 'owl' });
    await game.press(...'OWL');
    const key = Object.keys(browser.localStorage).find((name) => name.includes(':row:'));
    browser.localStorage[key] = browser.localStorage[key].slice(0, 30);
    game = await game.reload();
    await game.press(...'OWL');
    game = await game.reload();
    expect([game.notices, game.rows]).toEqual([[expect.stringContaining('“ada” are damaged')], ['Ada 1']]);
    await game.to('scores', removal);
    expect([game.notices, key in browser.localStorage]).toEqual([[], false]);
  },
);

describe('a write that is waiting', () => {
  let server;
  beforeEach(() => (server = fakeServer(createMemoryStore())));
  const open = (properties) => blanks({ storage: server.connect(), ...properties });
  async function saved() {
    server.delay = () => 0;
    await wait(20_000);
    const game = await open();
    await game.send('CONTINUE');
    return game.game.guessed.join('');
  }

  it.each([
    ['the tab closes', (game) => game.tab.close()],
    ['the player changes', (game) => game.set({ player: 'Bo' })],
  ])('for a slow read is sent when %s', async (_, leave) => {
    const game = await open();
    server.delay = (method) => (method === 'loadProgress' ? 2000 : 0);
    game.tab.report({ type: 'PAGE_SHOWN' });
    await game.press('T', 'I');
    await leave(game);
    expect(await saved()).toBe('TI');
  });

  it('is sent when the page is hidden, since a phone may then end it without a word', async () => {
    const game = await open();
    server.delay = (method) => (method === 'loadProgress' ? 2000 : 0);
    game.tab.report({ type: 'PAGE_SHOWN' });
    await game.press('T', 'I');
    game.tab.report({ type: 'PAGE_HIDDEN' });
    game.host.stop();
    expect(await saved()).toBe('TI');
  });

  it('is sent although each new store is replaced before it has been read', async () => {
    const game = await open();
    server.delay = (method) => (method === 'loadProgress' ? 1000 : 0);
    for (const letter of 'TIGE') {
      await game.press(letter);
      await game.set({ storage: server.connect() });
    }
    game.tab.close();
    expect(await saved()).toBe('TIGE');
  });

  it('for a retry is sent when the player changes, so that a finished game stays finished', async () => {
    const game = await open();
    await game.press('T', 'Z', 'Q');
    server.failOnce('saveProgress');
    await game.press('X');
    await game.set({ player: 'Bo' });
    expect(await saved()).toBe('');
  });

  it('never lands on another tab’s moves, when the read that would show them fails', async () => {
    const [a, b] = [await open(), await open()];
    server.fails = (method) => method === 'loadProgress';
    await b.press('I', 'G');
    await wait(60_000);
    server.fails = () => false;
    await a.press('E');
    expect([a.state, await saved()]).toEqual(['offering', 'IG']);
  });

  it('goes to a store that was set while an attribute was bad', async () => {
    const game = await open({ phrases: 'owl' });
    const other = fakeServer(createMemoryStore());
    await game.set({ misses: 'many' });
    await game.set({ storage: other.connect() });
    await game.set({ misses: undefined });
    await game.press(...'OWL');
    expect(
      [server, other].map(({ calls }) => calls.filter(([method]) => method === 'record').length),
    ).toEqual([0, 1]);
  });

  it('to move a result to a name can be retried', async () => {
    const game = await throws({ storage: server.connect() });
    await game.press(rock, 'SKIP');
    server.failOnce('reassign');
    await game.send(named('Bo'));
    game.view.notices[0].action.onPress();
    await wait();
    expect([game.notices, game.rows]).toEqual([[], ['Bo 1']]);
  });
});
