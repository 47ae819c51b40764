// What a learning platform gets of this game.
import type { Grading } from '../../../core/game';
import { packLevels, unpackLevels } from '../../../scores/levels';
import { fitsState } from '../../../scorm/state';
import { gradeOf, portable } from '../../../words/grade';
import { fillBlanks, type FillBlanksSnapshot } from '../game';
import { addModule, taskOf, wayOf } from '../way';

function levelsOf(snapshot: FillBlanksSnapshot): string | undefined {
  const levels = fillBlanks.learning?.(snapshot)?.levels;
  return levels && packLevels(levels);
}

const grading: Grading<FillBlanksSnapshot> = {
  grade({ context }) {
    const { pool, words, total, hasBegun } = wayOf(context).course.graded(context);
    const grade = gradeOf(context.list, pool, words, total);
    return { ...grade, percent: grade.percent ?? (hasBegun ? 0 : undefined) };
  },
  isTyping: ({ context }) => context.draft.length > 0,
  toPortable(saved, snapshot) {
    const marks = levelsOf(snapshot);
    const shed = Object.fromEntries((taskOf(snapshot.context).saved ?? []).map((name) => [name, undefined]));
    if (marks === undefined) return portable(saved, snapshot.context, shed);
    // A lesson is portable already, but shares a platform's room with the levels.
    return fitsState({ ...saved, marks }) ? saved : { ...saved, tries: [], draft: [], ...shed };
  },
  isPortable: (saved) => 'marks' in saved && 'shuffle' in saved,
  levelsOf,
  inputFrom: (levels) => ({ levels: unpackLevels(levels) }),
};

addModule({ adds: { grading } });
