import type { SnapshotFrom } from 'xstate';
import type { GameDefinition } from '../../core/game';
import { wordListLoader } from '../../words/list-loader';
import { moodOfWordMove } from '../../words/signals';
import { wordTexts, type WordTexts } from '../../words/texts';
import { fillBlanksMachine } from './machine';
import { OPTIONS } from './options';
import { hasMoved, settledCategory } from './rules';
import { save } from './saved';
import { fillBlanksTexts } from './texts';
import { partsInput, wayOf } from './way';

export type FillBlanksMachine = ReturnType<typeof fillBlanksMachine>;
export type FillBlanksSnapshot = SnapshotFrom<FillBlanksMachine>;
export type FillBlanksTexts = WordTexts & typeof fillBlanksTexts;

export const fillBlanks: GameDefinition<FillBlanksMachine> = {
  tag: 'fill-blanks',
  title: 'blanksTitle',
  machine: fillBlanksMachine,
  options: OPTIONS,
  texts: { ...wordTexts, ...fillBlanksTexts },
  list: wordListLoader('fill-blanks'),
  asksForName: true,
  save(snapshot) {
    const { context } = snapshot;
    const { course } = wayOf(context);
    if (!snapshot.matches('playing') || context.practice || course.isWaiting?.(context))
      return course.saveBetween?.(context) ?? null;
    return save(context, snapshot.matches({ playing: 'wordOver' }) ? 'wordOver' : 'word');
  },
  inputOf: ({ context }) => partsInput(context),
  // Pressing Play, or picking a category, is a choice too.
  isUntouched(snapshot) {
    const { context } = snapshot;
    const isAsDealt = settledCategory(context) >= 0 && !hasMoved(context) && !context.studied;
    return !snapshot.matches('playing') || (context.settings.autostart && isAsDealt);
  },
  playedGame: ({ context }) => wayOf(context).course.playedGame?.(context),
  readsWholeList: ({ context }) => wayOf(context).readsWholeList ?? context.list.side,
  moodOf: moodOfWordMove,
};
