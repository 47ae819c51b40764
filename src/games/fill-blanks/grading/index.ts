// What a learning platform gets of this game.
import type { Grading } from '../../../core/game';
import { packLevels, unpackLevels } from '../../../scores/levels';

import { gradeOf, portable } from '../../../words/grade';
import { fillBlanks, type FillBlanksSnapshot } from '../game';
import { addModule, taskOf, wayOf } from '../way';
import type { SavedFillBlanks } from '../saved';

function levelsOf(snapshot: FillBlanksSnapshot): string | undefined {
  const levels = fillBlanks.learning?.(snapshot)?.levels;
  return levels && packLevels(levels);
}

const grading: Grading<FillBlanksSnapshot> = {
  grade({ context }) {
    const { pool, words, total, percent } = wayOf(context).course.graded(context);
    const grade = gradeOf(context.list, pool, words, total);
    return { ...grade, percent: percent ?? grade.percent };
  },
  isTyping: ({ context }) => context.draft.length > 0,
  toPortable(saved: SavedFillBlanks, { context }) {
    const shed = Object.fromEntries((taskOf(context).saved ?? []).map((name) => [name, undefined]));
    return wayOf(context).course.shed?.(saved, context) ?? portable(saved, context, shed);
  },
  isPortable: (saved) => 'marks' in saved && 'shuffle' in saved,
  levelsOf,
  inputFrom: (levels) => ({ levels: unpackLevels(levels) }),
};

addModule({ adds: { grading } });
