import {
  assign,
  enqueueActions,
  forwardTo,
  fromCallback,
  fromPromise,
  sendTo,
  setup,
  type AnyEventObject,
} from 'xstate';
import { HAS_CODES, HAS_LEARNING, HAS_PLATFORM } from '../core/features';
import { actions } from './actions';
import { codesActor } from './actors/codes';
import { gameActor } from './actors/game';
import { levelsMachine } from './actors/levels';
import { platformMachine } from './actors/platform';
import { savedGameMachine } from './actors/saved-game';
import { scoresMachine } from './actors/scores';
import { NO_CONFIG } from './config';
import type { EventOf, HostContext, HostEmitted, HostInput, HostMachineEvent } from './context';
import type { Environment } from './environment';
import { unsentLevels } from './learning';
import { visibleOffer, isGraded, needsSaveLookup } from './session';
import { changesGame, failureIn, listLang, needsList, needsSession, usesOldStore, CRASH } from './readiness';
import { unsentTally } from './steps';

const keepSnapshot = (
  name: 'scores' | 'codes' | 'savedGame' | 'levels' | 'platform',
): { actions: never } => ({
  actions: assign(({ event }) => ({ [name]: event.snapshot as unknown })) as never,
});

/** Stands in for an actor that this script was built without. */
const absent = fromCallback(() => {}) as never;

/** What the player can do around the game, whether it is being played or offered. */
const frameEvents = {
  SHOW: { actions: 'show' },
  SET_NAME: { actions: 'setName' },
  PICK_AVATAR: { actions: 'pickAvatar' },
  TOGGLE_MUTE: { actions: 'toggleMute' },
  REMOVE_UNREADABLE: { actions: ['removeUnreadable', 'save'] },
  REMOVE_LEVELS: { actions: 'removeLevels' },
  TO_SCORES: { actions: 'toScores' },
  TO_CODES: { actions: 'toCodes' },
  TO_PLATFORM: { actions: 'toPlatform' },
  RESTART: { actions: 'restart' },
} as const;

