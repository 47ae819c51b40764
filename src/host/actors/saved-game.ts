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
  /** The text that is still to be written. */
  pending?: { text: string | null; isUntouched: boolean };
  /** The slot that the game was in before its player gave a name. It is emptied once the new one is written. */
  oldSlot?: SaveSlot;
  /** The store was replaced, and a slow write to the old one may still change what was read. */
  isStoredUnsure?: boolean;
  /** Another tab has written to the slot, so an empty slot means that the game ended there. */
  wasWrittenElsewhere?: boolean;
  /** Failures since the store last answered. */
  failures: number;
}

export interface Read {
  slot: SaveSlot;
  text: string | null;
}

const fitting = (fits: string[], text: string | null): SavedGame | undefined => {
  const saved = readSavedGame(text);
  return saved && fits.includes(saved.fits) ? saved : undefined;
};

async function look({ slot, slotV1, fits }: Lookup): Promise<Read> {
  const [text, textV1] = await Promise.all([slot.load(), slotV1?.load()]);
  // Version 1 had one slot for all options, so a game there that does not fit is another element's.
  const usesV1 = !text && textV1 && (fitting(fits, textV1) || !readSavedGame(textV1));
  return usesV1 ? { slot: slotV1!, text: textV1 } : { slot, text };
}

const readIn = (event: object): Read => (event as { output: Read }).output;

const isForeign = ({ slot, stored, wasWrittenElsewhere }: SavedGameContext, text: string | null): boolean =>
  text !== stored && (!!wasWrittenElsewhere || (text !== null && !slot!.wasWrittenHere?.(text)));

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
    isForeign: ({ context, event }) => isForeign(context, readIn(event).text),
    isUnreadable: ({ context: { stored } }) => !!stored && !readSavedGame(stored),
    isOutdated: ({ context: { fits, stored } }) => !!stored && !fitting(fits!, stored),
    hasPending: ({ context }) => !!context.pending,
    hasMoveToSave: ({ context: { pending } }) => !!pending?.text && !pending.isUntouched,
    isOvertaken: ({ context }) =>
      !!context.pending && !!context.slot!.peek && isForeign(context, context.slot!.peek()),
    isNewText: ({ context: { pending, stored, isStoredUnsure }, event }) =>
      event.type === 'SAVE' &&
      (pending ? event.text !== pending.text : isStoredUnsure || event.text !== stored),
    isShared: ({ context }) => !!context.slot!.sharedKey,
    isOurSlot: ({ context, event }) => 'key' in event && event.key === context.slot!.sharedKey,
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
        pending: undefined,
        oldSlot: movesGame && hasGame ? context.slot : undefined,
        isStoredUnsure: !!slot.sharedKey && slot.sharedKey === context.slot?.sharedKey,
        wasWrittenElsewhere: false,
        failures: 0,
      };
    }),
    takeRead: enqueueActions(({ context, event, enqueue }, { byOtherTab }: { byOtherTab: boolean }) => {
      const { slot, text } = readIn(event);
      const saved = fitting(context.fits!, text);
      // The host sends its game again, once it has decided between the two.
      enqueue.assign({ slot, slotV1: undefined, stored: text, pending: undefined, failures: 0 });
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
      isStoredUnsure: false,
      oldSlot: undefined,
      failures: 0,
    })),
    countFailure: assign({ failures: ({ context }) => context.failures + 1 }),
    noteOtherTab: assign({ wasWrittenElsewhere: true }),
    forgetOtherTab: assign({ wasWrittenElsewhere: false }),
    flush: ({ context }) => context.slot?.flush?.(),
  },
}).createMachine({
  id: 'savedGame',
  description: 'Finds the player’s saved game, and keeps it up to date.',
  context: { stored: null, failures: 0 },
  on: { OPEN: { target: '.loading', actions: 'open' }, PAGE_LEAVING: { actions: 'flush' } },
  initial: 'closed',
  states: {
    closed: { description: 'No player is known yet.' },
    loading: {
      description: 'The slot is being read. Nothing is written until the store answers.',
      invoke: {
        src: 'load',
        input: ({ context }) => context as Lookup,
        onDone: { target: 'open', actions: { type: 'takeRead', params: { byOtherTab: false } } },
        onError: { target: 'loadFailed', actions: ['countFailure', 'reportNothing'] },
      },
      after: { timeout: { actions: ['countFailure', 'reportNothing'] }, giveUp: 'loadFailed' },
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
            { guard: 'isOvertaken', target: 'checking' },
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
                guard: 'isForeign',
                target: 'idle',
                actions: [{ type: 'takeRead', params: { byOtherTab: true } }, 'forgetOtherTab'],
              },
              { target: 'idle', actions: 'forgetOtherTab' },
            ],
            onError: 'idle',
          },
          after: { timeout: 'idle' },
        },
      },
    },
  },
});
