import { assign, enqueueActions, fromPromise, setup } from 'xstate';
import { withTimeout } from '../../browser/with-timeout';
import { readLevels, withChanges, writeLevels, type LevelChange, type Levels } from '../../scores/levels';
import { MAX_RETRIES, retryDelay, STORE_TIMEOUT_MS, type SaveSlot } from '../save-slot';

/** Changes to store for one player. With none, the levels are only read. */
export interface LevelsJob {
  /** Identifies the list and the player. */
  owner: string;
  slot: SaveSlot;
  changes: LevelChange[];
  /** The player has agreed to lose a text that cannot be read. */
  replacesUnreadable?: boolean;
}

export interface LevelsRead {
  type: 'LEVELS_READ';
  owner: string;
  levels: Levels;
}

export type LevelsEvent = { type: 'SYNC'; job: LevelsJob } | { type: 'REMOVE_UNREADABLE' };

export interface Outcome {
  owner: string;
  jobs: LevelsJob[];
  levels?: Levels;
  isUnreadable?: boolean;
}

/** Reads before it writes, so that what another tab has learned is kept. The newest job names the store. */
async function sync(jobs: LevelsJob[]): Promise<Partial<Outcome>> {
  const { slot, replacesUnreadable } = jobs.at(-1)!;
  const text = await withTimeout(slot.load(), STORE_TIMEOUT_MS);
  const stored = readLevels(text);
  if (!stored && !replacesUnreadable) return { isUnreadable: true };
  const changes = jobs.flatMap((job) => job.changes);
  const levels = withChanges(stored ?? {}, changes);
  if (!stored || writeLevels(levels) !== writeLevels(stored))
    await withTimeout(slot.save(writeLevels(levels)), STORE_TIMEOUT_MS);
  return { levels };
}

function syncAll(waiting: LevelsJob[]): Promise<Outcome[]> {
  const owners = [...new Set(waiting.map(({ owner }) => owner))];
  return Promise.all(
    owners.map(async (owner) => {
      const jobs = waiting.filter((job) => job.owner === owner);
      return { owner, jobs, ...(await sync(jobs).catch(() => ({}))) };
    }),
  );
}

export interface LevelsContext {
  waiting: LevelsJob[];
  /** Something was asked for since the last try began. */
  isDue: boolean;
  failures: number;
  /** The owners whose stored text cannot be read. */
  unreadable: string[];
}

/** Keeps what each player has learned, beyond any one game. */
export const levelsMachine = setup({
  types: {} as { context: LevelsContext; events: LevelsEvent },
  actors: { sync: fromPromise<Outcome[], LevelsJob[]>(({ input }) => syncAll(input)) },
  delays: { retryTime: ({ context }) => retryDelay(context.failures) },
  guards: {
    isDue: ({ context }) => context.isDue,
    canRetry: ({ context }) => context.failures > 0 && context.failures <= MAX_RETRIES,
  },
  actions: {
    allowReplacing: assign(({ context }) => ({
      isDue: true,
      waiting: context.waiting.map((job) => ({ ...job, replacesUnreadable: true })),
    })),
  },
}).createMachine({
  id: 'levels',
  description: 'Keeps what each player has learned.',
  context: { waiting: [], isDue: false, failures: 0, unreadable: [] },
  on: {
    SYNC: {
      actions: assign(({ context, event }) => ({ isDue: true, waiting: [...context.waiting, event.job] })),
    },
    REMOVE_UNREADABLE: { actions: 'allowReplacing' },
  },
  initial: 'idle',
  states: {
    idle: { description: 'Nothing is being stored.', always: { guard: 'isDue', target: 'syncing' } },
    syncing: {
      description: 'The stored levels are read, changed and written.',
      entry: assign({ isDue: false }),
      invoke: {
        src: 'sync',
        input: ({ context }) => context.waiting,
        onDone: {
          target: 'settled',
          actions: enqueueActions(({ context, event: { output }, enqueue }) => {
            const done = output.flatMap(({ levels, jobs }) => (levels ? jobs : []));
            const waiting = context.waiting.filter((job) => !done.includes(job));
            const hasFailed = output.some(({ levels, isUnreadable }) => !levels && !isUnreadable);
            const unreadable = output.flatMap(({ isUnreadable, owner }) => (isUnreadable ? [owner] : []));
            enqueue.assign({ waiting, unreadable, failures: hasFailed ? context.failures + 1 : 0 });
            for (const { owner, levels } of output) {
              // A job that is still waiting would make these levels stale.
              if (levels && !waiting.some((job) => job.owner === owner))
                enqueue.sendParent({ type: 'LEVELS_READ', owner, levels });
            }
          }),
        },
      },
    },
    settled: {
      description: 'The store has answered, or has not.',
      always: [{ guard: 'canRetry', target: 'pausing' }, { target: 'idle' }],
    },
    pausing: {
      description: 'A store that failed is asked again.',
      always: { guard: 'isDue', target: 'syncing' },
      after: { retryTime: 'syncing' },
    },
  },
});
