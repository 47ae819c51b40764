// The builder. Its regions run side by side: she can type while the library saves and a folder is read.
import { assign, sendTo, setup } from 'xstate';
import { msg } from '../locales/teacher';
import { actors } from './actors';
import * as arrivals from './arrivals';
import * as changes from './changes';
import { opening, withOpenDraft } from './commit';
import {
  openDraft,
  shownDrafts,
  type BuilderEvent,
  type Context,
  type Services,
  type Status,
} from './context';
import { finishDrop } from './drops/finish-drop';
import { questionFor } from './drops/question';
import { messageOfError } from './failures';
import { newDraft, newId } from './library/draft';
import { changedIds, idsIn, NO_HISTORY, pick } from './library/history';
import { closeLibrary, removeLeftovers, unsavedKey } from './library/opening';
import { microphone } from './media/microphone';
import { MAX_SECONDS } from './media/recordings';
import { needsFitting } from './words/placing';

const input = ({ context }: { context: Context }): Context => context;

const failure = (error: unknown): { status: Status } => ({
  status: { messages: [messageOfError(error)], isError: true },
});

function initialContext(services: Services): Context {
  const blank = newDraft();
  return {
    services,
    tabId: newId(),
    drafts: {},
    saved: {},
    settings: {},
    unreadable: [],
    leftovers: [],
    keeping: 'lasting',
    isOutdated: false,
    hasFailed: false,
    history: NO_HISTORY,
    blank,
    openId: blank.id,
    pasting: newId(),
    lostMedia: [],
    wanted: [],
    drops: [],
    output: {},
    display: {
      screen: 'edit',
      page: 0,
      showsMore: false,
      showsOptions: false,
      showsQr: false,
      sheets: ['worksheet', 'key'],
      search: '',
      selected: [],
      showsBin: false,
    },
  };
}

