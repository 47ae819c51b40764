// `learn`: each word is unscrambled, guessed and spelled, over many games, until it is learned. It then comes back by date.
import styles from 'sheet:games/fill-blanks/ways/learn/learn';
import type { SnapshotFrom } from 'xstate';

import { warning } from '../../../../element/view/notices';
import type { ViewSource } from '../../../../element/view/source';
import type { Levels } from '../../../../scores/levels';
import type { FrameView } from '../../../../ui/frame';
import type { CommonTexts } from '../../../../ui/texts';
import { sharedKeysRule } from '../../../../words/view';
import type { Change } from '../../context';
import type { FillBlanksSnapshot } from '../../game';
import { missesRule } from '../../messages';
import type { reviewTexts } from '../../review/texts';
import { dealWord, hasMoved } from '../../rules';
import { addWay, wayOf, type Way } from '../../way';
import '../guess';
import '../scramble';
import { hiddenLengthRule } from '../spell';

import type { spellingRules, typedTexts } from '../typed/texts';
import { accentRule } from '../typed/view';
import './copy';
import {
  COPY,
  graded,
  isLessonOver,
  mustCopy,
  newLesson,
  nextTurn,
  playedGame,
  turnInPlay,
  turnsIn,
} from './rules';
import { restore, save, savedKeys, shed } from './saved';
import { dayOf, knownWords, progressOf, standingOf, type LearnContext } from './standing';
import { levelsMachine, ownerOf } from './store';
import { learnTexts } from './texts';
import { decorate, turnMessage, wordsCard } from './view';

type Texts = typeof learnTexts & typeof spellingRules & typeof typedTexts & typeof reviewTexts;
type Own = SnapshotFrom<typeof levelsMachine>;

const isLesson = (context: LearnContext): boolean => wayOf(context).name === learn.name;

/** Levels from a slow store may arrive after the first word was dealt. Until it is touched, they decide it. */
function replan(context: LearnContext): Change {
  const { entry, mode } = nextTurn(context);
  const isSame = entry === context.entry && mode === context.mode;
  return { total: turnsIn(context), ...(!isSame && dealWord(context)) };
}

/** `autostart` skips the words, unless there is nothing to do today. */
const showsWords = (context: LearnContext): boolean =>
  isLesson(context) &&
  !context.hasStarted &&
  !hasMoved(context) &&
  (!context.settings.autostart || progressOf(knownWords(context)).wait > 0);

const replanning = (action: string): object => ({
  guard: 'canReplan',
  target: '.judging',
  actions: [action, 'replan'],
});

const learn: Way<LearnContext, Texts> = {
  name: 'learn',
  rank: 3,
  start: ({
    levels = {},
    today = dayOf(new Date()),
    hasStarted = false,
    missed = [],
    isWholeLesson = false,
  }: Partial<LearnContext>) => ({ levels, today, hasStarted, missed, isWholeLesson }),
  fresh: () => ({ isCopied: false }),
  guards: {
    showsWords,
    canReplan: (context: LearnContext) => isLesson(context) && !hasMoved(context),
    canCutShort: (context: LearnContext) =>
      isLesson(context) && context.isWholeLesson && context.played.length,
  },
  changes: {
    replan,
    takeLevels: (_, { levels }: { levels: Levels }) => ({ levels }),
    takeDay: (_, { today }: { today: number }) => ({ today }),
    startLesson: () => ({ hasStarted: true }),
    makeWhole: () => ({ isWholeLesson: true }),
    // A game with no turns to play is over, also after a reload.
    cutShort: () => ({ total: 0 }),
  },
  on: {
    root: {
      LEVELS: { actions: 'takeLevels' },
      NEW_DAY: { actions: 'takeDay' },
      STORAGE_FAILED: { actions: 'makeWhole' },
    },
    playing: { FINISH: { guard: 'canCutShort', target: '.wordOver', actions: 'cutShort' } },
    word: { LEVELS: replanning('takeLevels'), NEW_DAY: replanning('takeDay') },
  },
  stops: [
    [
      'showsWords',
      [
        'seeingWords',
        {
          description: 'Every word shows with its stars, before the first game of a visit.',
          on: { START: { target: 'judging', actions: 'startLesson' }, HINT: {} },
        },
      ],
    ],
  ],
  course: {
    newGame: newLesson,
    nextWord: (context) => (mustCopy(context) ? { entry: context.entry, mode: COPY } : nextTurn(context)),
    turn: turnInPlay,
    isOver: (context) => !context.total || (isLessonOver(context) && !mustCopy(context)),
    isWaiting: showsWords,
    needsTelling: true,
    percent: (context) => progressOf(knownWords(context)).percent,
    graded,
    playedGame,
    save,
    shed,
    savedKeys,
    restore,
    rules: (_, t) => [t('ruleKeepGoing')],
    wordMessage: turnMessage,
    decorate,
    card: wordsCard,
  },
  rules: (context, t) => [
    t('ruleLearn'),
    t(context.isWholeLesson ? 'ruleWholeLesson' : 'ruleReview'),
    missesRule(context, t),
    hiddenLengthRule(context, t),
    accentRule(context, t),
    sharedKeysRule(context, t),
  ],
};

function addToFrame(view: FrameView, source: ViewSource<CommonTexts & Texts>, { context }: Own): void {
  const { session, sending, isInspected, t } = source;
  const { question, unreadable, isFailing } = context;
  // Quit would leave a long lesson with no result code.
  if (view.bar?.quit && session.play.snapshot.can({ type: 'FINISH' }))
    view.bar.quit = {
      label: t('finishLesson'),
      onPress: sending('session', { type: 'PRESS', event: { type: 'FINISH' } }),
    };
  if (isInspected) return;
  if (unreadable.length && unreadable.includes(ownerOf(session))) {
    const remove = sending('levels', { type: 'REMOVE_UNREADABLE' });
    view.notices.push(warning(t('levelsUnreadable'), t('removeDamaged'), remove));
  }
  if (isFailing) view.notices.push(warning(t('levelsNotSaved')));
  if (question?.owner !== ownerOf(session) || view.dialog) return;
  const answer = (areHers: boolean): (() => void) => sending('levels', { type: 'ANSWER', areHers });
  const [title, message] = [t('areStarsYours'), t('namelessStars', { count: question.unclaimed! })];
  const buttons = [
    { label: t('starsAreMine'), onPress: answer(true) },
    { label: t('starsAreNotMine'), onPress: answer(false) },
  ];
  Object.assign(view, {
    dialog: { title, message, buttons, autofocus: true },
    step: title,
    announcement: [`${title} ${message}`],
  });
}

addWay<LearnContext, Texts, Own>(learn, {
  texts: learnTexts,
  styles,
  adds: {
    learning: ({ context }: FillBlanksSnapshot) =>
      isLesson(context as LearnContext) ? standingOf(context as LearnContext) : undefined,
  },
  // With the day in its input, a game replays the same on any other.
  prepare: ({ isTemporary }) =>
    Promise.resolve({ input: { today: dayOf(new Date()), ...(isTemporary && { isWholeLesson: true }) } }),
  actor: { name: 'levels', logic: levelsMachine },
  shows: ({ context }) => [context.isFailing, context.unreadable, context.question?.unclaimed].join(),
  frame: addToFrame as never,
});
