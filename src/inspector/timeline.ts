import { createActor, type AnyActorRef, type AnyEventObject, type Snapshot } from 'xstate';
import type { DebugHook } from '../element/debug-hook';
import { STOPPED_CLOCK, type GameHistory } from '../host/actors/game';
import { recordSteps } from './internals';
import { readReport, writeReport } from './report';
import { StepLog, tryOut, type Subject } from './subject';

/**
 * A game's whole history. A silent copy of its actor is fed the same events,
 * which is how the inspector knows the steps that were taken before it was attached.
 */
export class Timeline implements Subject {
  log = new StepLog();
  readonly stop: () => void;
  private copy?: GameHistory & { actor: AnyActorRef };

  constructor(
    private readonly hook: DebugHook,
    private readonly onChange: () => void,
  ) {
    const subscription = hook.host.subscribe(() => this.follow());
    this.stop = () => subscription.unsubscribe();
    this.follow();
  }

  get snapshot(): Snapshot<unknown> | undefined {
    return this.hook.current?.snapshot;
  }

  get position(): number {
    return this.hook.current?.events.length ?? 0;
  }

  get isRewound(): boolean {
    return !!this.hook.current?.isFrozen;
  }

  /** Shows the game after so many events. Its timers stand still there, and the later events are kept. */
  goTo(position: number): void {
    if (position === this.position || position < 0 || position > this.log.count) return;
    const { input, events } = this.copy!;
    this.hook.replay({ input, events: events.slice(0, position), isFrozen: true });
  }

  /** Lets the game run on from the moment shown, and forgets what came after. */
  playOn(): void {
    const { input, events } = this.hook.current!;
    this.hook.replay({ input, events, isFrozen: false });
  }

  send(event: AnyEventObject): void {
    this.hook.drive(event);
  }

  export(): string {
    return writeReport(this.hook.game, this.hook.current!);
  }

  /** Throws, and leaves the game as it is, where the text is no game of this kind. */
  import(text: string): void {
    const { input, events } = readReport(text, this.hook.game);
    const trial = this.silentActor(input);
    for (const event of events) {
      tryOut(trial.getSnapshot() as Snapshot<unknown>, event);
      trial.send(event);
    }
    this.hook.replay({ input, events, isFrozen: false });
  }

  private silentActor(input: object): AnyActorRef {
    return createActor(this.hook.game.machine, { input, clock: STOPPED_CLOCK }).start();
  }

  private follow(): void {
    const { current } = this.hook;
    if (current) {
      const { input, events, isFrozen } = current;
      const known = this.copy?.input === input ? this.copy.events : undefined;
      const agrees = known?.every((event, at) => (at < events.length ? event === events[at] : isFrozen));
      if (!agrees) {
        this.copy = { input, events: [], actor: this.silentActor(input) };
        this.log = new StepLog();
        recordSteps(this.copy.actor, (step) => this.log.add(step));
      }
      const copy = this.copy!;
      for (const event of events.slice(copy.events.length)) {
        copy.events.push(event);
        copy.actor.send(event);
      }
    }
    this.onChange();
  }
}
