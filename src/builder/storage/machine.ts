// Keeps the library and the children's data in the browser, and brings in what other tabs have changed.
import { assign, setup } from 'xstate';
import type { Markbook } from '../../markbook/book';
import { actionsFor, task, type Effects } from '../actors';
import { newId, type Activities } from '../library/activity';
import type { Contents, Save } from './database';
import { isEqual } from '../../merge';
import type { Opened } from './opening';
import {
  changedIds,
  changesOf,
  idsIn,
  joinRecords,
  mergeRecord,
  pick,
  splitRecords,
  withChanges,
  without,
  withoutOrphans,
  type Records,
} from './records';
import { findUnsaved, keepUnsaved, removeLeftovers, unsavedKey, withUnsaved, type Unsaved } from './unsaved';

export interface StorageContext extends Pick<
  Opened,
  'records' | 'saved' | 'unreadable' | 'persistence' | 'leftovers'
> {
  tabId: string;
  sending?: Save;
  /** The last save failed. It stays so while the next one is tried. */
  hasFailed: boolean;
  /** Another tab may have changed the library. */
  isOutdated: boolean;
  /** As the page was about to close, a change was neither saved nor small enough to leave for the next page. */
  isAtRisk?: boolean;
}

export type StorageEvent =
  { type: 'SAVE'; activities?: Activities; book?: Markbook } | { type: 'CHANGED_ELSEWHERE' | 'PAGE_LEAVING' };

export type Refreshed = { contents: Contents; left: [key: string, unsaved: Unsaved][] };

const action = actionsFor<StorageContext, StorageEvent>();

/** `stored` is what the database has, where this tab took it to have `known`. Changes made here since are kept. */
function rebased(
  { records, saved }: StorageContext,
  ids: string[],
  known: Records,
  stored: Records,
): [Records, Records] {
  const merged = changesOf(ids, (id) => mergeRecord(known[id], records[id], stored[id]));
  const inDatabase = changesOf(ids, (id) => (isEqual(merged[id], stored[id]) ? merged[id] : stored[id]));
  return [withChanges(records, merged), withChanges(saved, inDatabase)];
}

function applyStored(
  before: StorageContext,
  { assign, send }: Effects<StorageContext>,
  records: Records,
  saved: Records,
): void {
  assign({ records, saved });
  if (!changedIds(before.records, records).length) return;
  const { activities, book } = splitRecords(records);
  send('markbook', { type: 'STORED', book });
  send('library', { type: 'STORED', activities });
}

