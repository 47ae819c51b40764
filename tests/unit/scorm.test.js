import { Scorm12API } from 'scorm-again/scorm12';
import { describe, expect, it } from 'vitest';
import { fillBlanks } from '../../src/games/fill-blanks/game';
import { scormSession } from '../../src/scorm/session';
import { findApi, sessionTime } from '../../src/scorm/api';
import { writeSavedGame } from '../../src/host/saved-game-format';
import { interactionsIn, strictPlatform } from '../strict-scorm';
import { listOf, start } from './play';

function visit(stored) {
  const platform = strictPlatform(Scorm12API, stored);
  const page = Object.assign(new EventTarget(), { API: platform.API });
  page.parent = page;
  return {
    platform,
    page,
    session: scormSession(page),
    leave: () => page.dispatchEvent(new Event('pagehide')),
  };
}

const grade = (percent, ...solved) => ({
  percent,
  items: solved.map((is, at) => ({ answer: `w ${at}`, solved: is, misses: 0 })),
});
const writes = ({ calls }) => calls.filter(([name]) => name === 'LMSSetValue');

describe('a SCORM session', () => {
  it('finds the API past a frame of another origin, and from the opener', () => {
    const top = { API: { LMSInitialize() {} } };
    top.parent = top;
    const foreign = {
      parent: top,
      get API() {
        throw new Error('cross-origin');
      },
    };
    expect(findApi({ parent: foreign })).toBe(top.API);
    expect(findApi({ parent: null, opener: { parent: foreign } })).toBe(top.API);
    expect(scormSession({ parent: { API: { LMSInitialize: () => 'false' } } })).toBeNull();
  });

  it('initialises once, and reads the name as a child says it', () => {
    const { page, session, platform } = visit();
    expect(scormSession(page)).toBe(session);
    expect([
      session.learner.trim(),
      platform.calls.filter(([name]) => name === 'LMSInitialize').length,
    ]).toEqual(['Test Pupil', 1]);
  });

  it.each([
    { 'cmi.core.lesson_mode': 'review' },
    { 'cmi.core.lesson_mode': 'browse' },
    { 'cmi.core.credit': 'no-credit' },
  ])('writes nothing with %j', (mode) => {
    const { session, platform, leave } = visit(mode);
    session.report({ game: null, grade: grade(20, true), done: true });
    leave();
    expect([writes(platform), platform.calls.at(-1)[0]]).toEqual([[], 'LMSFinish']);
  });

  it('is incomplete, with no score, as soon as it opens', () => {
    expect(visit().platform.stored).toMatchObject({
      'cmi.core.lesson_status': 'incomplete',
      'cmi.core.exit': 'suspend',
    });
    expect(visit().platform.stored).not.toHaveProperty(['cmi.core.score.raw']);
  });

  it('commits the percent so far, then completion, and finishes once', () => {
    const { session, platform, leave } = visit();
    session.report({ game: 'game', grade: grade(50, true), done: false });
    expect(platform.stored).toMatchObject({
      'cmi.core.score.raw': '50',
      'cmi.core.score.max': '100',
      'cmi.core.lesson_status': 'incomplete',
    });
    session.report({ game: null, grade: grade(50, true, false), done: true });
    session.report({ game: null, grade: grade(100, true, true), done: true });
    session.finish();
    leave();
    expect(platform.stored).toMatchObject({
      'cmi.core.score.raw': '50',
      'cmi.core.lesson_status': 'completed',
      'cmi.core.exit': '',
    });
    expect([interactionsIn(platform.stored), platform.faults]).toEqual([['w 0 correct', 'w 1 wrong'], []]);
  });

  it('leaves a finished attempt alone on a later visit', () => {
    const first = visit();
    first.session.report({ game: null, grade: grade(80, true), done: true });
    const { session, platform } = visit(first.platform.stored);
    session.report({ game: null, grade: grade(20, false), done: true });
    expect(writes(platform)).toEqual([]);
  });

  it('mends from its state what a lost commit left out', () => {
    const first = visit();
    first.session.report({ game: 'later', grade: grade(67, true, true), done: false });
    const { session, platform } = visit({ 'cmi.suspend_data': first.platform.stored['cmi.suspend_data'] });
    expect([session.savedGame, platform.stored['cmi.core.score.raw']]).toEqual(['later', '67']);
    session.report({ game: null, grade: grade(67, true, true, false), done: true });
    expect(interactionsIn(platform.stored)).toHaveLength(3);
  });

  it('ends on the right grade although the commit that first sent it was lost', () => {
    const { session, platform } = visit();
    session.report({ game: 'one', grade: grade(25, true), done: false });
    platform.isOffline = true;
    session.report({ game: 'three', grade: grade(75, true, true, true), done: false });
    platform.isOffline = false;
    session.report({ game: null, grade: grade(75, true, true, true, false), done: true });
    expect(platform.stored).toMatchObject({
      'cmi.core.score.raw': '75',
      'cmi.core.lesson_status': 'completed',
    });
  });

  it('appends after the words of a list that has since changed', () => {
    const first = visit();
    first.session.report({ game: 'old', grade: grade(50, false), done: false });
    const { session, platform } = visit(first.platform.stored);
    session.startAfresh();
    session.report({ game: null, grade: grade(100, true), done: true });
    expect(interactionsIn(platform.stored)).toEqual(['w 0 wrong', 'w 0 correct']);
  });

  it('sends the grade, but never overwrites a state that it cannot read', () => {
    const { session, platform } = visit({ 'cmi.suspend_data': '{"version":2}' });
    session.report({ game: null, grade: grade(100, true), done: true });
    expect(platform.stored).toMatchObject({
      'cmi.suspend_data': '{"version":2}',
      'cmi.core.score.raw': '100',
    });
  });

  it('fits a 500-word game, in any script, into 4,096 ASCII characters', () => {
    const words = Array.from({ length: 600 }, (_, at) => `ж${at} ${'я'.repeat(199)}`.padEnd(300, '!'));
    const settings = { autostart: true, keepGoing: true, misses: 30 };
    const game = start(fillBlanks.machine, { player: 'Ada', list: listOf(words), settings, mostWords: 500 });
    for (let word = 1; word <= 500; word++)
      game
        .guess('абвгдезийклмнопрстуфхцчшщъыьэю')
        .guess(word < 500 ? 'жя' : '')
        .send('NEXT');
    const { session, platform } = visit();
    const saved = {
      game: fillBlanks.save(game.snapshot),
      fits: 'abcdefg-abcdefg',
      id: '4294967295-4294967295',
    };
    session.report({ game: writeSavedGame(saved), grade: fillBlanks.grade(game.snapshot), done: false });
    expect([session.hasFailed, platform.faults, interactionsIn(platform.stored).length]).toEqual([
      false,
      [],
      499,
    ]);
  });

  it('writes the session time as HH:MM:SS', () => {
    expect([sessionTime(59_600), sessionTime(36_061_000)]).toEqual(['00:01:00', '10:01:01']);
  });
});
