import type { AnyActorRef, AnyEventObject, AnyMachineSnapshot, Snapshot } from 'xstate';
import { machineOf, recordSteps, type Step } from './internals';
import { after } from './payloads';

export const MAX_STEPS = 200;

/** What the inspector is looking at. */
export interface Subject {
  readonly snapshot?: Snapshot<unknown>;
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

/** Steps, each with its number from 1. */
export class StepLog {
  count = 0;
  private readonly steps: NumberedStep[] = [];

  /** Keeps the latest `limit` steps. */
  constructor(private readonly limit = Infinity) {}

  add(step: Step): void {
    this.steps.push({ ...step, number: ++this.count });
    if (this.steps.length > this.limit) this.steps.shift();
  }

  at(number: number): NumberedStep | undefined {
    return this.steps[number - 1 - (this.count - this.steps.length)];
  }

  /** The steps that the log shows: the latest, or those around an earlier one. Oldest first. */
  around(number: number): NumberedStep[] {
    const later = Math.max(0, this.count - number - MAX_STEPS / 2);
    const end = Math.max(MAX_STEPS, this.steps.length - later);
    return this.steps.slice(end - MAX_STEPS, end);
  }
}

/** Any XState actor, from the moment that it is given. */
export class ActorSubject implements Subject {
  readonly log = new StepLog(MAX_STEPS);
  readonly stop: () => void;

  constructor(
    readonly actor: AnyActorRef,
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
