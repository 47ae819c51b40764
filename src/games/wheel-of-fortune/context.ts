import type { Deck } from '../../words/deck';
import type { PuzzleState, Played } from '../../words/puzzle';
import type { GameInput } from '../../core/signals';
import type { WordList } from '../../words/word-list';
import type { WheelSettings } from './options';

/** A lone player is a team of one. */
export interface Team {
  /** What it has won in this round. */
  money: number;
  turns: number;
  /** What it kept from the rounds that have ended. */
  total: number;
}

/** Everything that a move can change, and so everything that Undo restores. */
export interface Board {
  teams: Team[];
  /** The index of the team that is playing. */
  team: number;
  /** The index of the wedge under the pointer. */
  wedge: number;
  guessed: string[];
  misses: number;
  /** The spin has not been used on a letter yet. */
  spinInHand: boolean;
}

/** The latest thing that happened, for the message. `team` is whom it happened to. */
export interface Note {
  kind:
    | 'hit'
    | 'wrongLetter'
    | 'freeMiss'
    | 'missTurn'
    | 'bankrupt'
    | 'wrongSolution'
    | 'unfilled'
    | 'spinFirst'
    | 'cannotPay'
    | 'undone';
  team: number;
  letter?: string;
  hits?: number;
  earned?: number;
}

export interface WheelContext extends Board, PuzzleState {
  settings: WheelSettings;
  player: string;
  reducedMotion: boolean;
  generator: number;
  deck: Deck;
  rounds: number;
  played: Played[];
  note: Note | null;
}

export interface WheelInput extends GameInput<WheelSettings> {
  /** Without one, the built-in phrases are played. */
  list?: WordList;
}
