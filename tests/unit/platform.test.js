// Whole games on the platforms' doubles, through the host machine.
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { Scorm12API } from 'scorm-again/scorm12';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { scormSession } from '../../src/scorm/session';
import { puzzleOf } from '../../src/words/puzzle';
import { wordKey } from '../../src/words/saved';
import { interactionsIn, reportOf, strictPlatform } from '../strict-scorm';
import { fakeBrowser, wait } from './browser-double';

const WORDS = ['delta', 'glacier', 'source', 'bank', 'flood'];
const listOf = (words) => JSON.stringify(words.map((answer) => ({ answer, clue: 'A clue' })));
const GAME = { phrases: listOf(WORDS), autostart: true, keepGoing: true, storage: 'scorm' };

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

async function visit(
  stored,
  properties,
  { kind, tag = 'fill-blanks', apiDelay = 0, browser = fakeBrowser() } = {},
) {
  const platform = strictPlatform(Scorm12API, stored, kind);
  const page = Object.assign(new EventTarget(), { navigator: { onLine: true } });
  page.parent = page;
  if (apiDelay) setTimeout(() => (page.API = platform.API), apiDelay);
  else page.API = platform.API;
  const game = await browser.openTab(page).mount(tag, { ...GAME, ...properties });
  const spell = (text) => game.press(...[...text].map((letter) => ({ type: 'TYPE', letter })), 'CHECK');
  return Object.assign(game, {
    platform,
    page,
    spell,
    answer: () => puzzleOf(game.game).answer,
    /** Plays so many words, and loses those in `missed`. */
    async play(count, missed = []) {
      for (let word = 0; word < count; word++) {
        await game.press('NEXT');
        const answer = game.answer();
        await game.press(...(missed.includes(answer) ? `${answer[0]}zqxjvwy` : answer));
      }
    },
    percent: () => {
      const { label, value } = (game.view.screen.play ?? game.view.screen).result;
      return `${label} ${value}`;
    },
    leave() {
      page.dispatchEvent(new Event('pagehide'));
      expect(platform.faults).toEqual([]);
      return platform.stored;
    },
  });
}

const gradeIn = (stored) => [stored['cmi.core.lesson_status'], stored['cmi.core.score.raw']];

describe('a preview', () => {
  const previewed = async (stored) => {
    const game = await visit({ ...stored, 'cmi.core.lesson_mode': 'browse' });
    await game.play(5);
    expect([game.view.banner.title, game.percent()]).toEqual(['Preview', 'Practice only 100%']);
    const { 'cmi.core.lesson_mode': mode, ...left } = game.leave();
    return mode && left;
  };

  it('leaves the attempt to be played for credit', async () => {
    const stored = await previewed();
    expect(stored).toEqual({ 'cmi.core.lesson_status': 'browsed' });
    const game = await visit(stored);
    await game.play(5);
    expect([game.view.banner, game.percent(), gradeIn(game.leave())]).toEqual([
      undefined,
      'Your grade 100%',
      ['completed', '100'],
    ]);
  });

  it('leaves a suspended attempt as it was', async () => {
    const game = await visit();
    await game.play(2);
    const stored = game.leave();
    expect(await previewed(stored)).toEqual(stored);
  });
});

