import {
  createActor,
  fromCallback,
  toObserver,
  type AnyActorRef,
  type AnyEventObject,
  type AnyMachineSnapshot,
} from 'xstate';
import type { GameDefinition } from '../../core/game';
import type { Signal } from '../../core/signals';
import type { Inspect } from '../config';

/** A game as its input and the events since, timers included. Replaying these restores it with its timers. */
export interface GameHistory {
  input: object;
  events: AnyEventObject[];
  /** Its timers never fire, so that the inspector can show one moment. */
  isFrozen?: boolean;
}

/** Tells the session that the game has started, or has handled an event. */
export interface GameStep {
  type: 'GAME_STEPPED';
  /** Identifies the game's actor, whose last steps may arrive after it was replaced. */
  run: object;
  game: GameHistory & { snapshot: AnyMachineSnapshot };
  signals: Signal[];
  /** The game has only been brought up to date. A `start` signal then says that it is under way. */
  isReplay?: boolean;
}

export interface GameActorInput extends GameHistory {
  definition: GameDefinition;
  run: object;
  /** Sent after the replay. Unlike the past events, what follows from it is news. */
  next?: AnyEventObject;
  /** The inspector shows every game since the history began. */
  keepsLog?: boolean;
  inspect: () => Inspect | undefined;
}

export const STOPPED_CLOCK = { setTimeout: (): number => 0, clearTimeout: (): void => {} };

/** The game has an actor system of its own, so that the page's `inspect` sees the game and nothing of the host. */
function startGame(
  { definition, input, events: past, run, next, isFrozen, keepsLog, inspect }: GameActorInput,
  report: (news: GameStep | { type: 'GAME_CRASHED' }) => void,
): AnyActorRef {
  let events: AnyEventObject[] = [];
  let [hasEnded, isUnderWay] = [false, false];
  const signals: Signal[] = [];
  const actor = createActor(definition.machine(), {
    input,
    ...(isFrozen && { clock: STOPPED_CLOCK }),
    inspect: (seen) => {
      if (seen.type === '@xstate.event' && !/^xstate\.(init|stop)/.test(seen.event.type))
        events.push(seen.event);
      try {
        const observer = inspect();
        if (observer) toObserver(observer).next?.(seen);
      } catch (error) {
        reportError(error);
      }
    },
  });

  function step(isReplay?: boolean): void {
    const snapshot = actor.getSnapshot() as AnyMachineSnapshot;
    // A finished game's log is dropped as soon as the next game can be saved.
    const saved = hasEnded && isUnderWay && !keepsLog && definition.save(snapshot);
    if (saved) {
      input = {
        ...input,
        player: (snapshot.context as { player: string }).player,
        ...definition.inputOf?.(snapshot),
      };
      events = [{ type: 'RESUME', saved }];
      hasEnded = false;
    }
    const game = { input, events: [...events], isFrozen, snapshot };
    if (snapshot.status !== 'error')
      report({ type: 'GAME_STEPPED', run, game, signals: signals.splice(0), isReplay });
  }

  actor.on('*', (emitted) => {
    const signal = emitted as Signal;
    signals.push(signal);
    if (signal.type !== 'move') isUnderWay = signal.type === 'start';
    hasEnded ||= !isUnderWay;
  });
  actor.subscribe({
    error(error) {
      report({ type: 'GAME_CRASHED' });
      console.error(error);
    },
  });
  actor.start();
  for (const event of past) actor.send(event);
  signals.length = 0;
  if (isUnderWay) signals.push({ type: 'start' });
  if (next) actor.send(next);
  step(true);
  actor.subscribe({ next: () => step(), error() {} });
  return actor;
}

/** Runs a game's machine from its history. Every event that it receives goes to the game. */
export const gameActor = fromCallback<AnyEventObject, GameActorInput>(({ input, sendBack, receive }) => {
  let { isFrozen } = input;
  let actor = startGame(input, sendBack);
  receive((event) => {
    if (isFrozen) {
      isFrozen = false;
      actor.stop();
      // The session has seen this moment, so only the event's own step is news.
      const report: typeof sendBack = (news) => void (news.isReplay || sendBack(news));
      actor = startGame({ ...input, isFrozen }, report);
    }
    actor.send(event);
  });
  return () => actor.stop();
});
