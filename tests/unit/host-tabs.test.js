import { beforeEach, describe, expect, it } from 'vitest';
import { createMemoryStore } from '../../src/scores';
import { fakeServer, wait } from './browser-double';
import { BLANKS, blanks, browser, guess, rock, throws, wheel } from './host-games';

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
    await b.send('CONTINUE');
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
    const ids = [a, b].flatMap((game) => game.details('end').map(({ id }) => id));
    expect([new Set(ids).size, (await open()).rows]).toEqual([1, ['Ada 1']]);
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

describe('games on one page', () => {
  const KEYED = { ...BLANKS, storageKey: 'k' };
  it.each([
    ['are identical', BLANKS, BLANKS],
    ['differ only in their scene', BLANKS, { ...BLANKS, scene: 'rocket' }],
    ['have two lists under one key', KEYED, { ...KEYED, phrases: 'trout\nbee' }],
  ])('that %s each resume their own', async (_, ...pair) => {
    async function open() {
      const tab = browser.openTab();
      return [await tab.mount('fill-blanks', pair[0]), await tab.mount('fill-blanks', pair[1])];
    }
    let games = await open();
    await games[0].press('T');
    await games[1].press('R');
    games[0].tab.close();
    games = await open();
    for (const game of games) await game.send('CONTINUE');
    expect(games.map(({ game, notices }) => [game.guessed, notices])).toEqual([
      [['T'], []],
      [['R'], []],
    ]);
  });

  it('that were equal until a script gave each its list are saved as if they never had been', async () => {
    const tab = browser.openTab();
    const games = [await tab.mount('fill-blanks', BLANKS), await tab.mount('fill-blanks', BLANKS)];
    await games[1].set({ phrases: 'trout' });
    await games[1].press('R');
    expect((await blanks({ phrases: 'trout' })).state).toBe('offering');
  });

  it.each(['localStorage', 'a custom store'])(
    'on %s see each other’s scores in an open panel',
    async (kind) => {
      const storage = kind === 'localStorage' ? undefined : createMemoryStore();
      const tab = browser.openTab();
      const open = (player) => tab.mount('fill-blanks', { ...BLANKS, phrases: 'owl', player, storage });
      const [watching, playing] = [await open('Ada'), await open('Bo')];
      await watching.send({ type: 'SHOW', panel: { name: 'scores' } });
      await playing.press(...'OWL');
      expect(watching.view.dialog.table.rows).toMatchObject([{ player: 'Bo', games: 1 }]);
    },
  );
});

describe.each(['localStorage', 'a custom store'])('on %s', (kind) => {
  let stored;
  beforeEach(() => {
    const server = fakeServer(createMemoryStore());
    stored = (properties) => ({
      ...properties,
      ...(kind !== 'localStorage' && { storage: server.connect() }),
    });
  });
  const push = async (game, label) => {
    game.view.dialog.buttons.find((button) => button?.label === label).onPress();
    await wait(10);
  };

  it('New game asks before a match goes, and its first tab says what happened and can keep it', async () => {
    const open = () => wheel(stored({ teams: 'Owls, Foxes' }));
    const first = await open();
    await guess(first, 'n');
    const second = await open();
    await push(second, 'New game');
    expect([second.view.dialog.title, first.state]).toEqual([
      expect.stringContaining('Delete the unfinished'),
      'playing',
    ]);
    await push(second, 'Cancel');
    await push(second, 'New game');
    await push(second, 'Yes, start a new one');
    expect([second.state, second.game.guessed, first.view.dialog.title]).toEqual([
      'playing',
      [],
      expect.stringContaining('A new game was started'),
    ]);
    await push(first, 'Go on with this one');
    expect([first.state, first.game.guessed]).toEqual(['playing', ['N']]);
  });

  it.each([
    ['the wheel', wheel, ['SPIN', 'SKIP'], ['N']],
    ['fill the blanks', blanks, ['T'], ['I']],
    ['a match of throws', (more) => throws({ bestOf: '9', ...more }), [rock, 'SKIP'], [rock]],
  ])('a second tab that is only opened never stops %s', async (_, open, ...moves) => {
    const first = await open(stored());
    for (const some of moves) {
      await open(stored());
      await wait(10);
      expect(first.state).toBe('playing');
      await first.press(...some);
      await wait(10);
    }
    expect([first.state, first.details('start').length]).toEqual(['playing', 1]);
  });

  it('rock, paper, scissors counts the throws of both tabs in each', async () => {
    const games = [await throws(stored()), await throws(stored({ seed: 'b' }))];
    for (const game of [...games, games[0]]) {
      await game.press('PLAY_AGAIN', rock, 'SKIP');
      await wait(10);
    }
    const total = ({ view }) => view.screen.tally.reduce((sum, { value }) => sum + Number(value), 0);
    expect(games.map(total)).toEqual([3, 3]);
  });

  it('Clear scores says that unfinished games go too, and they do', async () => {
    const open = (player) => blanks(stored({ phrases: 'owl', player }));
    const other = await open('Bo');
    await other.press(...'OWL', 'PLAY_AGAIN', 'O');
    other.tab.close();
    const game = await open('Ada');
    await game.press('O');
    await game.send({ type: 'SHOW', panel: { name: 'clear' } });
    const { question, onClear } = game.view.dialog.table.tools;
    onClear();
    await wait(10);
    expect([question[0], game.rows, game.game.guessed]).toEqual([
      expect.stringContaining('unfinished games'),
      [],
      [],
    ]);
    game.tab.close();
    for (const player of ['Ada', 'Bo']) expect((await open(player)).state).toBe('playing');
  });
});
