import type { Definition, StateInfo, TransitionInfo } from '../internals';

export const descendantsOf = ({ children }: StateInfo): StateInfo[] =>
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

/** Keeps only these transitions, the states at their ends and the `active` ones. A parent's other children become one folded state. */
export function withOnly({ root }: Definition, transitions: TransitionInfo[], active: string[]): Definition {
  const wanted = new Set([...active, ...transitions.flatMap(({ source, targets }) => [source, ...targets])]);
  const isKept = (state: StateInfo): boolean => wanted.has(state.id) || state.children.some(isKept);
  function cut(state: StateInfo): StateInfo {
    const others = state.children.filter((child) => !isKept(child));
    const rest: StateInfo = {
      id: `rest of ${state.id}`,
      name: others.length === 1 ? others[0].name : `${others.length} more`,
      kind: 'atomic',
      description: others.map(({ name }) => name).join(', '),
      children: [],
      isFolded: others.length > 1 || others[0]?.isFolded,
      isApart: true,
    };
    const children = [...state.children.filter(isKept).map(cut), ...(others.length ? [rest] : [])];
    return { ...state, initial: undefined, children };
  }
  return { root: cut(root), transitions };
}
