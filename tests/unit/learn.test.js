import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { createMemoryStore } from '../../src/scores';
import { puzzleOf } from '../../src/words/puzzle';
import { fakeBrowser, fakeServer, wait } from './browser-double';

const WORDS = ['bank', 'delta', 'flood', 'lake', 'mouth', 'rain'];
const listOf = (words) => words.map((word, at) => `${word} | Clue ${at}`).join('\n');
const GAME = {
  phrases: listOf(WORDS),
  learn: true,
  inOrder: true,
  autostart: true,
  player: 'Ada',
  misses: '0',
};

let browser;
beforeEach(() => {
  vi.useFakeTimers();
  browser = fakeBrowser();
});
afterEach(() => vi.useRealTimers());

const mount = (properties) => browser.openTab().mount('fill-blanks', { ...GAME, ...properties });
const turnOf = ({ game }) => `${puzzleOf(game).answer} ${game.mode}`;
const progressOf = (game) => game.view.screen.play.stats.find(({ part }) => part === 'progress').value;

/** Plays one turn for each `y` (right) or `n` (wrong), and returns the turns. */
async function play(game, outcomes) {
  const turns = [];
  for (const outcome of outcomes) {
    await game.press(game.session.finished ? 'PLAY_AGAIN' : 'NEXT');
    turns.push(turnOf(game));
    const { answer } = puzzleOf(game.game);
    const letters = outcome === 'y' ? [...answer] : [...answer].reverse();
    if (game.game.mode === 'guess') await game.press(...(outcome === 'y' ? answer : 'z'));
    else await game.press(...letters.map((letter) => ({ type: 'TYPE', letter })), 'CHECK');
  }
  return turns;
}

describe('a word', () => {
  it('climbs three steps, goes down at a miss, and is celebrated as the last', async () => {
    const game = await mount({ phrases: listOf(['bank']) });
    const steps = (await play(game, 'yynyy')).map((turn) => turn.slice(5));
    expect(steps).toEqual(['scramble', 'guess', 'spell', 'guess', 'spell']);
    expect([progressOf(game), game.view.screen.play.message.headline, game.view.screen.celebrates]).toEqual([
      '1 / 1',
      'You learned the whole list!',
      true,
    ]);
    expect([await play(game, 'y'), game.details('end').length]).toEqual([['bank spell'], 3]);
  });

  it('that was lost ends nothing, and returns after three others', async () => {
    const game = await mount();
    expect((await play(game, 'nyyyy')).map((turn) => turn.split(' ')[0])).toEqual([
      'bank',
      'delta',
      'flood',
      'lake',
      'bank',
    ]);
  });

  it('stays on its step after a hint', async () => {
    const game = await mount({ phrases: listOf(['bank']), hints: '1' });
    await game.press('HINT');
    expect(await play(game, 'yy')).toEqual(['bank scramble', 'bank scramble']);
  });
});

it('a game has ten turns, the weakest first, and at most five more for misses', async () => {
  const game = await mount();
  const modes = (await play(game, 'y'.repeat(10))).map((turn) => turn.split(' ')[1]);
  expect([modes, game.details('end').length]).toEqual([
    [...Array(6).fill('scramble'), ...Array(4).fill('guess')],
    1,
  ]);
  await play(game, 'n'.repeat(13));
  expect(game.details('end').map(({ items }) => items.length)).toEqual([10, 13]);
});

