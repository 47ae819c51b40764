import type { ActorRef, Snapshot } from 'xstate';
import type { Failure, GameDefinition, ListRequest, LoadedList } from '../core/game';
import type { AnyMove } from '../core/signals';
import type { GameResult } from '../scores/store';
import type { Config } from './config';
import type { HostModule, ModuleInput } from './module';
import type { SessionContext, SessionEvent } from './session/context';

/** What the page is told. The element dispatches each as a DOM event. */
export type Report =
  | { type: 'game-start'; detail: { player: string } }
  | { type: 'game-move'; detail: AnyMove }
  | { type: 'game-end'; detail: GameResult }
  | { type: 'game-quit'; detail: object }
  | { type: 'game-error'; detail: Failure | { code: string; message: string } };

export interface HostInput extends ModuleInput {
  game: GameDefinition;
  /** A module that arrives late is added to this array. */
  modules: HostModule[];
  report: (event: Report) => void;
}

export interface HostContext extends HostInput {
  config: Config;
  /** The last list that was asked for, and what came of it. */
  list?: { request: ListRequest; lang: string; outcome: LoadedList | Failure };
  /** Why the game cannot start. */
  failure?: Failure;
  session?: ActorRef<Snapshot<unknown> & { context: SessionContext }, SessionEvent>;
}

/** For an exception in a game or a list reader, which is a fault of this library. */
export const CRASH: Failure = { code: 'internal', reason: { key: 'crashed' }, canRetry: true };
