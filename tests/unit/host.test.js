import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { fillBlanks } from '../../src/games/fill-blanks/game';
import { writeSavedGame } from '../../src/host/saving/format';
import { wait } from './browser-double';
import {
  BLANKS,
  blanks,
  browser,
  guess,
  loaded,
  named,
  NEW_GAME,
  rock,
  savedItem,
  serve,
  throws,
  wheel,
} from './host-games';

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

it('a list outside the grammar is read by the readers, which the package imports when it needs them', async () => {
  serve({ 'quiz.gift': readFileSync('tests/fixtures/lists/cases/quiz.gift') });
  const game = await wheel({ phrases: undefined, src: 'quiz.gift' });
  await vi.waitFor(() => expect(game.state).toBe('playing'), 30_000);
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
    expect(games[0].session.tableKey).toBe(games[1].session.tableKey);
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

  it('of other words is reported until the first move, and stays', async () => {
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
    (text) => text.replace('"version":3', '"version":4'),
  ])('that cannot be read is never overwritten, until the player removes it (%#)', async (damage) => {
    let game = await blanks();
    await game.press('T');
    const [key, text] = savedItem();
    browser.localStorage[key] = damage(text);
    game = await game.reload();
    await game.press('I');
    expect([game.notices, browser.localStorage[key]]).toEqual([
      [expect.stringContaining('damaged')],
      damage(text),
    ]);
    await game.to('savedGame', 'REMOVE_UNREADABLE');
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

it('the wheel repeats no puzzle until the list is used up, with a reload after each game', async () => {
  let game = await wheel({ phrases: 'a\nb\nc\nd\ne\nf' });
  const seen = [];
  for (let count = 0; count < 6; count++) {
    seen.push(game.game.entry);
    await guess(game, 'abcdef'[game.game.entry]);
    game = await game.reload();
  }
  expect(seen.toSorted()).toEqual([0, 1, 2, 3, 4, 5]);
});

it('the learning opponent keeps what it has seen through New game, and explains the throw on screen', async () => {
  let game = await throws({ opponent: 'learning', bestOf: '99' });
  for (const choice of ['rock', 'paper', 'scissors', 'rock', 'paper'])
    await game.press({ type: 'THROW', choice }, 'SKIP');
  game = await game.reload();
  await game.send(...NEW_GAME);
  expect([game.game.seen, game.game.match]).toEqual([[0, 1, 2, 0, 1], { wins: 0, losses: 0, ties: 0 }]);
  await game.press({ type: 'THROW', choice: 'scissors' }, 'SKIP', 'WHY');
  expect(game.view.screen.message.text).toContain('Before this throw, you played paper.');
});

it('a lost game has no confetti, and a finished one drops its log', async () => {
  const game = await blanks({ phrases: 'a\nb\nc', keepGoing: true, misses: '0' });
  await game.press('A', 'NEXT', 'B', 'NEXT', 'Z');
  expect([game.details('end')[0].outcome, game.view.celebrates]).toEqual(['lost', false]);
  await game.press('PLAY_AGAIN', 'A');
  expect(game.session.play.events.map(({ type }) => type)).toEqual(['RESUME', 'GUESS']);
});

describe('a name', () => {
  it('that is added on the result screen takes the result, and only that one', async () => {
    const game = await blanks({ phrases: 'owl', player: undefined });
    await game.press({ type: 'NAME', name: 'Player' }, ...'OWL', 'PLAY_AGAIN', ...'OWL');
    await game.send(named('Bo'));
    expect([game.rows.sort(), game.session.finished.result.player, game.details('end').length]).toEqual([
      ['Bo 1', 'Player 1'],
      'Bo',
      2,
    ]);
  });

  it('takes the whole record that is on screen, from an earlier visit too', async () => {
    let game = await throws();
    await game.press(rock, 'SKIP');
    game = await game.reload();
    await game.press(rock, 'SKIP', 'PLAY_AGAIN', rock, 'SKIP');
    const { tally } = game.view.screen;
    await game.send(named('Bo'));
    expect([game.rows, game.view.screen.tally]).toEqual([['Bo 3'], tally]);
    expect((await game.reload()).view.screen.tally).toEqual(tally);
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
    [NEW_GAME, []],
    [['CONTINUE'], ['B']],
  ])(
    'that has a saved game is offered it, %s gives %j, and the nameless game is kept',
    async (answer, guessed) => {
      const own = await wheel({ player: 'Bo' });
      await guess(own, 'b');
      own.tab.close();
      const game = await wheel({ player: undefined });
      await guess(game, 'n');
      await game.send(named('Bo'), ...answer);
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
    let game = await throws({ sound: true });
    await game.send(
      { type: 'SHOW', panel: { name: 'profile' } },
      { type: 'PICK_AVATAR', avatar: 'frog' },
      named('Bo'),
    );
    game.view.bar.tools[0].onPress();
    game = await game.reload();
    expect([game.session.avatar, game.game.player, game.view.bar.tools[0].pressed]).toEqual([
      'frog',
      'Bo',
      true,
    ]);
  });
});

it('a game that the inspector has driven records and saves nothing, and a frozen one goes on at a press', async () => {
  const game = await blanks({ phrases: 'owl' });
  await game.press('O');
  const stored = { ...browser.localStorage };
  await game.send({
    type: 'INSPECT',
    history: { input: game.session.play.input, events: [], isFrozen: true },
  });
  expect(game.game.guessed).toEqual([]);
  await game.press(...'OWL');
  expect([game.details('end').length, { ...browser.localStorage }]).toEqual([1, stored]);
});

it('a game that replaces a removed one straight after a move finds that move', async () => {
  const game = await blanks();
  game.host.system.get('session').send({ type: 'PRESS', event: { type: 'GUESS', letter: 'T' } });
  game.context.owner.isConnected = false;
  game.host.send({ type: 'DETACH' });
  expect(savedItem()[1]).toContain('"guessed":["T"]');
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
  const [key, text] = savedItem();
  const broken = (browser.localStorage[key] = writeSavedGame({
    ...JSON.parse(text),
    game: { phase: 'turn' },
  }));
  game = await game.reload();
  await game.send('CONTINUE');
  expect([game.details('error')[0].code, browser.localStorage[key]]).toEqual(['internal', broken]);
  await game.send('RETRY', ...NEW_GAME);
  expect(game.state).toBe('playing');
});

it('a match ends under its winner’s name, and gives each team a row', async () => {
  const game = await wheel({ teams: 'Owls, Foxes', rounds: '1' });
  await game.press('ACCEPT', 'NEXT');
  expect([game.details('end')[0].player, game.rows.toSorted()]).toEqual(['Owls', ['Foxes 1', 'Owls 1']]);
});

it('works out no grade, which reads the whole list, away from a platform', async () => {
  const grade = vi.spyOn(fillBlanks.grading, 'grade');
  const game = await blanks();
  await game.press('T', 'Z');
  expect([game.view.screen.step, grade.mock.calls.length]).toEqual(['guessing', 0]);
  grade.mockRestore();
});