describe('what is learned', () => {
  const TWO = { phrases: listOf(['bank', 'delta']) };

  it('outlasts a reload in mid-game, starting again, and other options', async () => {
    let game = await mount(TWO);
    await play(game, 'yyyyy');
    game = await game.reload();
    await game.send('CONTINUE');
    await game.press('NEXT');
    expect([turnOf(game), progressOf(game), game.game.played.length]).toEqual(['delta spell', '1 / 2', 5]);
    game = await game.reload();
    await game.send('DROP', 'DROP');
    expect([turnOf(game), progressOf(game)]).toEqual(['delta spell', '1 / 2']);
    game = await game.reload({ hints: '2' });
    expect([turnOf(game), progressOf(game)]).toEqual(['delta spell', '1 / 2']);
  });

  it('outlasts an added and a mended word, and is each player’s and each list’s own', async () => {
    let game = await mount(TWO);
    await play(game, 'yyyyyy');
    game = await game.reload({ phrases: listOf(['lake', 'bank', 'deltas']) });
    expect([turnOf(game), progressOf(game)]).toEqual(['lake scramble', '1 / 3']);
    expect(progressOf(await mount({ ...TWO, player: 'Bo' }))).toBe('0 / 2');
    expect(progressOf(await mount({ ...TWO, storageKey: 'other' }))).toBe('0 / 2');
  });

  it('in two tabs at once is all kept', async () => {
    const [one, two] = [
      await mount({ phrases: listOf(['bank']) }),
      await mount({ phrases: listOf(['delta']) }),
    ];
    for (const game of [one, two, one, two, one, two]) await play(game, 'y');
    expect(progressOf(await mount(TWO))).toBe('2 / 2');
  });

  it('is not lowered by an old miss, when that game goes on', async () => {
    const old = await mount(TWO);
    await play(old, 'n');
    const longer = { phrases: listOf(['bank', 'delta', 'rain']) };
    await play(await mount(longer), 'y'.repeat(9));
    await play(old, 'y');
    expect(progressOf(await mount(longer))).toBe('3 / 3');
  });

  it('loses one star for a miss in revision', async () => {
    const game = await mount({ phrases: listOf(['bank']) });
    await play(game, 'yyyn');
    expect([progressOf(game), await play(game, 'y'), progressOf(game)]).toEqual([
      '0 / 1',
      ['bank spell'],
      '1 / 1',
    ]);
  });

  it('goes with a name that is added on the last screen', async () => {
    const game = await mount({ ...TWO, player: undefined });
    await game.press({ type: 'NAME', name: 'Player' });
    await play(game, 'yyyyyy');
    await game.send({ type: 'SET_NAME', name: 'Bo' });
    expect(progressOf(await mount({ ...TWO, player: 'Bo' }))).toBe('2 / 2');
  });

  it('is neither lost nor lowered while a store fails', async () => {
    const server = fakeServer(createMemoryStore());
    await play(await mount({ phrases: listOf(['bank']), storage: server.connect() }), 'yyy');
    server.fails = () => true;
    const game = await mount({ ...TWO, storage: server.connect() });
    await wait(20_000);
    // The learned word is dealt as a new one, and missed.
    await play(game, 'ny');
    await wait(20_000);
    expect(game.notices).toContain('Your learned words cannot be read or saved right now.');
    server.fails = () => false;
    await play(game, 'yyy');
    await wait(20_000);
    expect([
      game.notices,
      progressOf(await mount({ ...TWO, hints: '1', storage: server.connect() })),
    ]).toEqual([[], '2 / 2']);
  });

  it('reaches a game that was out of the page when a slow store answered', async () => {
    const store = createMemoryStore();
    await play(await mount({ phrases: listOf(['bank']), storage: store }), 'yyy');
    const loadProgress = async (key, player) => {
      if (key.endsWith(':learned')) await new Promise((done) => setTimeout(done, 1000));
      return store.loadProgress(key, player);
    };
    const game = await mount({ ...TWO, storage: { ...store, loadProgress } });
    await game.send('DETACH');
    await wait(1500);
    await game.send('ATTACH');
    await wait(1500);
    expect([turnOf(game), progressOf(game)]).toEqual(['delta scramble', '1 / 2']);
  });

  it('is not overwritten where it cannot be read, until the player removes it', async () => {
    let game = await mount(TWO);
    await play(game, 'y');
    const key = Object.keys(browser.localStorage).find((name) => name.includes(':learned'));
    browser.localStorage[key] = '{"version":9}';
    await play(game, 'yyyyy');
    expect([browser.localStorage[key], game.notices]).toEqual([
      '{"version":9}',
      [expect.stringContaining('damaged')],
    ]);
    await game.to('levels', 'REMOVE_UNREADABLE');
    expect(game.notices).toEqual([]);
    game = await game.reload();
    expect(progressOf(game)).toBe('2 / 2');
  });
});
