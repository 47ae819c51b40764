/**
 * A press often puts another button under the pointer, such as “Delete this attempt” in the dialog that it opened.
 * The second click of a double press is therefore dropped, unless it meets the same button with the same text.
 */
export function guardDoublePress({ target, detail }: MouseEvent): void {
  const pressed = (target as Element).closest('button, .opens');
  if (!pressed || detail !== 1) return;
  const text = pressed.textContent;
  function dropStray(next: MouseEvent): void {
    if (next.detail !== 2 || (pressed!.contains(next.target as Node) && pressed!.textContent === text))
      return;
    next.preventDefault();
    next.stopPropagation();
  }
  addEventListener('click', dropStray, { capture: true, once: true });
}