export const storageMachine = setup({
  types: {} as { context: StorageContext; events: StorageEvent; input: Opened },
  actors: {
    gather: task(() => Promise.resolve()),
    save: task((read) => read('page').services.database.save(read('storage').sending!)),
    refresh: task(async (read): Promise<Refreshed> => {
      const { services } = read('page');
      return { contents: await services.database.load(), left: findUnsaved(services) };
    }),
  },
  delays: { retry: 5000 },
  guards: {
    isUnsaved: ({ context }) => changedIds(context.saved, context.records).length > 0,
    isOutdated: ({ context }) => context.isOutdated,
    hasFailed: ({ context }) => context.hasFailed,
    hasLeftovers: ({ context }) => context.leftovers.length > 0,
  },
  actions: {
    hold: action<'SAVE'>(({ records }, { assign }, event) => {
      const { activities, book } = { ...splitRecords(records), ...event };
      assign({ records: joinRecords(activities, book) });
    }),
    tellSaving: action((_, { send }) => send('page', { type: 'SAVING', isSaving: true })),
    tellSettled: action((_, { send }) => send('page', { type: 'SAVING', isSaving: false })),
    prepare: assign(({ context: { saved, records } }) => {
      const ids = changedIds(saved, records);
      return { sending: { stamp: newId(), before: pick(saved, ids), after: pick(records, ids) } };
    }),
    takeSaved: action<{ output: Records }>((context, effects, { output: stored }) => {
      const { before, after } = context.sending!;
      const { services } = effects.read('page');
      const persistence = services.database.takesBlobs ? 'lasting' : 'private';
      effects.assign({ sending: undefined, hasFailed: false, persistence });
      applyStored(context, effects, ...rebased(context, idsIn(before, after), after, stored));
      services.afterSave();
    }),
    takeRefreshed: action<{ output: Refreshed }>((context, effects, { output: { contents, left } }) => {
      const { records: stored, erased } = contents;
      const ids = idsIn(context.saved, stored).filter((id) => !isEqual(context.saved[id], stored[id]));
      // The browser has cleared its storage under this tab, which still has these and writes them back.
      const lost = ids.filter((id) => !stored[id] && !erased.includes(id));
      const [records, saved] = rebased(
        context,
        ids.filter((id) => !lost.includes(id)),
        context.saved,
        stored,
      );
      // Taken in later, what a closing tab has left would clash with the teacher's next edit.
      const added = left.filter(([key]) => !context.leftovers.includes(key));
      effects.assign({ leftovers: [...context.leftovers, ...added.map(([key]) => key)] });
      applyStored(
        context,
        effects,
        withoutOrphans(
          added.reduce((sum, [, unsaved]) => withUnsaved(sum, contents, unsaved), records),
          erased,
        ),
        without(saved, lost),
      );
    }),
    removeLeftovers: action(({ leftovers, persistence }, { assign, read }) => {
      removeLeftovers(read('page').services, leftovers, persistence === 'lasting');
      assign({ leftovers: [] });
    }),
    // If the page stays or comes back, it saves as usual and removes what it left.
    close: action((context, { assign, read }) => {
      const isAtRisk = !keepUnsaved(read('page').services, context);
      assign({ isAtRisk, leftovers: [...context.leftovers, unsavedKey(context.tabId)] });
    }),
  },
}).createMachine({
  id: 'storage',
  description: 'Keeps the library and the children’s data in the browser.',
  context: ({ input: { records, saved, unreadable, persistence, leftovers } }) => ({
    ...{ records, saved, unreadable, persistence, leftovers },
    tabId: newId(),
    hasFailed: false,
    isOutdated: persistence === 'none',
  }),
  on: {
    SAVE: { actions: 'hold' },
    CHANGED_ELSEWHERE: { actions: assign({ isOutdated: true }) },
    PAGE_LEAVING: { actions: 'close' },
  },
  initial: 'starting',
  states: {
    starting: { description: 'The other actors start.', invoke: { src: 'gather', onDone: 'saved' } },
    saved: {
      description: 'The database has all of this tab’s changes.',
      always: [
        { guard: 'isUnsaved', target: 'unsaved' },
        { guard: 'hasFailed', actions: assign({ hasFailed: false }) },
        { guard: 'isOutdated', target: 'refreshing' },
        { guard: 'hasLeftovers', actions: 'removeLeftovers' },
      ],
    },
    unsaved: {
      description: 'Nothing is told of a change yet.',
      entry: 'tellSaving',
      exit: 'tellSettled',
      initial: 'gathering',
      states: {
        gathering: {
          description: 'The parts of one change come together, so that they are written all or not at all.',
          invoke: { src: 'gather', onDone: 'writing' },
        },
        writing: {
          description: 'They are merged with what the database has.',
          entry: 'prepare',
          invoke: {
            src: 'save',
            onDone: { target: 'written', actions: 'takeSaved' },
            onError: { target: '#storage.failed', actions: assign({ sending: undefined, hasFailed: true }) },
          },
        },
        written: {
          description: 'More may have changed meanwhile.',
          always: [{ guard: 'isUnsaved', target: 'gathering' }, { target: '#storage.saved' }],
        },
      },
    },
    refreshing: {
      description: 'Another tab’s changes are read.',
      entry: assign({ isOutdated: false }),
      on: { SAVE: { target: 'unsaved', actions: ['hold', assign({ isOutdated: true })] } },
      invoke: {
        src: 'refresh',
        onDone: { target: 'saved', actions: 'takeRefreshed' },
        onError: { target: 'failed', actions: assign({ isOutdated: true }) },
      },
    },
    failed: {
      description: 'The browser’s storage is full or blocked, and the page says so.',
      after: { retry: 'saved' },
      on: { SAVE: { target: 'saved', actions: 'hold' } },
    },
  },
});
