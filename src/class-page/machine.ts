import {
  assign,
  enqueueActions,
  fromCallback,
  fromPromise,
  setup,
  type Actor,
  type AnyActorRef,
} from 'xstate';
import type { platformMachine } from '../modules/platform/machine';
import type { Report } from '../scorm/session';
import { clipName } from '../scores/rows';
import { afterStep, changed, reread, restored, todayOn } from './changes';
import { MAX_TEXT_LENGTH, readChildsCode, withSent } from './code';
import type { Chosen, ClassPageContext, ClassPageEvent, PageInput } from './context';
import { browserKeeper, type Keeper } from './keeper';
import { groupIn, idOf } from './page';
import { NO_PROGRESS, scoreIn } from './progress';

type PlatformActor = Actor<typeof platformMachine>;
type System = { get(name: string): unknown };
type EventOf<Type> = ClassPageEvent & { type: Type };
type Self = { getSnapshot(): unknown };

const platformIn = (system: System): PlatformActor | undefined => system.get('platform') as PlatformActor;
const contextOf = (self: Self) => (): ClassPageContext =>
  (self.getSnapshot() as { context: ClassPageContext }).context;
const outputOf = <Output>(event: object): Output => (event as { output: Output }).output;

/** A preview stores nothing. Nor does a zip without its platform, since pupils there share computers. */
function firstKeeper({ page, environment, storageLasts }: PageInput): Keeper {
  const { preview, isScorm } = page;
  const area = preview || isScorm ? environment.memory : environment.local;
  return browserKeeper(page, environment, area, !!preview || (!isScorm && storageLasts));
}

/** Tells the page, and its platform, of other tabs and of each other. It also asks before unkept work is left. */
const surroundings = fromCallback<ClassPageEvent, () => ClassPageContext>(
  ({ input: page, system, sendBack }) => {
    const { environment } = page();
    const platform = platformIn(system);
    const watching = platform?.subscribe(
      (snapshot) => snapshot.matches('unused') || sendBack({ type: 'PLATFORM_CHANGED', platform: snapshot }),
    );
    const stop = environment.watchTabs((news) => [platform?.send(news), sendBack(news)]);
    const warn = (event: Event): unknown =>
      page().hasUntakenWork && !page().keeper.lasts() && event.preventDefault();
    // eslint-disable-next-line compat/apis -- iOS never asks before leaving, and the page's own warning stays.
    environment.window.addEventListener('beforeunload', warn);
    platform?.send({ type: 'CONNECT' });
    return () => {
      watching?.unsubscribe();
      environment.window.removeEventListener('beforeunload', warn);
      stop();
    };
  },
);

