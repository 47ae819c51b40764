import { transition, type AnyActorRef, type AnyEventObject, type Snapshot } from 'xstate';
import { machineOf, recordSteps, type Step } from './internals';

export const MAX_STEPS = 200;

/** What the inspector is looking at. */
export interface Subject {
  readonly snapshot?: Snapshot<unknown>;
  /** The latest steps, each with its number from 1. */
  readonly log: StepLog;
  /** The number of the step that led to the snapshot. */
  readonly position: number;
  send(event: AnyEventObject): void;
  stop(): void;
}

export class StepLog {
  steps: (Step & { number: number })[] = [];
  count = 0;

  add(step: Step): void {
    this.steps = [...this.steps.slice(1 - MAX_STEPS), { ...step, number: ++this.count }];
  }
}

/** Throws where the event would crash the machine, which would end the real actor. */
export function tryOut(snapshot: Snapshot<unknown>, event: AnyEventObject): void {
  const machine = machineOf(snapshot);
  if (machine) transition(machine, snapshot as never, event);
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

  send(event: AnyEventObject): void {
    this.actor.send(event);
  }
}
