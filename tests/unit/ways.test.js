// `test`, `choose` and `direction`, and the review that outlasts a reload, through the host.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { textOf } from '../../src/games/fill-blanks/ways/choose/rules';
import { fillBlanksMachine } from '../../src/games/machines';
import { listId } from '../../src/results';
import { readCode } from '../../src/results/read';
import { puzzleOf } from '../../src/words/puzzle';
import { wait } from './browser-double';
import { BLANKS, blanks, browser, named, NEW_GAME } from './host-games';
import { listOf, start } from './play';
import { fakeStorage } from './storage';

const write = (game, ...texts) =>
  game.press(...texts.flatMap((letter) => [{ type: 'TYPE', letter }, 'CHECK']));
const codesOf = (game) => game.snapshotOf('codes').context.kept;
const resultOf = (game) => readCode(codesOf(game)[0].code);
const playOf = (game) => game.view.screen.play;

describe('a test', () => {
  const TEST = { phrases: 'tiger | Striped\nowl | Hoots\nfox | Red', test: true, hints: '2' };

  it('shows no mark, length or answer, and reports no move, until it is handed in', async () => {
    const game = await blanks(TEST);
    await game.press('HINT');
    expect([
      playOf(game).board.wall.words.flat().length,
      playOf(game).stats.map(({ label }) => label),
    ]).toEqual([1, ['Test']]);
    await write(game, 'tigre');
    expect(JSON.stringify(game.view.screen)).not.toMatch(/tiger|"mood":"(bad|good|sad|happy)"/i);
    await write(game, 'owl', '');
    expect([game.view.screen.setup.title, game.events.length]).toEqual(['Check your answers', 1]);
    await game.press('HAND_IN', 'HAND_IN');
    expect(game.details('end')).toMatchObject([{ percent: 33, score: 20 }]);
    expect(resultOf(game)).toMatchObject({
      kind: 'test',
      items: [{ tries: ['tigre'] }, { solved: true }, { solved: false, tries: [] }],
    });
  });

  it('lets a word be changed, by Back or from the sheet, also after a reload', async () => {
    let game = await blanks(TEST);
    await write(game, 'tige');
    await game.press({ type: 'TYPE', letter: 'ow' }, { type: 'TURN_TO', position: 0 });
    game = await game.reload();
    await game.send('CONTINUE');
    await write(game, 'r', 'l', 'fo');
    await game.press({ type: 'TURN_TO', position: 2 });
    await write(game, 'x');
    await game.press('HAND_IN');
    expect([game.details('end')[0].percent, resultOf(game).restarts ?? 0]).toEqual([100, 0]);
  });

  it.each([
    ['Quit', async (game) => (await game.press('QUIT', 'PLAY'), game)],
    ['Quit and a reload', async (game) => (await game.press('QUIT'), game.reload())],
    ['New game', async (game) => ((game = await game.reload()), await game.send(...NEW_GAME), game)],
    ['handing in', async (game) => (await write(game, '', ''), await game.press('HAND_IN'), game.reload())],
  ])('that is started again after %s says so', async (_, restart) => {
    let game = await blanks(TEST);
    for (let time = 0; time < 2; time++) {
      await write(game, 'tiger');
      game = await restart(game);
    }
    await write(game, 'tiger', 'owl', 'fox');
    await wait(2000);
    await game.press('HAND_IN');
    expect([playOf(game).message.text, resultOf(game).restarts]).toEqual([
      expect.stringContaining('started again 2 times'),
      2,
    ]);
  });

  it('does not count a visit in which nothing was written, or another child’s test', async () => {
    let game = await blanks(TEST);
    await game.press('QUIT', 'PLAY');
    expect(game.game.restarts).toBe(0);
    await write(game, 'tiger');
    await game.press('QUIT');
    game = await game.reload({ player: 'Bo' });
    expect(game.game.restarts).toBe(0);
  });

  it('says of a word that had to be shown that it was helped', async () => {
    const game = await blanks({ phrases: 'tiger', test: true });
    await game.press('HIDE');
    await write(game, 'tiger');
    await game.press('HAND_IN');
    expect([resultOf(game).items[0].hinted, playOf(game).summary.words[0].verdict]).toEqual([
      true,
      'Found with help',
    ]);
  });
});

