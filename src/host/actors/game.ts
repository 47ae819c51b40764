import {
  createActor,
  fromCallback,
  toObserver,
  type AnyActorRef,
  type AnyEventObject,
  type AnyMachineSnapshot,
  type AnyStateMachine,
} from 'xstate';
import type { Signal } from '../../core/signals';
import type { Inspect } from '../config';

/** A game as its input and the events since, timers included. Replaying these restores it with its timers. */
export interface GameHistory {
  input: object;
  events: AnyEventObject[];
  /** A saved game to go on from. Unlike the past events, what follows from it is news. */
  resume?: object;
  /** Its timers never fire, so that the inspector can show one moment. */
  isFrozen?: boolean;
}

/** Tells the host that the game has started or handled an event. */
export interface GameStep extends GameHistory {
  type: 'GAME_STEPPED';
  snapshot: AnyMachineSnapshot;
  signals: Signal[];
  /** The game has only been brought up to date. A `start` signal then says that it is under way. */
  isReplay?: boolean;
}

export interface GameActorInput extends GameHistory {
  machine: AnyStateMachine;
  inspect: () => Inspect | undefined;
}

export const STOPPED_CLOCK = { setTimeout: (): number => 0, clearTimeout: (): void => {} };

/** The game has an actor system of its own, so that the page's `inspect` sees the game and nothing of the host. */
function startGame(
  { machine, input, events: past, resume, isFrozen, inspect }: GameActorInput,
  report: (news: GameStep | { type: 'GAME_CRASHED' }) => void,
): { actor: AnyActorRef; events: AnyEventObject[] } {
  const events: AnyEventObject[] = [];
  const signals: Signal[] = [];
  const actor = createActor(machine, {
    input,
    ...(isFrozen && { clock: STOPPED_CLOCK }),
    inspect: (seen) => {
      if (seen.type === '@xstate.event' && !/^xstate\.(init|stop)/.test(seen.event.type))
        events.push(seen.event);
      try {
        toObserver(inspect()).next?.(seen);
      } catch (error) {
        reportError(error);
      }
    },
  });
  const step = (signals: Signal[], isReplay?: boolean): void => {
    const snapshot = actor.getSnapshot() as AnyMachineSnapshot;
    report({ type: 'GAME_STEPPED', input, events: [...events], isFrozen, snapshot, signals, isReplay });
  };

  actor.on('*', (signal) => signals.push(signal as Signal));
  actor.subscribe({
    error(error) {
      report({ type: 'GAME_CRASHED' });
      console.error(error);
    },
  });
  actor.start();
  for (const event of past) actor.send(event);
  const last = signals.splice(0).findLast(({ type }) => type !== 'move');
  if (resume) actor.send({ type: 'RESUME', saved: resume });
  if ((actor.getSnapshot() as AnyMachineSnapshot).status !== 'error')
    step([...(last?.type === 'start' ? [last] : []), ...signals.splice(0)], true);
  actor.subscribe({ next: () => step(signals.splice(0)), error() {} });
  return { actor, events };
}

/** Runs a game's machine from its history. Every event that it receives goes to the game. */
export const gameActor = fromCallback<AnyEventObject, GameActorInput>(({ input, sendBack, receive }) => {
  let { isFrozen } = input;
  let game = startGame(input, sendBack);
  receive((event) => {
    if (isFrozen) {
      isFrozen = false;
      game.actor.stop();
      // The host has seen this moment, so only the event's own step is news.
      const report: typeof sendBack = (news) => void (news.isReplay || sendBack(news));
      game = startGame({ ...input, events: game.events, resume: undefined, isFrozen }, report);
    }
    game.actor.send(event);
  });
  return () => game.actor.stop();
});
