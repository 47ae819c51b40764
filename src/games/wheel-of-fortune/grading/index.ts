// What a learning platform gets of the wheel.
import type { Grading } from '../../../core/game';
import { register } from '../../../element/register';
import { fitsState } from '../../../scorm/state';
import { gradeOf, portable } from '../../../words/grade';
import type { WheelContext } from '../context';
import { wheelOfFortune, type WheelSnapshot } from '../game';
import { poolOf } from '../rounds';

const isGraded = ({ settings, teams }: WheelContext): boolean => settings.graded && teams.length === 1;

/** A platform has little room, so there a long round forgets its first moves at a reload. */
function withShortHistory(saved: { history?: unknown[]; marks?: string }): object {
  const shorter = { ...saved, history: [...(saved.history ?? [])] };
  while (shorter.history.length && !fitsState(shorter)) shorter.history.shift();
  return shorter;
}

const grading: Grading<WheelSnapshot> = {
  grade: ({ context }) =>
    isGraded(context) ? gradeOf(context.list, poolOf(context), context.played, context.rounds) : undefined,
  isTyping: ({ context }) => context.draft.length > 0,
  toPortable: (saved, { context }) =>
    isGraded(context) ? portable(saved, context) : withShortHistory(saved),
  isPortable: (saved) => 'marks' in saved && 'board' in saved,
};

register({ isFor: (game) => game === wheelOfFortune, adds: { grading } });
