import type { AnyActorRef, AnyEventObject, AnyMachineSnapshot, Snapshot } from 'xstate';
import { followActor } from './game-link';
import { machineOf, recordSteps, type Step } from './internals';
import { after } from './payloads';

export const MAX_STEPS = 200;

/** What the inspector is looking at. */
export interface Subject {
  readonly snapshot?: Snapshot<unknown>;
  /** The latest steps, each with its number from 1. */
  readonly log: StepLog;
  /** The number of the step that led to the snapshot. */
  readonly position: number;
  /** A payload to start from. */
  example(type: string): object;
  /** Throws, and sends nothing, where the event would do harm. */
  send(event: AnyEventObject): void;
  stop(): void;
}

export type NumberedStep = Step & { number: number };

export class StepLog {
  steps: NumberedStep[] = [];
  count = 0;

  add(step: Step): void {
    this.steps = [...this.steps.slice(1 - MAX_STEPS), { ...step, number: ++this.count }];
  }
}

/** Any XState actor, from the moment that it is given. */
export class ActorSubject implements Subject {
  readonly log = new StepLog();
  readonly stop: () => void;

  constructor(
    private readonly actor: AnyActorRef,
    onChange: () => void,
  ) {
    this.stop = recordSteps(actor, (step) => {
      this.log.add(step);
      onChange();
    });
  }

  get snapshot(): Snapshot<unknown> {
    return this.actor.getSnapshot() as Snapshot<unknown>;
  }

  get position(): number {
    return this.log.count;
  }

  example(type: string): object {
    return type.endsWith('*') ? { type: 'EVENT' } : {};
  }

  send(event: AnyEventObject): void {
    try {
      // An error would end the real actor.
      if (machineOf(this.snapshot)) after(this.snapshot as AnyMachineSnapshot, event);
    } catch (cause) {
      throw new Error(
        `That payload would crash the machine, so it was not sent: ${(cause as Error).message}`,
        { cause },
      );
    }
    this.actor.send(event);
  }
}

/** Whichever of the host's actors has this id. The log starts afresh when that actor is replaced. */
export class ChildSubject implements Subject {
  readonly stop: () => void;
  private current?: ActorSubject;

  constructor(host: AnyActorRef, id: string, onChange: () => void) {
    this.stop = followActor(host, id, (actor) => (this.current = new ActorSubject(actor, onChange)).stop);
  }

  get snapshot(): Snapshot<unknown> | undefined {
    return this.current?.snapshot;
  }

  get log(): StepLog {
    return this.current?.log ?? new StepLog();
  }

  get position(): number {
    return this.log.count;
  }

  example(): object {
    return {};
  }

  send(event: AnyEventObject): void {
    this.current?.send(event);
  }
}
