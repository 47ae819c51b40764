import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { createActor } from 'xstate';
import { fillBlanksMachine } from '../../src/games/fill-blanks/machine';
import { knownWords, progressOf as countsOf } from '../../src/games/fill-blanks/ways/learn/standing';
import { readCode } from '../../src/results/read';
import { createMemoryStore } from '../../src/scores';
import { puzzleOf } from '../../src/words/puzzle';
import { wordKey } from '../../src/words/saved';
import { prepareList } from '../../src/words/word-list';
import { fakeBrowser, fakeServer, wait } from './browser-double';
import { fakeStorage } from './storage';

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
function progressOf({ game }) {
  const { learned, count } = countsOf(knownWords(game));
  return `${learned} / ${count}`;
}
const starsOf = ({ game }) => countsOf(knownWords(game)).stars;
const spell = (game, text) => game.press(...[...text].map((letter) => ({ type: 'TYPE', letter })), 'CHECK');
const DAY = 24 * 3600_000;

/** Plays one turn for each `y` (right) or `n` (wrong), and returns the turns. A missed word is copied rightly. */
async function play(game, outcomes) {
  const turns = [];
  for (const outcome of outcomes) {
    await game.press('START', game.session.finished ? 'PLAY_AGAIN' : 'NEXT');
    turns.push(turnOf(game));
    const { answer } = puzzleOf(game.game);
    const letters = outcome === 'y' ? [...answer] : [...answer].reverse();
    if (game.game.mode === 'guess') await game.press(...(outcome === 'y' ? answer : 'z'));
    else await spell(game, letters);
    if (outcome === 'y') continue;
    await game.press('NEXT');
    await spell(game, answer);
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

describe('progress', () => {
  it('shows from the first answer, and at the end with every word of the category', async () => {
    const phrases = [
      ...WORDS.map((answer) => ({ answer, clue: answer.length + answer[0], category: 'Water' })),
      { answer: 'hill', category: 'Land' },
    ];
    const game = await mount({ phrases, rounds: 2 });
    await game.press({ type: 'CATEGORY', name: 'Water' });
    await play(game, 'y');
    expect(game.view.screen.play.stats.at(-1)).toMatchObject({ label: 'Stars', value: '1 / 18' });
    await play(game, 'y');
    const { result, message, summary } = game.view.screen.play;
    expect([result.value, message.text, summary.words.length, game.details('end')[0].percent]).toEqual([
      '2 / 18',
      expect.stringContaining('Learned: 0 / 6.'),
      6,
      11,
    ]);
  });

  it('opens a visit, unless the page has `autostart`, and not each game', async () => {
    const game = await mount({ autostart: false, rounds: 1 });
    await game.press('PLAY');
    expect(game.view.screen.setup.title).toBe('Your words');
    await play(game, 'y');
    await game.press('PLAY_AGAIN');
    expect(game.view.screen.step).toBe('unscrambling');
  });

  it('that was only looked at is no unfinished game', async () => {
    let game = await mount({ autostart: false });
    await game.press('PLAY');
    game = await game.reload();
    expect([game.view.dialog, game.view.screen.step]).toEqual([undefined, 'menu']);
  });

  it('goes into the result code as stars, with a misspelling that a guess does not replace', async () => {
    const game = await mount({ phrases: listOf(['bank', 'delta', 'rain']), rounds: 2 });
    await play(game, 'n');
    while (!game.session.finished) await play(game, 'y');
    const { kind, total, percent, items } = readCode(game.snapshotOf('codes').context.kept[0].code);
    expect([kind, total, percent < 100, items[0]]).toEqual([
      'learn',
      3,
      true,
      expect.objectContaining({ index: 0, stars: 1, solved: false, tries: ['knab'] }),
    ]);
  });
});

describe('a missed word', () => {
  const missed = async () => {
    const game = await mount();
    await spell(game, 'knab');
    expect(game.view.screen.play.actions.at(-1).label).toBe('Hide the word');
    await game.press('NEXT');
    return game;
  };

  it('is covered and written again, is shown after a wrong copy, and wins no star by that', async () => {
    let game = await missed();
    await spell(game, 'banc');
    expect(game.view.screen.step).toBe('studying');
    game = await game.reload();
    await game.send('CONTINUE');
    await game.press('HIDE');
    await spell(game, 'bank');
    await game.press('NEXT');
    expect([turnOf(game), game.game.played.length, starsOf(game)]).toEqual(['delta scramble', 1, 0]);
  });

  it('does not hold up a child who cannot copy it', async () => {
    const game = await missed();
    for (let copy = 0; copy < 3; copy++) await game.press('HIDE').then(() => spell(game, 'banc'));
    await game.press('NEXT');
    expect(turnOf(game)).toBe('delta scramble');
  });
});

describe('a learned word', () => {
  const ONE = { phrases: listOf(['bank']) };
  const learned = async () => {
    const game = await mount(ONE);
    await play(game, 'yyy');
    return game;
  };
  const waitOf = ({ game }) => knownWords(game)[0].wait;

  it('comes back after 1, 3, 7, 16, 35 and 35 days, and early practice moves no date', async () => {
    let game = await learned();
    const waits = [];
    for (let review = 0; review < 6; review++) {
      game = await game.reload();
      waits.push(waitOf(game));
      expect(game.view.screen.setup.title).toBe('All done for today!');
      await play(game, 'y');
      expect(waitOf(game)).toBe(waits.at(-1));
      await wait(waits.at(-1) * DAY);
      game = await game.reload();
      await play(game, 'y');
      expect(game.view.screen.play.message.headline).toBe('All done for today!');
    }
    expect(waits).toEqual([1, 3, 7, 16, 35, 35]);
  });

  it('comes before new words once it is due, keeps its stars through a long absence, and goes back at a miss', async () => {
    let game = await learned();
    await wait(DAY);
    await play((game = await game.reload()), 'y');
    await wait(300 * DAY);
    game = await game.reload({ phrases: listOf(['delta', 'bank']) });
    expect([turnOf(game), starsOf(game)]).toEqual(['bank spell', 3]);
    await play(game, 'n');
    expect(knownWords(game.game)[1]).toMatchObject({ level: 2, wait: 0 });
  });

  it('comes due in a page that was left open overnight', async () => {
    const game = await learned();
    await wait(DAY);
    await play(game, 'y');
    expect(waitOf(game)).toBe(3);
  });

  it('is not put off for years by a clock that was once wrong', async () => {
    const now = Date.now();
    vi.setSystemTime(now + 4000 * DAY);
    const game = await learned();
    vi.setSystemTime(now);
    expect(waitOf(await game.reload())).toBe(0);
  });
});

describe('stars that were won without a name', () => {
  async function arrive(name) {
    const game = await mount({ player: undefined, rounds: 3 });
    await game.press({ type: 'NAME', name });
    return game;
  }
  const question = (game) => game.view.dialog?.title;
  const answer = async (game, at) => {
    game.view.dialog.buttons[at].onPress();
    await wait(10);
  };
  async function leftWith(outcomes) {
    const game = await arrive('Player');
    await play(game, outcomes);
    game.tab.close();
  }

  it.each([
    ['in the bar', 'yyyy'],
    ['on the result', 'yyyyyy'],
  ])('follow a name that is added %s, and the next child starts at 0', async (_, outcomes) => {
    const game = await arrive('Player');
    await play(game, outcomes);
    await game.send({ type: 'SET_NAME', name: 'Ada' });
    await wait(10);
    expect([question(game), starsOf(game)]).toEqual([undefined, outcomes.length]);
    game.tab.close();
    const second = await arrive('Player');
    expect([question(second), starsOf(second)]).toEqual([undefined, 0]);
    await second.send({ type: 'SET_NAME', name: 'Bo' });
    expect([starsOf(second), starsOf(await mount())]).toEqual([0, outcomes.length]);
  });

  it('are asked about at the start of a later visit, and then leave with their unfinished game', async () => {
    await leftWith('yyyy');
    const game = await arrive('Ada');
    expect([question(game), game.view.dialog.message]).toEqual([
      'Are these stars yours?',
      'Stars won here without a name: 4.',
    ]);
    await answer(game, 0);
    const second = await arrive('Player');
    expect([starsOf(game), question(second), starsOf(second)]).toEqual([4, undefined, 0]);
  });

  it('stay where they are for a child who says no, and she is asked once', async () => {
    await leftWith('yyy');
    const game = await arrive('Bo');
    await answer(game, 1);
    game.tab.close();
    const again = await arrive('Bo');
    expect([question(again), starsOf(again), starsOf(await arrive('Player'))]).toEqual([undefined, 0, 3]);
  });

  it('do not go unasked to a second child who has played on with them', async () => {
    await leftWith('yyy');
    const game = await arrive('Player');
    await play(game, 'y');
    await game.send({ type: 'SET_NAME', name: 'Bo' });
    await wait(10);
    await answer(game, 1);
    expect([
      game.session.player,
      question(game),
      starsOf(game),
      starsOf(await mount({ player: 'Bo' })),
    ]).toEqual(['Bo', undefined, 0, 0]);
  });
});

it('the percent beside Hand in is the one in the code: the share of stars', async () => {
  const game = await mount({ rounds: '3', handIn: 'https://forms.example/?c={code}' });
  await play(game, 'yyy');
  const [{ code }] = game.snapshotOf('codes').context.kept;
  const { label, value } = game.view.screen.play.result;
  expect([label, value, readCode(code).percent]).toEqual(['Stars', '17%', 17]);
});

describe('the input `missed`', () => {
  const list = prepareList(WORDS.map((answer) => ({ answer, clue: 'A clue' })));

  it('puts its words before all others, once', () => {
    const missed = [4, 2].map((entry) => wordKey(list, entry));
    const settings = { learn: true, inOrder: true, autostart: true, rounds: 3 };
    const levels = Object.fromEntries(missed.map((key) => [key, { level: 2 }]));
    const input = { list, settings, player: 'Ada', levels, missed: [...missed, 'gone'] };
    const game = createActor(fillBlanksMachine(), { input }).start();
    game.send({ type: 'START' });
    const answers = ['NEXT', 'NEXT', 'PLAY_AGAIN', 'NEXT'].map((type) => {
      const { answer } = puzzleOf(game.getSnapshot().context);
      for (const letter of answer) game.send({ type: 'TYPE', letter });
      for (const event of ['CHECK', type]) game.send({ type: event });
      return answer;
    });
    expect(answers).toEqual(['flood', 'mouth', 'bank', 'delta']);
  });
});

describe('where storage will not last', () => {
  const FORGETS = 'This page may forget your work when you leave.';
  const COPY_FIRST = 'Before you go, copy your result code from the last screen.';
  const PROMISE = /sav(e|ing)|kept|keep|next time|today|tomorrow|a day/i;
  const temporary = (properties) => mount({ isTemporary: true, ...properties });
  const finish = async (game) => {
    game.view.bar.quit.onPress();
    await wait(2);
  };

  it('one game goes on until every word is learned, whatever `rounds` says', async () => {
    const game = await temporary({ rounds: '4' });
    await play(game, `n${'y'.repeat(17)}`);
    expect(game.details('end')).toEqual([]);
    await play(game, 'y');
    expect([progressOf(game), game.details('end').map(({ percent }) => percent)]).toEqual(['6 / 6', [100]]);
  });

  it('the first and the last screen say so, and nothing promises another day', async () => {
    const game = await temporary({ phrases: listOf(['bank']), autostart: false, player: 'Player' });
    expect(game.notices).toEqual([`${FORGETS} ${COPY_FIRST}`]);
    await game.press('PLAY');
    await play(game, 'y');
    expect(game.notices).toEqual([]);
    await play(game, 'yy');
    const { screen } = game.view;
    expect([game.notices, screen.play.message.text]).toEqual([
      [`${FORGETS} ${COPY_FIRST}`],
      'Learned: 1 / 1.',
    ]);
    expect(screen.instructions().join(' ')).not.toMatch(PROMISE);

    const again = await game.reload();
    await again.press('PLAY');
    const { title, message } = again.view.screen.setup;
    expect([title, message.text]).toEqual(['You learned the whole list!', 'Learned: 1 / 1.']);
  });

  it('the notice points to Hand in where there is one', async () => {
    const game = await temporary({ handIn: 'https://forms.example/?c={code}' });
    expect(game.notices).toEqual([`${FORGETS} Before you go, hand in your result from the last screen.`]);
  });

  it('Finish gives a result at any time after the first word, and the lesson can go on', async () => {
    const game = await temporary();
    expect(game.view.bar.quit.label).toBe('Quit');
    await play(game, 'yyy');
    const labels = () => game.view.screen.play.actions.flatMap((action) => action?.label ?? []);
    expect(labels()).toEqual(['Finish', 'Next']);
    await game.press('NEXT');
    expect(game.view.bar.quit.label).toBe('Finish');
    await finish(game);
    const [{ code }] = game.snapshotOf('codes').context.kept;
    expect([readCode(code).percent, game.details('quit'), labels()]).toEqual([17, [], ['Continue']]);
    await play(game, 'y'.repeat(15));
    expect(game.details('end').map(({ percent }) => percent)).toEqual([17, 100]);
  });

  it('a reload keeps a lesson that is past its tenth turn, and the result of one that was cut short', async () => {
    const window = { sessionStorage: fakeStorage(), performance: { timeOrigin: 1 } };
    let game = await browser.openTab(window).mount('fill-blanks', { ...GAME, isTemporary: true });
    await play(game, 'y'.repeat(11));
    game = await game.reload();
    await game.send('CONTINUE');
    expect(game.details('end')).toEqual([]);
    await finish(game);
    window.performance.timeOrigin++;
    game = await game.reload();
    expect([game.view.screen.isResult, starsOf(game)]).toEqual([true, 11]);
  });

  it('storage that fills up during a game makes it a whole lesson', async () => {
    const game = await mount();
    await play(game, 'yy');
    Object.getPrototypeOf(browser.localStorage).setItem = () => JSON.parse('full');
    await play(game, 'y'.repeat(15));
    expect([game.details('end'), game.notices]).toEqual([
      [],
      [expect.stringContaining('will forget your work')],
    ]);
    await play(game, 'y');
    expect(game.notices).toEqual([expect.stringContaining(COPY_FIRST)]);
  });

  it('a game whose storage lasts has no Finish', async () => {
    const game = await mount();
    await play(game, 'y');
    await game.press('FINISH');
    expect([game.view.bar.quit.label, game.details('end')]).toEqual(['Quit', []]);
  });
});
