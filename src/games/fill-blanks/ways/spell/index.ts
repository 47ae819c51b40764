// `spell`: the blanks are filled in order, and checked together.
import type { Translate } from '../../../../locales/translate';

import type { FillBlanksContext } from '../../context';
import type { FillBlanksTexts } from '../../game';
import { missesRule } from '../../messages';
import { reviewTries } from '../../review';
import { RUN } from '../../run';
import { addWay, type Way } from '../../way';
import { CHECKING, checks, freshAnswer, hintForAnswer, TYPING, type TypedContext } from '../typed/rules';
import { spellingRules, typedTexts } from '../typed/texts';
import { accentRule, tipOf, typedView, type TypedProps } from '../typed/view';
import { spellTexts } from './texts';

type Props = TypedProps<typeof spellTexts>;

/** Half the blanks would give a hidden length away. */
const HIDDEN_LENGTH_MISSES = 2;

export const hiddenLengthRule = (
  { settings: { hideLength, misses } }: FillBlanksContext,
  t: Translate<FillBlanksTexts & typeof spellingRules>,
): string | false =>
  hideLength && `${t('ruleHiddenLength')} ${t('ruleFixedMisses', { count: misses ?? HIDDEN_LENGTH_MISSES })}`;

export const spell: Way<TypedContext, typeof spellTexts & typeof typedTexts & typeof spellingRules> = {
  name: 'spell',
  rank: 1,
  course: { ...RUN, decorate: reviewTries },
  ...CHECKING,
  task: {
    state: [
      'spelling',
      {
        description: 'The player fills in the blanks in order.',
        on: { ...TYPING, CHECK: checks() },
      },
    ],
    fresh: (context) => ({ ...freshAnswer(context), hidesLength: context.settings.hideLength }),
    missesAllowed: ({ hidesLength }) => (hidesLength ? HIDDEN_LENGTH_MISSES : undefined),
    needsTelling: true,
    hint: hintForAnswer,
    tip: tipOf,
    saved: ['lastTry', 'opened'],
    view: (context, isOpen, props: Props) => typedView(context, isOpen, props.t('spellPrompt'), props),
  },
  rules: (context, t) => [
    t('ruleSpell'),
    hiddenLengthRule(context, t) || missesRule(context, t),
    accentRule(context, t),
  ],
};

addWay(spell, { texts: { ...typedTexts, ...spellingRules, ...spellTexts } });
