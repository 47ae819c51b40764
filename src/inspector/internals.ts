// Everything that depends on XState's internals is here, so that an upgrade has one file to check.
import descriptions from 'virtual:descriptions';
import type {
  AnyActorRef,
  AnyEventObject,
  AnyMachineSnapshot,
  AnyStateMachine,
  AnyStateNode,
  Snapshot,
} from 'xstate';

export interface StateInfo {
  id: string;
  name: string;
  kind: AnyStateNode['type'];
  description?: string;
  /** The id of the child that it starts in. */
  initial?: string;
  children: StateInfo[];
  /** It has children, which are not drawn. */
  isFolded?: boolean;
  /** In a close-up: no arrow touches it, so it is drawn below the others. */
  isApart?: boolean;
}

export interface TransitionInfo {
  id: string;
  source: string;
  /** Empty for a transition that stays in its state. */
  targets: string[];
  event: string;
  /** `else` for the last of several that has no guard. */
  guard?: string;
  actions: string[];
  /** In an outline: the transitions that this arrow stands for. It has no label. */
  merged?: TransitionInfo[];
  /** In an outline: the names of its targets, where it is written inside its state. */
  leadsTo?: string;
}

export interface Definition {
  root: StateInfo;
  transitions: TransitionInfo[];
}

/** What one event did. */
export interface Step {
  event: AnyEventObject;
  before: Snapshot<unknown>;
  after: Snapshot<unknown>;
  /** The ids of the transitions that it took, in order. */
  taken: string[];
  /** Why it was ignored. */
  ignored?: string;
}

type Transition = NonNullable<AnyStateNode['always']>[number];

function nameOf(implementation: unknown): string {
  if (typeof implementation === 'string') return implementation;
  const { type, params, name, guards } = implementation as {
    type?: string;
    params?: unknown;
    name?: string;
    guards?: unknown[];
  };
  if (guards) return `${name?.replace(/\d+$/, '') || 'of'}(${guards.map(nameOf).join(', ')})`;
  if (typeof params === 'string') return `${type}(${params})`;
  return type ?? (name && name !== 'guard' ? name : 'inline');
}

const descriptionOf = (node?: AnyStateNode): string | undefined =>
  node && (node.description ?? descriptions[node.id]);

const groupsOf = (node: AnyStateNode): Transition[][] => [...node.transitions.values(), node.always ?? []];
const idOf = (transition: Transition): string =>
  `${transition.source.id}#${groupsOf(transition.source).flat().indexOf(transition)}`;

export const eventLabel = (type: string): string =>
  type
    .replace(/^xstate\.after\.(\d+)\..*/, 'after $1 ms')
    .replace(/^xstate\.after\.([^.]+)\..*/, 'after $1')
    .replace(/^xstate\.(done|error)\.(state\..*|actor\.\d+\..*)/, '$1')
    .replace(/^xstate\.(done|error)\.actor\./, '$1 ') || 'always';

/** A machine's states and transitions, the eventless ones included, which `toDirectedGraph` leaves out. */
export function definitionOf(machine: AnyStateMachine): Definition {
  const transitions: TransitionInfo[] = [];
  function visit(node: AnyStateNode): StateInfo {
    for (const group of groupsOf(node)) {
      for (const [at, transition] of group.entries()) {
        transitions.push({
          id: idOf(transition),
          source: node.id,
          targets: transition.target?.map(({ id }) => id) ?? [],
          event: eventLabel(String(transition.eventType)),
          guard: transition.guard ? nameOf(transition.guard) : at ? 'else' : undefined,
          actions: transition.actions.map(nameOf),
        });
      }
    }
    const initial = node.type === 'compound' ? node.initial.target[0]?.id : undefined;
    const children = Object.values(node.states).map(visit);
    return {
      id: node.id,
      name: node.key,
      kind: node.type,
      description: descriptionOf(node),
      initial,
      children,
    };
  }
  return { root: visit(machine.root), transitions };
}

const activeNodes = (snapshot: Snapshot<unknown>): AnyStateNode[] =>
  (snapshot as AnyMachineSnapshot)._nodes ?? [];

export const machineOf = (snapshot: Snapshot<unknown>): AnyStateMachine | undefined =>
  (snapshot as AnyMachineSnapshot).machine as AnyStateMachine | undefined;

export const activeIds = (snapshot: Snapshot<unknown>): string[] => activeNodes(snapshot).map(({ id }) => id);

const activeLeaves = (snapshot: Snapshot<unknown>): AnyStateNode[] =>
  activeNodes(snapshot).filter((node) => !Object.keys(node.states).length);

/** Such as `spinning`, where `stateLabel` gives `playing.spinning`. */
export const leafLabel = (snapshot: Snapshot<unknown>): string =>
  activeLeaves(snapshot)
    .map(({ key }) => key)
    .join(', ') || snapshot.status;

export const stateLabel = (snapshot: Snapshot<unknown>): string =>
  activeLeaves(snapshot)
    .map((node) => node.path.join('.'))
    .join(', ') || snapshot.status;

export const stateDescription = (snapshot: Snapshot<unknown>): string | undefined =>
  descriptionOf(activeLeaves(snapshot)[0]);

/** The events for which an active state has a transition, those of the innermost state first. */
export function acceptedEvents(snapshot: Snapshot<unknown>): string[] {
  const nodes = [...activeNodes(snapshot)].sort((a, b) => b.path.length - a.path.length);
  return [...new Set(nodes.flatMap((node) => [...node.transitions.keys()]))];
}

/** XState does not report guards. But where nothing was taken, every candidate's guard has refused. */
export function whyIgnored(before: Snapshot<unknown>, { type }: AnyEventObject): string {
  const matches = (descriptor: string): boolean =>
    descriptor === type || (descriptor.endsWith('*') && type.startsWith(descriptor.slice(0, -1)));
  const guards = activeNodes(before)
    .flatMap((node) => [...node.transitions].filter(([descriptor]) => matches(descriptor)))
    .flatMap(([, transitions]) => transitions.flatMap(({ guard }) => (guard ? nameOf(guard) : [])));
  return guards.length ? `the guard ${guards.join(', ')} refused` : 'no transition here';
}

/** Reports each event that an actor handles from now on. Gives the way to stop. */
export function recordSteps(actor: AnyActorRef, onStep: (step: Step) => void): () => void {
  let before = actor.getSnapshot() as Snapshot<unknown>;
  let taken: string[] = [];
  const subscription = actor.system.inspect((seen) => {
    if (seen.actorRef !== actor) return;
    if (seen.type === '@xstate.microstep') taken.push(...seen._transitions.map(idOf));
    if (seen.type !== '@xstate.snapshot') return;
    const { event, snapshot: after } = seen;
    const isIgnored = machineOf(after) && !taken.length && !/^xstate\.(init|stop)/.test(event.type);
    const step = { event, before, after, taken, ignored: isIgnored ? whyIgnored(before, event) : undefined };
    [before, taken] = [after, []];
    onStep(step);
  });
  return () => subscription.unsubscribe();
}

/** The actors that a machine's actor has started, by their ids. Only those that run a machine. */
export const machineChildren = (actor: AnyActorRef): [id: string, child: AnyActorRef][] =>
  Object.entries((actor.getSnapshot() as AnyMachineSnapshot).children as Record<string, AnyActorRef>).filter(
    ([, child]) => machineOf(child.getSnapshot() as Snapshot<unknown>),
  );
