// The games' machines use a part of XState. A script for pupils carries only that part.
import { MACHINES } from '../games.js';
import { prune } from './prune.js';

const UNUSED = {
  conditions: [
    [/^[\w?.]+\.type === '(parallel|final)'$/, false],
    [/^Object\.keys\(stateValue\)\.length === 1$/, true],
    [/^nextState\.status === 'done'$/, false],
    [
      /^(stateNode\.config\.onDone|invokeDef\.onSnapshot|this\._syncSnapshot|this\.options\.devTools)$/,
      false,
    ],
    [
      /^(resolvedTarget === SpecialTargets\.Internal|resolvedTarget\.startsWith\('#_'\)|event\.type === XSTATE_ERROR)$/,
      false,
    ],
    [/^(persistedState|existing && existing !== actorRef|!targetActorRef)$/, false],
    [/^stateNode\.parent$/, true],
    [/^(this\.system\.start\(\)|enqueue\.(cancel|raise|sendParent) = [^]*)$/, false],
    [/^historyNode\.history === 'deep'$/, false],
    [/^!\('check' in resolved\)$/, true],
    [/^this\.\w+ = (undefined|void 0)$/, false],
    // These find mistakes in a machine's definition, as the unit tests do with the whole library.
    [/^(typeof eventOrExpr === 'string'|descriptor === NULL_EVENT|iterationCount > maxIterations)$/, false],
    [
      /^(!resolvedTarget && _target|!isInline && !resolved|this\.type === 'compound' && !this\.config\.initial)$/,
      false,
    ],
    [/^(!stateNode\.states|!result|!stateNode|!snapshot\.context|child\._parent !== this)$/, false],
    [/^this\.((restore|getPersisted)Snapshot = .*|events = this\.root\.events)$/, false],
  ],
  members: [
    ...['attachDevTools', 'select', 'getPersistedSnapshot'].map((name) => `Actor.${name}`),
    ...['getAll', 'getSnapshot', 'start'].map((name) => `system.${name}`),
    ...['definition', 'toJSON', 'on', 'events', 'ownEvents'].map((name) => `StateNode.${name}`),
    ...['definition', 'toJSON', 'resolveState', 'microstep', 'restoreSnapshot', 'getPersistedSnapshot'].map(
      (name) => `StateMachine.${name}`,
    ),
  ],
  bodies: {
    formatRouteTransitions: '',
    createSpawner: '',
    toStatePath: `return isArray(stateId) ? stateId : stateId.split('.')`,
    resolveReferencedActor: 'return machine.implementations.actors[src]',
    resolveHistoryDefaultTransition: 'return stateNode.parent.initial',
    // Without parallel states, one event takes one transition.
    removeConflictingTransitions: 'return enabledTransitions',
    getCandidates: 'return stateNode.transitions.get(receivedEventType) ?? []',
    setup: 'return { createMachine: (config) => createMachine(config, { actors, actions, guards, delays }) }',
  },
};

const nodesOf = (node) => [node, ...Object.values(node.states).flatMap(nodesOf)];

/** Every state of every machine that a game runs. */
export const STATES = MACHINES.flatMap(({ root }) => nodesOf(root));

const needsMore = ({ type, history, config, invoke, transitions, always = [] }) =>
  /parallel|final/.test(type) ||
  history === 'deep' ||
  config.route ||
  config.target ||
  invoke.some(({ onSnapshot, src }) => onSnapshot || src.startsWith('xstate.')) ||
  [...[...transitions.values()].flat(), ...always].some(
    ({ eventType, guard }) => eventType.includes('*') || guard?.check,
  );

export function checkUseOfXState(code, file) {
  const [use] = /\benqueue\.(raise|cancel|sendParent)\b|\bspawn\(/.exec(code) ?? [];
  if (use) throw new Error(`${file} uses ${use}, which scripts/build/xstate.js leaves out.`);
}

export function smallXState() {
  const state = STATES.find(needsMore);
  if (state) throw new Error(`${state.id} needs a part of XState that scripts/build/xstate.js leaves out.`);
  return prune(/node_modules\/xstate\//, UNUSED);
}