describe('`choose`', () => {
  const choosing = (entries, settings, seed) =>
    start(fillBlanksMachine, {
      list: listOf(entries),
      player: 'Ada',
      seed,
      settings: { choose: true, autostart: true, inOrder: true, ...settings },
    });
  const optionsOf = ({ context }) => context.options.map((option) => textOf(context, option));
  const pick = (game, text) => game.send({ type: 'CHOOSE', option: optionsOf(game).indexOf(text) });
  const words = (text, category) =>
    [...text].map((answer) => ({ answer, clue: `not ${answer}${answer}`, category }));

  it('draws from the category, from the list where that is short, or from the quiz', () => {
    const list = [...words('abcd', 'one'), ...words('ef', 'two')];
    expect(optionsOf(choosing(list, { category: 'one' })).sort()).toEqual([...'abcd']);
    expect(optionsOf(choosing(list, { category: 'two' }))).toEqual(expect.arrayContaining([...'ef']));
    expect(
      optionsOf(
        choosing([{ answer: 'Turkey', clue: 'A proper noun', wrong: ['turkey', 'Turkey'] }, ...words('abc')]),
      ).sort(),
    ).toEqual(['Turkey', 'turkey']);
  });

  it('never offers a second right answer, or one text twice', () => {
    const text = fc.constantFrom(...'abcdeAB');
    const entry = fc.record({
      answer: text,
      clue: fc.constantFrom('x', 'y', 'z', 'w'),
      also: fc.array(text, { maxLength: 1 }),
    });
    fc.assert(
      fc.property(fc.array(entry, { minLength: 1, maxLength: 9 }), fc.string(), (entries, seed) => {
        const options = optionsOf(choosing(entries, {}, seed)).map((option) => option.toLowerCase());
        const right = entries
          .filter(({ clue }) => clue === entries[0].clue)
          .flatMap(({ answer, also }) => [answer, ...also])
          .join()
          .toLowerCase();
        expect(options.filter((option) => right.includes(option))).toEqual([entries[0].answer.toLowerCase()]);
        expect(new Set(options).size).toBe(options.length);
      }),
    );
  });

  it('offers no word that shares a meaning with the clue', () => {
    const entries = [{ answer: 'gros', clue: 'big' }, { answer: 'grand', clue: 'large, big' }, ...words('a')];
    expect(optionsOf(choosing(entries)).sort()).toEqual(['a', 'gros']);
  });

  it('puts the right answer in each place about as often', () => {
    const counts = [0, 0, 0, 0];
    for (let seed = 0; seed < 200; seed++)
      counts[optionsOf(choosing(words('abcdef'), {}, `${seed}`)).indexOf('a')]++;
    expect(Math.min(...counts)).toBeGreaterThan(30);
  });

  it('goes on after a wrong pick, and a hint never takes the last wrong answer', () => {
    const game = pick(choosing(words('abcd'), { hints: 9, rounds: 2 }), 'b').send(
      'NEXT',
      'HINT',
      'HINT',
      'HINT',
    );
    expect(game.context.crossed).toHaveLength(2);
    expect([pick(game, 'b').endings, game.context.played[0].tries]).toMatchObject([
      [{ percent: 50, score: 10 }],
      ['b'],
    ]);
  });
});

