import type { SnapshotFrom } from 'xstate';
import type { GameDefinition } from '../../core/game';
import { gradeOf } from '../../words/grade';
import { wordListLoader } from '../../words/list-loader';
import { portable } from '../../words/saved';
import { moodOfWordMove } from '../../words/signals';
import { wordTexts, type WordTexts } from '../../words/texts';
import { fillBlanksMachine } from './machine';
import { OPTIONS } from './options';
import { settledCategory } from './rules';
import { save } from './saved';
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
  list: wordListLoader(builtInWords),
  asksForName: true,
  save(snapshot) {
    if (!snapshot.matches('playing') || snapshot.context.practice) return null;
    return save(snapshot.context, snapshot.matches({ playing: 'wordOver' }) ? 'wordOver' : 'word');
  },
  // Pressing Play, or picking a category, is a choice too.
  isUntouched({ context }) {
    const { settings, played, guessed, draft, misses, studied } = context;
    const hasMoved = played.length || guessed.length || draft.length || misses || studied;
    return settings.autostart && settledCategory(context) >= 0 && !hasMoved;
  },
  grade({ context: { list, settings, category, played, total } }) {
    return gradeOf(
      list,
      settings.category ? list.categories[category].members : list.everything,
      played,
      total,
    );
  },
  isTyping: ({ context }) => context.draft.length > 0,
  toPortable: (saved, { context }) => portable(saved, context),
  isPortable: (saved) => 'marks' in saved && 'shuffle' in saved,
  moodOf: moodOfWordMove,
};