describe('the report', () => {
  it.each(['a', 'b', 'c'])('has word n in column n, and shows how far a miss got (seed %s)', async (seed) => {
    let game = await visit({}, { seed });
    await game.play(2, ['glacier']);
    game = await visit(game.leave(), { seed });
    await game.send('CONTINUE');
    await game.play(3, ['glacier']);
    expect(reportOf(game.leave())).toEqual([
      'delta: delta',
      'glacier: ✗ g______',
      'source: source',
      'bank: bank',
      'flood: flood',
    ]);
  });

  it('shows each wrong spelling, also across a resume, and commits no single letter', async () => {
    const properties = { phrases: listOf(['Glacier', 'bank']), spell: true, inOrder: true, misses: '1' };
    let game = await visit({}, properties);
    await game.spell('glasier');
    const commits = game.platform.calls.length;
    await game.press({ type: 'TYPE', letter: 'g' });
    expect(game.platform.calls).toHaveLength(commits);
    game = await visit(game.leave(), properties);
    await game.send('CONTINUE');
    await game.spell('lacier');
    await game.press('NEXT');
    for (const text of ['banc', 'bamk']) await game.spell(text);
    expect(reportOf(game.leave())).toEqual(['Glacier: Glacier (✗ Glasier)', 'bank: ✗ banc, bamk']);
  });

  const many = (count) =>
    Array.from(
      { length: count },
      (_, at) => `w${at.toString(26).replace(/\d/g, (digit) => 'rstuvwxyzq'[digit])}`,
    );

  it('of a few words from a long list has only those, by name', async () => {
    const game = await visit({}, { phrases: listOf(many(5000)), rounds: '2', misses: '0' });
    const first = game.answer();
    await game.press(...first, 'NEXT');
    const second = game.answer();
    await game.press([...'abcdef'].find((letter) => !second.includes(letter)));
    expect(reportOf(game.leave())).toEqual([
      `${first}: ${first}`,
      `${second}: ✗ ${'_'.repeat(second.length)} (${second})`,
    ]);
  });

  it('of 500 words in any script starts with a small commit, and resumes within 4,096 characters', async () => {
    const words = many(600).map((word) => `ж${word} ${'я'.repeat(150)}`.padEnd(300, '!'));
    const properties = { phrases: listOf(words), misses: '0', inOrder: true };
    let game = await visit({}, properties);
    expect(reportOf(game.platform.stored)).toHaveLength(50);
    for (let word = 1; word < 500; word++) await game.press('ф', 'NEXT');
    game = await visit(game.leave(), properties);
    await game.send('CONTINUE');
    await game.press('ф');
    const { notices } = game;
    const stored = game.leave();
    expect([notices, interactionsIn(stored).length]).toEqual([['Your result was sent.'], 500]);
    expect(reportOf(stored).filter((cell) => cell.includes('✗ _')).length).toBe(500);
  });
});

describe('the pupil sees', () => {
  it('the grade first, then that a second game is practice, and the same in review mode', async () => {
    let game = await visit();
    await game.play(5, ['bank', 'flood']);
    expect([game.percent(), game.view.screen.play.message.text]).toEqual([
      'Your grade 60%',
      expect.not.stringContaining('score'),
    ]);
    const banner = { title: 'Practice', text: expect.stringMatching(/stays 60%.*Start a new attempt/) };
    await game.press('PRACTISE');
    expect(game.view.banner).toEqual(banner);
    game = await visit({ ...game.leave(), 'cmi.core.lesson_mode': 'review' });
    expect(game.view.banner).toEqual(banner);
    await game.play(5);
    expect([game.view.banner, game.percent(), gradeIn(game.leave())]).toEqual([
      banner,
      'Practice only 100%',
      ['completed', '60'],
    ]);
  });

  it('a wheel’s grade, and that a game without one is only marked as done', async () => {
    const properties = { phrases: 'ab', graded: true };
    let game = await visit({}, properties, { tag: 'wheel-of-fortune' });
    await game.press('SOLVE');
    await game.spell('ab');
    expect([game.percent(), game.view.screen.message.text]).toEqual([
      'Your grade 100%',
      expect.not.stringContaining('$0'),
    ]);
    game = await visit({}, { ...properties, graded: false }, { tag: 'wheel-of-fortune' });
    expect(game.notices).toEqual([expect.stringContaining('No grade is sent')]);
    await game.press('SOLVE');
    await game.spell('ab');
    expect([game.notices, gradeIn(game.leave())]).toEqual([
      [expect.stringContaining('marked as done')],
      ['completed', undefined],
    ]);
  });
});