/** One child's visit to a class page. */
export const classPageMachine = setup({
  types: {} as { context: ClassPageContext; events: ClassPageEvent; input: PageInput },
  actors: {
    surroundings,
    prepare: fromPromise<object, ClassPageContext>(({ input }) =>
      input.prepare(input.chosen!, input.keeper.storage),
    ),
    game: fromCallback<ClassPageEvent, () => ClassPageContext>(({ input: page, sendBack }) =>
      page().show(page().game!, { page, send: sendBack }),
    ),
    readCode: fromPromise<ReturnType<typeof readChildsCode>, [ClassPageContext, string | Blob]>(
      async ({ input: [{ page }, source] }) =>
        readChildsCode(
          page,
          typeof source === 'string' ? source : await source.slice(0, MAX_TEXT_LENGTH + 1).text(),
        ),
    ),
  },
  guards: {
    needsNoPlatform: ({ context }) => !context.platform,
    hasSearched: ({ event }) => !(event as EventOf<'PLATFORM_CHANGED'>).platform.matches('searching'),
    isStale: ({ event }) => (event as EventOf<'PLATFORM_CHANGED'>).platform.matches({ connected: 'stale' }),
    needsName: ({ context }) => !context.player,
    needsGroup: ({ context: { page, progress } }) => groupIn(page, progress.group) === undefined,
    isName: ({ event }) => !!clipName((event as EventOf<'NAME'>).name),
    hasLastPlayer: ({ context }) => !!context.lastPlayer,
    // Its last screen has the answers.
    isFirstTryInPreview: ({ context: { visit, progress }, event }) => {
      const { activity } = event as EventOf<'OPEN'>;
      return (
        !!visit?.isPreview && activity.kind === 'test' && scoreIn(progress, idOf(activity)) === undefined
      );
    },
    isWholeCode: ({ event }) => typeof outputOf(event) !== 'string',
    // On a platform the name is the account's, and a friend's code must not become a grade.
    isInBrowser: ({ context }) => !context.visit,
  },
  actions: {
    startPlatform: enqueueActions(({ context: { platform, environment }, enqueue }) => {
      const input = { environment, owner: { isConnected: true } };
      if (platform)
        enqueue.spawnChild(platform.logic as never, { id: 'platform', systemId: 'platform', input } as never);
    }),
    joinPlatform: assign(({ context: { environment, keeper, platform }, system }) => {
      const actor = platformIn(system)!;
      const { visit } = actor.getSnapshot().context;
      const send = (report: Report): void => actor.send({ type: 'SESSION', report });
      return { visit, keeper: visit ? platform!.keeperOf(environment, visit, send) : keeper };
    }),
    greet: assign(({ context }) => {
      const { preview } = context.page;
      if (!preview) return reread(context, context.keeper.player());
      return changed({ ...context, player: 'Player' }, (progress) => ({ ...progress, group: preview.group }));
    }),
    takeName: assign(({ context, event }) => reread(context, clipName((event as EventOf<'NAME'>).name))),
    notePainted: assign({ isPainted: true }),
    askForName: assign({ status: 'nameNeeded' }),
    forget: assign({
      lastPlayer: ({ context }) => context.player,
      player: '',
      progress: NO_PROGRESS,
      isUnreadable: false,
    }),
    welcomeBack: assign(({ context }) => reread(context, context.lastPlayer)),
    refuseTest: assign({ status: 'noTestInPreview' }),
    remember: ({ context }) => context.keeper.remember(context.player),
    takeGroup: assign(({ context, event }) =>
      changed(context, (progress) => ({ ...progress, group: (event as EventOf<'GROUP'>).group })),
    ),
    reread: assign(({ context }) => reread(context)),
    write: ({ context }) => context.keeper.write(context),
    removeUnreadable: enqueueActions(({ context, enqueue }) => {
      enqueue(() => [context.keeper.write(context), context.keeper.removeUnreadable!(context.player)]);
      enqueue.assign({ isUnreadable: false });
    }),
    choose: assign({ chosen: ({ event }) => event as Chosen, firstTry: undefined }),
    takeGame: assign({ game: ({ event }) => outputOf<object>(event) }),
    takeStep: enqueueActions(({ context, event, enqueue }) => {
      const [change, step] = afterStep(context, event);
      enqueue.assign(() => change);
      if (change.progress || context.visit)
        enqueue(() => context.keeper.write({ ...context, ...change }, step));
    }),
    clearStatus: assign({ status: undefined, hasEverything: false }),
    includeEverything: assign({ status: undefined, hasEverything: true }),
    noteTaken: assign(({ context, event }) => {
      const { status, isKept } = event as EventOf<'CODE_TAKEN'>;
      return { status, hasUntakenWork: !isKept && context.hasUntakenWork };
    }),
    markSent: assign(({ context }) => ({
      ...changed(context, (progress) => withSent(progress, context)),
      status: 'allHandedIn' as const,
      hasEverything: false,
    })),
    restore: assign(({ context, event }) => restored(context, outputOf(event))),
    refuseCode: assign({
      status: ({ event }) => outputOf<ClassPageContext['status']>(event) ?? 'codeMissing',
    }),
  },
}).createMachine({
  id: 'class-page',
  description: 'One child’s visit to a class page.',
  context: ({ input }) => ({
    ...input,
    keeper: firstKeeper(input),
    player: '',
    progress: NO_PROGRESS,
    today: todayOn(input.page),
  }),
  entry: 'startPlatform',
  invoke: { id: 'surroundings', src: 'surroundings', input: ({ self }) => contextOf(self as AnyActorRef) },
  on: { PLATFORM_CHANGED: { guard: 'isStale', target: '.stale' }, PAINTED: { actions: 'notePainted' } },
  initial: 'opening',
  states: {
    opening: {
      description: 'A zip looks for its learning platform.',
      always: { guard: 'needsNoPlatform', target: 'arriving', actions: 'greet' },
      on: {
        PLATFORM_CHANGED: { guard: 'hasSearched', target: 'arriving', actions: ['joinPlatform', 'greet'] },
      },
    },
    arriving: {
      description: 'She is asked only what the page does not know yet.',
      always: [
        { guard: 'needsName', target: 'naming' },
        { guard: 'needsGroup', target: 'choosingGroup' },
        // A longer or corrected page may have changed her grade.
        { target: 'menu', actions: 'write' },
      ],
    },
    naming: {
      description: 'She says who she is.',
      exit: 'clearStatus',
      on: {
        NAME: [
          { guard: 'isName', target: 'arriving', actions: ['takeName', 'remember'] },
          { actions: 'askForName' },
        ],
        ENTER_CODE: 'restoring',
        BACK: { guard: 'hasLastPlayer', target: 'arriving', actions: ['welcomeBack', 'remember'] },
      },
    },
    choosingGroup: {
      description: 'She picks her group.',
      on: {
        GROUP: { target: 'arriving', actions: 'takeGroup' },
        NOT_YOU: { guard: 'isInBrowser', target: 'naming', actions: ['forget', 'remember'] },
      },
    },
    menu: {
      description: 'Her activities show, this week’s first.',
      exit: 'clearStatus',
      on: {
        OPEN: [
          { guard: 'isFirstTryInPreview', actions: 'refuseTest' },
          { target: 'loading', actions: 'choose' },
        ],
        SHOW_CODE: { guard: 'isInBrowser', target: 'handingIn' },
        ENTER_CODE: { guard: 'isInBrowser', target: 'restoring' },
        CHANGE_GROUP: 'choosingGroup',
        NOT_YOU: { guard: 'isInBrowser', target: 'naming', actions: ['forget', 'remember'] },
        REMOVE_UNREADABLE: { guard: 'isInBrowser', actions: 'removeUnreadable' },
        WRITTEN_ELSEWHERE: { actions: 'reread' },
        PAGE_SHOWN: { actions: 'reread' },
      },
    },
    loading: {
      description: 'The game’s scripts may still be on their way.',
      invoke: {
        src: 'prepare',
        input: ({ context }) => context,
        onDone: { target: 'playing', actions: 'takeGame' },
        onError: 'notLoaded',
      },
      on: { BACK: 'menu' },
    },
    notLoaded: { description: 'The game’s scripts did not come.', on: { RETRY: 'loading', BACK: 'menu' } },
    playing: {
      description: 'A game is in the menu’s place. Each turn of a lesson, and each result, is kept.',
      entry: 'reread',
      invoke: { id: 'game', src: 'game', input: ({ self }) => contextOf(self as AnyActorRef) },
      on: {
        STEP: { actions: 'takeStep' },
        BACK: { target: 'menu', actions: 'reread' },
        SHOW_CODE: 'handingIn',
      },
    },
    handingIn: {
      description: 'Her code shows.',
      entry: 'reread',
      exit: 'clearStatus',
      on: {
        BACK: { target: 'menu', actions: 'reread' },
        EVERYTHING: { target: '.offering', actions: 'includeEverything' },
      },
      initial: 'offering',
      states: {
        offering: {
          description: 'She can send, copy or save it.',
          on: { CODE_TAKEN: { target: 'asking', actions: 'noteTaken' } },
        },
        asking: {
          description:
            'The page cannot see where it went, so her work stays new until she says that it was sent.',
          on: {
            CODE_TAKEN: { actions: 'noteTaken' },
            SENT: { target: 'offering', actions: ['markSent', 'write'] },
          },
        },
      },
    },
    restoring: {
      description: 'She brings her progress back with a code.',
      on: { BACK: { target: 'arriving', actions: 'clearStatus' } },
      initial: 'pasting',
      states: {
        pasting: { description: 'She pastes the code, or picks its file.', on: { RESTORE: 'reading' } },
        reading: {
          description: 'The code is being read.',
          invoke: {
            src: 'readCode',
            input: ({ context, event }) => [context, (event as EventOf<'RESTORE'>).source],
            onDone: [
              {
                guard: 'isWholeCode',
                target: '#class-page.arriving',
                actions: ['restore', 'write', 'remember'],
              },
              { target: 'pasting', actions: 'refuseCode' },
            ],
            onError: { target: 'pasting', actions: 'refuseCode' },
          },
        },
      },
    },
    stale: {
      description: 'Another tab or device may have gone on, so the page must be launched afresh.',
    },
  },
});
