import { keyFor, type Alphabet } from '../letters/alphabet';
import { graphemes, hasLetter, lettersOf } from '../letters/graphemes';
import type { Entry } from '../lists/entry';
import type { Item } from '../scores/store';
import { shuffled } from '../core/chance';
import { hash32 } from '../core/hash';
import type { WordList } from './word-list';

/** More keys than this would not fit a screen. */
const MAX_KEYS = 60;
const MIXED_KEYS = 24;

export interface Puzzle extends Entry {
  /** For each tile, the key that opens it. */
  tiles: string[];
  keys: string[];
}

/** The part of a word game's context that says what is on the wall. */
export interface PuzzleState {
  list: WordList;
  /** The index of the entry in play. */
  entry: number;
  guessed: string[];
  /** The letters typed into the shut tiles, in order. */
  draft: string[];
  /** The wrong answers that were checked for this word. */
  tries: string[];
}

/** A word that was played to its end. */
export interface Played {
  entry: number;
  solved: boolean;
  misses: number;
  hinted: boolean;
  /** For the teacher's report: the wrong answers, or how far the player got. */
  tries?: string[];
}

/** The whole alphabet or, where that is too large, the answer's own keys among others from the list. */
function keysOnScreen({ keys }: Alphabet, tiles: string[], answer: string): string[] {
  if (keys.length <= MAX_KEYS) return keys;
  const chosen = new Set(tiles);
  const wanted = Math.max(MIXED_KEYS, chosen.size + MIXED_KEYS / 2);
  for (const at of shuffled(hash32(answer), keys.length, wanted))
    if (chosen.size < wanted) chosen.add(keys[at]);
  return keys.filter((key) => chosen.has(key));
}

// Derived on demand, so that a context holds no answer outside its list.
const latest = new WeakMap<WordList, [entry: number, puzzle: Puzzle]>();

export function puzzleOf({ list, entry }: Pick<PuzzleState, 'list' | 'entry'>): Puzzle {
  if (latest.get(list)?.[0] !== entry) {
    const { answer } = list.entries[entry];
    const tiles = lettersOf(answer).map((letter) => keyFor(list.alphabet, letter)!);
    latest.set(list, [
      entry,
      { ...list.entries[entry], tiles, keys: keysOnScreen(list.alphabet, tiles, answer) },
    ]);
  }
  return latest.get(list)![1];
}

/** The key on screen that a typed letter presses, if any. */
export const keyPressed = (wall: PuzzleState, letter: string): string | undefined =>
  keyFor(wall.list.alphabet, letter, puzzleOf(wall).keys);

/** Like `keyPressed`, but nothing for a key that was already chosen. */
export function freshKey(wall: PuzzleState, letter: string): string | undefined {
  const key = keyPressed(wall, letter);
  return key && !wall.guessed.includes(key) ? key : undefined;
}

export const hitsOf = (wall: PuzzleState, key: string | undefined): number =>
  puzzleOf(wall).tiles.filter((tile) => tile === key).length;

export const shutTiles = (wall: PuzzleState): string[] =>
  puzzleOf(wall).tiles.filter((tile) => !wall.guessed.includes(tile));

export const missedKeys = (wall: PuzzleState): string[] => wall.guessed.filter((key) => !hitsOf(wall, key));

export const isDraftFull = (wall: PuzzleState): boolean => wall.draft.length >= shutTiles(wall).length;

export const isDraftRight = (wall: PuzzleState): boolean =>
  shutTiles(wall).every((tile, at) => tile === wall.draft[at]);

/** The open tiles between the last one that was filled in and the next shut one. */
function openAtCursor(wall: PuzzleState): string[] {
  let shut = 0;
  return puzzleOf(wall).tiles.filter((tile) =>
    wall.guessed.includes(tile) ? shut === wall.draft.length : !++shut,
  );
}

/** A child at a keyboard types the whole answer, so there the letters that already show are passed over. */
export function canType(
  wall: PuzzleState,
  event: { type: string; letter?: string; byKeyboard?: boolean },
): boolean {
  const key = keyPressed(wall, event.letter ?? '');
  return !!key && !isDraftFull(wall) && !(event.byKeyboard && openAtCursor(wall).includes(key));
}

export const withTyped = (wall: PuzzleState, letter: string): Pick<PuzzleState, 'draft'> => ({
  draft: [...wall.draft, keyPressed(wall, letter)!],
});

export const itemsOf = (list: WordList, played: Played[]): Item[] =>
  played.map(({ entry, solved, misses }) => ({ answer: list.entries[entry].answer, solved, misses }));

/** Rounded, but 100 only where every word was solved. */
export function percentSolved(played: Played[], total: number): number {
  const count = played.filter(({ solved }) => solved).length;
  return Math.min(Math.round((100 * count) / total), count < total ? 99 : 100);
}

const MAX_TRIES_KEPT = 5;

/** The answer with each shut letter replaced: by what was typed there, or else by `_`. */
function asFarAsKnown(wall: PuzzleState): string {
  const { answer, tiles } = puzzleOf(wall);
  const typed = [...wall.draft];
  let at = 0;
  const shown = (letter: string): string => {
    const tile = tiles[at++];
    const key = wall.guessed.includes(tile) ? tile : typed.shift();
    return key === tile ? letter : (key?.toLocaleLowerCase(wall.list.alphabet.lang) ?? '_');
  };
  return graphemes(answer)
    .map((grapheme) => (hasLetter(grapheme) ? shown(grapheme) : grapheme))
    .join('');
}

export const withWrongTry = (wall: PuzzleState): Pick<PuzzleState, 'tries'> => ({
  tries: [...new Set([...wall.tries, asFarAsKnown(wall)])].slice(-MAX_TRIES_KEPT),
});

/** The wrong tries of a word that is ending. A lost word with none shows how far the player got. */
export const triesOf = (wall: PuzzleState, solved: boolean): string[] =>
  solved || wall.tries.length ? wall.tries : [asFarAsKnown({ ...wall, draft: [] })];
