import { assign, enqueueActions, fromPromise, sendParent, setup } from 'xstate';
import type { TabNews } from '../../browser/tabs';
import { MAX_RETRIES, retryDelay, STORE_TIMEOUT_MS, type SaveSlot } from '../save-slot';
import { readSavedGame, type SavedGame } from '../saved-game-format';

/** Where to look for a player's game, and how to recognise it. */
export interface Lookup {
  slot: SaveSlot;
  /** Where version 1 kept it. A game that is found there stays there. */
  slotV1?: SaveSlot;
  /** The fingerprints that fit the game on the page. */
  fits: string[];
}

export type SavedGameEvent =
  /** `movesGame`: the running game comes along from its last slot, because its player has given a name. */
  | ({ type: 'OPEN'; movesGame?: boolean } & Lookup)
  | { type: 'SAVE'; text: string | null; isUntouched: boolean }
  | { type: 'REMOVE_UNREADABLE' }
  | TabNews;

/** Tells the host what the slot holds. */
export interface SaveFound {
  type: 'SAVE_FOUND';
  saved?: SavedGame;
  /** The slot holds a game of other words. */
  isOutdated?: boolean;
  isUnreadable?: boolean;
  byOtherTab?: boolean;
}

export interface SavedGameContext extends Partial<Lookup> {
  /** The text that was last read from the slot, or written to it. */
  stored: string | null;
  hasRead?: boolean;
  /** The text that is still to be written. */
  pending?: { text: string | null; isUntouched: boolean };
  /** The slot that the game was in before its player gave a name. It is emptied once the new one is written. */
  oldSlot?: SaveSlot;
  /** The store was replaced, and a slow write to the old one may still change what was read. */
  wasStoreReplaced?: boolean;
  /** Another tab has written to the slot, so an empty slot means that the game ended there. */
  wasWrittenElsewhere?: boolean;
  /** Failures since the store last answered. */
  failures: number;
}

export interface Read {
  slot: SaveSlot;
  text: string | null;
}

const matchingSave = (fits: string[], text: string | null): SavedGame | undefined => {
  const saved = readSavedGame(text);
  return saved && fits.includes(saved.fits) ? saved : undefined;
};

async function look({ slot, slotV1, fits }: Lookup): Promise<Read> {
  const [text, textV1] = await Promise.all([slot.load(), slotV1?.load()]);
  // Version 1 had one slot for all options, so a game there that does not fit is another element's.
  const usesV1 = !text && textV1 && (matchingSave(fits, textV1) || !readSavedGame(textV1));
  return usesV1 ? { slot: slotV1!, text: textV1 } : { slot, text };
}

const readIn = (event: object): Read => (event as { output: Read }).output;

/** Another tab's news can arrive late, when the slot holds a write of this page that is not confirmed yet. */
const isFromOtherTab = (
  { slot, stored, wasWrittenElsewhere }: SavedGameContext,
  text: string | null,
): boolean => text !== stored && (text === null ? !!wasWrittenElsewhere : !slot!.wasWrittenHere?.(text));

