// What the ways share in which a whole word is typed, and then checked.
import type { MachinePart } from '../../../../core/machine-part';
import { fitOf } from '../../../../letters/spelling';
import type { LetterEvent } from '../../../../words/signals';
import { fitOfDraft, isDraftFull, place, withTyped, withWrongTry } from '../../../../words/typing';
import type { Change, FillBlanksContext } from '../../context';
import { hint } from '../../rules';

export interface TypedContext extends FillBlanksContext {
  /** The last wrong try, tile by tile. */
  lastTry: string[];
}

export const FRESH_ANSWER = { isSpelled: true, lastTry: [] };

export const typed = (context: TypedContext, { letter, key }: LetterEvent): Change => ({
  ...withTyped(context, letter, key !== undefined),
  note: null,
});

/** After a wrong try, a letter that was right already would be no help. */
export const hintForAnswer = (context: TypedContext): Change =>
  hint(
    context,
    (text, at) => !context.hidesLength && !!fitOf(context.list.alphabet, text, context.lastTry[at] ?? ''),
  );

function failTry(context: TypedContext): Change<TypedContext> {
  const { slots, extra, cursor } = place(context);
  const reached = context.hidesLength ? slots.slice(0, cursor) : slots;
  return {
    ...withWrongTry(context),
    lastTry: [...reached.map((slot) => slot.typed ?? slot.text), ...extra],
    draft: [],
    misses: context.misses + 1,
    note: { kind: 'wrongTry' },
  };
}

export const CHECKING: MachinePart<TypedContext> = {
  guards: { isRight: fitOfDraft, isFilled: isDraftFull },
  changes: { failTry, noteUnfilled: () => ({ note: { kind: 'unfilled' } }) },
};

/** The transitions of `CHECK`. `emptying` are the actions that go with a draft that is emptied. */
export const checks = (...emptying: string[]): object[] => [
  { guard: 'isRight', target: '#blanks.playing.wordOver', actions: ['emitRight', 'findWord', ...emptying] },
  { guard: 'isFilled', target: 'judging', actions: ['emitWrong', 'failTry', ...emptying] },
  { actions: 'noteUnfilled' },
];
