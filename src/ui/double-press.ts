// The second half of a double press would land on whatever the first one brought up.

const DOUBLE_KEY_MS = 400;
const SLOW_TAP_MS = 1000;
const SAME_SPOT_PX = 20;
/** When and where the last click that counted was. */
let click = [-Infinity, 0, 0];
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

/** A slow second tap is no double click, but must not answer the question that the first one brought up. */
const isSlowSecondTap = ({ target, timeStamp, clientX, clientY }: MouseEvent): boolean =>
  timeStamp - click[0] < SLOW_TAP_MS &&
  Math.hypot(clientX - click[1], clientY - click[2]) < SAME_SPOT_PX &&
  (target as Element).matches('[data-confirms]');

export function dropSecondClick(event: MouseEvent): void {
  if (!event.detail) return;
  forgetKey();
  const isDouble = event.detail % 2 === 0 && !repeats(event) && !(event.target as Element).matches('input');
  if (isDouble || isSlowSecondTap(event)) event.stopPropagation();
  else click = [event.timeStamp, event.clientX, event.clientY];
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
