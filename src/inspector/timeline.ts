import type { AnyEventObject, Snapshot } from 'xstate';
import type { DebugHook } from '../shell/debug-hook';
import { Run } from '../shell/run';
import { recordSteps } from './internals';
import { readReport, writeReport } from './report';
import { StepLog, tryOut, type Subject } from './subject';

const UNHEARD = { inspect: (): undefined => undefined, onStep: (): void => {} };

/**
 * A game's whole history. A silent copy of its actor is fed the same events,
 * which is how the inspector knows the steps that were taken before it was attached.
 */
export class Timeline implements Subject {
  log = new StepLog();
  private copy?: Run;

  constructor(
    private readonly hook: DebugHook,
    private readonly onChange: () => void,
  ) {
    hook.watchers.add(this.follow);
    this.follow();
  }

  get snapshot(): Snapshot<unknown> | undefined {
    return this.hook.run?.actor.getSnapshot() as Snapshot<unknown> | undefined;
  }

  get position(): number {
    return this.hook.run?.events.length ?? 0;
  }

  get isRewound(): boolean {
    return !!this.hook.run?.isFrozen;
  }

  /** Shows the game after so many events. Its timers stand still there, and the later events are kept. */
  goTo(position: number): void {
    if (position === this.position || position < 0 || position > this.log.count) return;
    this.hook.replay(this.copy!.input, this.copy!.events.slice(0, position), true);
  }

  /** Lets the game run on from the moment shown, and forgets what came after. */
  playOn(): void {
    const { input, events } = this.hook.run!;
    this.hook.replay(input, events, false);
  }

  send(event: AnyEventObject): void {
    this.hook.drive(event);
  }

  export(): string {
    return writeReport(this.hook.game.tag, this.hook.run!);
  }

  /** Throws, and leaves the game as it is, where the text is no game of this kind. */
  import(text: string): void {
    const { input, events } = readReport(text, this.hook.game);
    const trial = new Run(this.hook.run!.machine, input, UNHEARD, [], true);
    for (const event of events) {
      tryOut(trial.actor.getSnapshot() as Snapshot<unknown>, event);
      trial.actor.send(event);
    }
    this.hook.replay(input, events, false);
  }

  stop(): void {
    this.hook.watchers.delete(this.follow);
  }

  private readonly follow = (): void => {
    const { run } = this.hook;
    if (run) {
      const known = this.copy?.input === run.input ? this.copy.events : undefined;
      const agrees = known?.every((event, at) =>
        at < run.events.length ? event === run.events[at] : run.isFrozen,
      );
      if (!agrees) {
        this.copy = new Run(run.machine, run.input, UNHEARD, [], true);
        this.log = new StepLog();
        recordSteps(this.copy.actor, (step) => this.log.add(step));
      }
      for (const event of run.events.slice(this.copy!.events.length)) this.copy!.actor.send(event);
    }
    this.onChange();
  };
}
