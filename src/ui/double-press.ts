// The second half of a double click or a double Enter would land on whatever the first one brought up.

const DOUBLE_ENTER_MS = 400;
/** When Enter was pressed, if nothing else has been since. */
let enteredAt = -Infinity;

const repeats = ({ target }: Event): boolean => !!(target as Element).closest('[data-repeats]');

export function forgetEnter(): void {
  enteredAt = -Infinity;
}

export function dropSecondClick(event: MouseEvent): void {
  if (!event.detail) return;
  forgetEnter();
  if (event.detail % 2 === 0 && !repeats(event) && !(event.target as Element).matches('input'))
    event.stopPropagation();
}

export function dropSecondEnter(event: KeyboardEvent): void {
  if (event.key !== 'Enter' || event.isComposing) forgetEnter();
  else if (event.timeStamp - enteredAt > DOUBLE_ENTER_MS || repeats(event)) enteredAt = event.timeStamp;
  else {
    event.stopPropagation();
    event.preventDefault();
  }
}
