import { assign, enqueueActions, setup, type AnyActorRef } from 'xstate';
import type { TabNews } from '../../browser/tabs';
import { retrying, type Progress } from '../retrying';
import { readSavedGame, type SavedGame } from './format';
import type { SaveSlot } from './slot';

export type SavedGameEvent =
  /** `movesGame`: the running game comes along from its last slot, because its player has given a name. */
  | { type: 'OPEN'; slot: SaveSlot; movesGame?: boolean }
  | { type: 'SAVE'; text: string | null }
  | { type: 'REMOVE_UNREADABLE' }
  | Progress<string | null>
  | TabNews;

/** Tells the session what the slot holds. */
export interface SaveFound {
  type: 'SAVE_FOUND';
  saved?: SavedGame;
  byOtherTab?: boolean;
  /** This tab's last move is not in the slot yet, so the other tab cannot have seen it. */
  isBehind?: boolean;
  /** The store has not answered, and play waits no longer. */
  hasFailed?: boolean;
}

export interface SavedGameContext {
  slot: SaveSlot;
  /** The text that was last read from the slot, or written to it. Undefined until the store has answered. */
  stored?: string | null;
  /** The text that is still to be written. */
  pending?: string | null;
  /** The slot that the game was in before its player gave a name. It is emptied once the new one is written. */
  oldSlot?: SaveSlot;
  /** The store was replaced, and a slow write to the old one may still change what was read. */
  wasStoreReplaced?: boolean;
  /** Another tab has written to the slot, so an empty slot means that the game ended there. */
  wasWrittenElsewhere?: boolean;
  /** The store has failed, or is slow. */
  isFailing?: boolean;
}

type EventOf<Type> = Extract<SavedGameEvent, { type: Type }>;

const ignore = (): void => {};

const isUnreadable = (text?: string | null): boolean => !!text && !readSavedGame(text);

/** Another tab's news can arrive late, when the slot holds a write of this page that is not confirmed yet. */
const isFromOtherTab = (
  { slot, stored, wasWrittenElsewhere }: SavedGameContext,
  text: string | null,
): boolean => text !== stored && (text === null ? !!wasWrittenElsewhere : !slot.wasWrittenHere?.(text));

const hasOtherTabWritten = (context: SavedGameContext): boolean =>
  !!context.slot.peek && isFromOtherTab(context, context.slot.peek());

const NO_SLOT: SaveSlot = { load: () => Promise.resolve(null), save: () => Promise.resolve() };

