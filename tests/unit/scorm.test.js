import { Scorm12API } from 'scorm-again/scorm12';
import { describe, expect, it } from 'vitest';
import { scormSession } from '../../src/scorm/session';
import { findApiFrame, sessionTime } from '../../src/scorm/api';
import { InteractionWriter } from '../../src/scorm/interactions';
import { interactionsIn, strictPlatform } from '../strict-scorm';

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
  Writer: InteractionWriter,
  percent,
  words: solved.map((isRight, at) => ({ id: `w-${at}`, answer: `w ${at}`, isRight, response: 'x' })),
});
const savedGame = (phase) => JSON.stringify({ game: { phase } });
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
    expect(findApiFrame({ parent: foreign })).toBe(top);
    expect(findApiFrame({ parent: null, opener: { parent: foreign } })).toBe(top);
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
    { 'cmi.core.lesson_mode': 'browse', 'cmi.core.lesson_status': 'incomplete' },
    { 'cmi.core.credit': 'no-credit' },
  ])('writes nothing with %j', (mode) => {
    const { session, platform, leave } = visit(mode);
    session.report({ fingerprint: 'list', game: null, grade: grade(20, true), done: true });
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
    session.report({ fingerprint: 'list', game: savedGame('game'), grade: grade(50, true), done: false });
    expect(platform.stored).toMatchObject({
      'cmi.core.score.raw': '50',
      'cmi.core.score.max': '100',
      'cmi.core.lesson_status': 'incomplete',
    });
    session.report({ fingerprint: 'list', game: null, grade: grade(50, true, false), done: true });
    session.report({ fingerprint: 'list', game: null, grade: grade(100, true, true), done: true });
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
    first.session.report({ fingerprint: 'list', game: null, grade: grade(80, true), done: true });
    const { session, platform } = visit(first.platform.stored);
    session.report({ fingerprint: 'list', game: null, grade: grade(20, false), done: true });
    expect(writes(platform)).toEqual([]);
  });

  it('mends from its state what a lost commit left out', () => {
    const first = visit();
    first.session.report({
      fingerprint: 'list',
      game: savedGame('later'),
      grade: grade(67, true, true),
      done: false,
    });
    const { session, platform } = visit({ 'cmi.suspend_data': first.platform.stored['cmi.suspend_data'] });
    expect([session.savedGame, platform.stored['cmi.core.score.raw']]).toEqual([savedGame('later'), '67']);
    session.report({ fingerprint: 'list', game: null, grade: grade(67, true, true, false), done: true });
    expect(interactionsIn(platform.stored)).toHaveLength(3);
  });

  it('sends the grade, but never overwrites a state that it cannot read', () => {
    const { session, platform } = visit({ 'cmi.suspend_data': '3.abc.' });
    session.report({ fingerprint: 'list', game: null, grade: grade(100, true), done: true });
    expect(platform.stored).toMatchObject({
      'cmi.suspend_data': '3.abc.',
      'cmi.core.score.raw': '100',
    });
  });

  it('writes the session time as HH:MM:SS', () => {
    expect([sessionTime(59_600), sessionTime(36_061_000)]).toEqual(['00:01:00', '10:01:01']);
  });
});
