import type { AnyActorRef, AnyEventObject, AnyMachineSnapshot } from 'xstate';
import type { GameDefinition } from '../core/game';
import type { GameHistory } from '../host/actors/game';

/** Private: the property in which a game's element keeps what the inspector works with. */
export const DEBUG_HOOK = Symbol.for('classroom-games.debug');

export interface DebugHook {
  readonly game: GameDefinition;
  readonly host: AnyActorRef;
  /** The game on screen. */
  readonly current?: GameHistory & { snapshot: AnyMachineSnapshot; isInspected?: boolean };
  /** Shows the game with this history. From then on it records nothing, until it is restarted. */
  replay(history: GameHistory): void;
  /** Sends an event that no player sent, with the same effect on recording. */
  drive(event: AnyEventObject): void;
  /** Throws where the game's screen could not show this snapshot. It shows nothing. */
  tryDrawing(snapshot: AnyMachineSnapshot): void;
}