/** Finds a player's saved game, keeps it up to date, and notices when another tab moves it. */
export const savedGameMachine = setup({
  types: {} as { context: SavedGameContext; events: SavedGameEvent },
  actors: {
    read: retrying(({ slot }: SavedGameContext) => slot.load()),
    write: retrying(async ({ slot, pending = null, oldSlot }: SavedGameContext) => {
      await slot.save(pending);
      oldSlot?.save(null).catch(ignore);
    }),
  },
  guards: {
    isUnreadable: ({ event }) => isUnreadable((event as EventOf<'DONE'>).output),
    hasPending: ({ context }) => context.pending !== undefined,
    hasOtherTabWritten: ({ context }) => hasOtherTabWritten(context),
    isNewText: ({ context: { pending, stored, wasStoreReplaced }, event }) => {
      const { text } = event as EventOf<'SAVE'>;
      return pending === undefined ? wasStoreReplaced || text !== stored : text !== pending;
    },
    isShared: ({ context }) => !!context.slot.sharedKey,
    isOurSlot: ({ context, event }) => !!context.slot.sharedKey?.startsWith((event as { key: string }).key),
  },
  actions: {
    open: assign(({ context, event }) => {
      const { slot, movesGame } = event as EventOf<'OPEN'>;
      const { slot: old, stored, pending = stored } = context;
      // A page's script often sets up the game a moment after the element has started with its defaults.
      const left = readSavedGame(pending ?? null);
      if (old.peek && (!slot.peek || slot.sharedKey !== old.sharedKey) && left?.untouched && !left.before)
        old.save(null).catch(ignore);
      return {
        slot,
        stored: undefined,
        pending: undefined,
        oldSlot: movesGame && pending ? old : undefined,
        wasStoreReplaced: !!slot.sharedKey && slot.sharedKey === old.sharedKey,
        wasWrittenElsewhere: false,
        isFailing: false,
      };
    }),
    takeRead: enqueueActions(({ context, event, enqueue, system }) => {
      const text = (event as EventOf<'DONE'>).output;
      const isFirst = context.stored === undefined;
      const isNews = isFirst || isFromOtherTab(context, text);
      const saved = readSavedGame(text);
      enqueue.assign({ stored: text, isFailing: false, wasWrittenElsewhere: false });
      if (!isNews) return;
      // The session sends its game again, once it has decided between the two.
      enqueue.assign({ pending: undefined, ...(saved && !saved.untouched && { oldSlot: undefined }) });
      enqueue.sendTo(system.get('session') as AnyActorRef, {
        type: 'SAVE_FOUND',
        saved,
        byOtherTab: !isFirst,
        isBehind: context.pending !== undefined,
      });
    }),
    noteTrouble: enqueueActions(({ context, enqueue, system }) => {
      enqueue.assign({ isFailing: true });
      if (context.stored === undefined && !context.isFailing)
        enqueue.sendTo(system.get('session') as AnyActorRef, { type: 'SAVE_FOUND', hasFailed: true });
    }),
    queue: assign(({ event }) => ({ pending: (event as EventOf<'SAVE'>).text })),
    queueRemoval: assign(({ context }) => ({ pending: context.pending ?? null })),
    markSaved: assign(({ context }) => ({
      stored: context.pending,
      pending: undefined,
      oldSlot: undefined,
      wasStoreReplaced: false,
      isFailing: false,
    })),
    noteOtherTab: assign({ wasWrittenElsewhere: true }),
    // A write that was waiting for a read or a retry goes now, unless the slot may hold something else.
    flush({ context, event }) {
      const { slot, pending, stored, wasStoreReplaced, wasWrittenElsewhere } = context;
      const isOurs =
        (stored !== undefined || wasStoreReplaced) && !wasWrittenElsewhere && !isUnreadable(stored);
      if (pending !== undefined && isOurs && !hasOtherTabWritten(context)) slot.save(pending).catch(ignore);
      if (event.type === 'PAGE_LEAVING') slot.flush?.();
    },
  },
}).createMachine({
  id: 'savedGame',
  description: 'Finds the player’s saved game, and keeps it up to date.',
  context: { slot: NO_SLOT },
  on: {
    OPEN: { target: '.reading', actions: ['flush', 'open'] },
    SAVE: { guard: 'isNewText', actions: 'queue' },
    WRITTEN_ELSEWHERE: { guard: 'isOurSlot', target: '.reading', actions: 'noteOtherTab' },
    PAGE_SHOWN: { guard: 'isShared', target: '.reading' },
    // A phone may end a hidden page with no further event.
    PAGE_HIDDEN: { actions: 'flush' },
    PAGE_LEAVING: { actions: 'flush' },
    TROUBLE: { actions: 'noteTrouble' },
    GAVE_UP: '.failed',
  },
  initial: 'idle',
  states: {
    idle: {
      description: 'The slot holds this game, or nothing.',
      always: { guard: 'hasPending', target: 'due' },
    },
    due: {
      description: 'The move is shown first, and written straight after.',
      after: { 0: [{ guard: 'hasOtherTabWritten', target: 'reading' }, { target: 'writing' }] },
    },
    reading: {
      description: 'The slot is being read. Nothing is written until the store answers.',
      invoke: { src: 'read', input: ({ context }) => context },
      on: {
        DONE: [
          { guard: 'isUnreadable', target: 'unreadable', actions: 'takeRead' },
          { target: 'idle', actions: 'takeRead' },
        ],
      },
    },
    writing: {
      description: 'The game is being written.',
      invoke: { src: 'write', input: ({ context }) => context },
      on: {
        DONE: { target: 'idle', actions: 'markSaved' },
        SAVE: { guard: 'isNewText', target: 'idle', actions: 'queue' },
      },
    },
    failed: {
      description: 'The store keeps failing, and is asked again at the next move.',
      on: { SAVE: { guard: 'isNewText', target: 'reading', actions: 'queue' } },
    },
    unreadable: {
      description: 'The slot’s text is damaged or newer, and stays until the player removes it.',
      on: { REMOVE_UNREADABLE: { target: 'writing', actions: 'queueRemoval' } },
    },
  },
});
