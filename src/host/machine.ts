import {
  assign,
  enqueueActions,
  fromCallback,
  fromPromise,
  sendTo,
  setup,
  type AnyActorRef,
  type AnyEventObject,
} from 'xstate';
import type { TabNews } from '../browser/tabs';
import { NO_CONFIG, type Config } from './config';
import type { HostContext, HostInput } from './context';
import { changesGame, hasCurrentSession, load, sessionOf, type Loaded } from './loading';
import { savedGameMachine } from './saving/machine';
import { scoresMachine, type ScoresNews } from './scores/machine';
import { sessionMachine } from './session/machine';

export type HostMachineEvent =
  | { type: 'CONFIGURE'; config: Config }
  | { type: 'ATTACH' | 'DETACH' | 'RESTART' | 'RETRY' | 'MODULE_ADDED' }
  | TabNews
  | ScoresNews;

const configIn = (event: HostMachineEvent): Config => (event as { config: Config }).config;
const loadedIn = (event: object): Loaded => (event as { output: Loaded }).output;

/** Runs any game in an element: it loads the list, starts a session, and passes news on to its actors. */
export const hostMachine = setup({
  types: {} as { context: HostContext; events: HostMachineEvent; input: HostInput },
  actors: {
    savedGame: savedGameMachine,
    scores: scoresMachine,
    session: sessionMachine,
    load: fromPromise<Loaded, HostContext>(({ input, system, signal }) =>
      load(input, (name) => system.get(name) as AnyActorRef | undefined, signal),
    ),
    page: fromCallback<AnyEventObject, HostContext>(({ input: { environment, owner }, sendBack }) => {
      sendBack({ type: 'PAGE_SHOWN' });
      const stop = environment.watchTabs(sendBack);
      return () => {
        stop();
        environment.seats.delete(owner);
      };
    }),
  },
  guards: {
    changesGame: ({ context, event }) => changesGame(context, configIn(event)),
    hasSession: ({ context }) => hasCurrentSession(context),
    cannotStart: ({ event }) => !!loadedIn(event).failure,
  },
  actions: {
    configure: assign(({ event }) => ({ config: configIn(event) })),
    takeLoaded: enqueueActions(({ context, event, enqueue }) => {
      const { list, failure, session } = loadedIn(event);
      const message = list && list !== context.list && 'input' in list.outcome && list.outcome.problems;
      if (message) context.report({ type: 'game-error', detail: { code: 'list-problems', message } });
      if (failure && JSON.stringify(failure) !== JSON.stringify(context.failure))
        context.report({ type: 'game-error', detail: failure });
      enqueue.assign({ list, failure });
      if (!session) return;
      enqueue.stopChild('session');
      const input = { ...session, config: context.config };
      enqueue.spawnChild('session', { id: 'session', systemId: 'session', input } as never);
      enqueue.assign(({ system }) => ({ session: system.get('session') as HostContext['session'] }));
    }),
    forgetList: assign({ list: undefined, failure: undefined }),
    startModules: enqueueActions(({ context, enqueue, system }) => {
      const session = sessionOf(context);
      for (const { actor } of context.modules) {
        if (!actor || system.get(actor.name)) continue;
        enqueue.spawnChild(
          actor.logic as never,
          { id: actor.name, systemId: actor.name, input: context } as never,
        );
        if (session) enqueue.sendTo(actor.name, { type: 'SESSION', session, signals: [] });
      }
    }),
    toSession: sendTo(
      'session',
      ({ context: { config } }, type: 'CONFIGURE' | 'PAUSE' | 'WAKE' | 'RESTART') => ({ type, config }),
    ),
    passOn: enqueueActions(({ event, enqueue, self }) => {
      const { children } = self.getSnapshot() as { children: Record<string, AnyActorRef> };
      for (const child of Object.values(children)) enqueue.sendTo(child, event);
    }),
  },
}).createMachine({
  id: 'host',
  description: 'Runs one game in one element.',
  context: ({ input }) => ({ ...input, config: NO_CONFIG }),
  // These and the modules' actors outlive every session, so that a write still lands after the element has left the page.
  invoke: [
    { id: 'savedGame', systemId: 'savedGame', src: 'savedGame' },
    { id: 'scores', systemId: 'scores', src: 'scores', input: ({ context }) => context.environment },
  ],
  entry: 'startModules',
  on: {
    CONFIGURE: { actions: 'configure' },
    RESTART: { guard: 'hasSession', actions: { type: 'toSession', params: 'RESTART' } },
    MODULE_ADDED: { actions: 'startModules' },
    WRITTEN_ELSEWHERE: { actions: 'passOn' },
    BACK_ONLINE: { actions: 'passOn' },
    PAGE_SHOWN: { actions: 'passOn' },
    PAGE_HIDDEN: { actions: 'passOn' },
    PAGE_LEAVING: { actions: 'passOn' },
    ROWS_READ: { actions: 'passOn' },
    CLEARED: { actions: 'passOn' },
  },
  initial: 'detached',
  states: {
    detached: { description: 'The element is not in a page.', on: { ATTACH: 'attached' } },
    attached: {
      description: 'The element is in a page, and hears of other tabs.',
      invoke: { src: 'page', input: ({ context }) => context },
      on: {
        // A game that takes this one's place must find its last move.
        DETACH: { target: 'detached', actions: sendTo('savedGame', { type: 'PAGE_LEAVING' }) },
        CONFIGURE: { guard: 'changesGame', target: '.loading', actions: 'configure' },
      },
      initial: 'loading',
      states: {
        loading: {
          description: 'The list is loaded, and the modules get ready.',
          invoke: {
            src: 'load',
            input: ({ context }) => context,
            onDone: [
              { guard: 'cannotStart', target: 'failed', actions: 'takeLoaded' },
              { target: 'running', actions: 'takeLoaded' },
            ],
          },
        },
        failed: {
          description: 'An attribute or the list is bad. The game and its save are kept.',
          on: { RETRY: { target: 'loading', actions: 'forgetList' } },
        },
        running: {
          description: 'The session is on screen.',
          entry: [
            { type: 'toSession', params: 'WAKE' },
            { type: 'toSession', params: 'CONFIGURE' },
          ],
          exit: { type: 'toSession', params: 'PAUSE' },
          on: {
            CONFIGURE: [
              { guard: 'changesGame', target: 'loading', actions: 'configure' },
              { actions: ['configure', { type: 'toSession', params: 'CONFIGURE' }] },
            ],
          },
        },
      },
    },
  },
});
