// The games' machines use a part of XState. A script for pupils carries only that part.
import { MACHINES } from '../games.js';
import { prune } from './prune.js';

const UNUSED = {
  conditions: [
    [/^[\w?.]+\.type === '(parallel|final)'$/, false],
    [/^nextState\.status === 'done'$/, false],
    [
      /^(stateNode\.config\.onDone|invokeDef\.onSnapshot|this\._syncSnapshot|this\.options\.devTools)$/,
      false,
    ],
    [/^(event\.type === XSTATE_ERROR|isMachineSnapshot\(stateValue\))$/, false],
    [/^options\?\.snapshot (&&|\?\?) /, 'void 0'],
    [/^Math\.random\(\)\.toString\(36\)\.slice\(2\)$/, 'void 0'],
    [
      /^toArray\(this\.config\.invoke\)\.map\(/,
      'toArray(this.config.invoke).map((one, at) => ({ ...one, id: one.id ?? createInvokeId(this.id, at) }))',
    ],
    [/^Object\.keys\(spawnedChildren\)\.length$/, false],
    [/^memo\(this, `candidates-/, 'getCandidates(this, eventType)'],
    [/^this\.config\.history === true \?/, 'this.config.history || false'],
    [/^(persistedState|existing && existing !== actorRef)$/, false],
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
    [/^(typeof target !== 'string'|typeof _target === 'object'|typeof resolved !== 'function')$/, false],
    [/^typeof (sendId|id|delay|actorRef) === 'function'$/, false],
    [/^!internalQueue\.length$/, true],
    [/^this\.((restore|getPersisted)Snapshot = .*|events = this\.root\.events)$/, false],
  ],
  statements: [
    // Only `transition` and `getMicrosteps` ask which actions and steps were taken.
    /^(actorScope\.actionExecutor = |const originalExecutor = |microsteps\.push\()/,
    // No action logs, and no machine has a version, schemas, options or an output.
    /^this\.(logger|version|schemas|output|_syncSnapshot) = /,
    /^this\.options = \{\s*maxIterations/,
    // Nothing lists the actors by their session ids.
    /^(children\.delete\(actorRef\.sessionId\)|this\.system\._register\(|const existing = keyedActors)/,
    // Only root actors are stopped from outside.
    /^if \(this\._parent\) \{\s*throw new Error\('A non-root/,
    // No initial transition has actions.
    /^(statesForDefaultEntry\.add\(|if \(statesForDefaultEntry\.has\()/,
    // No event is raised at once.
    /^(if \(typeof resolvedDelay !== 'number'\)|nextEvent = internalQueue|enabledTransitions = selectTransitions)/,
    // No event is sent with a delay.
    /^(sendTo\.(id|delay)|spawnChild\.syncSnapshot) = /,
    /^if \(typeof delay === 'number'\) \{\s*actorScope\.system\.scheduler/,
  ],
  // These only throw the same error again, with or without more words.
  catches: [/Invalid transition definition/, /Unable to evaluate guard/, /throw e;/],
  members: [
    ...['attachDevTools', 'select', 'getPersistedSnapshot', 'symbolObservable'].map(
      (name) => `Actor.${name}`,
    ),
    ...['getAll', 'getSnapshot', 'start', '_register', '_logger'].map((name) => `system.${name}`),
    ...['logger', 'devTools'].map((name) => `defaultOptions.${name}`),
    ...['getPersistedSnapshot', 'restoreSnapshot'].map((name) => `logic.${name}`),
    ...['definition', 'toJSON', 'on', 'events', 'ownEvents'].map((name) => `StateNode.${name}`),
    ...['definition', 'toJSON', 'resolveState', 'microstep', 'restoreSnapshot', 'getPersistedSnapshot'].map(
      (name) => `StateMachine.${name}`,
    ),
    'StateMachine.provide',
    'assignArgs.spawn',
    // A name with no owner is in an object that is returned or passed on.
    ...['logger', 'syncSnapshot', 'spawn', 'microsteps', 'getPersistedSnapshot', 'restoreSnapshot'].map(
      (name) => `.${name}`,
    ),
    ...['target', 'event', 'delay', 'startedAt'].map((name) => `scheduledEvent.${name}`),
  ],
  bodies: {
    formatRouteTransitions: '',
    createSpawner: '',
    toStatePath: `return isArray(stateId) ? stateId : stateId.split('.')`,
    resolveReferencedActor: 'return machine.implementations.actors[src]',
    resolveHistoryDefaultTransition: 'return stateNode.parent.initial',
    // Without parallel states, one event takes one transition.
    removeConflictingTransitions: 'return enabledTransitions',
    // And the active states are one chain, from the root to a leaf.
    getStateValue: `const child = stateNodes.find(({ parent }) => parent === rootNode) ?? rootNode.initial.target[0];
      return child.type === 'atomic' ? child.key : { [child.key]: getStateValue(child, stateNodes) }`,
    getInitialStateNodes: `return stateNode ? [stateNode, ...getInitialStateNodes(stateNode.initial.target[0])] : []`,
    pathToStateValue: 'return statePath.reduceRight((value, key) => ({ [key]: value }))',
    formatInitialTransition: `return { source: stateNode, actions: [], target: _target ? [stateNode.states[_target]] : [] }`,
    transitionNode: `const [key] = typeof stateValue === 'string' ? [stateValue] : Object.keys(stateValue);
      const child = stateNode.states[key];
      return (key === stateValue ? child.next(snapshot, event) : transitionNode(child, stateValue[key], snapshot, event)) ??
        stateNode.next(snapshot, event)`,
    // An event goes to an actor, to the parent, or to a child by its id.
    resolveSendTo: `const named = typeof to === 'function' ? to(args, actionParams) : to;
      const target = named === '#_parent' ? actorScope.self._parent : named;
      const isChild = typeof target === 'string' && !extra.deferredActorIds?.includes(target);
      const event = typeof eventOrExpr === 'function' ? eventOrExpr(args, actionParams) : eventOrExpr;
      return [snapshot, { to: isChild ? snapshot.children[target] : target || actorScope.self, event }]`,
    memo: `const known = cache.get(object) ?? cache.set(object, {}).get(object); return (known[key] ??= fn())`,
    areStateNodeCollectionsEqual:
      'return prevStateNodes.length === nextStateNodeSet.size && prevStateNodes.every((node) => nextStateNodeSet.has(node))',
    // The one active leaf, and then its ancestors, are asked in turn.
    selectEventlessTransitions: `for (let node = nextState._nodes.find(isAtomicStateNode); node; node = node.parent)
      for (const transition of node.always ?? [])
        if (!transition.guard || evaluateGuard(transition.guard, nextState.context, event, nextState)) return [transition];
      return []`,
    getHistoryNodes: 'return Object.values(stateNode.states).filter(isHistoryNode)',
    mapValues:
      'return Object.fromEntries(Object.keys(collection).map((key) => [key, iteratee(collection[key], key)]))',
    getCandidates: 'return stateNode.transitions.get(receivedEventType) ?? []',
    setup: 'return { createMachine: (config) => createMachine(config, { actors, actions, guards, delays }) }',
  },
};

const nodesOf = (node) => [node, ...Object.values(node.states).flatMap(nodesOf)];

/** Every state of every machine that a game runs. */
export const STATES = MACHINES.flatMap(({ root }) => nodesOf(root));

const needsMore = ({ type, history, config, invoke, transitions, always = [] }) =>
  typeof config.initial === 'object' ||
  /parallel|final/.test(type) ||
  history === 'deep' ||
  config.route ||
  config.target ||
  invoke.some(({ onSnapshot, src }) => onSnapshot || src.startsWith('xstate.')) ||
  [...[...transitions.values()].flat(), ...always].some(
    ({ eventType, guard }) => eventType.includes('*') || guard?.check,
  );

export function checkUseOfXState(code, file) {
  const [use] =
    /\benqueue\.(raise|cancel|sendParent)\b|\b(spawn|raise)\(|\.provide\(|[{,]\s*delay\b/.exec(code) ?? [];
  if (use) throw new Error(`${file} uses ${use}, which scripts/build/xstate.js leaves out.`);
}

export function smallXState() {
  const state = STATES.find(needsMore);
  if (state) throw new Error(`${state.id} needs a part of XState that scripts/build/xstate.js leaves out.`);
  return prune(/node_modules\/xstate\//, UNUSED);
}
