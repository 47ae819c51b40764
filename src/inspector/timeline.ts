import { createActor, type AnyActorRef, type AnyEventObject, type AnyMachineSnapshot } from 'xstate';
import type { DebugHook } from '../element/debug-hook';
import type { GameHistory } from '../host/session/game-actor';
import type { WordList } from '../words/word-list';
import {
  currentOf,
  drive,
  followActor,
  hostContextOf,
  replay,
  runningSession,
  type Current,
} from './game-link';
import { Histories } from './histories';
import { eventLabel, whyIgnored } from './internals';
import { after, exampleOf, faultIn, faultInSaved } from './payloads';
import { entryIn, readReport, writeReport, type ImportedGame } from './report';
import { endStandIn, startStandIn } from './stand-in';
import type { StepLog, Subject } from './subject';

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

/** Drives a game, and travels through its history. */
export class Timeline implements Subject {
  /** Why the game has not moved. */
  notice = '';
  readonly stop: () => void;
  readonly histories: Histories;
  private rewound?: { position: number; snapshot: AnyMachineSnapshot };

  constructor(
    private readonly hook: DebugHook,
    private readonly onChange: () => void,
  ) {
    this.histories = Histories.of(hook);
    const follow = (actor: AnyActorRef): (() => void) => {
      const subscription = actor.subscribe(() => this.follow());
      return () => subscription.unsubscribe();
    };
    const stops = [follow(hook.host), followActor(hook.host, 'session', follow)];
    this.stop = () => stops.forEach((stop) => stop());
    this.follow();
  }

  get log(): StepLog {
    return this.histories.log;
  }

  get snapshot(): AnyMachineSnapshot | undefined {
    return currentOf(this.hook)?.snapshot;
  }

  /** A game that has crashed, or was stopped by a bad attribute, is at the end of its history. */
  get position(): number {
    return currentOf(this.hook)?.events.length ?? this.log.count;
  }

  get isRewound(): boolean {
    return !!currentOf(this.hook)?.isFrozen;
  }

  get isInspected(): boolean {
    return !!currentOf(this.hook)?.isInspected;
  }

  /** Shows the game after so many events. Its timers stand still there, and the later events are kept. */
  async goTo(position: number): Promise<void> {
    if ((this.snapshot && position === this.position) || position < 0 || position > this.log.count) return;
    if (!this.snapshot) await this.restore(this.histories.whole!);
    this.notice = '';
    this.freezeAt(position);
  }

  /** Lets the game run on from the moment shown. */
  playOn(): void {
    const { input, events } = currentOf(this.hook)!;
    replay(this.hook, { input, events, isFrozen: false });
  }

  /** Shows the end of a history that the game has left. */
  async restore(history: GameHistory): Promise<void> {
    if (!this.snapshot) await this.revive();
    this.notice = '';
    replay(this.hook, { ...history, events: [...history.events], isFrozen: true });
  }

  /** Goes back to the page's own list, and to the player's saved game. */
  release(): void {
    if (!endStandIn(this.hook)) this.hook.host.send({ type: 'RESTART' });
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
    drive(this.hook, event);
  }

  /** It has every step, also those after the moment shown. */
  export(): string {
    return writeReport(this.hook.game, this.histories.whole!, this.isRewound ? this.position : undefined);
  }

  /** Throws, and leaves the game as it is, where the text is no game of this kind. */
  async import(text: string): Promise<void> {
    const outcome = hostContextOf(this.hook).list?.outcome;
    const pageList = outcome && 'input' in outcome ? (outcome.input as { list: WordList }).list : undefined;
    const imported = readReport(text, this.hook.game, pageList);
    this.validate(imported);
    if (!this.snapshot) {
      await this.revive();
      try {
        // Only now can its steps be drawn.
        this.validate(imported);
      } catch (error) {
        if (this.isInspected) this.release();
        throw error;
      }
    }
    const { input, events, position, entries } = imported;
    if (entries) importedEntries.set(input, entries);
    this.notice = '';
    replay(this.hook, { input, events, isFrozen: position !== undefined });
    if (position !== undefined) await this.goTo(position);
  }

  /** Puts a game on screen. A session that has crashed, or still looks for its save, can be inspected as it is. */
  private async revive(): Promise<void> {
    if (runningSession(this.hook)) replay(this.hook);
    else await startStandIn(this.hook);
  }

  private validate({ input, events, entries }: ImportedGame): void {
    let snapshot = this.startOf(input);
    for (const [at, event] of events.entries()) {
      const fault = faultIn(event) ?? this.faultOfStep(snapshot, event);
      if (fault) throw new Error(`Step ${at + 1} of the file is damaged: ${fault}. Export the game again.`);
      snapshot = after(snapshot, event);
      const entry = entryIn(snapshot);
      if (entries && entry !== undefined && !entries.has(entry))
        throw new Error(`The file lacks the word of step ${at + 1}. Export the game again.`);
    }
  }

  private startOf(input: object): AnyMachineSnapshot {
    try {
      const snapshot = createActor(this.hook.game.machine(), { input }).getSnapshot() as AnyMachineSnapshot;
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
    const { input, events } = this.histories.whole!;
    replay(this.hook, { input, events: events.slice(0, position), isFrozen: true });
  }

  private follow(): void {
    const current = currentOf(this.hook);
    if (current && !this.takesBack(current)) {
      const { events, snapshot, isFrozen } = current;
      this.rewound = isFrozen ? { position: events.length, snapshot } : undefined;
      if (!isFrozen) this.notice = '';
      this.histories.catchUp(current);
    }
    this.onChange();
  }

  /** Undoes a step that would lose the later history for nothing, or deal a word that the imported file lacks. */
  private takesBack({ input, events, snapshot, isFrozen }: Current): boolean {
    const [{ rewound }, { whole }] = [this, this.histories];
    if (input !== whole?.input || isFrozen) return false;
    const [known, entry] = [importedEntries.get(input), entryIn(snapshot)];
    const isNextStep =
      rewound && rewound.position < whole.events.length && events.length === rewound.position + 1;
    if (isNextStep && isIdle(rewound.snapshot, snapshot))
      this.notice = `${eventLabel(events.at(-1)!.type)} changes nothing here, so the game stays at this step.`;
    else if (known && entry !== undefined && !known.has(entry))
      this.notice =
        'The record ends here. The file has only the words that were played, and the next is not among them.';
    else return false;
    this.freezeAt(events.length - 1);
    return true;
  }
}
