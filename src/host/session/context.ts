import type { AnyEventObject, AnyMachineSnapshot } from 'xstate';
import type { LoadedList } from '../../core/game';
import type { GameResult } from '../../scores/store';
import type { Config } from '../config';
import type { HostInput } from '../context';
import type { Account, Prepared } from '../module';
import type { SavedGame } from '../saving/format';
import type { SaveFound } from '../saving/machine';
import type { ScoresNews } from '../scores/machine';
import type { GameHistory, GameStep } from './game-actor';

/** What the host starts a session with. */
export interface SessionInput extends HostInput {
  config: Config;
  list?: LoadedList;
  /** Tells equal games on one page apart. */
  seat: number;
  account?: Account;
  adjust?: Prepared['adjust'];
  /** What modules add to the machine's input. */
  extraInput: object;
  /** The name that was given on screen. */
  chosenName?: string;
}

/** The game in play. */
export interface Play extends GameHistory {
  snapshot: AnyMachineSnapshot;
  /** Identifies its actor. */
  run: object;
  /** The event with which it takes up a saved game. */
  next?: AnyEventObject;
  /** The id that its result will have. */
  id: string;
  before?: SavedGame['before'];
  /** The page has had its `game-start`. */
  isAnnounced?: boolean;
}

/** A saved game that the player is asked about. */
export interface Offer {
  /**
   * `found`: it was there when play began. `late`: a slow store delivered it after play began.
   * `moved`, `ended` and `replaced`: what another tab did to the game that this one showed.
   */
  reason: 'found' | 'late' | 'moved' | 'ended' | 'replaced';
  saved?: SavedGame;
}

/** A panel in place of the game. A module may have its own. */
export interface Panel {
  name: string;
  /** The key of a text that says how the last press in it went. */
  status?: string;
  /** The avatar picked in the profile. It goes to whoever is the player when the panel closes. */
  avatar?: string;
}

export interface SessionContext extends SessionInput {
  tableKey: string;
  /** Identifies the words and the options. */
  fingerprint: string;
  player: string;
  avatar: string;
  play: Play;
  /** When the page last had `game-start`, by `performance.now()`. It is in no machine's input, so a replay is the same. */
  startedAt?: number;
  /** The game that has ended, until the next one starts. */
  finished?: {
    result: GameResult;
    /** The player's best score before it. */
    bestBefore?: number;
    /** It went to the account. */
    hasCounted?: boolean;
  };
  /** The player's results of this session. */
  results: GameResult[];
  /** The player has pressed something, or continued a saved game. */
  hasPlayed?: boolean;
  /** The game has thrown, perhaps at its saved game, so nothing of that is carried into the next. */
  hasCrashed?: boolean;
  /** The name whose saved game has been asked for. */
  savedUnder?: string;
  offer?: Offer;
  /** The saved game was of other words, and is left or carried over. The player is told until the first move. */
  saveNotice?: 'savedChanged' | 'savedCarried';
  /** The stored tally that the game was last told, as text. */
  toldTally?: string;
  panel?: Panel;
}

export type SessionEvent =
  // From the host.
  | { type: 'CONFIGURE' | 'PAUSE' | 'WAKE' | 'RESTART'; config: Config }
  | ScoresNews
  // From the player.
  | { type: 'PRESS'; event: AnyEventObject }
  | { type: 'CONTINUE' | 'KEEP' | 'DROP' | 'CANCEL' | 'RETRY' }
  | { type: 'SET_NAME'; name: string }
  | { type: 'PICK_AVATAR'; avatar: string }
  | { type: 'SHOW'; panel?: Panel }
  // From the inspector.
  | { type: 'INSPECT'; history?: GameHistory }
  // From a module, for the game's machine.
  | { type: 'TELL_GAME'; event: AnyEventObject }
  // From the game and its save.
  | GameStep
  | { type: 'GAME_CRASHED' }
  | SaveFound;

export type EventOf<Type extends SessionEvent['type']> = SessionEvent & { type: Type };