export const builderMachine = setup({
  types: { context: {} as Context, events: {} as BuilderEvent, input: {} as Services },
  actors: { ...actors, microphone },
  delays: { retry: 5000, typingPause: 250, status: 8000, longestRecording: (MAX_SECONDS / 2) * 1000 },
  guards: {
    isUnsaved: ({ context }) =>
      context.drafts !== context.saved && changedIds(context.saved, context.drafts).length > 0,
    isOutputOld: ({ context }) =>
      context.output.draft !== openDraft(context) || context.output.settings !== context.settings,
    hasNewStatus: ({ context }) => context.status !== context.timedStatus,
  },
  actions: {
    prepareSave: assign(({ context: { saved, drafts } }) => {
      const ids = changedIds(saved, drafts);
      return { sending: { stamp: newId(), before: pick(saved, ids), after: pick(drafts, ids) } };
    }),
    removeLeftovers: ({ context: { services, leftovers, keeping } }) =>
      removeLeftovers(services, leftovers, keeping === 'lasting'),
    close: ({ context }) => {
      const { saved, drafts, sending } = context;
      const changed = [
        ...changedIds(saved, drafts),
        ...(sending ? idsIn(sending.before, sending.after) : []),
      ];
      closeLibrary(context.services, { ...context, changed });
    },
    // A setting that cannot be kept costs only typing it again.
    saveSettings: ({ context }, settings: Context['settings']) =>
      void context.services.database.saveSettings(settings).catch(() => {}),
  },
}).createMachine({
  id: 'builder',
  context: ({ input: services }) => initialContext(services),
  initial: 'opening',
  on: {
    DROP: {
      actions: assign(({ context, event: { files, row, isResults } }) => ({
        drops: [
          ...context.drops,
          {
            files,
            row,
            draft: openDraft(context),
            isOnLibrary: context.display.screen === 'library',
            isResults: isResults ?? context.display.screen === 'results',
          },
        ],
      })),
    },
  },
  states: {
    opening: {
      invoke: {
        src: 'open',
        input,
        onDone: {
          target: 'ready',
          actions: assign(({ context, event }) => arrivals.opened(context, event.output)),
        },
      },
    },
    ready: {
      type: 'parallel',
      on: {
        EDIT: { actions: assign(({ context, event }) => changes.edited(context, event)) },
        FIELD_LEFT: { actions: assign(({ context }) => changes.fieldLeft(context)) },
        ORGANISE: { actions: assign(({ context, event }) => changes.organised(context, event)) },
        NEW: { actions: assign(({ context, event }) => changes.started(context, event)) },
        PRACTISE: { actions: assign(({ context, event }) => changes.practised(context, event)) },
        CLOSE_INTAKE: { actions: assign({ intake: undefined }) },
        UNDO: { actions: assign(({ context, event }) => changes.travelled(context, event)) },
        REDO: { actions: assign(({ context, event }) => changes.travelled(context, event)) },
        OPEN: {
          actions: assign(({ context, event }) => {
            const next = withOpenDraft(opening(context, event.id));
            return {
              ...next,
              display: {
                ...next.display,
                screen: 'edit',
                focus: { selector: event.selector ?? '[aria-current]' },
              },
            };
          }),
        },
        HANDED_OUT: { actions: assign(({ context }) => changes.withHandouts(context, shownDrafts(context))) },
        SHOW: {
          actions: assign(({ context, event }) => ({ display: { ...context.display, ...event.display } })),
        },
        TELL: { actions: assign(({ event }) => ({ status: event.status })) },
        SET: {
          actions: [
            assign(({ context, event }) => changes.withSettings(context, event.settings)),
            { type: 'saveSettings', params: ({ event }) => event.settings },
          ],
        },
        CHANGED_ELSEWHERE: { actions: assign({ isOutdated: true, lostMedia: [] }) },
        // If the page comes back from the browser's cache, it saves as usual and removes what it left.
        PAGE_LEAVING: {
          actions: [
            'close',
            assign(({ context }) => ({ leftovers: [...context.leftovers, unsavedKey(context.tabId)] })),
          ],
        },
      },
      states: {
        storage: {
          initial: 'saved',
          states: {
            saved: {
              always: [
                { guard: 'isUnsaved', target: 'saving' },
                { guard: ({ context }) => context.isOutdated, target: 'refreshing' },
                {
                  guard: ({ context }) => context.leftovers.length > 0,
                  actions: ['removeLeftovers', assign({ leftovers: [] })],
                },
                {
                  guard: ({ context }) =>
                    context.openId in context.drafts && context.openId !== context.settings.lastOpen,
                  actions: [
                    assign(({ context }) => ({
                      settings: { ...context.settings, lastOpen: context.openId },
                    })),
                    { type: 'saveSettings', params: ({ context }) => ({ lastOpen: context.openId }) },
                  ],
                },
              ],
            },
            saving: {
              entry: 'prepareSave',
              invoke: {
                src: 'save',
                input,
                onDone: {
                  target: 'saved',
                  actions: [
                    assign(({ context, event }) => ({
                      ...arrivals.saved(context, event.output),
                      hasFailed: false,
                    })),
                    ({ context }) => context.services.afterSave(),
                  ],
                },
                onError: { target: 'failed', actions: assign({ sending: undefined, hasFailed: true }) },
              },
            },
            refreshing: {
              entry: assign({ isOutdated: false }),
              invoke: {
                src: 'refresh',
                input,
                onDone: {
                  target: 'saved',
                  actions: assign(({ context, event }) => arrivals.refreshed(context, event.output)),
                },
                onError: { target: 'failed', actions: assign({ isOutdated: true }) },
              },
            },
            failed: { after: { retry: 'saved' }, on: { RETRY: 'saved' } },
          },
        },
        upkeep: {
          initial: 'idle',
          states: {
            idle: {
              always: [
                { guard: ({ context }) => !!arrivals.staleSource(context), target: 'rereading' },
                {
                  guard: ({ context }) => arrivals.unloadedMedia(context).length > 0,
                  target: 'loadingMedia',
                },
                {
                  guard: ({ context }) => Object.values(context.drafts).some(needsFitting),
                  target: 'shrinking',
                },
              ],
            },
            rereading: {
              invoke: {
                src: 'reread',
                input,
                onDone: {
                  target: 'idle',
                  actions: assign(({ context, event }) => arrivals.reread(context, event.output)),
                },
              },
            },
            loadingMedia: {
              invoke: {
                src: 'loadMedia',
                input,
                onDone: {
                  target: 'idle',
                  actions: assign(({ context, event }) => ({
                    lostMedia: [...context.lostMedia, ...event.output],
                  })),
                },
              },
            },
            shrinking: {
              tags: 'busy',
              invoke: {
                src: 'fit',
                input,
                onDone: {
                  target: 'idle',
                  actions: assign(({ context, event }) => arrivals.fitted(context, event.output)),
                },
              },
            },
          },
        },
        drops: {
          initial: 'idle',
          states: {
            idle: { always: { guard: ({ context }) => context.drops.length > 0, target: 'reading' } },
            reading: {
              tags: 'busy',
              exit: assign(({ context }) => ({ drops: context.drops.slice(1) })),
              invoke: {
                src: 'readDrop',
                input,
                onDone: {
                  target: 'asking',
                  actions: assign(({ context, event }) => ({
                    dropped: event.output,
                    question: questionFor(event.output, context.drafts),
                  })),
                },
                onError: { target: 'idle', actions: assign(({ event }) => failure(event.error)) },
              },
            },
            asking: {
              always: {
                guard: ({ context }) => !context.question,
                target: 'idle',
                actions: assign(({ context }) => finishDrop(context)),
              },
              on: {
                ANSWER: {
                  target: 'idle',
                  actions: assign(({ context, event }) => finishDrop(context, event.answer)),
                },
                CANCEL: { target: 'idle', actions: assign({ dropped: undefined, question: undefined }) },
              },
            },
          },
        },
        microphone: {
          initial: 'off',
          states: {
            off: {
              on: {
                RECORD: {
                  target: 'on',
                  actions: assign(({ context, event }) => ({
                    recording: { draft: openDraft(context), row: event.row },
                  })),
                },
              },
            },
            on: {
              initial: 'starting',
              invoke: { id: 'microphone', src: 'microphone' },
              on: {
                RECORDED: {
                  target: 'off',
                  actions: assign(({ context, event }) => changes.recorded(context, event.sound)),
                },
                MICROPHONE_FAILED: {
                  target: 'off',
                  actions: assign({
                    status: {
                      messages: [msg('noMicrophone')],
                      isError: true,
                    },
                  }),
                },
              },
              states: {
                starting: { on: { LISTENING: 'listening', STOP: '#builder.ready.microphone.off' } },
                listening: { after: { longestRecording: 'stopping' }, on: { STOP: 'stopping' } },
                stopping: { entry: sendTo('microphone', { type: 'STOP' }) },
              },
            },
          },
        },
        output: {
          initial: 'made',
          always: {
            guard: 'isOutputOld',
            target: '.typing',
            actions: assign(({ context }) => ({ output: changes.outputAfterChange(context) })),
          },
          states: {
            typing: { after: { typingPause: 'making' } },
            making: {
              exit: assign(({ context }) => ({ previewed: context.output.draft })),
              invoke: {
                src: 'makeOutput',
                input,
                onDone: {
                  target: 'made',
                  actions: assign(({ context, event }) => ({
                    output: { ...context.output, shown: event.output },
                  })),
                },
                onError: {
                  target: 'made',
                  actions: assign(({ context, event }) => ({
                    output: { ...context.output, error: messageOfError(event.error) },
                  })),
                },
              },
            },
            made: {},
          },
        },
        downloads: {
          initial: 'idle',
          states: {
            idle: {
              on: {
                DOWNLOAD: { target: 'packing', actions: assign(({ event }) => ({ wanted: event.ids })) },
                BACK_UP: 'backingUp',
                EXPORT_RESULTS: 'exporting',
              },
            },
            packing: {
              tags: 'busy',
              invoke: {
                src: 'download',
                input,
                onDone: {
                  target: 'idle',
                  actions: assign(({ context, event }) => arrivals.downloaded(context, event.output)),
                },
                onError: { target: 'idle', actions: assign(({ event }) => failure(event.error)) },
              },
            },
            exporting: {
              tags: 'busy',
              invoke: {
                src: 'exportResults',
                input,
                onDone: {
                  target: 'idle',
                  actions: assign(({ event }) => ({ status: { messages: [event.output] } })),
                },
                onError: { target: 'idle', actions: assign(({ event }) => failure(event.error)) },
              },
            },
            backingUp: {
              tags: 'busy',
              invoke: {
                src: 'backUp',
                input,
                onDone: {
                  target: 'idle',
                  actions: [
                    assign(({ context, event }) => arrivals.backedUp(context, event.output)),
                    { type: 'saveSettings', params: ({ event }) => ({ lastBackup: event.output.time }) },
                  ],
                },
                onError: { target: 'idle', actions: assign(({ event }) => failure(event.error)) },
              },
            },
          },
        },
        status: {
          initial: 'timing',
          always: {
            guard: 'hasNewStatus',
            target: '.timing',
            actions: assign(({ context }) => ({ timedStatus: context.status })),
          },
          states: {
            timing: {
              after: {
                status: {
                  guard: ({ context }) => !context.status?.isError,
                  target: 'quiet',
                  actions: assign({ status: undefined, timedStatus: undefined }),
                },
              },
            },
            quiet: {},
          },
        },
      },
    },
  },
});
