// Keeps what each player has learned, beyond any one game. A learning platform gets it with the grade instead.
import { assign, enqueueActions, setup, type AnyActorRef } from 'xstate';
import { storageAreaOf } from '../../../../host/environment';
import type { SessionNews } from '../../../../host/module';
import { retrying, type Progress } from '../../../../host/retrying';
import { slotOf } from '../../../../host/saving/lookup';
import { storeSlot, type SaveSlot } from '../../../../host/saving/slot';
import type { SessionContext } from '../../../../host/session/context';
import { isTemporary, saveNameOf } from '../../../../host/session/play';
import { packLevels } from '../../../../scores/levels';
import { ANONYMOUS, isNameless } from '../../../../scores/rows';
import { dayOf, type LearnContext } from './standing';
import { syncAll, type Claim, type Job, type Synced } from './sync';

export interface LevelsContext {
  waiting: Job[];
  /** What the last job was made from. */
  seen?: [run: object, key: string, store?: object];
  /** The owner of the last job. */
  owner?: string;
  /** The nameless player began this visit with no stars, so any that she has are her own. */
  beganEmpty?: boolean;
  /** Something was asked for since the last try began. */
  isDue?: boolean;
  isFailing?: boolean;
  /** The owners whose stored text cannot be read. */
  unreadable: string[];
  /** Who is asked whether so many stars are hers. */
  question?: Pick<Synced, 'owner' | 'unclaimed'>;
}

export type LevelsEvent =
  SessionNews | Progress<Synced[]> | { type: 'REMOVE_UNREADABLE' } | { type: 'ANSWER'; areHers: boolean };

const keyOf = ({ config, game, list }: SessionContext): string =>
  `${config.storageKey ?? `${game.tag}:${list?.lastingName}`}:learned`;

export const ownerOf = (session: SessionContext, player = saveNameOf(session)): string =>
  `${keyOf(session)}\n${player}`;

function levelsSlot(session: SessionContext, player: string): SaveSlot {
  const { config, environment } = session;
  const own = config.store;
  const store =
    own?.saveProgress && own.loadProgress ? own : (own ? environment.memory : storageAreaOf(session)).store;
  return storeSlot(environment, store, keyOf(session), player);
}

/** A name that the player has just given may have a claim. It holds until her first job is done. */
function claimOf({ waiting, owner, beganEmpty }: LevelsContext, session: SessionContext): Claim | undefined {
  if (owner === ownerOf(session)) return waiting.findLast((job) => job.owner === owner)?.claim;
  if (isNameless(session.player) || session.player === session.config.player) return undefined;
  const wasNameless = owner === ownerOf(session, ANONYMOUS);
  const slots: Claim['slots'] = [levelsSlot(session, ANONYMOUS), slotOf(session, ANONYMOUS)];
  return { slots, wasNameless, areHers: (wasNameless && beganEmpty) || undefined };
}

/** The changes of the game so far, unless they have been handed over. */
function withJob(
  context: LevelsContext,
  { session, isReplay }: SessionNews,
): Partial<LevelsContext> | undefined {
  const { game, config, account, play } = session;
  const [changes, player] = [game.learning?.(play.snapshot)?.changes, saveNameOf(session)];
  if (!changes || !player || account) return undefined;
  const owner = ownerOf(session);
  const seen: LevelsContext['seen'] = [play.run, `${owner} ${play.id} ${changes.length}`, config.store];
  if (!isReplay && seen.every((part, at) => part === context.seen?.[at])) return undefined;
  const job = { owner, changes, slot: levelsSlot(session, player), claim: claimOf(context, session) };
  const beganEmpty = owner === context.owner ? context.beganEmpty : undefined;
  return { seen, owner, beganEmpty, isDue: true, waiting: [...context.waiting, job] };
}

const sessionIn = (system: { get(name: string): unknown }): AnyActorRef =>
  system.get('session') as AnyActorRef;

