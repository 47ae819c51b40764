import type { AnyActorRef } from 'xstate';
import { machineChildren } from './internals';
import { ActorSubject } from './subject';

/** An actor and the machines below it, as they come and go. A machine's log starts afresh when its actor is replaced. */
export class ActorTree {
  /** By name, parents first. A child's name is its id, and a grandchild's is `child/id`. */
  subjects = new Map<string, ActorSubject>();

  constructor(
    private readonly name: string,
    private readonly root: AnyActorRef,
    private readonly onChange: () => void,
  ) {
    this.refresh();
  }

  stop(): void {
    for (const subject of this.subjects.values()) subject.stop();
  }

  private refresh(): void {
    const below = (actor: AnyActorRef, path: string): [string, AnyActorRef][] =>
      machineChildren(actor).flatMap(([id, child]) => [[path + id, child], ...below(child, `${path}${id}/`)]);
    const gone = new Map([...this.subjects.values()].map((subject) => [subject.actor, subject]));
    const children = below(this.root, '').map(
      ([name, actor]) => [name === this.name ? `${name}/${name}` : name, actor] as const,
    );
    this.subjects = new Map();
    for (const [name, actor] of [[this.name, this.root] as const, ...children]) {
      this.subjects.set(name, gone.get(actor) ?? new ActorSubject(actor, this.onStep));
      gone.delete(actor);
    }
    for (const subject of gone.values()) subject.stop();
  }

  private readonly onStep = (): void => {
    this.refresh();
    this.onChange();
  };
}