describe('a replaced package', () => {
  it('keeps the words that are unchanged, the misses of the one on the wall, and the grade', async () => {
    let game = await visit({}, { inOrder: true });
    await game.play(4);
    await game.press('NEXT', 'Z');
    const edited = {
      phrases: listOf(['river', ...WORDS.filter((word) => word !== 'glacier')]),
      inOrder: true,
    };
    game = await visit(game.leave(), edited);
    await game.send('CONTINUE');
    expect([game.answer(), game.game.guessed, game.notices.at(-1)]).toEqual([
      'flood',
      ['Z'],
      expect.stringContaining('cannot fall'),
    ]);
    game = await visit(game.leave(), edited);
    await game.send('CONTINUE');
    await game.play(2, ['flood', 'river']);
    const stored = game.leave();
    expect([game.percent(), gradeIn(stored), reportOf(stored)]).toEqual([
      'Your grade, kept from before 80%',
      ['completed', '80'],
      ['river: ✗ r___r', 'delta: delta', 'source: source', 'bank: bank', 'flood: ✗ f____'],
    ]);
  });

  it.each(['fill-blanks', 'wheel-of-fortune'])(
    'of %s never lowers the grade, whatever the edit',
    async (tag) => {
      const POOL = [...WORDS, 'lake', 'mouth', 'rain'];
      const edit = fc.record({
        words: fc.shuffledSubarray(POOL, { minLength: 1 }),
        rounds: fc.integer({ min: 1, max: 8 }),
        plays: fc.nat(4),
      });
      await fc.assert(
        fc.asyncProperty(
          fc.array(edit, { minLength: 2, maxLength: 4 }),
          fc.subarray(POOL),
          async (edits, missed) => {
            let stored = {};
            const scores = [];
            let finished = [];
            for (const [at, { words, rounds, plays }] of edits.entries()) {
              const rules = { spell: true, misses: '0', turns: '1', graded: true, rounds, seed: 's' };
              const game = await visit(stored, { phrases: listOf(words), ...rules }, { tag });
              await game.send('CONTINUE');
              const played = () => game.game.played.map(({ entry }) => words[entry]);
              expect(played()).toEqual(finished.filter((word) => words.includes(word)).slice(0, rounds));
              for (let left = at < edits.length - 1 ? plays : 8; left && !game.session.finished; left--) {
                await game.press('NEXT', 'SOLVE');
                await game.spell(
                  missed.includes(game.answer()) ? 'z'.repeat(game.answer().length) : game.answer(),
                );
              }
              finished = played();
              stored = game.leave();
              scores.push(...game.platform.scores.map(Math.round));
              if (!game.session.finished) continue;
              expect(game.percent()).toMatch(
                new RegExp(`^Your grade(, kept from before)? ${stored['cmi.core.score.raw']}%$`),
              );
              expect(interactionsIn(stored).filter((cell) => !cell.endsWith('neutral'))).toEqual(
                words
                  .filter((word) => finished.includes(word))
                  .map((word) => `${word} ${missed.includes(word) ? 'wrong' : 'correct'}`),
              );
              break;
            }
            expect([scores, new Set(finished).size]).toEqual([
              scores.toSorted((a, b) => a - b),
              finished.length,
            ]);
          },
        ),
        { numRuns: fc.readConfigureGlobal().numRuns / 2 },
      );
    },
  );

  it('of another game starts afresh, and keeps the grade', async () => {
    let game = await visit();
    await game.play(3);
    game = await visit(game.leave(), { graded: true }, { tag: 'wheel-of-fortune' });
    expect([game.state, game.notices.at(-1), gradeIn(game.leave())]).toEqual([
      'playing',
      expect.stringContaining('a fresh one'),
      ['incomplete', '60'],
    ]);
  });
});

