import type { Definition, StateInfo } from '../internals';

const descendantsOf = ({ children }: StateInfo): StateInfo[] =>
  children.flatMap((child) => [child, ...descendantsOf(child)]);

/** The states that can be folded. The root is not one. */
export const compoundStates = ({ root }: Definition): StateInfo[] =>
  descendantsOf(root).filter(({ children }) => children.length);

/** A folded state is drawn without its children. Arrows that cross its border start or end at it, and those inside go. */
export function withFolded({ root, transitions }: Definition, folded: string[]): Definition {
  const owners = new Map<string, string>();
  function fold(state: StateInfo): StateInfo {
    if (!folded.includes(state.id)) return { ...state, children: state.children.map(fold) };
    for (const { id } of descendantsOf(state)) owners.set(id, state.id);
    return { ...state, initial: undefined, children: [], isFolded: true };
  }
  const shown = (id: string): string => owners.get(id) ?? id;
  return {
    root: fold(root),
    transitions: transitions.flatMap((transition) => {
      const source = shown(transition.source);
      const isInside = (id: string): boolean =>
        shown(id) === source && (owners.has(id) || owners.has(transition.source));
      const targets = [...new Set(transition.targets.filter((id) => !isInside(id)).map(shown))];
      return owners.has(transition.source) && !targets.length ? [] : { ...transition, source, targets };
    }),
  };
}
