import type { AnyEventObject, AnyMachineSnapshot, SnapshotFrom } from 'xstate';
import type { TabNews } from '../browser/tabs';
import type { Failure, GameDefinition, ListRequest, LoadedList } from '../core/game';
import type { AnyMove } from '../core/signals';
import type { GameResult, ScoreStore } from '../scores/store';
import type { codesActor, CodesEvent } from './actors/codes';
import type { GameHistory, GameStep } from './actors/game';
import type { LevelsRead, levelsMachine } from './actors/levels';
import type { PlatformEvent, PlatformInput, platformMachine } from './actors/platform';
import type { SaveFound, savedGameMachine } from './actors/saved-game';
import type { ScoresEvent, scoresMachine } from './actors/scores';
import type { Config } from './config';
import type { SavedGame } from './saved-game-format';

export type Panel = 'instructions' | 'scores' | 'profile' | 'result' | 'codes' | 'quit' | 'game';

/** A saved game that the player is asked about. */
export interface Offer {
  /**
   * `found`: it was there when play began. `untouched`: the same, but with no move, so nobody is asked.
   * `late`: a slow store delivered it after play began. `moved` and `ended`: another tab played on.
   */
  reason: 'found' | 'untouched' | 'late' | 'moved' | 'ended';
  saved?: SavedGame;
}

/** One player's play with one list and one set of options. Play again stays within it. */
export interface Session extends GameHistory {
  /** The `key` of the config, and the list, that it was started for. */
  configKey: string;
  list?: LoadedList;
  /** The name of the score table. */
  tableKey: string;
  /** The page's own store, if that is where it is being saved. */
  store?: ScoreStore;
  /** The host is to start a new session, and look for its saved game. */
  isExpired?: boolean;
  /** The game's machine has thrown. */
  hasCrashed?: boolean;
  snapshot: AnyMachineSnapshot;
  player: string;
  avatar: string;
  /** The id that the current game's result will have. */
  id: string;
  /** The ids of the games that have ended in this session. */
  endedIds: string[];
  /** The name whose saved game has been asked for. */
  savedUnder?: string;
  /** The answer to that is still to come. */
  isFindingSave?: boolean;
  offer?: Offer;
  /** The saved game was of other words, and is dropped or carried over. The player is told until the first move. */
  saveNotice?: 'savedChanged' | 'savedCarried';
  hasUnreadableSave?: boolean;
  /** The page has had this game's `game-start`. */
  hasEmittedStart?: boolean;
  /** The player has pressed something, or continued a saved game. */
  hasPlayed?: boolean;
  /** The game that has ended, until the next one starts. */
  result?: GameResult;
  /** The player's best score before that game. */
  bestBefore?: number;
  /** That game went to the learning platform. */
  wasGraded?: boolean;
  /** Identifies the stored tally that the game's machine was last told. */
  tallyKey?: string;
  /** Identifies the last changes of a learning game that were handed over, and their store. */
  sentLevels?: { key: string; store?: ScoreStore };
  /** The inspector has driven or rewound it, so nothing is recorded. */
  isInspected?: boolean;
}

export interface HostInput extends PlatformInput {
  game: GameDefinition;
}

export interface HostContext extends HostInput {
  config: Config;
  /** The last list that was asked for, and what came of it. */
  list?: { request: ListRequest; lang: string; outcome: LoadedList | Failure };
  /** Why the game cannot start. */
  failure?: Failure;
  session?: Session;
  /** A name that was given on screen. It holds for as long as the `player` attribute stays what it was. */
  chosenName?: { name: string; attribute?: string };
  panel?: Panel;
  /** How copying or printing the result went. */
  shareStatus?: 'copied' | 'copyByHand';
  /** The avatar picked in the profile panel. It goes to whoever is the player when the panel closes. */
  pickedAvatar?: string;
  isMuted: boolean;
  /** The latest snapshots of the host's actors. */
  scores?: SnapshotFrom<typeof scoresMachine>;
  savedGame?: SnapshotFrom<typeof savedGameMachine>;
  codes?: SnapshotFrom<typeof codesActor>;
  levels?: SnapshotFrom<typeof levelsMachine>;
  platform?: SnapshotFrom<typeof platformMachine>;
}

export type HostMachineEvent =
  // From the page.
  | { type: 'CONFIGURE'; config: Config }
  | { type: 'ATTACH' | 'DETACH' | 'RESTART' }
  | TabNews
  // From the player.
  | { type: 'PRESS'; event: AnyEventObject }
  | { type: 'CONTINUE' | 'DECLINE' | 'RETRY' | 'TOGGLE_MUTE' | 'REMOVE_UNREADABLE' | 'REMOVE_LEVELS' }
  | { type: 'SET_NAME'; name: string }
  | { type: 'PICK_AVATAR'; avatar: string }
  | { type: 'SHOW'; panel?: Panel; shareStatus?: HostContext['shareStatus'] }
  | { type: 'TO_SCORES'; event: ScoresEvent }
  | { type: 'TO_CODES'; event: CodesEvent }
  | { type: 'TO_PLATFORM'; event: PlatformEvent }
  // From the inspector.
  | { type: 'INSPECT'; history?: GameHistory }
  // From the host's actors.
  | GameStep
  | { type: 'GAME_CRASHED' }
  | LevelsRead
  | SaveFound;

export type EventOf<Type extends HostMachineEvent['type']> = Extract<HostMachineEvent, { type: Type }>;

/** What the host emits. The element dispatches each as a DOM event. */
export type HostEmitted =
  | { type: 'game-start'; detail: { player: string } }
  | { type: 'game-move'; detail: AnyMove }
  | { type: 'game-end'; detail: GameResult }
  | { type: 'game-quit'; detail: object }
  | { type: 'game-error'; detail: Failure | { code: string; message: string } };
