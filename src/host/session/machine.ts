import { setup } from 'xstate';
import { actions, changesPlayer, namesPlayer } from './actions';
import type { EventOf, SessionContext, SessionEvent, SessionInput } from './context';
import { gameActor, type GameActorInput } from './game-actor';
import { needsNoQuestion, visibleOffer } from './offers';
import { firstContext, hasMoves, needsLookup } from './play';

const runGame = (keepsLog: boolean) =>
  ({
    id: 'game',
    src: 'game',
    input: ({
      context,
      self,
    }: {
      context: SessionContext;
      self: { getSnapshot(): unknown };
    }): GameActorInput => ({
      ...context.play,
      definition: context.game,
      keepsLog,
      inspect: () => (self.getSnapshot() as { context: SessionContext }).context.config.inspect,
    }),
  }) as const;

const isStoreIn = ({ config }: SessionContext, event: SessionEvent): boolean =>
  (event as EventOf<'CONFIGURE'>).config.store !== config.store;

/** One element's play with one list and one set of options: it finds the saved game, plays, saves and records. */
export const sessionMachine = setup({
  types: {} as { context: SessionContext; events: SessionEvent; input: SessionInput },
  actors: { game: gameActor },
  actions,
  guards: {
    hasNewPlayer: ({ context }) => needsLookup(context),
    hasOffer: ({ context }) => !!visibleOffer(context),
    hasNoOffer: ({ context }) => !visibleOffer(context),
    needsNoQuestion: ({ context }) => needsNoQuestion(context),
    hasOwnGame: ({ context }) => hasMoves(context),
    mayDrop: ({ context }) => !context.account?.counts(),
    hasUnfinishedGame: ({ context }) => !context.finished,
    isNewStore: ({ context, event }) => isStoreIn(context, event),
    isFirstStore: ({ context, event }) =>
      isStoreIn(context, event) && !context.hasPlayed && !context.config.store,
    changesPlayer: ({ context, event }) => changesPlayer(context, event),
    namesPlayer: ({ context, event }) => namesPlayer(context, event),
    isOwnStep: ({ context, event }) => (event as EventOf<'GAME_STEPPED'>).run === context.play.run,
    quitsGameThatCounts: ({ context, event }) =>
      (event as EventOf<'GAME_STEPPED'>).signals.some(({ type }) => type === 'quit') &&
      !!context.account?.counts(),
  },
}).createMachine({
  id: 'session',
  description: 'One element’s play with one list and one set of options.',
  context: ({ input }) => input.adjust?.(firstContext(input)) ?? firstContext(input),
  on: {
    CONFIGURE: { actions: 'configure' },
    SAVE_FOUND: { actions: 'takeLateFound' },
  },
  initial: 'active',
  states: {
    active: {
      description: 'The game is on screen, with its bar and panels.',
      on: {
        PAUSE: 'paused',
        RESTART: { target: '.starting', actions: ['discardSave', 'reset'] },
        CONFIGURE: { guard: 'isNewStore', target: '.starting', actions: ['configure', 'reset'] },
        SHOW: { actions: 'show' },
        PICK_AVATAR: { actions: 'pickAvatar' },
        SET_NAME: [
          { guard: 'changesPlayer', target: '.starting', actions: ['chooseName', 'reset'] },
          { actions: 'chooseName' },
        ],
        CLEARED: [
          {
            guard: 'hasUnfinishedGame',
            target: '.starting',
            actions: ['discardOtherSaves', 'discardSave', 'reset'],
          },
          { actions: 'discardOtherSaves' },
        ],
        INSPECT: { target: '.inspected', actions: 'takeHistory' },
        GAME_CRASHED: { target: '.crashed', actions: 'reportCrash' },
      },
      initial: 'starting',
      states: {
        starting: {
          description: 'A game that asks for the player’s name runs before its save is looked for.',
          entry: 'openTable',
          always: [{ guard: 'hasNewPlayer', target: 'findingSave' }, { target: 'playing' }],
        },
        findingSave: {
          description: 'The player’s saved game is being looked for. No move can be made yet.',
          entry: 'openSlot',
          on: { SAVE_FOUND: { target: 'offering', actions: 'takeFound' } },
        },
        offering: {
          description: 'There may be a saved game, or news of this one from another tab.',
          always: [
            { guard: 'hasNoOffer', target: 'playing' },
            { guard: 'needsNoQuestion', target: 'playing', actions: 'takeOffer' },
          ],
          on: { CONFIGURE: { guard: 'isNewStore', actions: ['configure', 'openTable', 'openSlot'] } },
          initial: 'asking',
          states: {
            asking: {
              description: 'The player chooses which game to go on with.',
              on: {
                CONTINUE: { target: '#playing', actions: 'takeOffer' },
                KEEP: { guard: 'hasOwnGame', target: '#playing', actions: 'dropOffer' },
                DROP: { guard: 'mayDrop', target: 'confirming' },
              },
            },
            confirming: {
              description: 'The player is asked again before an unfinished game goes.',
              on: {
                DROP: { target: '#playing', actions: 'dropOffer' },
                CANCEL: 'asking',
                SAVE_FOUND: { target: 'asking', actions: 'takeLateFound' },
              },
            },
          },
        },
        playing: {
          id: 'playing',
          description: 'The game’s machine runs. Each of its steps is saved.',
          invoke: runGame(false),
          always: [
            { guard: 'hasNewPlayer', target: 'findingSave' },
            { guard: 'hasOffer', target: 'offering' },
          ],
          on: {
            PRESS: { actions: 'press' },
            TELL_GAME: { actions: 'tellGame' },
            ROWS_READ: { actions: 'sendTally' },
            GAME_STEPPED: [
              // Such a game cannot be thrown away, so it is offered again.
              { guard: 'quitsGameThatCounts', target: 'starting', actions: ['reportQuit', 'reset'] },
              { guard: 'isOwnStep', actions: 'takeStep' },
            ],
            SAVE_FOUND: { actions: ['takeLateFound', 'saveAgain'] },
            SET_NAME: { guard: 'namesPlayer', actions: ['chooseName', 'nameGame'] },
            // A page may replace the store, even on every render. The game goes on in the new one.
            CONFIGURE: [
              { guard: 'isFirstStore', target: 'starting', actions: ['configure', 'reset'] },
              { guard: 'isNewStore', actions: ['configure', 'openTable', 'openSlot'] },
            ],
          },
        },
        inspected: {
          description: 'The inspector has driven or rewound the game, so nothing is recorded.',
          invoke: runGame(true),
          on: {
            PRESS: { actions: 'press' },
            GAME_STEPPED: { guard: 'isOwnStep', actions: 'takeInspectedStep' },
            CONFIGURE: { actions: 'configure' },
            RESTART: { target: 'starting', actions: 'reset' },
          },
        },
        crashed: {
          description: 'The game’s machine has thrown. Its save is kept.',
          on: { RETRY: { target: 'starting', actions: 'reset' } },
        },
        last: { type: 'history', description: 'Where the session was when it paused.' },
      },
    },
    paused: {
      description: 'The element has left the page, or an attribute is bad. The game’s timers stand still.',
      on: {
        WAKE: { target: 'active.last', actions: 'takeObserver' },
        RESTART: { actions: ['discardSave', 'reset'] },
      },
    },
  },
});
