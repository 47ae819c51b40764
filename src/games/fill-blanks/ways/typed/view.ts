import { fitOf } from '../../../../letters/spelling';
import type { ViewProps } from '../../../../ui/screen';
import type { LetterEvent } from '../../../../words/signals';
import { isDraftFull, place } from '../../../../words/typing';
import { cased } from '../../../../words/wall';
import type { FillBlanksTexts } from '../../game';
import { missesLeft, promptMessage } from '../../messages';
import type { TaskView } from '../../way';
import type { TypedContext } from './rules';
import type { typedTexts } from './texts';

export type TypedProps<Texts = object> = ViewProps<
  LetterEvent | { type: 'ERASE' | 'CHECK' },
  FillBlanksTexts & typeof typedTexts & Texts
>;

/** The last wrong try, with whether each of its letters was right. */
function markedTry(context: TypedContext, t: TypedProps['t']): TaskView['missed']['letters'] {
  const { slots } = place(context);
  return context.lastTry.map((typed, at) => {
    const letter = cased(context, typed);
    const isRight = !!slots[at] && !!fitOf(context.list.alphabet, slots[at].text, typed);
    return { letter, isRight, label: t(isRight ? 'letterRight' : 'letterWrong', { letter }) };
  });
}

export function typedView(
  context: TypedContext,
  isOpen: boolean,
  prompt: string,
  { t, send }: TypedProps,
): TaskView {
  const kind = context.note?.kind;
  const letters = markedTry(context, t);
  const [erase, check] = (['ERASE', 'CHECK'] as const).map((type) => (): void => send({ type }));
  const view: TaskView = {
    wall: 'typing',
    message: promptMessage(context, prompt, t),
    missed: { label: t('lastTry'), letters },
    // A test with one try for each word has no last chance to warn of.
    warnsOfLastMiss: context.misses > 0,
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
  if (kind === 'unfilled')
    return { ...view, message: { text: context.hidesLength ? prompt : t('unfilled') }, spoken: '' };
  if (kind !== 'wrongTry') return view;
  const spoken = [...letters.map(({ label }) => label), `${t('missesLeft')}: ${missesLeft(context)}.`].join(
    '. ',
  );
  return { ...view, message: { mood: 'bad', text: t('wrongTry') }, spoken, shakes: true };
}
