// The second half of a double press would land on whatever the first one brought up.

const DOUBLE_KEY_MS = 400;
/** When Enter or Space last pressed something, if nothing else has been pressed since. */
let pressedAt = -Infinity;

const repeats = ({ target }: Event): boolean => !!(target as Element).closest('[data-repeats]');

export function forgetKey(): void {
  pressedAt = -Infinity;
}

/** For a screen that must be seen, however it came up: a key that was already on its way does not leave it. */
export function holdKeys(): void {
  pressedAt = performance.now();
}

export function dropSecondClick(event: MouseEvent): void {
  if (!event.detail) return;
  forgetKey();
  if (event.detail % 2 === 0 && !repeats(event) && !(event.target as Element).matches('input'))
    event.stopPropagation();
}

export function dropSecondKey(event: KeyboardEvent): void {
  const presses = event.key === 'Enter' || (event.key === ' ' && (event.target as Element).matches('button'));
  if (!presses || event.isComposing) forgetKey();
  else if (event.timeStamp - pressedAt > DOUBLE_KEY_MS || repeats(event)) pressedAt = event.timeStamp;
  else {
    event.stopPropagation();
    event.preventDefault();
  }
}
