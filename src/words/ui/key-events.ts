import { graphemes } from '../../letters/graphemes';
import { isTypeable } from '../../letters/spelling';

export interface TypingHandlers {
  /** `key` is the position of a key on screen. */
  onLetter: (letter: string, key?: number) => void;
  /** Present while tiles are being filled in. */
  draft?: { isFull: boolean; erase: () => void; check: () => void; cancel?: () => void };
}

const fieldNear = ({ currentTarget }: Event): HTMLInputElement | null =>
  (currentTarget as Element).querySelector('.typing input');

/** One key may give a mark, or several letters. */
const isText = (key: string): boolean => !/^([A-Z]\w+|)$/.test(key);

let clickedKey: WeakRef<Element> | undefined;

/** A key that has the focus from a click, and not from Tab, leaves the space bar to the answer. */
export function noteClick({ detail, target }: MouseEvent): void {
  clickedKey = detail ? new WeakRef((target as Element).closest('.key') ?? (target as Element)) : undefined;
}

/** What a key does while a puzzle is on the wall. */
export function onPuzzleKey(event: KeyboardEvent, { onLetter, draft }: TypingHandlers): void {
  const { key, target } = event;
  const isShortcut = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState('AltGraph');
  if (isShortcut || event.isComposing) return;
  // A dead key or an input method needs a text field to finish its letter in.
  if (key === 'Dead' || key === 'Process') return fieldNear(event)?.focus({ preventScroll: true });

  const isOnKey = (target as Element).matches('.key');
  const isOnButton = !isOnKey && (target as Element).matches('button');
  if (key === ' ' && (isOnButton || (isOnKey && target !== clickedKey?.deref()))) return;
  if (draft ? isText(key) : graphemes(key).length === 1 && isTypeable(key)) {
    onLetter(key);
    // From there, the spaces of a phrase cannot press a button.
    if (draft) fieldNear(event)?.focus({ preventScroll: true });
  } else if (draft && key === 'Backspace') draft.erase();
  else if (draft && key === 'Enter' && !isOnButton && (draft.isFull || !isOnKey)) draft.check();
  else if (draft?.cancel && key === 'Escape') draft.cancel();
  else return;
  event.preventDefault();
}

/** Takes what a phone's keyboard or an input method put into the field, once it is finished. */
export function onFieldInput(event: Event, onLetter: TypingHandlers['onLetter']): void {
  if ((event as InputEvent).isComposing) return;
  const field = event.target as HTMLInputElement;
  const letters = graphemes(field.value.normalize());
  field.value = '';
  for (const letter of letters) onLetter(letter);
}
