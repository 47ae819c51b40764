// `test`: every word is written once, and all are marked together at the end.
import styles from 'sheet:games/fill-blanks/ways/test/test';
import { playedWords } from '../../../../words/puzzle';
import { RUN } from '../../run';
import { addWay, wayOf, type Way } from '../../way';

import { freshAnswer, TYPING, WRITING } from '../typed/rules';
import { spellingRules } from '../typed/texts';
import { accentRule } from '../typed/view';
import { marked, mixesCapitals, newTest, turnedTo, wordAt, type TestContext } from './rules';
import { followed, restore, save, saveBetween, shed } from './saved';
import { testTexts } from './texts';
import { decorate, finalMessage, restartsText, sheetCard, writingView } from './view';

type Turning = { position: number };

const texts = { ...spellingRules, ...testTexts };

const turning = { guard: 'isOnSheet', target: 'judging', actions: 'turnTo' };

const test: Way<TestContext, typeof texts> = {
  name: 'test',
  rank: 5,
  readsWholeList: true,
  start: ({ restarts = 0 }: { restarts?: number }) => ({ restarts }),
  guards: {
    ...WRITING.guards,
    isOnSheet: ({ sheet }: TestContext, { position }: Turning) => sheet[position],
    isPastLastWord: ({ mode, position, total }: TestContext) => mode === test.name && position === total,
  },
  changes: {
    ...WRITING.changes,
    begin: () => ({ hasBegun: true }),
    turnTo: (context: TestContext, { position }: Turning) => turnedTo(context, position),
    turnOn: (context: TestContext) =>
      turnedTo(context, context.isChecking ? context.total : context.position + 1),
    markSheet: (context: TestContext) => ({ played: marked(context), draft: [], note: null }),
    countDropped: followed,
  },
  on: { root: { FOLLOW: { actions: 'countDropped' } } },
  stops: [
    [
      'isPastLastWord',
      [
        'checking',
        {
          description: 'The player reads all her answers, and may change one or hand them in.',
          on: { TURN_TO: turning, HAND_IN: { target: '#blanks.finished', actions: 'markSheet' } },
        },
      ],
    ],
  ],
  task: {
    state: [
      'writing',
      {
        description: 'The player writes one word of the test.',
        on: {
          ...TYPING,
          TYPE: { ...TYPING.TYPE, actions: ['type', 'begin'] },
          CHECK: { target: 'judging', actions: 'turnOn' },
          TURN_TO: turning,
        },
      },
    ],
    fresh: (context) => ({
      ...freshAnswer(context),
      hidesLength: true,
      countsCapitals: mixesCapitals(context),
    }),
    needsTelling: true,
    takesHint: () => false,
    view: writingView,
  },
  course: {
    ...RUN,
    hasPractice: false,
    newGame: newTest,
    nextWord: wordAt,
    isOver: () => true,

    playedGame: ({ list, played, restarts }) => ({
      kind: 'test',
      restarts,
      items: playedWords(list, played),
    }),
    save,
    saveBetween,
    shed,
    restore,
    rules: ({ settings: { rounds } }, t) => [!!rounds && t('ruleWords', { count: rounds })],
    welcome: (_, t) => t('welcomeTest'),
    finalMessage: finalMessage as never,
    decorate,
    card: sheetCard,
  },
  rules: (context, t) => [
    t('ruleTest'),
    t('ruleHiddenLength'),
    accentRule({ ...context, countsCapitals: mixesCapitals(context) }, t),
  ],
};

addWay(test, {
  texts,
  styles,
  props(_, { session, reportLines, t }) {
    const context = session.play.snapshot.context as TestContext;
    if (wayOf(context).name === test.name) reportLines.push(restartsText(context, t as never));
  },
});
