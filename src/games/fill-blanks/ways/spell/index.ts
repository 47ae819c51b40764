// `spell`: the blanks are filled in order, and checked together.
import type { Translate } from '../../../../locales/translate';
import type { LetterEvent } from '../../../../words/signals';
import { canType, withErased } from '../../../../words/typing';
import { typingKeys } from '../../../../words/typing-keys';
import type { FillBlanksContext } from '../../context';
import type { FillBlanksTexts } from '../../game';
import { missesRule } from '../../messages';
import { RUN } from '../../run';
import { addWay, type Way } from '../../way';
import { CHECKING, checks, FRESH_ANSWER, hintForAnswer, typed, type TypedContext } from '../typed/rules';
import { typedTexts } from '../typed/texts';
import { typedView, type TypedProps } from '../typed/view';
import { spellTexts } from './texts';

type Props = TypedProps<typeof spellTexts>;

/** Half the blanks would give a hidden length away. */
const HIDDEN_LENGTH_MISSES = 2;

export const hiddenLengthRule = (
  { settings: { hideLength, misses } }: FillBlanksContext,
  t: Translate<FillBlanksTexts & typeof spellTexts>,
): string | false =>
  hideLength && `${t('ruleHiddenLength')} ${t('ruleFixedMisses', { count: misses ?? HIDDEN_LENGTH_MISSES })}`;

export const spell: Way<TypedContext, typeof spellTexts> = {
  name: 'spell',
  rank: 1,
  course: RUN,
  guards: {
    ...CHECKING.guards,
    canType: (context: TypedContext, { letter }: LetterEvent) => canType(context, letter),
  },
  changes: {
    ...CHECKING.changes,
    type: typed,
    erase: (context: TypedContext) => ({ ...withErased(context), note: null }),
  },
  task: {
    state: [
      'spelling',
      {
        description: 'The player fills in the blanks in order.',
        on: { TYPE: { guard: 'canType', actions: 'type' }, ERASE: { actions: 'erase' }, CHECK: checks() },
      },
    ],
    fresh: ({ settings }) => ({ ...FRESH_ANSWER, hidesLength: settings.hideLength }),
    missesAllowed: ({ hidesLength }) => (hidesLength ? HIDDEN_LENGTH_MISSES : undefined),
    needsTelling: true,
    hint: hintForAnswer,
    saved: ['lastTry'],
    view: (context, isOpen, props: Props) => ({
      ...typedView(context, isOpen, props.t('spellPrompt'), props),
      keys: isOpen ? typingKeys(context) : undefined,
    }),
  },
  rules: (context, t) => [t('ruleSpell'), hiddenLengthRule(context, t) || missesRule(context, t)],
};

addWay(spell, { texts: { ...typedTexts, ...spellTexts } });
