import type { Translate } from '../../../../locales/translate';
import type { ViewProps } from '../../../../ui/screen';
import { fitOn, matchesCase } from '../../../../words/marking';
import type { LetterEvent } from '../../../../words/signals';
import { isDraftFull, place } from '../../../../words/typing';
import { typingKeys } from '../../../../words/typing-keys';
import { cased } from '../../../../words/wall';
import type { FillBlanksContext } from '../../context';
import type { FillBlanksTexts } from '../../game';
import { missesLeft, promptMessage } from '../../messages';
import type { MarkedLetter } from '../../play-screen';
import type { TaskView } from '../../way';
import { aligned } from './align';
import { freshAnswer, type TypedContext } from './rules';
import type { spellingRules, typedTexts } from './texts';

export type TypedProps<Texts = object, Event = never> = ViewProps<
  LetterEvent | { type: 'ERASE' | 'CHECK' } | Event,
  FillBlanksTexts & typeof typedTexts & typeof spellingRules & Texts
>;
type T = TypedProps['t'];

const LABELS = { good: 'letterRight', bad: 'letterWrong', gap: 'letterMissing' } as const;

/** The last wrong try. With a hidden length, one gap stands for any number of letters. */
function markedTry(context: TypedContext, t: T): MarkedLetter[] {
  const { lastTry, hidesLength } = context;
  const wanted = lastTry.length ? place(context).slots.map(({ text }) => text) : [];
  return aligned(wanted, lastTry, (right, tried) => fitOn(context, right, tried))
    .filter(({ mark }, at, all) => !(hidesLength && mark === 'gap' && all[at - 1]?.mark === mark))
    .map(({ letter: tried, mark }) => {
      const letter = cased(context, tried);
      return { letter, mark, label: t(LABELS[mark], { letter: tried === ' ' ? t('space') : letter }) };
    });
}

export const tipOf = ({ note }: TypedContext, t: T): string | false =>
  note?.slip ? t(note.slip) : note?.kind === 'twin' && t('yoursToo');

/** What counts in a spelling besides its letters, for the instructions. */
export function accentRule(context: FillBlanksContext, t: Translate<typeof spellingRules>): string {
  return `${freshAnswer(context).countsAccents ? t('ruleAccentsCount') : ''} ${matchesCase(context) ? t('ruleCapitalsCount') : ''}`.trim();
}

/** A word that is being typed, with nothing said of any try. */
export function typingView(
  context: TypedContext,
  isOpen: boolean,
  prompt: string,
  { t, send }: TypedProps,
): TaskView {
  const [erase, check] = (['ERASE', 'CHECK'] as const).map((type) => (): void => send({ type }));
  return {
    wall: 'typing',
    message: promptMessage(context, prompt, t),
    // With one try for each word, there is no last chance to warn of.
    warnsOfLastMiss: context.misses > 0,
    keys: typingKeys(context),
    typing: {
      onLetter: (letter, key) => send({ type: 'TYPE', letter, key }),
      draft: isOpen ? { isFull: isDraftFull(context), erase, check } : undefined,
    },
    canPress: () => isOpen,
    actions: [
      { label: t('erase'), repeats: true, keepsFocus: true, onPress: erase },
      { label: t('check'), variant: 'primary', onPress: check },
    ],
  };
}

export function typedView(
  context: TypedContext,
  isOpen: boolean,
  prompt: string,
  props: TypedProps,
): TaskView {
  const { t } = props;
  const kind = context.note?.kind;
  const letters = markedTry(context, t);
  const view = { ...typingView(context, isOpen, prompt, props), missed: { label: t('lastTry'), letters } };
  if (kind === 'unfilled')
    return { ...view, message: { text: context.hidesLength ? prompt : t('unfilled') }, spoken: '' };
  if (kind !== 'wrongTry') return view;
  const spoken = [...letters.map(({ label }) => label), `${t('missesLeft')}: ${missesLeft(context)}.`].join(
    '. ',
  );
  return {
    ...view,
    message: { mood: 'bad', text: tipOf(context, t) || t('wrongTry') },
    spoken,
    shakes: true,
  };
}
