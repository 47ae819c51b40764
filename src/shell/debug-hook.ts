import type { AnyEventObject } from 'xstate';
import type { Fields } from '../games/shared/settings';
import type { Run } from './run';

/** Private: where a game's element keeps what the inspector works with. */
export const DEBUG_HOOK = Symbol.for('classroom-games.debug');

export interface DebugHook {
  readonly game: { tag: string; fields: Fields<object> };
  readonly run?: Run;
  /** Called whenever the run steps, or is replaced. */
  readonly watchers: Set<() => void>;
  /** Shows the game as it is after these events. From then on it records nothing, until it is restarted. */
  replay(input: object, events: AnyEventObject[], isFrozen: boolean): void;
  /** Sends an event that no player sent, with the same effect on recording. */
  drive(event: AnyEventObject): void;
}
