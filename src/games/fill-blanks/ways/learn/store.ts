// Keeps what each player has learned, beyond any one game. A learning platform gets it with the grade instead.
import { assign, enqueueActions, setup, type AnyActorRef } from 'xstate';
import { storageAreaOf } from '../../../../host/environment';
import type { SessionNews } from '../../../../host/module';
import { retrying, type Progress } from '../../../../host/retrying';
import { storeSlot, type SaveSlot } from '../../../../host/saving/slot';
import type { SessionContext } from '../../../../host/session/context';
import { saveNameOf } from '../../../../host/session/play';
import {
  packLevels,
  readLevels,
  withChanges,
  writeLevels,
  type LevelChange,
  type Levels,
} from '../../../../scores/levels';

/** Changes to store for one player. With none, the levels are only read. */
export interface Job {
  /** Identifies the list and the player. */
  owner: string;
  slot: SaveSlot;
  changes: LevelChange[];
  /** The player has agreed to lose a text that cannot be read. */
  replacesUnreadable?: boolean;
}

/** There are no `levels` where the stored text cannot be read. */
export interface Synced {
  jobs: Job[];
  owner: string;
  levels?: Levels;
}

export interface LevelsContext {
  waiting: Job[];
  /** What the last job was made from. */
  seen?: [run: object, key: string, store?: object];
  /** Something was asked for since the last try began. */
  isDue?: boolean;
  isFailing?: boolean;
  /** The owners whose stored text cannot be read. */
  unreadable: string[];
}

export type LevelsEvent = SessionNews | Progress<Synced[]> | { type: 'REMOVE_UNREADABLE' };

const keyOf = ({ config, game, list }: SessionContext): string =>
  `${config.storageKey ?? `${game.tag}:${list?.lastingName}`}:learned`;

export const ownerOf = (session: SessionContext): string => `${keyOf(session)}\n${saveNameOf(session)}`;

/** The changes of the game so far, unless they have been handed over. */
function withJob(
  { waiting, seen: old }: LevelsContext,
  { session, isReplay }: SessionNews,
): Partial<LevelsContext> | undefined {
  const { game, config, environment, account, play } = session;
  const [changes, player] = [game.learning?.(play.snapshot)?.changes, saveNameOf(session)];
  if (!changes || !player || account) return undefined;
  const owner = ownerOf(session);
  const seen: LevelsContext['seen'] = [play.run, `${owner} ${play.id} ${changes.length}`, config.store];
  if (!isReplay && seen.every((part, at) => part === old?.[at])) return undefined;
  const own = config.store;
  const store =
    own?.saveProgress && own.loadProgress ? own : (own ? environment.memory : storageAreaOf(session)).store;
  const job = { owner, changes, slot: storeSlot(environment, store, keyOf(session), player) };
  return { seen, isDue: true, waiting: [...waiting, job] };
}

/** Reads before it writes, so that what another tab has learned is kept. The newest job names the store. */
async function sync(owner: string, jobs: Job[]): Promise<Synced> {
  const { slot, replacesUnreadable } = jobs.at(-1)!;
  const stored = readLevels(await slot.load());
  if (!stored && !replacesUnreadable) return { owner, jobs };
  const levels = withChanges(
    stored ?? {},
    jobs.flatMap((job) => job.changes),
  );
  if (!stored || packLevels(levels) !== packLevels(stored)) await slot.save(writeLevels(levels));
  return { owner, jobs, levels };
}

function syncAll(waiting: Job[]): Promise<Synced[]> {
  const owners = [...new Set(waiting.map(({ owner }) => owner))];
  return Promise.all(
    owners.map((owner) =>
      sync(
        owner,
        waiting.filter((job) => job.owner === owner),
      ),
    ),
  );
}

export const levelsMachine = setup({
  types: {} as { context: LevelsContext; events: LevelsEvent },
  actors: { sync: retrying(syncAll) },
  guards: { isDue: ({ context }) => !!context.isDue },
  actions: {
    queue: assign(({ context, event }) => withJob(context, event as SessionNews) ?? {}),
    allowReplacing: assign(({ context }) => ({
      isDue: true,
      waiting: context.waiting.map((job) => ({ ...job, replacesUnreadable: true })),
    })),
    noteTrouble: assign({ isFailing: true }),
    takeSynced: enqueueActions(({ context, event, enqueue, system }) => {
      const { output } = event as { output: Synced[] };
      const done = output.flatMap(({ levels, jobs }) => (levels ? jobs : []));
      const waiting = context.waiting.filter((job) => !done.includes(job));
      enqueue.assign({
        waiting,
        isFailing: false,
        unreadable: output.flatMap(({ levels, owner }) => (levels ? [] : owner)),
      });

      const actor = system.get('session') as AnyActorRef;
      const session = (actor.getSnapshot() as { context: SessionContext }).context;
      const { owner, levels } = output.find((one) => one.owner === ownerOf(session)) ?? {};
      const known = session.game.learning?.(session.play.snapshot)?.levels ?? {};
      // A job that is still waiting would make these levels stale.
      const isNews = levels && Object.keys(known).some((word) => known[word] !== (levels[word] ?? 0));
      if (isNews && !waiting.some((job) => job.owner === owner))
        enqueue.sendTo(actor, { type: 'TELL_GAME', event: { type: 'LEVELS', levels } });
    }),
  },
}).createMachine({
  id: 'levels',
  description: 'Keeps what each player has learned.',
  context: { waiting: [], unreadable: [] },
  on: { SESSION: { actions: 'queue' }, REMOVE_UNREADABLE: { actions: 'allowReplacing' } },
  initial: 'idle',
  states: {
    idle: { description: 'Nothing is being stored.', always: { guard: 'isDue', target: 'syncing' } },
    syncing: {
      description: 'The stored levels are read, changed and written.',
      entry: assign({ isDue: false }),
      invoke: { src: 'sync', input: ({ context }) => context.waiting },
      on: {
        DONE: { target: 'idle', actions: 'takeSynced' },
        TROUBLE: { actions: 'noteTrouble' },
        GAVE_UP: 'idle',
      },
    },
  },
});
