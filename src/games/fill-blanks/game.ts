import type { SnapshotFrom } from 'xstate';
import type { GameDefinition } from '../../core/game';
import type { Grade } from '../../scorm/session';
import { gradeOf } from '../../words/grade';
import { wordListLoader } from '../../words/list-loader';
import { moodOfWordMove } from '../../words/signals';
import { wordTexts, type WordTexts } from '../../words/texts';
import { fillBlanksMachine } from './machine';
import { OPTIONS } from './options';
import type { FillBlanksContext } from './context';
import { isMissed, standingOf, wordsToLearn } from './learning';
import { hasMoved, settledCategory } from './rules';
import { save, toPortable, type SavedFillBlanks } from './saved';
import { fillBlanksTexts } from './texts';
import { builtInWords } from './words';

export type FillBlanksSnapshot = SnapshotFrom<typeof fillBlanksMachine>;
export type FillBlanksTexts = WordTexts & typeof fillBlanksTexts;

/** A word is right once it is learned. Its cell has the wrong tries of the last game that it was in. */
function learningGrade(context: FillBlanksContext): Grade {
  const { list, played } = context;
  const { learned, count, share } = standingOf(context);
  const triesAt = (entry: number): string[] => [
    ...new Set(played.flatMap((turn) => (turn.entry === entry && turn.tries) || [])),
  ];
  const missed = played.filter(isMissed).map(({ entry }) => entry);
  const reported = [...new Set([...missed, ...learned])].map((entry) => ({
    entry,
    solved: learned.includes(entry),
    misses: 0,
    hinted: false,
    tries: triesAt(entry),
    isEarlier: !played.some((turn) => turn.entry === entry),
  }));
  const grade = gradeOf(list, wordsToLearn(context), reported, count);
  return { ...grade, percent: grade.percent ?? (share ? 0 : undefined) };
}

export const fillBlanks: GameDefinition<typeof fillBlanksMachine> = {
  tag: 'fill-blanks',
  title: 'blanksTitle',
  machine: fillBlanksMachine,
  options: OPTIONS,
  texts: { ...wordTexts, ...fillBlanksTexts },
  list: wordListLoader(builtInWords),
  asksForName: true,
  save(snapshot) {
    if (!snapshot.matches('playing') || snapshot.context.practice) return null;
    return save(snapshot.context, snapshot.matches({ playing: 'wordOver' }) ? 'wordOver' : 'word');
  },
  // Pressing Play, or picking a category, is a choice too.
  isUntouched({ context }) {
    return (
      context.settings.autostart && settledCategory(context) >= 0 && !hasMoved(context) && !context.studied
    );
  },
  learning: ({ context }) => (context.settings.learn ? standingOf(context) : undefined),
  grade({ context }) {
    const { list, settings, category, played, total } = context;
    if (settings.learn) return learningGrade(context);
    return gradeOf(
      list,
      settings.category ? list.categories[category].members : list.everything,
      played,
      total,
    );
  },
  isTyping: ({ context }) => context.draft.length > 0,
  toPortable: (saved, { context }) => toPortable(saved as SavedFillBlanks, context),
  isPortable: (saved) => 'marks' in saved && 'shuffle' in saved,
  moodOf: moodOfWordMove,
};
