import type { SnapshotFrom } from 'xstate';
import { HAS_PLATFORM, HAS_READERS } from '../../core/features';
import type { GameDefinition } from '../../core/game';
import { gradeOf, playedWords } from '../../words/grade';
import { wordListLoader } from '../../words/list-loader';
import { moodOfWordMove } from '../../words/signals';
import { wordTexts, type WordTexts } from '../../words/texts';
import { fillBlanksMachine } from './machine';
import { isLearning, OPTIONS } from './options';
import { learningGrade, standingOf } from './learning';
import { hasMoved, settledCategory } from './rules';
import { save, toPortable, type SavedFillBlanks } from './saved';
import { fillBlanksTexts } from './texts';
import { builtInWords } from './words';

export type FillBlanksSnapshot = SnapshotFrom<typeof fillBlanksMachine>;
export type FillBlanksTexts = WordTexts & typeof fillBlanksTexts;

export const fillBlanks: GameDefinition<typeof fillBlanksMachine> = {
  tag: 'fill-blanks',
  title: 'blanksTitle',
  machine: fillBlanksMachine,
  options: OPTIONS,
  texts: { ...wordTexts, ...fillBlanksTexts },
  list: wordListLoader(HAS_READERS && builtInWords),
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
  learning: ({ context }) => (isLearning(context.settings) ? standingOf(context) : undefined),
  ...(HAS_PLATFORM && {
    grade({ context }) {
      const { list, settings, category, played, total } = context;
      if (isLearning(settings)) return learningGrade(context);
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
  }),
  playedWords,
  moodOf: moodOfWordMove,
};
