import { assign, enqueueActions, sendParent, setup } from 'xstate';
import type { TabNews } from '../../browser/tabs';
import type { GameResult } from '../../scores/store';
import { progressPrefix, rowsPrefix } from '../../scores/stores';
import type { Environment } from '../environment';
import { retrying, type Progress } from '../retrying';
import { recorder, type RecordReport, type RecordRequest } from './recorder';
import { readRows, type Rows, type ScoreTable } from './table';

/** A result that the store has not confirmed. */
export interface Unsaved {
  key: string;
  result: GameResult;
  /** The result is recorded, and is to be moved to this name. */
  newPlayer?: string;
  trouble?: 'failed' | 'overdue';
}

export interface ScoresContext extends Rows {
  environment: Environment;
  table: ScoreTable;
  unsaved: Unsaved[];
  /** The key of a text that says what the store has failed to do. */
  trouble?: 'storeFailed' | 'changeFailed';
}

export type ScoresEvent =
  | { type: 'OPEN'; table: ScoreTable }
  | { type: 'RECORD'; results: GameResult[] }
  /** `takesAll`: the player also gets what earlier visits recorded without a name. */
  | { type: 'REASSIGN'; results: GameResult[]; player: string; takesAll?: boolean }
  | { type: 'REFRESH' | 'RETRY' | 'CLEAR' | 'REMOVE_DAMAGED' }
  | Progress<Rows>
  | RecordReport
  | TabNews;

/** What the host passes on to its other actors. */
export interface ScoresNews {
  type: 'ROWS_READ' | 'CLEARED';
}

type EventOf<Type> = Extract<ScoresEvent, { type: Type }>;

const NO_ROWS: Rows = { rows: [], damaged: [], badField: undefined };

const request = ({ table }: ScoresContext, unsaved: Unsaved): RecordRequest => ({
  ...unsaved,
  type: 'WRITE',
  store: table.store,
});

/** Every game that shows the table then reads it again, this one too. */
export const announceRows = ({ environment, table }: ScoresContext): void =>
  environment.announceWrite(rowsPrefix(table.key), true);

