// What the markbook is told of an activity, so that it can mark the results.
import type { Strictness } from './spelling';

/** An entry of the list as it is now. */
export interface ListWord {
  /** Its name in results. A word's second clue makes “est (2)”. */
  label: string;
  answer: string;
  clue?: string;
  /** Other spellings that are right. */
  also?: string[];
}

/** An entry as pupils were given it. */
export interface GivenWord extends ListWord {
  /** The entry that it has become, where the list still has it. */
  now?: ListWord;
  /** The two differ by a slip of spelling, and not by being other words for one clue. */
  isRespelled?: boolean;
}

/** Where an activity stands on a class page. */
export interface Placement {
  page: string;
  /** Empty where it is for everyone. */
  group: string;
  /** The start of the day on which it opens, in milliseconds. */
  opens?: number;
  /** The page no longer has it, so nobody is missing it. */
  isWithdrawn: boolean;
  /** The same for the activities that different groups do in place of each other, such as one week's tests. */
  slot: string;
  /** What the titles of those have in common. */
  slotTitle: string;
}

export interface Assignment {
  id: string;
  /** Empty where it has no title and no words. */
  title: string;
  lang?: string;
  words: ListWord[];
  /** Each version of the list, by its id in a code. The current one is last. */
  versions: Map<number, GivenWord[]>;
  isLesson: boolean;
  /** Pupils type each word whole, so one who was right wrote what the list had. */
  isSpelled: boolean;
  /** For a word as it was written, and for a reversed one. */
  strictness: [Strictness, Strictness];
  /** She has said that accents or capitals do not count, perhaps only after the games. */
  isLenient: boolean;
  /** The answers that a game takes where it asks for a word's clue. */
  clueAnswers: (word: ListWord) => string[];
  /** A game goes on after a missed word. */
  keepsGoing: boolean;
  /** How many words a game has, where that is set. */
  rounds?: number;
  placement?: Placement;
}

/** By id, in the library's order. Those in the bin are left out. */
export type Assignments = Map<string, Assignment>;