export const levelsMachine = setup({
  types: {} as { context: LevelsContext; events: LevelsEvent },
  actors: { sync: retrying(syncAll) },
  guards: { isDue: ({ context }) => !!context.isDue, hasQuestion: ({ context }) => !!context.question },
  actions: {
    queue: assign(({ context, event }) => withJob(context, event as SessionNews) ?? {}),
    // A page may be left open overnight, and its storage may fail at any time.
    tellGame: enqueueActions(({ event, enqueue, system }) => {
      const { session } = event as SessionNews;
      const { game, play } = session;
      if (!game.learning?.(play.snapshot)) return;
      const [lesson, today] = [play.snapshot.context as LearnContext, dayOf(new Date())];
      const tell = (news: object): void =>
        enqueue.sendTo(sessionIn(system), { type: 'TELL_GAME', event: news });
      if (lesson.today !== today) tell({ type: 'NEW_DAY', today });
      else if (!lesson.isWholeLesson && isTemporary(session)) tell({ type: 'STORAGE_FAILED' });
    }),
    allowReplacing: assign(({ context }) => ({
      isDue: true,
      waiting: context.waiting.map((job) => ({ ...job, replacesUnreadable: true })),
    })),
    takeAnswer: enqueueActions(({ context: { waiting, question }, event, enqueue, system }) => {
      const { areHers } = event as { areHers: boolean };
      const isAsked = ({ owner }: Job): boolean => owner === question!.owner;
      // The game on screen was played with another child's stars, so it goes with them.
      const dropsGame = !areHers && waiting.find(isAsked)!.claim!.wasNameless;
      const answered = (job: Job): Job => ({
        ...job,
        changes: dropsGame ? [] : job.changes,
        claim: { ...job.claim!, areHers },
      });
      enqueue.assign({
        isDue: true,
        question: undefined,
        waiting: waiting.map((job) => (isAsked(job) ? answered(job) : job)),
      });
      if (dropsGame) enqueue.sendTo(sessionIn(system), { type: 'RESTART' });
    }),
    noteTrouble: assign({ isFailing: true }),
    takeSynced: enqueueActions(({ context, event, enqueue, system }) => {
      const { output } = event as { output: Synced[] };
      const session = (sessionIn(system).getSnapshot() as { context: SessionContext }).context;
      const own = output.find((one) => one.owner === ownerOf(session));
      const done = output.flatMap(({ levels, jobs }) => (levels ? jobs : []));
      const waiting = context.waiting.filter((job) => !done.includes(job));
      enqueue.assign({
        waiting,
        isFailing: false,
        beganEmpty: context.beganEmpty ?? own?.wasEmpty,
        unreadable: output.flatMap(({ levels, unclaimed, owner }) => (levels || unclaimed ? [] : owner)),
        question: own?.unclaimed ? own : undefined,
      });

      const known = session.game.learning?.(session.play.snapshot)?.levels ?? {};
      const stored = Object.fromEntries(Object.keys(known).map((word) => [word, own?.levels?.[word]]));
      // A job that is still waiting would make these levels stale.
      if (
        own?.levels &&
        packLevels(stored) !== packLevels(known) &&
        !waiting.some((job) => job.owner === own.owner)
      )
        enqueue.sendTo(sessionIn(system), {
          type: 'TELL_GAME',
          event: { type: 'LEVELS', levels: own.levels },
        });
    }),
  },
}).createMachine({
  id: 'levels',
  description: 'Keeps what each player has learned.',
  context: { waiting: [], unreadable: [] },
  on: { SESSION: { actions: ['queue', 'tellGame'] }, REMOVE_UNREADABLE: { actions: 'allowReplacing' } },
  initial: 'idle',
  states: {
    idle: {
      description: 'Nothing is being stored.',
      always: [
        { guard: 'isDue', target: 'syncing' },
        { guard: 'hasQuestion', target: 'asking' },
      ],
    },
    asking: {
      description: 'The player is asked whether the stars that were won without a name are hers.',
      always: { guard: 'isDue', target: 'syncing' },
      on: { ANSWER: { actions: 'takeAnswer' } },
    },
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