describe('`direction`', () => {
  const asked = (clue, answer = 'mot') => {
    const game = start(fillBlanksMachine, {
      list: listOf([{ answer, clue }]),
      player: 'Ada',
      settings: { direction: 'reverse', autostart: true },
    });
    const puzzle = puzzleOf(game.context);
    return [puzzle.answer, ...(puzzle.also ?? [])];
  };

  it.each([
    ['big, large', 'mot', ['big', 'large', 'big, large']],
    ['dog (animal)', 'mot', ['dog', 'dog (animal)']],
    ['big/large; huge', 'mot', ['big', 'large', 'huge', 'big/large; huge']],
    ['yes, please', 'oui, merci', ['yes, please']],
    ['1,000 km/h', 'mot', ['1,000 km/h']],
    ['The ____ is full.', 'moon', ['moon']],
    [undefined, 'mot', ['mot']],
  ])('reversed, the clue %j of %j takes %j', (clue, answer, accepted) => {
    expect(asked(clue, answer)).toEqual(accepted);
  });

  it('`both` asks each way with its own keys, over a reload, for one grade and one code', async () => {
    const phrases = [
      { answer: 'кот', clue: 'cat' },
      { answer: 'дом', clue: 'house' },
    ];
    let game = await blanks(
      { phrases, direction: 'both', clueLang: 'en', spell: true, keepGoing: true, misses: '0' },
      { lang: 'ru', ownLang: 'ru' },
    );
    const screen = () => [
      playOf(game).board.clue,
      playOf(game).board.clueLang,
      playOf(game).board.note,
      playOf(game).keyboard.keys[1].letter,
    ];
    expect(screen()).toEqual(['cat', 'en', 'русский', 'Б']);
    for (const text of ['кот', 'дом']) await write(game, text).then(() => game.press('NEXT'));
    game = await game.reload();
    await game.send('CONTINUE');
    expect(screen()).toEqual(['кот', 'ru', 'English', 'B']);
    for (const text of ['cat', 'hause']) await write(game, text).then(() => game.press('NEXT'));
    const { percent, list, items } = resultOf(game);
    expect([percent, list, items.map(({ index, isReversed }) => `${index} ${!!isReversed}`)]).toEqual([
      75,
      listId(['кот', 'дом']),
      ['0 false', '1 false', '0 true', '1 true'],
    ]);
  });
});

describe('the review after spelling', () => {
  const SPELL = { ...BLANKS, phrases: 'tiger | Striped', spell: true, player: undefined };
  /** Loads the page in one tab, again and again. */
  function tab() {
    const window = { sessionStorage: fakeStorage() };
    let [loads, last] = [0];
    return (properties) => {
      last?.close();
      last = browser.openTab(Object.assign(window, { performance: { timeOrigin: ++loads } }));
      return last.mount('fill-blanks', { ...SPELL, ...properties });
    };
  }
  async function finished(load, properties) {
    const game = await load(properties);
    await game.press({ type: 'NAME', name: 'Player' });
    await write(game, 'tigre', 'tyger', 'tiger');
    return game;
  }

  it('tells a third try from a first, and is there after each reload, with one score and the same code', async () => {
    const load = tab();
    const first = await finished(load);
    const codes = codesOf(first);
    await wait(5000);
    await load();
    const game = await load();
    expect([playOf(game).summary.words[0].verdict, game.game.played[0].tries]).toEqual([
      'Found at try 3',
      ['tigre', 'tyger'],
    ]);
    expect([game.rows, codesOf(game), game.events]).toEqual([['Player 1'], codes, []]);
    await game.send(named('Ada'));
    expect([(await load()).rows, resultOf(await load()).player]).toEqual([['Ada 1'], 'Ada']);
  });

  it.each([
    ['Play again', (game) => game.press('PLAY_AGAIN')],
    ['half an hour', () => wait(31 * 60_000)],
    ['Clear scores', (game) => game.to('scores', 'CLEAR')],
    ['another child’s name', (game) => game.send(named('Ada'), named('Bo'))],
  ])('is gone after %s', async (_, leave) => {
    const load = tab();
    await leave(await finished(load));
    expect((await load()).session.finished).toBeUndefined();
  });

  it('is not shown to another `player`, or kept with `storage="memory"`', async () => {
    const load = tab();
    await finished(load);
    expect((await load({ player: 'Bo' })).session.finished).toBeUndefined();
    await finished(load, { storage: 'memory', hints: '1' });
    expect((await load({ storage: 'memory', hints: '1' })).session.finished).toBeUndefined();
  });
});
