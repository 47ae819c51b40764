// `scramble`: the keys are the word's own letters, to be put in order.
import { cased } from '../../../../words/wall';
import { missesRule } from '../../messages';
import { reviewTries } from '../../review';
import { RUN } from '../../run';
import { addWay, type Way } from '../../way';
import { CHECKING, checks, freshAnswer, hintForAnswer } from '../typed/rules';
import { typedTexts } from '../typed/texts';
import { tipOf, typedView, type TypedProps } from '../typed/view';
import { canPlace, placed, scrambledKeys, takenBack, usedKeys, type ScrambleContext } from './rules';
import { scrambleTexts } from './texts';

type Props = TypedProps<typeof scrambleTexts>;

export const scramble: Way<ScrambleContext, typeof scrambleTexts> = {
  name: 'scramble',
  rank: 2,
  course: { ...RUN, decorate: reviewTries },
  guards: { ...CHECKING.guards, canPlace },
  changes: { ...CHECKING.changes, place: placed, takeBack: takenBack, freeKeys: () => ({ picked: [] }) },
  task: {
    state: [
      'unscrambling',
      {
        description: 'The player puts the word’s letters in order.',
        on: {
          TYPE: { guard: 'canPlace', actions: 'place' },
          ERASE: { actions: 'takeBack' },
          CHECK: checks('freeKeys'),
        },
      },
    ],
    fresh: (context) => ({ ...freshAnswer(context), picked: [] }),
    needsTelling: false,
    hint: (context) => ({ ...hintForAnswer(context), picked: [] }),
    tip: tipOf,
    saved: ['lastTry', 'opened'],
    view(context, isOpen, props: Props) {
      const used = usedKeys(context);
      return {
        ...typedView(context, isOpen, props.t('scramblePrompt'), props),
        keys: scrambledKeys(context).map((key) => cased(context, key)),
        isScramble: true,
        canPress: (_, at) => isOpen && !used?.includes(at),
      };
    },
  },
  rules: (context, t) => [t('ruleScramble'), missesRule(context, t)],
};

addWay(scramble, { texts: { ...typedTexts, ...scrambleTexts } });
