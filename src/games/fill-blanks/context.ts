import type { GameInput } from '../../core/signals';
import type { Deck } from '../../words/deck';
import type { Played, PuzzleState } from '../../words/puzzle';
import type { WordList } from '../../words/word-list';
import type { FillBlanksSettings } from './options';

/** The latest thing that happened, for the message. A way may have kinds of its own. */
export interface Note {
  kind: string;
  letter?: string;
  /** A hinted letter as it is spelled, which may differ from the key that opens it. */
  written?: string;
  hits?: number;
  /** All that was wrong with a try. */
  slip?: 'onlyAccent' | 'onlyCapital';
}

export type Turn = Played;

/** What every way has. A way or an aid may add fields of its own. */
export interface FillBlanksContext extends PuzzleState {
  settings: FillBlanksSettings;
  player: string;
  maxWords: number | null;
  generator: number;
  /** The index of the category in play. */
  category: number;
  deck: Deck;
  /** The entries that are being practised, in place of a category. */
  practice: number[] | null;
  /** How many words the game set out to play. */
  total: number;
  played: Turn[];
  /** The name of the way in which this word is asked. */
  mode: string;
  /** What could not be shown or played for this word, such as `image`. */
  failed: string[];
  misses: number;
  hintsUsed: number;
  /** The player has moved in a way that leaves no turn, as in a test. */
  hasBegun?: boolean;
  /** The game was begun with a release in which accents did not count. With `isOldAttempt`, every game is. */
  isLenient: boolean;
  isOldAttempt: boolean;
  /** The player has looked at this word and hidden it. */
  studied: boolean;
  note: Note | null;
}

export type Change<Context = FillBlanksContext> = Partial<Context>;

export interface FillBlanksInput extends GameInput<FillBlanksSettings & Record<string, unknown>> {
  /** Without one, the built-in words are played. */
  list?: WordList;
  isOldAttempt?: boolean;
}