describe.each(['moodle', 'chamilo'])('on %s, a commit that is lost', (kind) => {
  it('is made good at the end, without ever committing less', async () => {
    const game = await visit({}, { inOrder: true }, { kind });
    await game.play(3);
    game.platform.isOffline = true;
    await game.play(1);
    game.platform.isOffline = false;
    await game.play(1, ['flood']);
    expect([gradeIn(game.leave()), game.platform.scores.map(Math.round)]).toEqual([
      ['completed', '80'],
      [20, 40, 60, 80, 80],
    ]);
  });

  it('is held back where the browser knows that it is offline, and sent when it is online again', async () => {
    const game = await visit({}, {}, { kind });
    [game.page.navigator.onLine, game.platform.isOffline] = [false, true];
    await game.play(5);
    await wait(3_600_000);
    expect(game.notices).toEqual([expect.stringContaining('did not take')]);
    [game.page.navigator.onLine, game.platform.isOffline] = [true, false];
    await game.send('BACK_ONLINE');
    const { stored } = game.platform;
    expect([game.notices, gradeIn(stored), interactionsIn(stored).length]).toEqual([
      ['Your result was sent.'],
      ['completed', '100'],
      5,
    ]);
  });
});

describe('on Chamilo', () => {
  it('a game in any script resumes', async () => {
    const properties = { phrases: listOf(['niño', "l'été", 'ёж']), inOrder: true, lang: 'es' };
    let game = await visit({}, properties, { kind: 'chamilo' });
    await game.play(2);
    await game.press('NEXT', 'ж');
    game = await visit(game.leave(), properties, { kind: 'chamilo' });
    await game.send('CONTINUE');
    await game.press('ё');
    expect(gradeIn(game.leave())).toEqual(['completed', '100']);
  });

  it('a state of version 1, which lost its backslashes, is read', async () => {
    const stored = JSON.parse(readFileSync('tests/fixtures/formats/1/scorm.json', 'utf8'));
    const platform = strictPlatform(Scorm12API, stored, 'chamilo');
    const session = scormSession(Object.assign(new EventTarget(), { API: platform.API }));
    expect([session.savedGame, session.percent]).toEqual([JSON.parse(stored['cmi.suspend_data']).game, 33]);
  });
});

it('on Open edX, the late API is waited for, each word is sent once a visit, and the grade comes at the end', async () => {
  const edx = { kind: 'edx', apiDelay: 3000 };
  let game = await visit({}, {}, edx);
  expect(game.view.waiting).toBe('Loading…');
  await wait(3100);
  await game.play(3);
  const sets = game.platform.calls.filter(
    ([, name]) => name.startsWith('cmi.interactions.') && !name.endsWith('_count'),
  );
  expect([sets.length, game.platform.published]).toEqual([5 * 3 + 3 * 2, undefined]);
  game = await visit(game.leave(), {}, edx);
  await wait(3100);
  await game.send('CONTINUE');
  await game.play(2);
  expect([game.platform.published, reportOf(game.leave())]).toEqual([
    '100',
    WORDS.map((word) => `${word}: ${word}`),
  ]);
});

it('of two games on a page only one is ever graded, also when the first comes back', async () => {
  const first = await visit();
  await first.send('DETACH');
  first.context.owner.isConnected = false;
  const second = await first.tab.mount('fill-blanks', GAME);
  first.context.owner.isConnected = true;
  await first.send('ATTACH');
  await first.play(5);
  expect([first.view.banner.title, second.view.banner, first.platform.scores]).toEqual([
    'Practice',
    undefined,
    [],
  ]);
});

it('an older tab of the same attempt stops counting, and writes nothing more', async () => {
  const browser = fakeBrowser();
  const older = await visit({}, {}, { browser });
  await older.play(1);
  const before = { ...older.platform.stored };
  const newer = await visit({ ...before }, {}, { browser });
  await newer.send('CONTINUE');
  await newer.play(4);
  expect(gradeIn(newer.leave())).toEqual(['completed', '100']);
  expect([older.view.dialog.title, newer.view.dialog]).toEqual([
    'You have played on in another tab.',
    undefined,
  ]);
  await older.play(4, WORDS);
  expect(older.leave()).toEqual(before);
});

