// `learn`: each word is unscrambled, guessed and spelled, over many games, until it is learned.
import type { SnapshotFrom } from 'xstate';
import { warning } from '../../../../element/view/notices';
import type { Levels } from '../../../../scores/levels';
import { sharedKeysRule } from '../../../../words/view';
import type { Change } from '../../context';
import type { FillBlanksSnapshot } from '../../game';
import { missesRule } from '../../messages';
import { dealWord, hasMoved } from '../../rules';
import { addWay, wayOf, type Way } from '../../way';
import { hiddenLengthRule } from '../spell';
import type { spellTexts } from '../spell/texts';
import {
  graded,
  isLessonOver,
  levelInPlay,
  newLesson,
  nextTurn,
  standingOf,
  turnsIn,
  type LearnContext,
} from './rules';
import { restore, save, savedKeys } from './saved';
import { levelsMachine, ownerOf } from './store';
import { learnTexts } from './texts';
import { decorate, finalMessage, turnMessage } from './view';

type Texts = typeof learnTexts & typeof spellTexts;

/** Levels from a slow store may arrive after the first word was dealt. Until it is touched, they decide it. */
function replan(context: LearnContext): Change {
  const { entry, mode } = nextTurn(context);
  const isSame = entry === context.entry && mode === context.mode;
  return { total: turnsIn(context), ...(!isSame && dealWord(context)) };
}

const learn: Way<LearnContext, Texts> = {
  name: 'learn',
  rank: 3,
  start: ({ levels = {} }: { levels?: Levels }) => ({ levels }),
  guards: { canReplan: (context: LearnContext) => wayOf(context).name === learn.name && !hasMoved(context) },
  changes: { replan, takeLevels: (_, { levels }: { levels: Levels }) => ({ levels }) },
  on: {
    root: { LEVELS: { actions: 'takeLevels' } },
    word: { LEVELS: { guard: 'canReplan', target: '.judging', actions: ['takeLevels', 'replan'] } },
  },
  course: {
    newGame: newLesson,
    nextWord: nextTurn,
    turn: (context) => ({ step: levelInPlay(context) }),
    isOver: isLessonOver,
    needsTelling: true,
    graded,
    save,
    savedKeys,
    restore,
    rules: (_, t) => [t('ruleKeepGoing')],
    wordMessage: turnMessage,
    finalMessage,
    decorate,
  },
  rules: (context, t) => [
    t('ruleLearn'),
    missesRule(context, t),
    hiddenLengthRule(context, t),
    sharedKeysRule(context, t),
  ],
};

addWay<LearnContext, Texts, SnapshotFrom<typeof levelsMachine>>(learn, {
  texts: learnTexts,
  adds: {
    learning: ({ context }: FillBlanksSnapshot) =>
      wayOf(context).name === learn.name ? standingOf(context as LearnContext) : undefined,
  },
  actor: { name: 'levels', logic: levelsMachine },
  shows: ({ context }) => `${!!context.isFailing} ${context.unreadable.join()}`,
  frame({ notices }, { session, sending, isInspected, t }, { context }) {
    if (isInspected) return;
    if (context.unreadable.length && context.unreadable.includes(ownerOf(session)))
      notices.push(
        warning(
          t('levelsUnreadable' as never),
          t('removeDamaged'),
          sending('levels', { type: 'REMOVE_UNREADABLE' }),
        ),
      );
    if (context.isFailing) notices.push(warning(t('levelsNotSaved' as never)));
  },
});
