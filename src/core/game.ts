import type { AnyEventObject, AnyStateMachine, SnapshotFrom } from 'xstate';
import type { Message, Table, Translate } from '../locales/translate';
import type { LevelChange, Levels } from '../scores/levels';
import type { Tally } from '../scores/store';
import type { Grade } from '../scorm/session';
import type { AnyOptions, PropertyReader } from './options';
import type { AnyMove } from './signals';

/** Why a game cannot start. */
export interface Failure {
  /** The `code` of the `game-error` event. */
  code: string;
  reason: Message;
  /** For a bad attribute, the values that it takes. */
  takes?: Message;
  /** The lines at fault, in English, for the page's author. */
  details?: string;
  canRetry?: boolean;
}

/** Which list the page asks for. Only the loader knows its other fields. */
export interface ListRequest {
  isBuiltIn: boolean;
}

export interface LoadedList {
  /** The part of the default storage key after the tag. */
  name: string;
  /** The same, but it outlasts an edit of the words. */
  lastingName: string;
  /** How the list is read, where that makes it another game. */
  variant: string;
  /** Changes when the words do, and a saved game would no longer fit. */
  fingerprint: string;
  /** The same, as saved games of version 1 computed it. */
  fingerprintV1: string;
  /** Added to the input of the game's machine. */
  input: object;
  /** Describes the rows that were left out. */
  problems?: string;
}

/** Gets a game the list that it is played with. */
export interface ListLoader<Request extends ListRequest = ListRequest> {
  /** The attributes that name the list. */
  options: AnyOptions;
  /** Reads those attributes. Returns `previous` itself where they have not changed. */
  request(valueOf: PropertyReader, baseUrl: string, previous?: Request): Request;
  load(request: Request, lang: string, signal: AbortSignal): Promise<LoadedList | Failure>;
  /** Throws an `OptionError` where a setting does not suit the list. */
  validate(list: LoadedList, settings: object): void;
}

/** What a player has learned, in a game that teaches a list over many visits. */
export interface Learning {
  levels: Levels;
  /** What this game has done to them so far. */
  changes: LevelChange[];
  /** Every word is learned. Until then, a platform's attempt stays open. */
  isComplete: boolean;
}

/** How one word of a finished game went. */
export interface PlayedWord {
  /** Its position in the list, from 0. */
  index: number;
  solved: boolean;
  hinted: boolean;
  /** Wrong letters and wrong answers together. */
  misses: number;
  /** The wrong spellings. */
  tries: string[];
}

/** Everything that the host needs to run one game. It is all that a pupil downloads of a game's declaration. */
export interface GameDefinition<Machine extends AnyStateMachine = AnyStateMachine> {
  tag: string;
  /** The key of the game's name in `texts`. */
  title: string;
  machine: Machine;
  /** The attributes that become the machine's `settings`. */
  options: AnyOptions;
  /** Every English text that the game shows. */
  texts: Table;
  list?: ListLoader;
  /** The machine asks for the player's name, so the last visit's name is not remembered. */
  asksForName?: boolean;
  /** Returns what a `RESUME` event needs to continue from here, or null where there is nothing to continue. */
  save(snapshot: SnapshotFrom<Machine>): object | null;
  /** The name under which the game is saved, where that is not the player's. */
  savedAs?(snapshot: SnapshotFrom<Machine>): string | undefined;
  /** The player has made no move or choice yet. Such a game is resumed without asking. */
  isUntouched(snapshot: SnapshotFrom<Machine>): boolean;
  /** The grade so far. Without one, a learning platform is told of completion alone. */
  grade?(snapshot: SnapshotFrom<Machine>): Grade | undefined;
  /** For a result code: the answers of the whole list, and the words that were played. */
  playedWords?(snapshot: SnapshotFrom<Machine>): { answers: string[]; items: PlayedWord[] };
  learning?(snapshot: SnapshotFrom<Machine>): Learning | undefined;
  /** The player is typing an answer. Each letter is saved, but none is sent to a platform by itself. */
  isTyping?(snapshot: SnapshotFrom<Machine>): boolean;
  /** Turns what `save` returned into a form that fits a platform's state and, with a grade, outlasts an edit of the list. */
  toPortable?(saved: object, snapshot: SnapshotFrom<Machine>): object;
  /** Whether a saved game has that form, and is this game's. */
  isPortable?(saved: object): boolean;
  /** The lines of a copied result that say how the game went. By default, its score. */
  report?(snapshot: SnapshotFrom<Machine>, t: Translate<Table>): string[];
  /** How a move went for the player, which picks its sound. */
  moodOf(move: AnyMove): 'good' | 'bad' | 'neutral';
  /** Builds the event that tells the machine the player's stored wins, losses and ties. */
  tallyEvent?(tally: Tally): AnyEventObject;
}
