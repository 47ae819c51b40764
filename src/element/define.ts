const OURS = Symbol.for('classroom-games.element');

/** Defines an element. Warns where the tag is taken, unless that is by another copy of this script. */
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
