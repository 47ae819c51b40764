import type { Levels } from '../../scores/levels';
import type { Deck } from '../../words/deck';
import type { Mode, PuzzleState, Played } from '../../words/puzzle';
import type { GameInput } from '../../core/signals';
import type { WordList } from '../../words/word-list';
import type { FillBlanksSettings } from './options';

/** The latest thing that happened, for the message. */
export interface Note {
  kind: 'hit' | 'miss' | 'hint' | 'wrongTry' | 'unfilled' | 'needsName' | 'unknownCategory';
  letter?: string;
  /** A hinted letter as it is spelled, which may differ from the key that opens it. */
  written?: string;
  hits?: number;
}

export type Medium = 'image' | 'audio' | 'voice';

export interface Turn extends Played {
  /** With `learn`, the level that the word was played at. */
  step?: number;
}

export interface FillBlanksContext extends PuzzleState {
  settings: FillBlanksSettings;
  player: string;
  hasVoice: boolean;
  mostWords: number | null;
  generator: number;
  /** The index of the category in play. */
  category: number;
  deck: Deck;
  /** The entries that are being practised, in place of a category. */
  practice: number[] | null;
  /** How many words the game set out to play. */
  total: number;
  played: Turn[];
  mode: Mode;
  /** With `learn`, what was known before this game, or was last read from the store. */
  levels: Levels;
  /** What could not be shown or played for this word. */
  failed: Medium[];
  /** In a scramble, the keys that were pressed on screen. */
  picked: number[];
  misses: number;
  hintsUsed: number;
  /** The player has looked at this word and hidden it. */
  studied: boolean;
  /** The last wrong try, tile by tile. */
  lastTry: string[];
  note: Note | null;
}

export interface FillBlanksInput extends GameInput<FillBlanksSettings> {
  /** Without one, the built-in words are played. */
  list?: WordList;
  /** The browser can say words in the list's language. */
  hasVoice?: boolean;
}
