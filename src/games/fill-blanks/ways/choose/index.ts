// `choose`: the answer is picked among four.
import styles from 'sheet:games/fill-blanks/ways/choose/choose';
import { reviewTries } from '../../review';
import { RUN } from '../../run';
import { addWay, type Way } from '../../way';
import {
  dealOptions,
  pickedWrongly,
  withOneCrossed,
  wrongOptionsLeft,
  type ChooseContext,
  type ChooseEvent,
} from './rules';
import { chooseTexts } from './texts';
import { chooseView } from './view';

const choose: Way<ChooseContext, typeof chooseTexts> = {
  name: 'choose',
  rank: 4,
  readsWholeList: true,
  course: {
    ...RUN,
    // One wrong pick must not end a class's starter.
    isOver: ({ played, total }) => played.length >= total,
    rules: (context, t) => RUN.rules({ ...context, settings: { ...context.settings, keepGoing: true } }, t),
    decorate(play, context, phase, props) {
      if (!context.settings.misses) play.stats = play.stats.filter((stat) => stat && stat.part !== 'turns');
      if (play.board.image) play.scene = undefined;
      reviewTries(play, context, phase, props);
    },
  },
  guards: {
    isRightOption: ({ options, entry }: ChooseContext, { option }: ChooseEvent) => options[option] === entry,
    isWrongOption: (context: ChooseContext, { option }: ChooseEvent) =>
      wrongOptionsLeft(context).includes(option),
  },
  changes: { pickWrongly: pickedWrongly },
  task: {
    state: [
      'choosing',
      {
        description: 'The player picks one of the answers.',
        on: {
          CHOOSE: [
            {
              guard: 'isRightOption',
              target: '#blanks.playing.wordOver',
              actions: ['emitRight', 'findWord'],
            },
            { guard: 'isWrongOption', target: 'judging', actions: ['emitWrong', 'pickWrongly'] },
          ],
        },
      },
    ],
    fresh: (context) => ({ ...dealOptions(context), isSpelled: true, hidesLength: true }),
    missesAllowed: () => 0,
    needsTelling: true,
    hint: withOneCrossed,
    takesHint: (context) => wrongOptionsLeft(context).length > 1,
    saved: ['crossed'],
    view: chooseView,
  },
  rules: ({ settings: { misses = 0 } }, t) => [t('rulePick'), t('ruleFixedMisses', { count: misses })],
};

addWay(choose, { texts: chooseTexts, styles });
