import type { AnyActorRef, AnyMachineSnapshot } from 'xstate';
import { browserEnvironment } from '../host/environment';
import type { SavedGameContext } from '../host/saving/machine';
import type { Module } from './register';

/** A write's way through the saved game's states shows nothing, and must not draw the screen a second time. */
const ofSavedGame = ({ context, value }: { context: SavedGameContext; value: unknown }): unknown =>
  [!!context.isFailing, value === 'unreadable', browserEnvironment.local.storage.isFailing].join();

/** Calls back when the host, or one of its actors, has changed in a way that the screen shows. */
export function watchActors(host: AnyActorRef, modules: Module[], onChange: () => void): void {
  const watched = new WeakSet<AnyActorRef>();
  function watch(actor: AnyActorRef): void {
    if (watched.has(actor)) return;
    watched.add(actor);
    const module = modules.find((one) => one.actor?.name === actor.id);
    const shownOf = (snapshot: unknown): unknown =>
      (actor.id === 'savedGame' ? ofSavedGame(snapshot as never) : module?.shows?.(snapshot as never)) ??
      snapshot;
    let shown = shownOf(actor.getSnapshot());
    actor.subscribe((snapshot: AnyMachineSnapshot) => {
      if (actor === host) Object.values(snapshot.children as Record<string, AnyActorRef>).forEach(watch);
      if (shown !== (shown = shownOf(snapshot))) onChange();
    });
  }
  watch(host);
}
