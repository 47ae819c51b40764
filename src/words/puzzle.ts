import { percentOf } from '../core/percent';
import { keyFor, type Alphabet } from '../letters/alphabet';
import { graphemes, hasLetter } from '../letters/graphemes';
import { digitKeys, fitOf, spelledOut, type LetterCase } from '../letters/spelling';

import type { Item } from '../scores/store';
import { shuffled } from '../core/chance';
import type { PlayedWord } from '../core/game';
import { hash32 } from '../core/hash';
import type { ListEntry, WordList } from './word-list';

/** More keys than this would not fit a screen. */
const MAX_KEYS = 60;
const MIXED_KEYS = 24;

export interface Puzzle extends ListEntry {
  /** For each tile, the key that opens it. */
  tiles: string[];
  keys: string[];
  /** The clue, or else the category, as it is shown while the word is asked. */
  shownClue: string;
}

/** The part of a word game's context that says what is on the wall. */
export interface PuzzleState {
  list: WordList;
  /** The index of the entry in play. */
  entry: number;
  guessed: string[];
  /** What the player has typed, as graphemes, with any spaces. */
  draft: string[];
  /** The wrong answers that were checked for this word. */
  tries: string[];
  /** The whole word is typed, so its digits and signs are not given. */
  isSpelled?: boolean;
  /** Tiles appear only as they are typed. */
  hidesLength?: boolean;
  /** The places that hints have opened, by their position among the answer's graphemes. */
  opened?: number[];
  countsAccents?: boolean;
  /** Unless `matchCase` is set. */
  countsCapitals?: boolean;
  /** The last thing that was done to the draft was to erase. */
  isErased?: boolean;
  /** The next key on screen is a capital. */
  isShifted?: boolean;
  /** The player has seen or heard the word itself, and not only its clue. */
  isTold?: boolean;
  settings?: { letterCase?: LetterCase; matchCase?: boolean };
}

/** A word that was played to its end. */
export interface Played {
  entry: number;
  solved: boolean;
  misses: number;
  hinted: boolean;
  /** For the teacher's report: the wrong answers, or how far the player got. */
  tries?: string[];
  /** It was accepted without an accent, or with ss for ß. */
  isLoose?: boolean;
}

/** The whole alphabet or, where that is too large, the answer's own keys among others from the list. */
export function keysOnScreen(keys: string[], needed: string[], answer: string): string[] {
  if (keys.length <= MAX_KEYS) return keys;
  const chosen = new Set(needed);
  const wanted = Math.max(MIXED_KEYS, chosen.size + MIXED_KEYS / 2);
  for (const at of shuffled(hash32(answer), keys.length, wanted))
    if (chosen.size < wanted) chosen.add(keys[at]);
  return keys.filter((key) => chosen.has(key));
}

const guessKeys = (alphabet: Alphabet, answer: string): string[] =>
  hasLetter(answer) ? alphabet.keys : digitKeys(alphabet, answer);

/** For each grapheme of an answer, the key that opens it, if it is guessed. Digits are, where there is no letter. */
export function tileKeys(alphabet: Alphabet, answer: string): (string | undefined)[] {
  if (hasLetter(answer))
    return graphemes(answer).map((letter) => (hasLetter(letter) ? keyFor(alphabet, letter) : undefined));
  const digits = digitKeys(alphabet, answer);
  return graphemes(answer).map((digit) => digits.find((key) => fitOf(alphabet, digit, key)));
}

/** A module replaces these, where a clue may hold its own answer or be shared by several entries. */
export const clues: {
  shown(clue: string, answer: string, lang: string): string;
  twins(wall: PuzzleState): number[];
} = { shown: (clue) => clue, twins: () => [] };

// Derived on demand, so that a context holds no answer outside its list.
const latest = new WeakMap<WordList, [entry: number, puzzle: Puzzle]>();

export function puzzleOf({ list, entry }: Pick<PuzzleState, 'list' | 'entry'>): Puzzle {
  if (latest.get(list)?.[0] !== entry) {
    const { answer, clue, category = '' } = list.entries[entry];
    const shownClue = clues.shown(clue ?? category, answer, list.alphabet.lang);
    const tiles = tileKeys(list.alphabet, answer).filter((key) => key !== undefined);
    const keys = keysOnScreen(guessKeys(list.alphabet, answer), tiles, answer);
    latest.set(list, [entry, { ...list.entries[entry], tiles, keys, shownClue }]);
  }
  return latest.get(list)![1];
}

/** The key on screen that a typed letter presses, if any. */
export function keyPressed(wall: PuzzleState, letter: string): string | undefined {
  const { alphabet } = wall.list;
  const { answer, keys } = puzzleOf(wall);
  return hasLetter(answer)
    ? keyFor(alphabet, letter, keys)
    : keys.find((key) => fitOf(alphabet, key, letter));
}

/** Like `keyPressed`, but nothing for a key that was already chosen. */
export function freshKey(wall: PuzzleState, letter: string): string | undefined {
  const key = keyPressed(wall, letter);
  return key && !wall.guessed.includes(key) ? key : undefined;
}

/** O and E both open œ. ß has a key of its own. */
export const opens = ({ list }: PuzzleState, key: string | undefined, tile: string): boolean =>
  key === tile || (tile !== 'ß' && !!key && !!spelledOut(list.alphabet, tile)?.includes(key));

export const isOpened = (wall: PuzzleState, tile: string): boolean =>
  wall.guessed.some((key) => opens(wall, key, tile));

export const hitsOf = (wall: PuzzleState, key: string | undefined): number =>
  puzzleOf(wall).tiles.filter((tile) => opens(wall, key, tile)).length;

export const shutTiles = (wall: PuzzleState): string[] =>
  puzzleOf(wall).tiles.filter((tile) => !isOpened(wall, tile));

export const missedKeys = (wall: PuzzleState): string[] => wall.guessed.filter((key) => !hitsOf(wall, key));

export const itemsOf = (list: WordList, played: Played[]): Item[] =>
  played.map(({ entry, solved, misses }) => ({ answer: list.entries[entry].answer, solved, misses }));

/** The words as a result code tells them: by their places in the list as it was written. */
export const playedWords = ({ entries }: WordList, played: (Played & { stars?: number })[]): PlayedWord[] =>
  played.map((word) => {
    const { origin } = entries[word.entry];
    return { tries: [], ...word, index: origin ?? word.entry, isReversed: origin !== undefined };
  });

export const percentSolved = (played: Played[], total: number): number =>
  percentOf(played.filter(({ solved }) => solved).length, total);
