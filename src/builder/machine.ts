// The builder's page. It starts the other actors, passes them what the teacher does, and has the status line.
import { assign, raise, setup } from 'xstate';
import { markbookMachine } from '../markbook/machine';
import { actionsFor, task, type ActorName, type BuilderEvent } from './actors';
import { plannerMachine } from './class-page/machine';
import type { PageContext, Services } from './context';
import { dropsMachine } from './drops/machine';
import { editorMachine } from './editor/machine';
import { libraryMachine } from './library/machine';
import { adoptStrays, editMarkbook, makeLesson, takeChange } from './markbook/bridge';
import { downloadsMachine } from './output/downloads';
import { outputMachine } from './output/machine';
import { recorderMachine } from './recorder/machine';
import { storageMachine } from './storage/machine';
import { openLibrary, type Opened } from './storage/opening';
import { splitRecords } from './storage/records';

/** The events of the page that each actor gets. They start in this order, so the editor finds the output. */
const ROUTES: Record<Exclude<ActorName, 'page'>, BuilderEvent['type'][]> = {
  storage: ['CHANGED_ELSEWHERE', 'PAGE_LEAVING'],
  markbook: [
    'REVIEW_CLASS_LISTS',
    'CHANGE_CLASS_LIST',
    'ENROL',
    'SKIP_CLASS_LIST',
    'BRING_BACK',
    'CLOSE_INTAKE',
  ],
  planner: ['PUT_ON_PAGE', 'PLAN', 'PREVIEW_AS', 'PLAN_DIALOG', 'PASTE'],
  output: [],
  downloads: ['DOWNLOAD', 'BACK_UP', 'EXPORT_RESULTS'],
  recorder: ['RECORD', 'STOP'],
  drops: ['DROP', 'ANSWER', 'CANCEL'],
  library: ['ORGANISE', 'UNDO', 'REDO', 'HANDED_OUT', 'PAGE_LEAVING'],
  editor: ['TYPE', 'EDIT', 'FIELD_LEFT', 'OPEN', 'NEW'],
};
const CHILDREN = Object.keys(ROUTES) as (keyof typeof ROUTES)[];

const action = actionsFor<PageContext, BuilderEvent>();

export const builderMachine = setup({
  types: {} as { context: PageContext; events: BuilderEvent; input: Services },
  actors: {
    open: task((_, services: Services) => openLibrary(services)),
    storage: storageMachine,
    markbook: markbookMachine,
    planner: plannerMachine,
    output: outputMachine,
    downloads: downloadsMachine,
    recorder: recorderMachine,
    drops: dropsMachine,
    library: libraryMachine,
    editor: editorMachine,
  },
  delays: { readingTime: 8000 },
  guards: {
    isEmpty: ({ context }) => !context.status,
    isSaved: ({ context }) => !context.isSaving,
    isNoError: ({ context }) => !context.status?.isError,
    // Undo in an earlier message would now take back the new step, and an error has been read by now.
    isSpent: ({ context: { status } }) => !!(status?.offersUndo || status?.isError),
  },
  actions: {
    takeOpened: action<{ output: Opened }>(
      ({ display }, { assign }, { output: { settings, openId, lost } }) =>
        assign({
          settings,
          display: { ...display, focus: openId ? undefined : { selector: '#paste' } },
          status: lost.length ? { messages: lost, isError: true } : undefined,
        }),
    ),
    route: action<BuilderEvent>((_, { send }, event) => {
      if (event.type !== 'TYPE') send('editor', { type: 'FLUSH' });
      for (const name of CHILDREN) if (ROUTES[name].includes(event.type)) send(name, event as never);
    }),
    editMarkbook: action<'EDIT_MARKBOOK'>((_, effects, { edit }) => editMarkbook(effects, edit)),
    makeLesson: action<'MAKE_LESSON'>((_, effects, { words, audience }) =>
      makeLesson(effects, words, audience),
    ),
    adoptStrays: action<'ADOPT_STRAYS'>((_, effects, { activity }) => adoptStrays(effects, activity)),
    takeChange: action<'MARKBOOK_CHANGED'>((_, effects, event) => takeChange(effects, event)),
    show: action<'SHOW'>(({ display }, { assign, send }, event) => {
      assign({ display: { ...display, ...event.display } });
      send('output', { type: 'CHANGED' });
    }),
    set: action<'SET'>(({ services, settings }, { assign, send }, event) => {
      assign({ settings: { ...settings, ...event.settings } });
      // A setting that cannot be kept costs only typing it again.
      services.database.saveSettings(event.settings).catch(() => {});
      if (event.settings.language) send('editor', { type: 'LANGUAGE_CHANGED' });
      send('output', { type: 'CHANGED' });
    }),
  },
}).createMachine({
  id: 'page',
  description: 'The builder’s page, with its screens and its status line.',
  context: ({ input: services }) => ({
    services,
    settings: {},
    isSaving: false,
    display: {
      screen: 'edit',
      page: 0,
      place: { view: 'table' },
      showsMore: false,
      showsOptions: false,
      showsQr: false,
      sheets: ['worksheet', 'key'],
      search: '',
      selected: [],
      showsBin: false,
      unfolded: [],
    },
  }),
  initial: 'opening',
  states: {
    opening: {
      description: 'The library is read. A drop waits for it.',
      invoke: {
        src: 'open',
        input: ({ context }) => context.services,
        onDone: { target: 'ready', actions: 'takeOpened' },
      },
      on: { DROP: { actions: raise(({ event }) => event, { delay: 100 }) } },
    },
    ready: {
      description: 'The other actors run.',
      invoke: CHILDREN.map((name) => ({
        id: name,
        systemId: name,
        src: name,
        input: ({ event }: { event: { output: Opened } }) =>
          name === 'markbook' ? splitRecords(event.output.records).book : event.output,
      })) as never,
      on: {
        ...Object.fromEntries(
          Object.values(ROUTES).flatMap((types) => types.map((type) => [type, { actions: 'route' }])),
        ),
        EDIT_MARKBOOK: { actions: 'editMarkbook' },
        MAKE_LESSON: { actions: 'makeLesson' },
        ADOPT_STRAYS: { actions: 'adoptStrays' },
        MARKBOOK_CHANGED: { actions: 'takeChange' },
        SHOW: { actions: 'show' },
        SET: { actions: 'set' },
        SAVING: { actions: assign({ isSaving: ({ event }) => event.isSaving }) },
        TELL: { target: '.waiting', actions: assign({ status: ({ event }) => event.status }) },
        STEP_ADDED: { guard: 'isSpent', target: '.quiet' },
      },
      initial: 'waiting',
      states: {
        quiet: { description: 'There is nothing to tell.', entry: assign({ status: undefined }) },
        waiting: {
          description: 'A change is not told of before it is saved.',
          always: [
            { guard: 'isEmpty', target: 'quiet' },
            { guard: 'isSaved', target: 'telling' },
          ],
        },
        telling: {
          description: 'The status shows. An error stays until it is closed.',
          after: { readingTime: { guard: 'isNoError', target: 'quiet' } },
        },
      },
    },
  },
});
