// What the host knows of a module. element/register.ts adds what it draws.
import type { AnyActorLogic, AnyActorRef } from 'xstate';
import type { GameDefinition } from '../core/game';
import type { Signal } from '../core/signals';
import type { Config } from './config';
import type { Environment } from './environment';
import type { SaveSlot } from './saving/slot';
import type { SessionContext } from './session/context';

/** A service that has signed the player in, and keeps their game and its result itself. */
export interface Account {
  player: string;
  slot(): SaveSlot;
  /** Added to the input of each game's machine. */
  input(game: GameDefinition): object;
  /** The game in play counts, so it cannot be thrown away. */
  counts(): boolean;
  /** The player has just chosen this game, so an unfinished one goes on without a word. */
  goesOnUnasked?: boolean;
}

/** What a module gives a session to start with. */
export interface Prepared {
  /** Added to the input of each game's machine. */
  input?: object;
  account?: Account;
  /** Changes the session as it starts. */
  adjust?: (session: SessionContext) => SessionContext;
}

/** The input of a module's actor. */
export interface ModuleInput {
  environment: Environment;
  /** The game's element. */
  owner: { isConnected: boolean };
}

/** Every module's actor gets this after each step of the game, and as it starts. It also gets the host's news. */
export interface SessionNews {
  type: 'SESSION';
  session: SessionContext;
  signals: Signal[];
  /** The game's machine has just been started, and may have missed what it was told before. */
  isReplay?: boolean;
  /** The game as it is saved. Undefined while nothing may be saved. */
  text?: string | null;
}

export interface HostModule {
  /** Runs for as long as the element exists, under the id `name`. */
  actor?: { name: string; logic: AnyActorLogic };
  /** Runs before each session. `lang` is the language of the words. */
  prepare?(config: Config, lang: string, actor?: AnyActorRef): Promise<Prepared | undefined>;
}