describe('a page that was left open while the attempt went on with another device', () => {
  async function leftOpen(leave) {
    const first = await visit();
    await first.play(1);
    await leave(first);
    const second = await visit({ ...first.platform.stored });
    await second.send('CONTINUE');
    await second.play(4);
    expect(gradeIn(second.leave())).toEqual(['completed', '100']);
    return first;
  }
  const hideFor = (ms) => async (game) => {
    game.tab.report({ type: 'PAGE_HIDDEN' });
    await wait(ms);
    game.tab.report({ type: 'PAGE_SHOWN' });
  };

  it.each([
    ['idle', () => wait(5 * 60_000)],
    ['hidden', hideFor(2 * 60_000)],
    ['asleep, with its timers stopped', () => vi.setSystemTime(Date.now() + 3_600_000)],
  ])('and was %s writes nothing more, and asks to be launched afresh', async (_, leave) => {
    const game = await leftOpen(leave);
    const writes = () => game.platform.calls.filter(([method]) => !/GetValue/.test(method)).length;
    const before = writes();
    await game.play(1, WORDS);
    game.page.location = { reload: vi.fn() };
    game.view.dialog.buttons[0].onPress();
    game.leave();
    expect([game.view.dialog.title, writes(), game.page.location.reload.mock.calls.length]).toEqual([
      'Welcome back!',
      before,
      1,
    ]);
  });

  it('sends no score that has not risen, even where it was away only briefly', async () => {
    const game = await leftOpen(hideFor(30_000));
    const sent = game.platform.calls.length;
    await game.play(1, WORDS);
    expect(
      game.platform.calls
        .slice(sent)
        .filter(([method, name]) => method === 'LMSSetValue' && name === 'cmi.core.score.raw'),
    ).toEqual([]);
  });

  it('has sent its typed letters before it stops writing', async () => {
    let game = await visit({}, { spell: true });
    await game.press({ type: 'TYPE', letter: 'z' });
    await wait(600_000);
    game = await visit(game.leave(), { spell: true });
    await game.send('CONTINUE');
    expect(game.game.draft).toEqual(['z']);
  });

  it('and has only been opened undoes nothing as it closes', async () => {
    const played = await visit();
    await played.play(2);
    const stored = played.leave();
    const opened = await visit({ ...stored });
    expect(opened.leave()['cmi.suspend_data']).toBe(stored['cmi.suspend_data']);
  });
});

