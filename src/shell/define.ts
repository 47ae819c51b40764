const OURS = Symbol.for('classroom-games.element');

/** Defines an element. A second copy of our script is no cause for alarm, but a stranger's tag is. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (typeof customElements === 'undefined') return;
  const taken = customElements.get(tag);
  if (!taken) customElements.define(tag, Object.assign(element, { [OURS]: true }));
  else if (!(OURS in taken)) {
    console.warn(
      `classroom-games: <${tag}> is already defined by another script, so ours is not used. Remove one of the two.`,
    );
  }
}
