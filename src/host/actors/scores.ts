import { assign, enqueueActions, fromPromise, raise, setup } from 'xstate';
import { withTimeout } from '../../browser/with-timeout';
import type { Message } from '../../locales/translate';
import { ScoreFileError } from '../../scores/errors';
import { writeScoreFile } from '../../scores/score-file';
import type { GameResult, ScoreRow } from '../../scores/store';
import type { Environment } from '../environment';
import { MAX_RETRIES, retryDelay, STORE_TIMEOUT_MS } from '../save-slot';
import { recorder, type RecordReport, type RecordRequest } from './recorder';
import { loadFile, readRows, saveFile, wouldLoseRows, type LinkedFile, type ScoreTable } from './score-table';

/** A result that the store has not confirmed. */
export interface Unsaved {
  key: string;
  result: GameResult;
  /** The result is recorded, and is to be moved to this name. */
  newPlayer?: string;
  trouble?: 'failed' | 'overdue';
}

export interface ScoresContext {
  environment: Environment;
  table?: ScoreTable;
  rows: ScoreRow[];
  /** The names whose stored row cannot be read. */
  damaged: string[];
  unsaved: Unsaved[];
  /** Why the table could not be read. */
  readError?: Message;
  failures: number;
  /** Grows whenever the table may have changed by more than a game that was just played. */
  revision: number;
  /** How the last use of Save, Load or Clear went. */
  status?: Message;
  file?: LinkedFile;
}

export type ScoresEvent =
  | { type: 'OPEN'; table: ScoreTable }
  | { type: 'RECORD'; results: GameResult[] }
  | { type: 'REASSIGN'; result: GameResult; player: string }
  | { type: 'LOAD_FILE'; file: Blob }
  | { type: 'REFRESH' | 'RETRY' | 'ASK_TO_CLEAR' | 'CLEAR' | 'CANCEL' | 'SAVE_FILE' | 'REMOVE_DAMAGED' }
  | RecordReport;

type EventOf<Type> = Extract<ScoresEvent, { type: Type }>;

const reasonOf = (event: object, key: string): Message => {
  const { error } = event as { error?: unknown };
  return error instanceof ScoreFileError ? error.reason : { key };
};

const request = ({ table }: ScoresContext, { key, result, newPlayer }: Unsaved): RecordRequest => ({
  type: 'WRITE',
  store: table!.store,
  key,
  result,
  newPlayer,
});

/** Does what the event asks for, and returns the change to the context. */
const runTool = fromPromise<Partial<ScoresContext>, { context: ScoresContext; event: ScoresEvent }>(
  async ({ input: { context, event } }) => {
    const { table, environment, file } = context;
    if (event.type === 'SAVE_FILE') return { file: (await saveFile(table!, environment)) ?? file };
    if (event.type === 'LOAD_FILE')
      return { status: { key: 'scoresLoaded', values: { count: await loadFile(table!, event.file) } } };
    const { store, key } = table!;
    await withTimeout(
      event.type === 'CLEAR' ? store.clear(key) : store.removeDamagedRows!(key),
      STORE_TIMEOUT_MS,
    );
    return {};
  },
);

