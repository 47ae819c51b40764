// Reads and drives a game's session from outside its element.
import type { AnyActorRef, AnyEventObject, AnyMachineSnapshot, SnapshotFrom } from 'xstate';
import type { DebugHook } from '../element/debug-hook';
import type { HostContext } from '../host/context';
import type { Play } from '../host/session/context';
import type { GameHistory } from '../host/session/game-actor';
import type { sessionMachine } from '../host/session/machine';

export type Current = Play & { isInspected: boolean };

export const hostContextOf = ({ host }: DebugHook): HostContext =>
  (host.getSnapshot() as { context: HostContext }).context;

export function runningSession(hook: DebugHook): SnapshotFrom<typeof sessionMachine> | undefined {
  if (!(hook.host.getSnapshot() as AnyMachineSnapshot).matches({ attached: 'running' })) return undefined;
  return hostContextOf(hook).session!.getSnapshot() as SnapshotFrom<typeof sessionMachine>;
}

export const hasCrashed = (hook: DebugHook): boolean =>
  !!runningSession(hook)?.matches({ active: 'crashed' });

/** The game on screen. */
export function currentOf(hook: DebugHook): Current | undefined {
  const state = runningSession(hook);
  if (!state || state.matches({ active: 'findingSave' }) || hasCrashed(hook)) return undefined;
  return { ...state.context.play, isInspected: state.matches({ active: 'inspected' }) };
}

/** Shows the game with this history. From then on it records nothing, until it is restarted. */
export const replay = (hook: DebugHook, history?: GameHistory): void =>
  hostContextOf(hook).session?.send({ type: 'INSPECT', history });

/** Sends an event that no player sent, with the same effect on recording. */
export function drive(hook: DebugHook, event: AnyEventObject): void {
  if (!currentOf(hook)?.isInspected) replay(hook);
  hostContextOf(hook).session?.send({ type: 'PRESS', event });
}

/** Follows whichever of the host's actors has this id. `use` gives the way to stop using one. */
export function followActor(
  host: AnyActorRef,
  id: string,
  use: (actor: AnyActorRef) => () => void,
): () => void {
  let [actor, stop]: [AnyActorRef?, (() => void)?] = [];
  function look(): void {
    const next = (
      (host.getSnapshot() as AnyMachineSnapshot).children as Record<string, AnyActorRef | undefined>
    )[id];
    if (next === actor) return;
    stop?.();
    stop = next && use((actor = next));
  }
  const subscription = host.subscribe(look);
  look();
  return () => {
    subscription.unsubscribe();
    stop?.();
  };
}
