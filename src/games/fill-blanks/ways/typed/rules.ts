// What the ways share in which a whole word is typed, and then checked.
import type { MachinePart } from '../../../../core/machine-part';
import { fitOf, withoutAccents, type Fit } from '../../../../letters/spelling';
import { fitOn } from '../../../../words/marking';
import type { LetterEvent } from '../../../../words/signals';
import {
  canType,
  fitOfDraft,
  isDraftFull,
  place,
  withErased,
  withTyped,
  withWrongTry,
  type Slot,
} from '../../../../words/typing';
import type { Change, FillBlanksContext, Note } from '../../context';
import { aids } from '../../way';

export interface TypedContext extends FillBlanksContext {
  /** The last wrong try, tile by tile. */
  lastTry: string[];
  opened: number[];
}

export const freshAnswer = ({ settings, isLenient }: FillBlanksContext): Change<TypedContext> => ({
  isSpelled: true,
  countsAccents: !settings.ignoreAccents && !isLenient,
  lastTry: [],
});

export const typed = (context: TypedContext, { letter, key }: LetterEvent): Change => ({
  ...withTyped(context, letter, key !== undefined),
  note: null,
});

/** Another entry with the same clue is right too, unless the player has seen or heard which is meant. */
export const fitOfAnswer = (context: FillBlanksContext): Fit | undefined =>
  fitOfDraft({ ...context, isTold: context.studied || aids.some((aid) => aid.tells(context)) });

/** Keeps what was typed rightly, and opens the place that comes next. */
export function hintForAnswer(context: TypedContext): Change<TypedContext> {
  const { hidesLength, lastTry, opened } = context;
  const draft = context.draft.slice(0, place(context).rightLength);
  const { slots, cursor } = place({ ...context, draft });
  // After a wrong try, a letter that was right already would be no help.
  const isKnown = ({ text }: Slot, at: number): unknown =>
    !draft.length && !hidesLength && fitOn(context, text, lastTry[at] ?? '');
  const slot =
    slots.find((one, at) => !one.isOpen && !one.typed && !isKnown(one, at)) ??
    slots.find(({ isOpen }) => !isOpen)!;
  const at = slots.indexOf(slot);
  // An open letter may be typed again, which would swallow the second of a double one. So the hint types the first.
  const isDouble = fitOn(context, slots[at + 1]?.text ?? '', slot.text);
  const isNext = at >= cursor && slots.slice(cursor, at).every(({ isOpen }) => isOpen);
  return {
    opened: [...opened, slot.at],
    draft: isDouble && isNext ? [...draft, ...slots.slice(cursor, at + 1).map(({ text }) => text)] : draft,
    note: { kind: 'hint', letter: slot.key, written: slot.text, hits: 1 },
  };
}

function slipIn(context: TypedContext, tried: string[]): Note['slip'] {
  const { slots } = place(context);
  const fitsEach = (fits: (wanted: string, given: string) => unknown): boolean =>
    tried.length === slots.length && slots.every(({ text }, at) => fits(text, tried[at]));
  if (fitsEach((wanted, given) => fitOn(context, withoutAccents(wanted), withoutAccents(given))))
    return 'onlyAccent';
  const { alphabet } = context.list;
  return fitsEach((wanted, given) => fitOf(alphabet, wanted, given) === 'exact') ? 'onlyCapital' : undefined;
}

/** The draft becomes the last try. */
export function withLastTry(context: TypedContext): Change<TypedContext> {
  const { slots, extra, cursor } = place(context);
  const reached = context.hidesLength ? slots.slice(0, cursor) : slots;
  const lastTry = [...reached.map((slot) => slot.typed ?? slot.text), ...extra];
  return { lastTry, draft: [], note: { kind: 'wrongTry', slip: slipIn(context, lastTry) } };
}

export const WRITING: MachinePart<TypedContext, LetterEvent> = {
  guards: { canType: (context, { letter }) => canType(context, letter) },
  changes: { type: typed, erase: (context) => ({ ...withErased(context), note: null }) },
};

export const CHECKING: MachinePart<TypedContext, LetterEvent> = {
  guards: { ...WRITING.guards, isRight: fitOfAnswer, isFilled: isDraftFull },
  changes: {
    ...WRITING.changes,
    noteRight: (context) => ({ note: fitOfDraft({ ...context, isTold: true }) ? null : { kind: 'twin' } }),
    failTry: (context) => ({ ...withWrongTry(context), ...withLastTry(context), misses: context.misses + 1 }),
    noteUnfilled: () => ({ note: { kind: 'unfilled' } }),
  },
};

export const TYPING = { TYPE: { guard: 'canType', actions: 'type' }, ERASE: { actions: 'erase' } };

/** The transitions of `CHECK`. `emptying` are the actions that go with a draft that is emptied. */
export const checks = (...emptying: string[]): object[] => [
  {
    guard: 'isRight',
    target: '#blanks.playing.wordOver',
    actions: ['emitRight', 'noteRight', 'findWord', ...emptying],
  },
  { guard: 'isFilled', target: 'judging', actions: ['emitWrong', 'failTry', ...emptying] },
  { actions: 'noteUnfilled' },
];
