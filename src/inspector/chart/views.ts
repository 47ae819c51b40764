// The ways to draw a machine, and their layouts.
import type { AnyStateMachine } from 'xstate';
import { definitionOf, type Definition } from '../internals';
import type { Marked } from './drawing';
import { compoundStates, descendantsOf, withFolded, withOnly } from './folding';
import { layOut, type Layout } from './layout';
import { outlineOf } from './outline';

export interface View {
  folded: string[];
  /** For an outline: the states whose transitions are written out. */
  outline?: string[];
  /** For a close-up, which has only the transitions of those states: the ids of any others to keep. */
  closeUp?: string[];
}

/** What Fit chooses from, the most detailed first. Each has the active branch open, and the others folded. */
export function fitViews(machine: AnyStateMachine, { active, taken }: Marked): View[] {
  const definition = definitionOf(machine);
  const folded = compoundStates(definition).flatMap(({ id }) => (active.includes(id) ? [] : id));
  const leaves = descendantsOf(definition.root).flatMap(({ id, children }) =>
    active.includes(id) && !children.length ? id : [],
  );
  const outline = { folded, outline: leaves };
  return [{ folded }, outline, { ...outline, closeUp: taken }, { ...outline, closeUp: [] }];
}

export function definitionIn(machine: AnyStateMachine, { folded, outline, closeUp }: View): Definition {
  const whole = withFolded(definitionOf(machine), folded);
  if (!outline) return whole;
  if (!closeUp) return outlineOf(whole, outline);
  const near = whole.transitions.filter(({ id, source }) => outline.includes(source) || closeUp.includes(id));
  return outlineOf(withOnly(whole, near, outline), outline);
}

// Each view is laid out once, so that its chart holds still during play.
const layouts = new WeakMap<AnyStateMachine, Map<string, Layout | Error | Promise<unknown>>>();

/** Gives nothing until the layout is ready, and then calls back. */
export function layoutOf(
  machine: AnyStateMachine,
  view: View,
  onReady: () => void,
): Layout | Error | undefined {
  if (!layouts.has(machine)) layouts.set(machine, new Map());
  const [known, key] = [layouts.get(machine)!, JSON.stringify({ ...view, folded: view.folded.toSorted() })];
  if (!known.has(key)) {
    const result = layOut(definitionIn(machine, view)).catch(
      (cause) => new Error(`This machine could not be laid out: ${String(cause)}`),
    );
    known.set(
      key,
      result.then((layout) => known.set(key, layout)),
    );
  }
  const layout = known.get(key);
  if (!(layout instanceof Promise)) return layout;
  void layout.then(onReady);
  return undefined;
}
