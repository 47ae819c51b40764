import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { fillBlanks } from '../../src/games/fill-blanks/game';
import { writeSavedGame } from '../../src/host/saved-game-format';
import { createMemoryStore } from '../../src/scores';
import { fakeBrowser, fakeServer, wait } from './browser-double';

const WHEEL = { phrases: 'banana split', wedges: '500', player: 'Ada' };
const BLANKS = { phrases: 'tiger\nowl', inOrder: true, autostart: true, player: 'Ada' };
const rock = { type: 'THROW', choice: 'rock' };

let browser;
beforeEach(() => {
  vi.useFakeTimers();
  browser = fakeBrowser();
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const wheel = (properties, page) =>
  browser.openTab().mount('wheel-of-fortune', { ...WHEEL, ...properties }, page);
const blanks = (properties, page) =>
  browser.openTab().mount('fill-blanks', { ...BLANKS, ...properties }, page);
const throws = (properties) => browser.openTab().mount('rock-paper-scissors', { seed: 'a', ...properties });
const guess = (game, letters) => game.press(...[...letters].flatMap((letter) => ['SPIN', 'SKIP', letter]));
const named = (name) => ({ type: 'SET_NAME', name });

function serve(files) {
  const requests = [];
  vi.stubGlobal('fetch', async (address) => {
    const file = files[requests.push(address) && address.replace('https://school.example/a/', '')];
    if (file instanceof Error) throw file;
    return new Response(file, { status: file ? 200 : 404 });
  });
  return requests;
}

/** A response's body is read by Node itself, which fake timers do not hurry. */
const loaded = (game) =>
  vi.waitFor(() => expect(game.state).not.toMatch(/loading|findingSave/)).then(() => game);

describe('a game goes on', () => {
  it('when the page’s address changes, and loads its list from the first one', async () => {
    const requests = serve({ 'words.txt': 'owl' });
    const game = await loaded(await blanks({ phrases: undefined, src: 'words.txt' }));
    await game.press('O');
    await game.set({ sound: true }, { baseUrl: 'https://school.example/b/next' });
    await game.press('W');
    expect([game.game.guessed, requests.length]).toEqual([['O', 'W'], 1]);
    await game.set({ strictAccents: true });
    await loaded(game);
    expect([game.state, requests[1]]).toEqual(['playing', 'https://school.example/a/words.txt']);
  });

  it('when the page’s language changes, which only a game that nobody has touched follows', async () => {
    let game = await blanks();
    await game.set({}, { lang: 'es' });
    expect(game.game.list.alphabet.lang).toBe('es');
    await game.press('T');
    await game.set({}, { lang: 'fr' });
    await game.press('I');
    expect([game.game.guessed, game.game.list.alphabet.lang]).toEqual([['T', 'I'], 'es']);
    game = await game.reload();
    await game.send('CONTINUE');
    expect([game.game.guessed, game.notices]).toEqual([['T', 'I'], []]);
  });

  it.each([{ turns: '5' }, { vowelCost: 0 }, { rounds: '1' }, { storage: 'local' }, { inOrder: false }])(
    'when %j, the default, is set, and resumes with or without it',
    async (change) => {
      let game = await wheel();
      await guess(game, 'n');
      await game.set(change);
      expect([game.state, game.game.guessed, game.details('start').length]).toEqual(['playing', ['N'], 1]);
      game = await game.reload();
      await game.send('CONTINUE');
      expect([game.game.guessed, game.notices]).toEqual([['N'], []]);
    },
  );

  it('after being detached in mid-spin, with its timer', async () => {
    const game = await wheel();
    await game.press('SPIN');
    await game.send('DETACH');
    await wait(5000);
    expect([game.state, game.details('move')]).toEqual(['detached', []]);
    await game.send('ATTACH');
    await wait(300);
    expect(game.events.map(({ type }) => type)).toEqual(['game-start', 'game-move']);
  });
});

describe('a bad attribute', () => {
  it('stops the game, records nothing behind the error, and lets it go on once mended', async () => {
    const game = await throws();
    await game.press(rock);
    await game.set({ bestOf: '4' });
    await game.set({ sound: true });
    await wait(5000);
    expect([game.state, game.events.map(({ type }) => type), game.rows]).toEqual([
      'failed',
      ['game-start', 'game-error'],
      [],
    ]);
    await game.set({ bestOf: undefined });
    await wait(1000);
    expect(game.rows).toEqual(['Player 1']);
  });

  it('names the method that a store lacks', async () => {
    const game = await throws({ storage: { record() {}, list: () => [] } });
    expect(game.view.dialog.message).toContain('has no “clear”');
  });
});

describe('a saved game', () => {
  it.each([
    ['fill-blanks', { ...BLANKS, phrases: undefined, category: 'animals' }, { category: 'fruits' }, ['Z']],
    ['fill-blanks', { ...BLANKS, storageKey: 'one' }, { spell: false, hints: '1' }, ['Z']],
    ['rock-paper-scissors', { bestOf: '5' }, { variant: 'energy' }, [rock, 'SKIP']],
  ])('of %s with %j is not that of the same list with %j', async (tag, first, change, moves) => {
    const open = () =>
      Promise.all([first, { ...first, ...change }].map((one) => browser.openTab().mount(tag, one)));
    for (const game of await open()) await game.press(...moves);
    const games = await open();
    expect(games.map(({ state, notices }) => [state, notices])).toEqual([
      ['offering', []],
      ['offering', []],
    ]);
    expect(games[0].context.session.tableKey).toBe(games[1].context.session.tableKey);
  });

  it('holds the puzzle before the first spin, and resumes it without asking', async () => {
    let game = await wheel({ phrases: undefined });
    const { entry } = game.game;
    for (let time = 0; time < 5; time++) {
      game = await game.reload();
      expect([game.state, game.game.entry, game.details('start').length]).toEqual(['playing', entry, 1]);
    }
  });

  it.each([
    ['a solution', () => wheel(), ['SOLVE']],
    ['a spelling', () => blanks({ spell: true, phrases: 'banana | Yellow' }), []],
  ])('holds the tiles of %s that is half filled in', async (_, open, opening) => {
    let game = await open();
    await game.press(...opening, ...[...'ban'].map((letter) => ({ type: 'TYPE', letter })));
    const { screen } = game.view;
    game = await game.reload();
    await game.send('CONTINUE');
    const wallOf = ({ board, play }) => (board ?? play.board).wall;
    expect(wallOf(game.view.screen)).toEqual(wallOf(screen));
    expect(game.game.draft).toHaveLength(3);
  });

  it('holds an Undo that goes back to the very start', async () => {
    let game = await wheel({ teams: 'Owls, Foxes' });
    await game.press('ACCEPT', 'UNDO');
    game = await game.reload();
    expect([game.state, game.game.played]).toEqual(['playing', []]);
  });

  it('is kept while a category’s connection drops, and Retry brings it back', async () => {
    const files = { 'Master.txt': 'Birds\nCats', 'Birds.txt': 'owl', 'Cats.txt': 'tiger' };
    serve(files);
    let game = await loaded(await blanks({ phrases: undefined, src: 'Master.txt' }));
    await game.press({ type: 'CATEGORY', name: 'Cats' }, 'T');
    files['Cats.txt'] = new TypeError('Failed to fetch');
    game = await loaded(await game.reload());
    expect([game.details('error')[0].code, game.view.dialog.buttons[0].label]).toEqual([
      'list-unreachable',
      'Retry',
    ]);
    files['Cats.txt'] = 'tiger';
    await game.send('RETRY');
    await loaded(game);
    await game.send('CONTINUE');
    expect(game.game.guessed).toEqual(['T']);
  });

  it('of other words is reported, and stays until the first move of the new game', async () => {
    let game = await blanks({ storageKey: 'k' });
    await game.press('T');
    game = await game.reload({ phrases: 'lion' });
    expect(game.notices).toEqual([expect.stringContaining('has changed')]);
    game = await game.reload({ phrases: BLANKS.phrases });
    expect(game.state).toBe('offering');
    game = await game.reload({ phrases: 'lion' });
    await game.press('L');
    expect([game.notices, (await game.reload()).state]).toEqual([[], 'offering']);
  });

  it.each([
    (text) => text.slice(0, -3),
    (text) => text.replace('"T"', '"Z"'),
    (text) => text.replace('"version":2', '"version":3'),
  ])('that cannot be read is never overwritten, until the player removes it (%#)', async (damage) => {
    let game = await blanks();
    await game.press('T');
    const [[key, text]] = Object.entries(browser.localStorage);
    browser.localStorage[key] = damage(text);
    game = await game.reload();
    await game.press('I');
    expect([game.notices, browser.localStorage[key]]).toEqual([
      [expect.stringContaining('damaged')],
      damage(text),
    ]);
    await game.send('REMOVE_UNREADABLE');
    game = await game.reload();
    await game.send('CONTINUE');
    expect(game.game.guessed).toEqual(['I']);
  });

  it('goes when the page restarts the game', async () => {
    const game = await blanks();
    await game.press('T');
    await game.send('RESTART');
    expect([game.state, game.game.guessed, (await game.reload()).game.guessed]).toEqual(['playing', [], []]);
  });
});

describe.each(['localStorage', 'a custom store'])('two tabs on %s', (kind) => {
  let open;
  beforeEach(() => {
    const server = fakeServer(createMemoryStore());
    open = () => wheel(kind === 'localStorage' ? {} : { storage: server.connect() });
  });

  it('the one that is left behind stops, and continues from where the other is', async () => {
    const [a, b] = [await open(), await open()];
    await guess(a, 'zq');
    await wait(10);
    await b.press('SPIN');
    expect([b.view.dialog.title, b.details('move')]).toEqual(['This game has gone on in another tab.', []]);
    await b.send('CONTINUE');
    await b.press('SPIN', 'SKIP');
    await wait(10);
    expect(a.state).toBe('offering');
    const again = await open();
    await again.send('CONTINUE');
    expect([again.game.teams[0].turns, again.game.spinInHand]).toEqual([3, true]);
  });

  it('a game that ends in one is over in the other, and the result screen is never covered', async () => {
    const [a, b] = [await open(), await open()];
    await guess(a, 'zqxwv');
    await wait(10);
    expect([b.view.dialog.title, b.view.dialog.buttons.map(({ label }) => label)]).toEqual([
      'This game has ended in another tab.',
      ['New game'],
    ]);
    await b.send('DECLINE');
    await guess(b, 'n');
    await wait(10);
    expect([a.view.dialog, a.rows]).toEqual([undefined, ['Ada 1']]);
    await a.press('PLAY_AGAIN');
    await a.send('CONTINUE');
    expect(a.game.guessed).toEqual(['N']);
  });

  it('a game that ends in both, because they cannot hear each other, is recorded once', async () => {
    const a = await open();
    await guess(a, 'zqxw');
    const b = await open();
    await b.send('CONTINUE');
    browser.isDeaf = true;
    for (const game of [a, b]) await guess(game, 'v');
    expect([b.details('end')[0].id, b.rows]).toEqual([a.details('end')[0].id, ['Ada 1']]);
  });

  it('a tab that was asleep finds out when it is shown', async () => {
    const [a, b] = [await open(), await open()];
    browser.isDeaf = true;
    await guess(a, 'z');
    b.tab.report({ type: 'PAGE_SHOWN' });
    await wait();
    expect(b.state).toBe('offering');
  });
});

it('a tab that has heard nothing still never overwrites another tab’s moves in localStorage', async () => {
  const [a, b] = [await wheel(), await wheel()];
  browser.isDeaf = true;
  await guess(a, 'zq');
  await b.press('SPIN');
  await b.send('CONTINUE');
  expect(b.game.teams[0].turns).toBe(3);
});

it('two equal games on one page do not stop each other', async () => {
  const tab = browser.openTab();
  const games = [await tab.mount('fill-blanks', BLANKS), await tab.mount('fill-blanks', BLANKS)];
  for (const letter of 'ti') for (const game of games) await game.press(letter);
  expect(games.map(({ state, game }) => [state, game.guessed.length])).toEqual([
    ['playing', 2],
    ['playing', 2],
  ]);
});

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
    ['DECLINE', ['I']],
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
    await game.press('L');
    expect([elsewhere.details('start'), server.calls, game.rows]).toEqual([[], [], ['Ada 1']]);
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

  it('that is set just after the start is asked first, and nothing stays in localStorage', async () => {
    await (await open()).press('T');
    const game = await blanks();
    await game.set({ storage: server.connect() });
    expect([game.state, Object.keys(browser.localStorage)]).toEqual(['offering', []]);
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
      await game.send({ type: 'SHOW', panel: 'scores' });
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
    await game.toScores('RETRY');
    await wait(20_000);
    expect([game.notices, game.rows]).toEqual([[], ['Ada 1']]);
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
  ])('whose list gives %j is read, or the message names the field', async (rows, shown, field) => {
    const game = await open({ storage: { ...server.connect(), list: async () => rows } });
    await game.send({ type: 'SHOW', panel: 'scores' });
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

describe('a name', () => {
  it('that is added on the result screen takes the result, and only that one', async () => {
    const game = await throws();
    await game.press(rock, 'SKIP', 'PLAY_AGAIN', rock, 'SKIP');
    await game.send(named('Bo'));
    expect([game.rows.sort(), game.context.session.result.player, game.details('end').length]).toEqual([
      ['Bo 1', 'Player 1'],
      'Bo',
      2,
    ]);
    expect(Object.values(game.game.earlier).reduce((sum, count) => sum + count)).toBe(1);
  });

  it('that is added in mid-game takes the game along', async () => {
    let game = await wheel({ player: undefined });
    await guess(game, 'n');
    await game.send(named('Bo'));
    expect([game.state, game.game.guessed, game.details('start').length]).toEqual(['playing', ['N'], 1]);
    game = await game.reload();
    await game.send('CONTINUE');
    expect([game.game.player, game.game.guessed]).toEqual(['Bo', ['N']]);
    await game.send(named(''));
    expect([game.state, game.game.guessed]).toEqual(['playing', []]);
  });

  it.each([
    ['DECLINE', []],
    ['CONTINUE', ['B']],
  ])(
    'that has a saved game is offered it, %s gives %j, and the nameless game is kept',
    async (answer, guessed) => {
      const own = await wheel({ player: 'Bo' });
      await guess(own, 'b');
      own.tab.close();
      const game = await wheel({ player: undefined });
      await guess(game, 'n');
      await game.send(named('Bo'), answer);
      expect([game.game.player, game.game.guessed]).toEqual(['Bo', guessed]);
      await game.send(named(''), 'CONTINUE');
      expect(game.game.guessed).toEqual(['N']);
    },
  );

  it('can be left out in a game that asks for one, and added later', async () => {
    const game = await blanks({ phrases: 'owl' });
    await game.send(named(''));
    await game.press(...'OWL');
    expect([game.rows, game.view.bar.profileButton.label]).toEqual([['Player 1'], 'Add your name']);
    await game.send(named('Bo'));
    expect(game.rows).toEqual(['Bo 1']);
  });

  it('that the game asks for finds that player’s game, which starts only once', async () => {
    await (await blanks()).press('T');
    const game = await blanks({ player: undefined });
    await game.press({ type: 'NAME', name: 'ada' });
    expect([game.state, game.events]).toEqual(['offering', []]);
    await game.send('CONTINUE');
    expect([game.game.guessed, game.details('start')]).toEqual([['T'], [{ player: 'ada' }]]);
  });

  it('gets the avatar that was picked beside it, and mute is remembered', async () => {
    let game = await throws();
    await game.send({ type: 'SHOW', panel: 'profile' }, { type: 'PICK_AVATAR', avatar: 'frog' }, named('Bo'));
    await game.send('TOGGLE_MUTE');
    game = await game.reload();
    expect([game.context.session.avatar, game.game.player, game.context.isMuted]).toEqual([
      'frog',
      'Bo',
      true,
    ]);
  });
});

describe('Score.txt', () => {
  async function withFile() {
    const file = { texts: [], isBroken: false };
    const write = async (text) =>
      file.isBroken ? JSON.parse('!') : void file.texts.push(text.split('\r\n'));
    const saveTextFile = (_, text) => write(text).then(() => write);
    const game = await browser.openTab({ saveTextFile }).mount('fill-blanks', { ...BLANKS, phrases: 'owl' });
    await game.press(...'OWL');
    await game.toScores('SAVE_FILE');
    return { game, file, status: () => game.view.screen.play.summary.scoreTable.status };
  }
  const load = (game, text) =>
    game
      .toScores({ type: 'LOAD_FILE', file: new Blob([text]) })
      .then(() => vi.waitFor(() => expect(game.context.scores.value.tools).toBe('idle')));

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
    await game.toScores('ASK_TO_CLEAR', 'CLEAR');
    expect(status()).toContain('keeps its rows');
    await game.press('PLAY_AGAIN', ...'OWL');
    expect(file.texts).toHaveLength(1);
  });

  it('is not touched by a wrong file, or by one of another game', async () => {
    const { game, file, status } = await withFile();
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

it.each([['REMOVE_DAMAGED'], ['ASK_TO_CLEAR', 'CLEAR']])(
  'a truncated row is reported, does not block its pupil, and goes with %s',
  async (...removal) => {
    let game = await blanks({ phrases: 'owl' });
    await game.press(...'OWL');
    const key = Object.keys(browser.localStorage).find((name) => name.includes(':row:'));
    browser.localStorage[key] = browser.localStorage[key].slice(0, 30);
    game = await game.reload();
    await game.press(...'OWL');
    game = await game.reload();
    expect([game.notices, game.rows]).toEqual([[expect.stringContaining('“ada” are damaged')], ['Ada 1']]);
    await game.toScores(...removal);
    expect([game.notices, key in browser.localStorage]).toEqual([[], false]);
  },
);

it('a game that the inspector has driven records and saves nothing, and a frozen one goes on at a press', async () => {
  const game = await blanks({ phrases: 'owl' });
  await game.press('O');
  const stored = { ...browser.localStorage };
  await game.send({
    type: 'INSPECT',
    history: { input: game.context.session.input, events: [], isFrozen: true },
  });
  expect(game.game.guessed).toEqual([]);
  await game.press(...'OWL');
  expect([game.details('end').length, { ...browser.localStorage }]).toEqual([1, stored]);
});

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

it('restart() straight after being put back into the page starts a new game', async () => {
  const game = await blanks();
  await game.press('T');
  for (const type of ['DETACH', 'ATTACH', 'RESTART']) game.host.send({ type });
  await wait();
  expect([game.state, game.game.guessed]).toEqual(['playing', []]);
});

it('a saved game that crashes its machine gets a message, and is kept', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  let game = await wheel();
  await guess(game, 'n');
  const [[key, text]] = Object.entries(browser.localStorage);
  const broken = (browser.localStorage[key] = writeSavedGame({
    ...JSON.parse(text),
    game: { phase: 'turn' },
  }));
  game = await game.reload();
  await game.send('CONTINUE');
  expect([game.details('error')[0].code, browser.localStorage[key]]).toEqual(['internal', broken]);
  await game.send('RETRY', 'DECLINE');
  expect(game.state).toBe('playing');
});

it('a match ends under its winner’s name, and gives each team a row', async () => {
  const game = await wheel({ teams: 'Owls, Foxes', rounds: '1' });
  await game.press('ACCEPT', 'NEXT');
  expect([game.details('end')[0].player, game.rows.toSorted()]).toEqual(['Owls', ['Foxes 1', 'Owls 1']]);
});

it('works out no grade, which reads the whole list, away from a platform', async () => {
  const grade = vi.spyOn(fillBlanks, 'grade');
  const game = await blanks();
  await game.press('T', 'Z');
  expect([game.view.screen.step, grade.mock.calls.length]).toEqual(['guessing', 0]);
  grade.mockRestore();
});
