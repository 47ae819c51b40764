import { createActor, type AnyActorRef, type AnyEventObject, type AnyMachineSnapshot } from 'xstate';
import type { DebugHook } from '../element/debug-hook';
import { STOPPED_CLOCK, type GameHistory } from '../host/actors/game';
import type { WordList } from '../words/word-list';
import { eventLabel, recordSteps, whyIgnored } from './internals';
import { after, exampleOf, faultIn, faultInSaved } from './payloads';
import { entryIn, readReport, writeReport } from './report';
import { StepLog, type Subject } from './subject';

/** The entries that an imported game's file has, by its input. The others are only stand-ins. */
const importedEntries = new WeakMap<object, Set<number>>();

/** Its `note` is only what the game says in reply, such as “Spin the wheel first”. */
function isIdle(before: AnyMachineSnapshot, next: AnyMachineSnapshot): boolean {
  const [was, now] = [before.context, next.context] as Record<string, unknown>[];
  const isSame = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);
  return (
    isSame(before.value, next.value) &&
    Object.keys(now).every((key) => key === 'note' || isSame(was[key], now[key]))
  );
}

/**
 * A game's whole history. A silent copy of its actor is fed the same events,
 * which is how the inspector knows the steps that were taken before it was attached.
 */
export class Timeline implements Subject {
  log = new StepLog();
  /** The history that the game left, when it went another way from an earlier step. */
  abandoned?: GameHistory;
  /** Why the game has not moved. */
  notice = '';
  readonly stop: () => void;
  private copy?: GameHistory & { actor: AnyActorRef };
  private rewound?: { position: number; snapshot: AnyMachineSnapshot };

  constructor(
    private readonly hook: DebugHook,
    private readonly onChange: () => void,
  ) {
    const subscription = hook.host.subscribe(() => this.follow());
    this.stop = () => subscription.unsubscribe();
    this.follow();
  }

  get snapshot(): AnyMachineSnapshot | undefined {
    return this.hook.current?.snapshot;
  }

  get position(): number {
    return this.hook.current?.events.length ?? 0;
  }

  get isRewound(): boolean {
    return !!this.hook.current?.isFrozen;
  }

  get isInspected(): boolean {
    return !!this.hook.current?.isInspected;
  }

  /** Shows the game after so many events. Its timers stand still there, and the later events are kept. */
  goTo(position: number): void {
    if (position === this.position || position < 0 || position > this.log.count) return;
    this.notice = '';
    this.freezeAt(position);
  }

  /** Lets the game run on from the moment shown. */
  playOn(): void {
    const { input, events } = this.hook.current!;
    this.notice = '';
    this.hook.replay({ input, events, isFrozen: false });
  }

  restoreAbandoned(): void {
    this.notice = '';
    this.hook.replay({ ...this.abandoned!, isFrozen: true });
  }

  /** Goes back to the page's own list, and to the player's saved game. */
  release(): void {
    this.notice = '';
    this.hook.host.send({ type: 'RESTART' });
  }

  example(type: string): object {
    return exampleOf(type, this.hook.game, this.snapshot!);
  }

  send(event: AnyEventObject): void {
    const snapshot = this.snapshot!;
    const example = this.example(event.type) as { saved?: Record<string, unknown> };
    const fault =
      faultIn(event) ??
      (example.saved && faultInSaved(event.saved as Record<string, unknown>, example.saved)) ??
      this.faultOfStep(snapshot, event);
    if (fault)
      throw new Error(`Not sent: ${fault}. For a valid example, empty the payload and leave its field.`);
    if (!snapshot.can(event)) throw new Error(`Not sent: ${whyIgnored(snapshot, event)}.`);
    this.notice = '';
    this.hook.drive(event);
  }

  /** It has every step, also those after the moment shown. */
  export(): string {
    return writeReport(this.hook.game, this.copy!, this.isRewound ? this.position : undefined);
  }

  /** Throws, and leaves the game as it is, where the text is no game of this kind. */
  import(text: string): void {
    const { context } = this.hook.host.getSnapshot() as {
      context: { session: { list?: { input: { list: WordList } } } };
    };
    const { input, events, position, entries } = readReport(
      text,
      this.hook.game,
      context.session.list?.input.list,
    );
    let snapshot = this.startOf(input);
    for (const [at, event] of events.entries()) {
      const fault = faultIn(event) ?? this.faultOfStep(snapshot, event);
      if (fault) throw new Error(`Step ${at + 1} of the file is damaged: ${fault}. Export the game again.`);
      snapshot = after(snapshot, event);
    }
    if (entries) importedEntries.set(input, entries);
    this.notice = '';
    this.hook.replay({ input, events, isFrozen: position !== undefined });
    if (position !== undefined) this.goTo(position);
  }

  private startOf(input: object): AnyMachineSnapshot {
    try {
      const snapshot = createActor(this.hook.game.machine, { input }).getSnapshot() as AnyMachineSnapshot;
      this.hook.tryDrawing(snapshot);
      return snapshot;
    } catch (cause) {
      throw new Error('The file is damaged. Export the game again.', { cause });
    }
  }

  /** Takes the step out of sight, and draws what it leads to. */
  private faultOfStep(snapshot: AnyMachineSnapshot, event: AnyEventObject): string | undefined {
    try {
      this.hook.tryDrawing(after(snapshot, event));
      return undefined;
    } catch {
      return `this ${eventLabel(event.type)} would crash the machine or its screen`;
    }
  }

  private freezeAt(position: number): void {
    const { input, events } = this.copy!;
    this.hook.replay({ input, events: events.slice(0, position), isFrozen: true });
  }

  private follow(): void {
    const { current } = this.hook;
    if (current && !this.takesBack(current)) this.catchUp(current);
    this.onChange();
  }

  /** Undoes a step that would lose the later history for nothing, or deal a word that the imported file lacks. */
  private takesBack({ input, events, snapshot, isFrozen }: NonNullable<DebugHook['current']>): boolean {
    const { rewound, copy } = this;
    if (input !== copy?.input || isFrozen) return false;
    const [known, entry] = [importedEntries.get(input), entryIn(snapshot)];
    const isNextStep =
      rewound && rewound.position < copy.events.length && events.length === rewound.position + 1;
    if (isNextStep && isIdle(rewound.snapshot, snapshot))
      this.notice = `${eventLabel(events.at(-1)!.type)} changes nothing here, so the game stays at this step.`;
    else if (known && entry !== undefined && !known.has(entry))
      this.notice =
        'The record ends here. The file has only the words that were played, and the next is not among them.';
    else return false;
    this.freezeAt(events.length - 1);
    return true;
  }

  private catchUp({
    input,
    events,
    snapshot,
    isFrozen,
    isInspected,
  }: NonNullable<DebugHook['current']>): void {
    this.rewound = isFrozen ? { position: events.length, snapshot } : undefined;
    const known = this.copy?.input === input ? this.copy.events : undefined;
    if (!known?.every((event, at) => (at < events.length ? event === events[at] : isFrozen))) {
      const left = this.copy?.events.length
        ? { input: this.copy.input, events: this.copy.events }
        : undefined;
      this.abandoned = isInspected ? (left ?? this.abandoned) : undefined;
      const actor = createActor(this.hook.game.machine, { input, clock: STOPPED_CLOCK }).start();
      this.copy = { input, events: [], actor };
      this.log = new StepLog();
      recordSteps(actor, (step) => this.log.add(step));
    }
    const copy = this.copy!;
    for (const event of events.slice(copy.events.length)) {
      copy.events.push(event);
      copy.actor.send(event);
    }
  }
}