/** Finds a player's saved game, keeps it up to date, and notices when another tab moves it. */
export const savedGameMachine = setup({
  types: {} as { context: SavedGameContext; events: SavedGameEvent },
  actors: {
    load: fromPromise<Read, Lookup>(({ input }) => look(input)),
    save: fromPromise<void, SavedGameContext>(async ({ input: { slot, pending, oldSlot } }) => {
      await slot!.save(pending!.text);
      oldSlot?.save(null).catch(() => {});
    }),
  },
  delays: {
    timeout: STORE_TIMEOUT_MS,
    giveUp: 3 * STORE_TIMEOUT_MS,
    backoff: ({ context }) => retryDelay(context.failures),
  },
  guards: {
    isFromOtherTab: ({ context, event }) => isFromOtherTab(context, readIn(event).text),
    isUnreadable: ({ context: { stored } }) => !!stored && !readSavedGame(stored),
    isOutdated: ({ context: { fits, stored } }) => !!stored && !matchingSave(fits!, stored),
    hasPending: ({ context }) => !!context.pending,
    hasMoveToSave: ({ context: { pending } }) => !!pending?.text && !pending.isUntouched,
    hasOtherTabWritten: ({ context }) =>
      !!context.pending && !!context.slot!.peek && isFromOtherTab(context, context.slot!.peek()),
    isNewText: ({ context: { pending, stored, wasStoreReplaced }, event }) =>
      event.type === 'SAVE' &&
      (pending ? event.text !== pending.text : wasStoreReplaced || event.text !== stored),
    isShared: ({ context }) => !!context.slot!.sharedKey,
    isOurSlot: ({ context, event }) => 'key' in event && event.key === context.slot!.sharedKey,
    isOnlyPrecaution: ({ context }) => !context.wasWrittenElsewhere,
    mayRetry: ({ context }) => context.failures <= MAX_RETRIES,
  },
  actions: {
    open: assign(({ context, event }) => {
      const { slot, slotV1, fits, movesGame } = event as Extract<SavedGameEvent, { type: 'OPEN' }>;
      const hasGame = context.pending ? context.pending.text : context.stored;
      return {
        slot,
        slotV1,
        fits,
        stored: null,
        hasRead: false,
        pending: undefined,
        oldSlot: movesGame && hasGame ? context.slot : undefined,
        wasStoreReplaced: !!slot.sharedKey && slot.sharedKey === context.slot?.sharedKey,
        wasWrittenElsewhere: false,
        failures: 0,
      };
    }),
    // A page's script often sets up the game a moment after the element has started with its defaults.
    dropUnplayed: ({ context: { slot, stored, pending }, event }) => {
      const text = pending?.text ?? stored;
      const { slot: next } = event as Lookup;
      const isLeft = slot?.peek && (!next.peek || next.sharedKey !== slot.sharedKey);
      if (isLeft && readSavedGame(text)?.untouched) slot.save(null).catch(() => {});
    },
    handleRead: enqueueActions(({ context, event, enqueue }, { byOtherTab }: { byOtherTab: boolean }) => {
      const { slot, text } = readIn(event);
      const saved = matchingSave(context.fits!, text);
      // The host sends its game again, once it has decided between the two.
      enqueue.assign({
        slot,
        slotV1: undefined,
        stored: text,
        hasRead: true,
        pending: undefined,
        failures: 0,
      });
      if (saved && !saved.untouched) enqueue.assign({ oldSlot: undefined });
      const isUnreadable = !!text && !readSavedGame(text);
      const isOutdated = !!text && !saved && !isUnreadable;
      enqueue.sendParent({
        type: 'SAVE_FOUND',
        saved,
        isOutdated,
        isUnreadable,
        byOtherTab,
      } satisfies SaveFound);
    }),
    reportNothing: sendParent({ type: 'SAVE_FOUND' } satisfies SaveFound),
    queue: assign(({ event }) => (event.type === 'SAVE' ? { pending: event } : {})),
    queueRemoval: assign({ pending: ({ context }) => context.pending ?? { text: null, isUntouched: true } }),
    markSaved: assign(({ context }) => ({
      stored: context.pending!.text,
      pending: undefined,
      wasStoreReplaced: false,
      oldSlot: undefined,
      failures: 0,
    })),
    countFailure: assign({ failures: ({ context }) => context.failures + 1 }),
    noteOtherTab: assign({ wasWrittenElsewhere: true }),
    forgetOtherTab: assign({ wasWrittenElsewhere: false, failures: 0 }),
    // A write that was waiting for a read or a retry goes now, unless the slot may hold something else.
    flush: ({ context }) => {
      const { slot, pending, stored, fits, hasRead, wasStoreReplaced, wasWrittenElsewhere } = context;
      const isOurs =
        (hasRead || wasStoreReplaced) && !wasWrittenElsewhere && (!stored || matchingSave(fits!, stored));
      if (pending && isOurs && !(slot!.peek && isFromOtherTab(context, slot!.peek())))
        slot!.save(pending.text).catch(() => {});
    },
    hurry: ({ context }) => context.slot?.flush?.(),
  },
}).createMachine({
  id: 'savedGame',
  description: 'Finds the player’s saved game, and keeps it up to date.',
  context: { stored: null, failures: 0 },
  on: {
    OPEN: { target: '.loading', actions: ['flush', 'dropUnplayed', 'open'] },
    PAGE_LEAVING: { actions: ['flush', 'hurry'] },
  },
  initial: 'closed',
  states: {
    closed: { description: 'No player is known yet.' },
    loading: {
      description: 'The slot is being read. Nothing is written until the store answers.',
      invoke: {
        src: 'load',
        input: ({ context }) => context as Lookup,
        onDone: { target: 'open', actions: { type: 'handleRead', params: { byOtherTab: false } } },
        onError: { target: 'loadFailed', actions: ['countFailure', 'reportNothing'] },
      },
      after: { timeout: { actions: ['countFailure', 'reportNothing'] }, giveUp: 'loadFailed' },
      on: { SAVE: { actions: 'queue' } },
    },
    loadFailed: {
      description: 'The store failed, and is asked again.',
      after: { backoff: { guard: 'mayRetry', target: 'loading' } },
      on: { SAVE: { guard: 'isNewText', target: 'loading', actions: 'queue' } },
    },
    open: {
      description: 'The slot has been read.',
      on: {
        SAVE: { guard: 'isNewText', actions: 'queue' },
        WRITTEN_ELSEWHERE: { guard: 'isOurSlot', target: '.checking', actions: 'noteOtherTab' },
        PAGE_SHOWN: { guard: 'isShared', target: '.checking' },
      },
      initial: 'idle',
      states: {
        idle: {
          description: 'The slot holds this game, or nothing.',
          always: [
            { guard: 'isUnreadable', target: 'unreadable' },
            { guard: 'isOutdated', target: 'outdated' },
            { guard: 'hasOtherTabWritten', target: 'checking' },
            { guard: 'hasPending', target: 'saving' },
          ],
        },
        outdated: {
          description: 'The slot holds a game of other words, which stays until the first move.',
          always: { guard: 'hasMoveToSave', target: 'saving' },
        },
        unreadable: {
          description: 'The slot’s text is damaged or newer, and stays until the player removes it.',
          on: { REMOVE_UNREADABLE: { target: 'saving', actions: 'queueRemoval' } },
        },
        saving: {
          description: 'The game is being written.',
          invoke: {
            src: 'save',
            input: ({ context }) => context,
            onDone: { target: 'idle', actions: 'markSaved' },
            onError: { target: 'saveFailed', actions: 'countFailure' },
          },
          after: { timeout: { actions: 'countFailure' } },
          on: { SAVE: { guard: 'isNewText', target: 'saving', reenter: true, actions: 'queue' } },
        },
        saveFailed: {
          description: 'The write failed, and is tried again.',
          after: { backoff: { guard: 'mayRetry', target: 'idle' } },
          on: { SAVE: { guard: 'isNewText', target: 'idle', actions: 'queue' } },
        },
        checking: {
          description: 'Another tab may have moved the game, so the slot is read again.',
          invoke: {
            src: 'load',
            input: ({ context }) => context as Lookup,
            onDone: [
              {
                guard: 'isFromOtherTab',
                target: 'idle',
                actions: [{ type: 'handleRead', params: { byOtherTab: true } }, 'forgetOtherTab'],
              },
              { target: 'idle', actions: 'forgetOtherTab' },
            ],
            onError: 'checkFailed',
          },
          after: { timeout: { actions: 'countFailure' }, giveUp: 'checkFailed' },
        },
        checkFailed: {
          description:
            'That read failed. If another tab did write, nothing is written until it has been read.',
          entry: 'countFailure',
          always: { guard: 'isOnlyPrecaution', target: 'idle', actions: 'forgetOtherTab' },
          after: { backoff: { guard: 'mayRetry', target: 'checking' } },
          on: { SAVE: { guard: 'isNewText', target: 'checking', actions: 'queue' } },
        },
      },
    },
  },
});
