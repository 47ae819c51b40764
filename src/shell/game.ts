import type { AnyEventObject, AnyStateMachine, InspectionEvent, Observer, SnapshotFrom } from 'xstate';
import type { Fields } from '../games/shared/settings';
import type { Message, Table } from '../locales/translate';
import type { Grade } from '../scores/scorm';
import type { ScoreStore, Tally } from '../scores/store';

export type Inspect = Observer<InspectionEvent> | ((event: InspectionEvent) => void);

/** What the shell reads from its element, besides the fields of the settings. */
export interface GameHost extends HTMLElement {
  storage?: string | ScoreStore;
  uiLang?: string;
  strings?: Partial<Table>;
  inspect?: Inspect;
}

/** Why a game cannot start. */
export interface Failure {
  code: string;
  reason: Message;
  /** For a bad attribute, what it takes. */
  takes?: Message;
  /** Lines and codes, in English, for the author. */
  details?: string;
  retry?: () => void;
}

/** What a game is played with: for the word games, the list. */
export interface Material {
  /** The part of the default storage key after the tag. */
  name: string;
  /** Changes when a saved game would no longer fit. */
  fingerprint: string;
  input: object;
}

export interface Source {
  /** Called before each render, so it must be cheap while nothing changes. Nothing means "loading". */
  read(): Material | Failure | undefined;
  /** Drops a load that is under way. */
  cancel(): void;
}

export interface SourceOwner {
  host: GameHost;
  sync(): void;
  redraw(): void;
  reportError(code: string, message: string): void;
}

/** What the shell needs to know of one game. */
export interface Game<Machine extends AnyStateMachine> {
  tag: string;
  /** The key of the game's name among its texts. */
  title: string;
  machine: Machine;
  fields: Fields<object>;
  texts: Table;
  createSource?(owner: SourceOwner): Source;
  /** The machine asks for the name itself, so none is remembered from the last visit. */
  asksForName?: boolean;
  /** The game to offer again later, or null where there is none. */
  save(snapshot: SnapshotFrom<Machine>): object | null;
  /** Whose the saved game is, where that is not the player. */
  savedAs?(snapshot: SnapshotFrom<Machine>): string | undefined;
  /** The player has done nothing yet that is worth offering again. */
  isUntouched(snapshot: SnapshotFrom<Machine>): boolean;
  /** The grade so far; nothing where the game reports completion alone. */
  grade(snapshot: SnapshotFrom<Machine>): Grade | undefined;
  /** The event that tells the machine the player's stored wins, losses and ties. */
  tallyEvent?(tally: Tally): AnyEventObject;
}