/** One score table: its rows, and the results that are not saved yet. */
export const scoresMachine = setup({
  types: {} as { context: ScoresContext; events: ScoresEvent; input: Environment },
  actors: {
    recorder,
    read: retrying(readRows),
    remove: retrying(async ([context, type]: [ScoresContext, string]) => {
      const { store, key } = context.table;
      await (type === 'CLEAR' ? store.clear(key) : store.removeDamagedRows!(key));
      context.environment.announceWrite(progressPrefix(key), true);
    }),
  },
  guards: {
    isOurTable: ({ context: { table }, event }) =>
      (event as { key: string }).key.startsWith(rowsPrefix(table.key)),
  },
  actions: {
    open: assign(({ context, event }) => {
      const { table } = event as EventOf<'OPEN'>;
      return { table, ...(table.key !== context.table.key && NO_ROWS) };
    }),
    record: enqueueActions(({ context, event, enqueue }) => {
      const added = event.type === 'RECORD' ? event.results : [];
      // An overdue result may still arrive, so only the player's Retry sends that one again.
      const again = context.unsaved.filter(
        ({ trouble }) => trouble === 'failed' || (trouble && event.type === 'RETRY'),
      );
      const due = [
        ...again.map((one) => ({ ...one, trouble: undefined })),
        ...added.map((result) => ({ key: context.table.key, result })),
      ];
      enqueue.assign({ unsaved: [...context.unsaved.filter((one) => !again.includes(one)), ...due] });
      for (const one of due) enqueue.sendTo('recorder', request(context, one));
    }),
    reassign: enqueueActions(({ context, event, enqueue }) => {
      const { results, player, takesAll } = event as EventOf<'REASSIGN'>;
      const { store, key } = context.table;
      const isIn = (some: GameResult[], { id }: GameResult): boolean => some.some((one) => one.id === id);
      const onTheirWay = context.unsaved.map(({ result }) => result);
      const moves = results.flatMap((result) =>
        isIn(onTheirWay, result) ? [] : { key, result, newPlayer: player },
      );
      const renamed = context.unsaved.map((one) =>
        isIn(results, one.result) ? { ...one, result: { ...one.result, player } } : one,
      );
      if (takesAll) store.claimNameless?.(key, player);
      enqueue.assign({ unsaved: [...renamed, ...moves] });
      for (const move of moves) enqueue.sendTo('recorder', request(context, move));
    }),
    takeReport: enqueueActions(({ context, event, enqueue }) => {
      const { outcome, key, result, newPlayer } = event as RecordReport;
      const waiting = context.unsaved.find(
        (one) => one.result.id === result.id && one.newPlayer === newPlayer,
      );
      if (outcome !== 'done')
        return enqueue.assign({
          unsaved: context.unsaved.map((one) => (one === waiting ? { ...one, trouble: outcome } : one)),
        });
      // The player may have given a name while the result was on its way.
      const name = waiting?.result.player;
      const moves = name && name !== result.player ? [{ key, result, newPlayer: name }] : [];
      enqueue.assign({ unsaved: [...context.unsaved.filter((one) => one !== waiting), ...moves] });
      for (const move of moves) enqueue.sendTo('recorder', request(context, move));
      enqueue(() => announceRows(context));
    }),
    takeRows: assign(({ event }) => ({ ...(event as EventOf<'DONE'>).output, trouble: undefined })),
    noteTrouble: assign((_, trouble: ScoresContext['trouble']) => ({ trouble })),
    announce: ({ context }) => announceRows(context),
    tell: sendParent((_, type: ScoresNews['type']) => ({ type })),
  },
}).createMachine({
  id: 'scores',
  description: 'Records results, and keeps the score table up to date.',
  context: ({ input: environment }) => ({
    environment,
    table: { store: environment.memory.store, key: '' },
    unsaved: [],
    ...NO_ROWS,
  }),
  invoke: { id: 'recorder', src: 'recorder' },
  on: {
    OPEN: { target: '.open', actions: 'open' },
    RECORD: { actions: 'record' },
    REASSIGN: { actions: ['reassign', 'announce'] },
    WRITE_REPORT: { actions: 'takeReport' },
  },
  initial: 'closed',
  states: {
    closed: { description: 'No table is known yet.' },
    open: {
      description: 'The table follows the store.',
      on: {
        REFRESH: '.reading',
        PAGE_SHOWN: '.reading',
        WRITTEN_ELSEWHERE: { guard: 'isOurTable', target: '.reading' },
        RETRY: { target: '.reading', actions: 'record' },
        CLEAR: 'removing',
        REMOVE_DAMAGED: 'removing',
      },
      initial: 'reading',
      states: {
        reading: {
          description: 'The store is asked for the rows.',
          invoke: { src: 'read', input: ({ context }) => context.table },
          on: {
            DONE: { target: 'fresh', actions: ['takeRows', { type: 'tell', params: 'ROWS_READ' }] },
            TROUBLE: { actions: { type: 'noteTrouble', params: 'storeFailed' } },
            GAVE_UP: 'failed',
          },
        },
        fresh: { description: 'The rows are the store’s.' },
        failed: { description: 'The store keeps failing.' },
      },
    },
    removing: {
      description: 'The table is cleared, or its damaged rows are removed.',
      entry: enqueueActions(({ event, enqueue }) => {
        if (event.type === 'CLEAR') enqueue({ type: 'tell', params: 'CLEARED' });
      }),
      invoke: { src: 'remove', input: ({ context, event }) => [context, event.type] },
      on: {
        OPEN: { actions: 'open' },
        CLEAR: { target: 'removing', reenter: true },
        DONE: { target: 'open', actions: 'announce' },
        // A late retry could take away a score that was recorded meanwhile.
        TROUBLE: { target: 'open.failed', actions: { type: 'noteTrouble', params: 'changeFailed' } },
      },
    },
  },
});
