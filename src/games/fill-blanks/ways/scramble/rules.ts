import { shuffled } from '../../../../core/chance';
import { hash32 } from '../../../../core/hash';
import { fitOf, spelledOut } from '../../../../letters/spelling';
import { fitOn } from '../../../../words/marking';
import { puzzleOf } from '../../../../words/puzzle';
import type { LetterEvent } from '../../../../words/signals';
import { canType, place } from '../../../../words/typing';
import type { Change } from '../../context';
import { typed, type TypedContext } from '../typed/rules';

export interface ScrambleContext extends TypedContext {
  /** The keys that were pressed on screen. */
  picked: number[];
}

/** The word's own letters, and never in the order that spells it. */
export function scrambledKeys(context: ScrambleContext): string[] {
  const { list, generator } = context;
  const letters = place({ ...context, draft: [] }).slots.map(({ text }) => text);
  const seed = hash32(`${generator} ${puzzleOf(context).answer}`);
  const keys = shuffled(seed, letters.length, letters.length).map((at) => letters[at]);
  const isInOrder = keys.every((key, at) => fitOf(list.alphabet, letters[at], key));
  return isInOrder ? [...keys.slice(1), keys[0]] : keys;
}

/** The keys that the draft and the hints have used up, or undefined where a letter has no key left. */
export function usedKeys(context: ScrambleContext): number[] | undefined {
  const { list, picked } = context;
  const keys = scrambledKeys(context);
  const { slots, extra } = place(context);
  const placed = slots.flatMap(({ isOpen, text, typed, fit }) =>
    isOpen || fit === 'exact' ? text : (typed ?? []),
  );
  const used: number[] = [];
  // Of two equal letters, the one that was pressed goes first.
  const order = [...picked, ...keys.keys()];
  const takes = (fits: (key: string) => unknown): boolean => {
    const at = order.find((key) => !used.includes(key) && fits(keys[key]));
    return at !== undefined && used.push(at) > 0;
  };
  const isStartOf = (key: string, typed: string): boolean =>
    key.startsWith(typed) || spelledOut(list.alphabet, key)?.[0] === typed.toUpperCase();
  const unmatched = [...placed, ...extra]
    .filter((typed) => !takes((key) => fitOn(context, key, typed) === 'exact'))
    .filter((typed) => !takes((key) => fitOf(list.alphabet, key, typed)))
    // A letter with a vowel sign is typed in parts, and so may œ be.
    .filter((typed) => typed !== context.draft.at(-1) || !takes((key) => isStartOf(key, typed)));
  return unmatched.length ? undefined : used;
}

export function placed(context: ScrambleContext, event: LetterEvent): Change<ScrambleContext> {
  const { picked } = context;
  return { ...typed(context, event), picked: event.key === undefined ? picked : [...picked, event.key] };
}

export const canPlace = (context: ScrambleContext, event: LetterEvent): boolean =>
  canType(context, event.letter) && !!usedKeys({ ...context, ...placed(context, event) });

/** A key that was placed whole is taken back whole. */
export function takenBack(context: ScrambleContext): Change<ScrambleContext> {
  const draft = context.draft.slice(0, -1);
  const used = usedKeys({ ...context, draft });
  return { draft, picked: context.picked.filter((key) => used?.includes(key)), note: null };
}
