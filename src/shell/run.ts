import { createActor, toObserver, type AnyActorRef, type AnyEventObject, type AnyStateMachine } from 'xstate';
import type { Signal } from '../games/shared/signals';
import type { Inspect } from './game';

export interface RunListener {
  inspect(): Inspect | undefined;
  /** After each event that arrives once the run has caught up with its past. */
  onStep(signals: Signal[]): void;
}

const STOPPED_CLOCK = { setTimeout: (): number => 0, clearTimeout: (): void => {} };

/**
 * One actor, with the input and the events (timers too) that made it what it is.
 * Replaying those is how a game is taken up again, since a restored snapshot loses its timers.
 */
export class Run {
  readonly actor: AnyActorRef;
  readonly events: AnyEventObject[] = [];
  /** What the machine emitted as it started. */
  readonly opening: Signal[];

  constructor(
    readonly machine: AnyStateMachine,
    readonly input: object,
    listener: RunListener,
    past: AnyEventObject[] = [],
    /** Its timers never fire, so it stays at its moment. */
    readonly isFrozen = false,
  ) {
    const signals: Signal[] = [];
    const actor = createActor(machine, {
      input,
      ...(isFrozen && { clock: STOPPED_CLOCK }),
      inspect: (seen) => {
        if (seen.type === '@xstate.event' && !/^xstate\.(init|stop)/.test(seen.event.type))
          this.events.push(seen.event);
        try {
          toObserver(listener.inspect()).next?.(seen);
        } catch (error) {
          reportError(error);
        }
      },
    });
    actor.on('*', (signal) => signals.push(signal as Signal));
    actor.start();
    for (const event of past) actor.send(event);
    this.opening = signals.splice(0);
    actor.subscribe(() => listener.onStep(signals.splice(0)));
    this.actor = actor;
  }
}
