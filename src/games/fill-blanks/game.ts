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

/** A word is right once it is learned. Until then, its cell shows its last miss. */
function learningGrade(context: FillBlanksContext): Grade {
  const { learned, count, share } = standingOf(context);
  const missed = context.played.filter((turn) => isMissed(turn) && !learned.includes(turn.entry));
  const words = [
    ...missed.map((turn) => ({ ...turn, solved: false })),
    ...learned.map((entry) => ({ entry, solved: true, misses: 0, hinted: false })),
  ];
  const grade = gradeOf(context.list, wordsToLearn(context), words, count);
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