describe('with `learn`', () => {
  async function answer(game, count) {
    for (let turn = 0; turn < count; turn++) {
      await game.press('START', game.session.finished ? 'PLAY_AGAIN' : 'NEXT');
      if (game.game.mode === 'guess') await game.press(...game.answer());
      else await game.spell(game.answer());
    }
  }

  it('the grade is the share of stars, over games, visits and an edit, and the attempt stays open', async () => {
    let game = await visit({}, { learn: true });
    await answer(game, 10);
    expect([game.percent(), game.view.banner]).toEqual(['Your grade 67%', undefined]);
    await answer(game, 2);
    let stored = game.leave();
    expect(gradeIn(stored)).toEqual(['incomplete', '80']);

    const edited = { learn: true, phrases: listOf(['river', ...WORDS]) };
    game = await visit(stored, edited);
    await game.send('CONTINUE');
    await answer(game, 3);
    game = await visit(game.leave(), edited);
    expect(gradeIn(game.platform.stored)[0]).toBe('incomplete');
    await answer(game, 3);
    stored = game.leave();
    expect([game.view.screen.play.message.headline, gradeIn(stored)]).toEqual([
      'You learned the whole list!',
      ['incomplete', '100'],
    ]);
    expect(reportOf(stored)).toEqual(['river', ...WORDS].map((word) => `${word}: ${word}`));
  });

  it('the grade rises with each of three flawless visits, and later practice is kept', async () => {
    const properties = { learn: true, rounds: 5 };
    let [stored, grades] = [{}, []];
    for (let day = 0; day < 3; day++) {
      const game = await visit(stored, properties);
      await answer(game, 5);
      grades.push(gradeIn((stored = game.leave()))[1]);
    }
    expect(grades).toEqual(['33', '67', '100']);
    await wait(24 * 3600_000);
    let game = await visit(stored, properties);
    await answer(game, 5);
    game = await visit(game.leave(), properties);
    expect([game.view.screen.setup.message.text, gradeIn(game.leave())]).toEqual([
      'Learned: 5 / 5. Your next words come back in 3 days.',
      ['incomplete', '100'],
    ]);
  });

  it('Open edX, which grades only what is completed, gets the grade with the last star', async () => {
    const game = await visit({}, { learn: true, phrases: listOf(['bank']) }, { kind: 'edx' });
    await answer(game, 2);
    expect(game.platform.published).toBeUndefined();
    await answer(game, 1);
    expect(game.platform.published).toBe('100');
  });

  it('a word’s cell has its wrong tries until it is learned', async () => {
    const game = await visit(
      {},
      { learn: true, phrases: listOf(['bank', 'delta']), inOrder: true, rounds: 5 },
    );
    await game.spell('knab');
    await game.spell('bank');
    await game.press('NEXT');
    await game.spell('bank');
    await answer(game, 4);
    expect(reportOf(game.platform.stored)).toEqual(['bank: ✗ knab', 'delta:']);
    await answer(game, 2);
    expect(reportOf(game.leave())).toEqual(['bank: bank', 'delta: delta']);
  });

  it('500 words and the longest game fit the state', async () => {
    const words = Array.from({ length: 500 }, (_, at) => `w${at}`);
    const properties = { learn: true, phrases: listOf(words), rounds: 500 };
    let game = await visit({}, properties);
    // Most are learned, and due on every day that there can be.
    const levelAt = (at) => (at < 60 ? { level: 2 } : { level: 7, due: game.game.today + 35 - (at % 90) });
    const levels = Object.fromEntries(words.map((_, at) => [wordKey(game.game.list, at), levelAt(at)]));
    await game.press({ type: 'LEVELS', levels });
    await answer(game, 49);
    game = await visit(game.leave(), properties);
    await game.send('CONTINUE');
    expect([game.game.played.length, game.view.screen.play.stats.at(-1).value]).toEqual([
      49,
      '1,440 / 1,500',
    ]);
  });
});

describe('with `test`', () => {
  const TEST = { test: true, inOrder: true };

  it('nothing is marked until it is handed in, and it survives a visit and an edit', async () => {
    let game = await visit({}, TEST);
    for (const text of ['delta', 'glasier']) await game.spell(text);
    const stored = game.leave();
    expect([gradeIn(stored), interactionsIn(stored)]).toEqual([['incomplete', undefined], []]);
    game = await visit(stored, { ...TEST, phrases: listOf(['river', ...WORDS.slice(0, 3)]) });
    await game.send('CONTINUE');
    for (const text of ['source', '']) await game.spell(text);
    await game.press('HAND_IN');
    expect([gradeIn(game.leave()), reportOf(game.platform.stored).slice(0, 4)]).toEqual([
      ['completed', '50'],
      ['river:', 'delta: delta', 'glacier: ✗ glasier', 'source: source'],
    ]);
  });

  it('answers that do not fit the state keep their marks', async () => {
    const words = Array.from({ length: 40 }, (_, at) => `${'слово'.repeat(9)}${at}`);
    const properties = { ...TEST, phrases: listOf(words) };
    let game = await visit({}, properties);
    for (const [at, word] of words.entries())
      await game.press({ type: 'TYPE', letter: at % 4 ? word : `${word}ъ` }, 'CHECK');
    game = await visit(game.leave(), properties);
    await game.send('CONTINUE');
    await game.press('HAND_IN');
    expect([gradeIn(game.leave()), game.game.played[0].tries]).toEqual([
      ['completed', '75'],
      [`${words[0]}ъ`],
    ]);
  });
});

it('an attempt that was begun when accents did not count keeps that rule', async () => {
  const properties = { spell: true, phrases: listOf(['été']) };
  const grade = async (stored) => {
    const game = await visit(stored, properties);
    await game.spell('ete');
    return gradeIn(game.leave())[0];
  };
  expect([await grade({ 'cmi.suspend_data': '2.e30.' }), await grade({})]).toEqual([
    'completed',
    'incomplete',
  ]);
});