/** Runs any game in an element: it loads the list, finds the saved game, plays, saves and records. */
export const hostMachine = setup({
  types: {} as { context: HostContext; events: HostMachineEvent; input: HostInput; emitted: HostEmitted },
  actors: {
    game: gameActor,
    savedGame: savedGameMachine,
    scores: scoresMachine,
    codes: HAS_CODES ? codesActor : absent,
    levels: HAS_LEARNING ? levelsMachine : absent,
    platform: HAS_PLATFORM ? platformMachine : absent,
    list: fromPromise<NonNullable<HostContext['list']>, HostContext>(async ({ input, signal }) => {
      const [request, lang] = [input.config.list!, listLang(input)];
      const outcome = await input.game.list!.load(request, lang, signal).catch((error: unknown) => {
        console.error(error);
        return CRASH;
      });
      return { request, lang, outcome };
    }),
    tabs: fromCallback<AnyEventObject, Environment>(({ input, sendBack }) => {
      sendBack({ type: 'PAGE_SHOWN' });
      return input.watchTabs(sendBack);
    }),
  },
  guards: {
    changesGame: ({ context, event }) => changesGame(context, (event as EventOf<'CONFIGURE'>).config),
    needsList: ({ context }) => needsList(context),
    cannotStart: ({ context }) => !!failureIn(context),
    needsPlatform: ({ context }) =>
      HAS_PLATFORM && needsSession(context) && context.config.storage === 'scorm',
    isPlatformKnown: ({ context: { platform } }) => !!platform && !platform.matches('searching'),
    usesOldStore: ({ context }) => usesOldStore(context),
    needsSession: ({ context }) => needsSession(context),
    needsSaveLookup: ({ context }) => needsSaveLookup(context),
    isFindingSave: ({ context }) => !!context.session!.isFindingSave,
    hasSaveAnswer: ({ context }) => !context.session!.isFindingSave || needsSession(context),
    hasUntouchedGame: ({ context }) => visibleOffer(context)?.reason === 'untouched',
    hasOffer: ({ context }) => !!visibleOffer(context),
    isOfferGone: ({ context }) => (visibleOffer(context)?.reason ?? 'untouched') === 'untouched',
    canContinue: ({ context }) => !!visibleOffer(context)!.saved,
    canDecline: ({ context }) => !isGraded(context),
    needsSaveDecision: ({ context }) => needsSaveLookup(context) || !!visibleOffer(context),
    needsTally: ({ context }) => !!unsentTally(context),
    hasUnsentLevels: ({ context }) => HAS_LEARNING && !!unsentLevels(context),
    isCurrentGame: ({ context, event }) =>
      (event as EventOf<'GAME_STEPPED'>).input === context.session!.input,
  },
  actions: {
    ...actions,
    configure: assign(({ event }) => ({ config: (event as EventOf<'CONFIGURE'>).config })),
    forgetFailure: assign({ failure: undefined }),
    connectPlatform: enqueueActions(({ enqueue }) => {
      enqueue.assign({ platform: undefined });
      enqueue.sendTo('platform', { type: 'CONNECT' });
    }),
    pickAvatar: assign(({ event }) => ({ pickedAvatar: (event as EventOf<'PICK_AVATAR'>).avatar })),
    toCodes: sendTo('codes', ({ event }) => (event as EventOf<'TO_CODES'>).event),
    refreshCodes: sendTo('codes', { type: 'REFRESH' }),
    toPlatform: sendTo('platform', ({ event }) => (event as EventOf<'TO_PLATFORM'>).event),
    retryPlatform: sendTo('platform', { type: 'RETRY' }),
    removeLevels: sendTo('levels', { type: 'REMOVE_UNREADABLE' }),
    forwardToPlatform: forwardTo('platform'),
    toSavedGame: forwardTo('savedGame'),
  },
}).createMachine({
  id: 'host',
  description: 'Runs one game in one element.',
  context: ({ input }) => ({ ...input, config: NO_CONFIG, isMuted: false }),
  // These outlive every state, so that a write still lands after the element has left the page.
  invoke: [
    { id: 'savedGame', src: 'savedGame', onSnapshot: keepSnapshot('savedGame') },
    {
      id: 'scores',
      src: 'scores',
      input: ({ context }) => context.environment,
      onSnapshot: keepSnapshot('scores'),
    },
    { id: 'codes', src: 'codes', onSnapshot: keepSnapshot('codes') },
    { id: 'levels', src: 'levels', onSnapshot: keepSnapshot('levels') },
    {
      id: 'platform',
      src: 'platform',
      input: ({ context: { environment, owner } }) => ({ environment, owner }),
      onSnapshot: keepSnapshot('platform'),
    },
  ],
  on: {
    CONFIGURE: { actions: 'configure' },
    SAVE_FOUND: { actions: 'handleFound' },
    LEVELS_READ: { actions: 'askForLevelsAgain' },
  },
  initial: 'detached',
  states: {
    detached: {
      description: 'The element is not in a page. The game is kept, and its timers stand still.',
      on: { ATTACH: 'attached' },
    },
    attached: {
      description: 'The element is in a page.',
      invoke: { id: 'tabs', src: 'tabs', input: ({ context }) => context.environment },
      on: {
        DETACH: 'detached',
        CONFIGURE: { guard: 'changesGame', target: '.deciding', actions: 'configure' },
        WRITTEN_ELSEWHERE: { actions: ['toSavedGame', 'forwardToPlatform'] },
        PAGE_SHOWN: { actions: ['toSavedGame', 'refreshCodes'] },
        PAGE_LEAVING: { actions: 'toSavedGame' },
        BACK_ONLINE: { actions: 'retryPlatform' },
      },
      always: { guard: 'usesOldStore', actions: 'changeStore' },
      initial: 'deciding',
      states: {
        deciding: {
          description: 'Goes to the first step that is still to be done.',
          always: [
            { guard: 'needsList', target: 'loading' },
            { guard: 'cannotStart', target: 'failed' },
            { guard: 'needsPlatform', target: 'connecting' },
            { guard: 'needsSession', actions: 'startSession' },
            { guard: 'needsSaveLookup', actions: 'findSave' },
            { guard: 'isFindingSave', target: 'findingSave' },
            { guard: 'hasUntouchedGame', actions: 'resume' },
            { guard: 'hasOffer', target: 'ready.offering' },
            { target: 'ready.playing' },
          ],
        },
        loading: {
          description: 'The list is being loaded.',
          entry: 'forgetFailure',
          invoke: {
            id: 'list',
            src: 'list',
            input: ({ context }) => context,
            onDone: {
              target: 'deciding',
              actions: enqueueActions(({ event: { output: list }, enqueue }) => {
                enqueue.assign({ list });
                const message = 'problems' in list.outcome && list.outcome.problems;
                if (message) enqueue.emit({ type: 'game-error', detail: { code: 'list-problems', message } });
              }),
            },
          },
        },
        failed: {
          description: 'An attribute or the list is bad. The game and its save are kept.',
          entry: 'reportFailure',
          on: { RETRY: { target: 'deciding', actions: 'retry' } },
        },
        connecting: {
          description: 'The learning platform is being looked for.',
          entry: 'connectPlatform',
          always: { guard: 'isPlatformKnown', target: 'deciding', actions: 'startSession' },
        },
        findingSave: {
          description: 'The player’s saved game is being looked for. No move can be made yet.',
          always: { guard: 'hasSaveAnswer', target: 'deciding' },
        },
        ready: {
          description: 'The game is on screen, with its bar and panels.',
          entry: 'forgetFailure',
          always: { guard: 'needsSession', target: 'deciding' },
          on: { ...frameEvents, INSPECT: { target: 'deciding', actions: 'handOverToInspector' } },
          initial: 'playing',
          states: {
            offering: {
              description: 'The player may continue a saved game, or one that another tab has moved.',
              always: { guard: 'isOfferGone', target: '#host.attached.deciding' },
              on: {
                CONTINUE: { guard: 'canContinue', target: '#host.attached.deciding', actions: 'resume' },
                DECLINE: { guard: 'canDecline', target: '#host.attached.deciding', actions: 'decline' },
              },
            },
            playing: {
              description: 'The game’s machine runs. Each of its steps is saved.',
              invoke: {
                id: 'game',
                src: 'game',
                input: ({ context: { game, session }, self }) => ({
                  ...session!,
                  machine: game.machine,
                  inspect: () => (self.getSnapshot() as { context: HostContext }).context.config.inspect,
                }),
              },
              always: [
                { guard: 'needsSaveDecision', target: '#host.attached.deciding' },
                { guard: 'needsTally', actions: 'sendTally' },
                { guard: 'hasUnsentLevels', actions: 'sendLevels' },
              ],
              on: {
                PRESS: { actions: 'press' },
                GAME_CRASHED: { target: '#host.attached.deciding', actions: 'noteCrash' },
                GAME_STEPPED: { guard: 'isCurrentGame', actions: ['handleStep', 'save'] },
                SAVE_FOUND: { actions: ['handleFound', 'save'] },
                LEVELS_READ: { actions: 'passOnLevels' },
              },
            },
          },
        },
      },
    },
  },
});
