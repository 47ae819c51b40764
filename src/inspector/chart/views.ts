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
  /** For a close-up of those states: the ids of the transitions that still have an arrow. */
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
  const exits = definition.transitions.flatMap(({ id, source }) => (leaves.includes(source) ? id : []));
  const closeUps = [[...exits, ...taken], exits, []].map((closeUp) => ({ ...outline, closeUp }));
  return [{ folded }, outline, ...closeUps];
}

export function definitionIn(machine: AnyStateMachine, { folded, outline, closeUp }: View): Definition {
  const full = withFolded(definitionOf(machine), folded);
  if (!outline) return full;
  const outlined = outlineOf(full, outline);
  if (!closeUp) return outlined;
  const kept = outlined.transitions.filter(
    ({ merged }) => merged?.some(({ id }) => closeUp.includes(id)) ?? true,
  );
  return withOnly(outlined, kept, outline);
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