/** One score table: its rows, the results that are not saved yet, its tools and its `Score.txt`. */
export const scoresMachine = setup({
  types: {} as { context: ScoresContext; events: ScoresEvent; input: Environment },
  actors: {
    recorder,
    runTool,
    read: fromPromise<ScoreRow[], ScoreTable>(({ input }) => readRows(input)),
    writeFile: fromPromise<ScoreRow[], ScoresContext>(async ({ input: { file, rows, table } }) => {
      await file!.write(writeScoreFile(rows, table!.game));
      return rows;
    }),
  },
  delays: { timeout: STORE_TIMEOUT_MS, backoff: ({ context }) => retryDelay(context.failures) },
  guards: {
    mayRetry: ({ context }) => context.failures <= MAX_RETRIES,
    wouldLoseRows: ({ context: { file, rows } }) => !!file && wouldLoseRows(file, rows),
    isFileBehind: ({ context: { file, rows } }) =>
      !!file && JSON.stringify(file.rows) !== JSON.stringify(rows),
  },
  actions: {
    open: assign(({ context, event }) => {
      const { table } = event as EventOf<'OPEN'>;
      const isSame = table.key === context.table?.key;
      return isSame ? { table } : { table, rows: [], damaged: [], status: undefined, file: undefined };
    }),
    revise: assign({ revision: ({ context }) => context.revision + 1 }),
    refresh: raise({ type: 'REFRESH' }),
    record: enqueueActions(({ context, event, enqueue }) => {
      const added = event.type === 'RECORD' ? event.results : [];
      // An overdue result may still arrive, so only the player's Retry sends that one again.
      const again = context.unsaved.filter(
        ({ trouble }) => trouble === 'failed' || (trouble && event.type === 'RETRY'),
      );
      const due = [
        ...again.map((one) => ({ ...one, trouble: undefined })),
        ...added.map((result) => ({ key: context.table!.key, result })),
      ];
      const others = context.unsaved.filter((one) => !again.includes(one));
      enqueue.assign({ unsaved: [...others, ...due], status: undefined });
      for (const one of due) enqueue.sendTo('recorder', request(context, one));
    }),
    reassign: enqueueActions(({ context, event, enqueue }) => {
      const { result, player } = event as EventOf<'REASSIGN'>;
      const waiting = context.unsaved.find((one) => one.result.id === result.id);
      const move = { key: context.table!.key, result, newPlayer: player };
      const renamed = (one: Unsaved): Unsaved =>
        one === waiting ? { ...one, result: { ...result, player } } : one;
      enqueue.assign({ unsaved: waiting ? context.unsaved.map(renamed) : [...context.unsaved, move] });
      if (!waiting) enqueue.sendTo('recorder', request(context, move));
    }),
    handleReport: enqueueActions(({ context, event, enqueue }) => {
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
      enqueue.assign({
        unsaved: [...context.unsaved.filter((one) => one !== waiting), ...moves],
        revision: context.revision + Number(!!newPlayer),
      });
      for (const move of moves) enqueue.sendTo('recorder', request(context, move));
      enqueue.raise({ type: 'REFRESH' });
    }),
    noteReadError: assign(({ context, event }) => ({
      readError: reasonOf(event, 'storeFailed'),
      failures: context.failures + 1,
    })),
    clearStatus: assign({ status: undefined }),
    unlinkFile: assign((_, key: string) => ({ file: undefined, status: { key } })),
  },
}).createMachine({
  id: 'scores',
  description: 'Records results, and keeps the score table up to date.',
  context: ({ input }) => ({
    environment: input,
    rows: [],
    damaged: [],
    unsaved: [],
    failures: 0,
    revision: 0,
  }),
  invoke: { id: 'recorder', src: 'recorder' },
  on: {
    RECORD: { actions: 'record' },
    RETRY: { actions: ['record', 'refresh'] },
    REASSIGN: { actions: 'reassign' },
    WRITE_REPORT: { actions: 'handleReport' },
  },
  type: 'parallel',
  states: {
    table: {
      description: 'The rows.',
      on: { OPEN: { target: '.reading', actions: 'open' }, REFRESH: '.reading' },
      initial: 'closed',
      states: {
        closed: { description: 'No table is known yet.' },
        reading: {
          description: 'The store is asked for the rows. A late answer still counts.',
          invoke: {
            src: 'read',
            input: ({ context }) => context.table!,
            onDone: {
              target: 'fresh',
              actions: assign(({ context: { table }, event }) => ({
                rows: event.output,
                damaged: table!.store.damagedRows?.(table!.key) ?? [],
                readError: undefined,
                failures: 0,
              })),
            },
            onError: { target: 'failed', actions: 'noteReadError' },
          },
          after: { timeout: { actions: 'noteReadError' } },
        },
        fresh: { description: 'The rows are the store’s.' },
        failed: {
          description: 'The store failed, and is asked again.',
          after: { backoff: { guard: 'mayRetry', target: 'reading' } },
        },
      },
    },
    tools: {
      description: 'Save, Load and Clear.',
      initial: 'idle',
      states: {
        idle: {
          description: 'No tool is in use.',
          on: {
            ASK_TO_CLEAR: 'confirmingClear',
            SAVE_FILE: 'working',
            LOAD_FILE: 'working',
            REMOVE_DAMAGED: 'working',
            CANCEL: { actions: 'clearStatus' },
          },
        },
        confirmingClear: {
          description: 'The player is asked before everyone’s scores go.',
          on: { CLEAR: 'working', CANCEL: 'idle', OPEN: 'idle' },
        },
        working: {
          description: 'A tool is at work.',
          entry: 'clearStatus',
          exit: ['revise', 'refresh'],
          invoke: {
            src: 'runTool',
            input: ({ context, event }) => ({ context, event }),
            onDone: { target: 'idle', actions: assign(({ event }) => event.output) },
            onError: {
              target: 'idle',
              actions: assign({ status: ({ event }) => reasonOf(event, 'changeFailed') }),
            },
          },
        },
      },
    },
    file: {
      description: 'The Score.txt that the user chose follows the table, as long as that loses nothing.',
      initial: 'idle',
      states: {
        idle: {
          description: 'There is no such file, or it is up to date.',
          always: [
            { guard: 'wouldLoseRows', actions: { type: 'unlinkFile', params: 'fileKept' } },
            { guard: 'isFileBehind', target: 'writing' },
          ],
        },
        writing: {
          description: 'The file is being written.',
          invoke: {
            src: 'writeFile',
            input: ({ context }) => context,
            onDone: {
              target: 'idle',
              actions: assign({
                file: ({ context: { file }, event }) => file && { ...file, rows: event.output },
              }),
            },
            onError: { target: 'idle', actions: { type: 'unlinkFile', params: 'fileNotSaved' } },
          },
        },
      },
    },
  },
});
