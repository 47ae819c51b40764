// A game's whole history, and the others that it has left. It outlasts looking at another game.
import { createActor, type AnyActorRef } from 'xstate';
import type { DebugHook } from '../element/debug-hook';
import { STOPPED_CLOCK, type GameHistory } from '../host/session/game-actor';
import { recordSteps } from './internals';
import { StepLog } from './subject';

const MAX_LEFT = 30;

const startsWith = (whole: GameHistory, start: GameHistory): boolean =>
  whole.input === start.input && start.events.every((event, at) => event === whole.events[at]);

/** A silent copy of the game's actor is fed the same events, which is how the steps before the inspector came are known. */
export class Histories {
  private static readonly known = new WeakMap<DebugHook, Histories>();

  log = new StepLog();
  /** Every step, also those after the moment that a rewound game shows. */
  whole?: GameHistory;
  /** Newest first. */
  left: GameHistory[] = [];
  private copy?: AnyActorRef;

  private constructor(private readonly hook: DebugHook) {}

  static of(hook: DebugHook): Histories {
    if (!this.known.has(hook)) this.known.set(hook, new Histories(hook));
    return this.known.get(hook)!;
  }

  catchUp(current: GameHistory): void {
    const { whole } = this;
    if (!whole || !(startsWith(current, whole) || (current.isFrozen && startsWith(whole, current)))) {
      if (whole?.events.length) this.left = [whole, ...this.left].slice(0, MAX_LEFT);
      const { input } = current;
      this.whole = { input, events: [] };
      this.copy = createActor(this.hook.game.machine(), { input, clock: STOPPED_CLOCK }).start();
      this.log = new StepLog();
      recordSteps(this.copy, (step) => this.log.add(step));
    }
    for (const event of current.events.slice(this.whole!.events.length)) {
      this.whole!.events.push(event);
      this.copy!.send(event);
    }
    this.left = this.left.filter((other) => !startsWith(this.whole!, other));
  }
}
