import type { Definition, TransitionInfo } from '../internals';
import { descendantsOf } from './folding';

/**
 * A smaller chart of the same states. All the transitions from one state to another become one arrow with no label.
 * The `listed` states have their transitions written inside them, and the others lose their loops.
 */
export function outlineOf({ root, transitions }: Definition, listed: string[]): Definition {
  const arrows = new Map<string, TransitionInfo & { merged: TransitionInfo[] }>();
  for (const transition of transitions) {
    for (const target of transition.targets) {
      const id = `${transition.source} to ${target}`;
      if (!arrows.has(id)) arrows.set(id, { ...transition, id, targets: [target], merged: [] });
      arrows.get(id)!.merged.push(transition);
    }
  }
  const names = new Map([root, ...descendantsOf(root)].map(({ id, name }) => [id, name]));
  const lines = transitions
    .filter(({ source }) => listed.includes(source))
    .map((one) => ({ ...one, targets: [], leadsTo: one.targets.map((id) => names.get(id)).join(', ') }));
  return { root, transitions: [...arrows.values(), ...lines] };
}
