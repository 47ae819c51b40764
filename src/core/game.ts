import type { AnyStateMachine, SnapshotFrom } from 'xstate';
import type { Message, Table, Translate } from '../locales/translate';
import type { LevelChange, Levels } from '../scores/levels';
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
  /** Identifies the answers, in `game-end` and in a result code. */
  id: number;
  /** The part of the default storage key after the tag. */
  name: string;
  /** The same, but it outlasts an edit of the words. */
  lastingName: string;
  /** How the list is read, where that makes it another game. */
  variant: string;
  /** Changes when the words do, and a saved game would no longer fit. */
  fingerprint: string;
  /** The same, as saved games of version 1 computed it. Only their migration reads it. */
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

/** What a player has learned, in a game that teaches a list over many visits. A platform's attempt at it stays open. */
export interface Learning {
  levels: Levels;
  /** What this game has done to them so far. */
  changes: LevelChange[];
}

/** How one word of a finished game went. */
export interface PlayedWord {
  /** Its position in the list, from 0. */
  index: number;
  solved: boolean;
  hinted: boolean;
  /** Wrong letters and wrong answers together. */
  misses: number;
  /** The wrong spellings, in the order that they were tried. */
  tries: string[];
  /** The answer was shown, and the clue was asked for. */
  isReversed?: boolean;
  /** In a lesson, the stars that the word has now, from 0 to 3. It is `solved` once it has three. */
  stars?: number;
}

/** What a result code tells of a finished word game. */
export interface PlayedGame {
  /** A lesson lists each word that was played or has a star, once. A test has one try for each word. */
  kind?: 'learn' | 'test';
  /** In a lesson, how many words there are to learn. */
  total?: number;
  /** How often a test was left and begun again before this result. */
  restarts?: number;
  items: PlayedWord[];
}

/** What a learning platform needs to know of a game. Without it, the platform is told of completion alone. */
export interface Grading<Snapshot> {
  grade(snapshot: Snapshot): Grade | undefined;
  /** The player is typing an answer. Each letter is saved, but none is sent by itself. */
  isTyping(snapshot: Snapshot): boolean;
  /** Turns what `save` returned into a form that fits a platform's state and, with a grade, outlasts an edit of the list. */
  toPortable(saved: object, snapshot: Snapshot): object;
  /** Whether a saved game has that form, and is this game's. */
  isPortable(saved: object): boolean;
  /** What has been learned, as a platform keeps it, and the machine's input from that. */
  levelsOf?(snapshot: Snapshot): string | undefined;
  inputFrom?(levels: string): object;
}

/** Everything that the host needs to run one game. Modules add to it: see element/register.ts. */
export interface GameDefinition<Machine extends AnyStateMachine = AnyStateMachine> {
  tag: string;
  /** The key of the game's name in `texts`. */
  title: string;
  /** A function, because modules may add states until the first game starts. */
  machine: () => Machine;
  /** The attributes that become the machine's `settings`. */
  options: AnyOptions;
  /** Every English text that the game shows. */
  texts: Table;
  list?: ListLoader;
  /** The machine asks for the player's name, so the last visit's name is not remembered. */
  asksForName?: boolean;
  /** Returns what a `RESUME` event needs to continue from here, or null where there is nothing to continue. */
  save(snapshot: SnapshotFrom<Machine>): object | null;
  /** The fields of the machine's input that play has changed, and that `save` leaves out. */
  inputOf?(snapshot: SnapshotFrom<Machine>): object;
  /** Turns what `save` returned in version 1 into today's form. */
  migrate?(saved: object): object;
  /** The name under which the game is saved, where that is not the player's. */
  savedAs?(snapshot: SnapshotFrom<Machine>): string | undefined;
  /** The player has made no move or choice yet. Such a game is resumed without asking. */
  isUntouched(snapshot: SnapshotFrom<Machine>): boolean;
  grading?: Grading<SnapshotFrom<Machine>>;
  learning?(snapshot: SnapshotFrom<Machine>): Learning | undefined;
  /** What a result code tells, where that is more than the words as they were played. */
  playedGame?(snapshot: SnapshotFrom<Machine>): PlayedGame | undefined;
  /** How a word is asked depends on the other entries, so an exported game needs them all. */
  readsWholeList?(snapshot: SnapshotFrom<Machine>): unknown;
  /** The lines of a copied result that say how the game went. By default, its score. */
  report?(snapshot: SnapshotFrom<Machine>, t: Translate<Table>): string[];
  /** How a move went for the player, which picks its sound. */
  moodOf(move: AnyMove): 'good' | 'bad' | 'neutral';
  /** The game shows the player's stored wins, losses and ties, and takes them in a `TALLY` event. */
  showsTally?: boolean;
}
