import type { AnyActorRef, AnyMachineSnapshot } from 'xstate';
import type { GameDefinition } from '../core/game';

/** Private: the property in which a game's element keeps what the inspector works with. */
export const DEBUG_HOOK = Symbol.for('classroom-games.debug');

export interface DebugHook {
  readonly game: GameDefinition;
  readonly host: AnyActorRef;
  /** Throws where the game's screen could not show this snapshot. It shows nothing. */
  tryDrawing(snapshot: AnyMachineSnapshot): void;
}
