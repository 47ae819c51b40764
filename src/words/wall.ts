import { letterCaseOf } from './marking';
import { opens, puzzleOf, type PuzzleState } from './puzzle';
import { directionOf, capital, graphemes, hasLetter, lettersOf } from '../letters/graphemes';
import { inCase, isTypeable } from '../letters/spelling';
import type { Translate } from '../locales/translate';
import type { WordTexts } from './texts';
import { placeToShow, type Placement, type Slot } from './typing';

export interface Cell {
  /** `mark` is a run of digits or punctuation, and `shown` a letter that the player did not find. */
  kind: 'mark' | 'shut' | 'next' | 'typed' | 'open' | 'shown';
  text: string;
  /** It holds a digit, which runs left to right in any script. */
  isDigit?: boolean;
}

export interface WallView {
  words: Cell[][];
  lang: string;
  dir: 'ltr' | 'rtl';
  /** Its tiles appear as they are typed, so their number says nothing. */
  isGrowing?: boolean;
}

/** How the shut tiles look: as they are, being filled in, all found, or given away. */
export type WallMode = 'guessing' | 'typing' | 'found' | 'shown';

/** A letter of the answer or of the draft, in the case that the page asks for. */
export const cased = (wall: PuzzleState, text: string): string =>
  graphemes(text)
    .map((letter) => inCase(letter, letterCaseOf(wall), wall.list.alphabet.lang))
    .join('');

/** A key, or a letter that was guessed. It is a capital only where all the tiles are, or after the shift key. */
export const keyFace = (wall: PuzzleState, key: string): string =>
  letterCaseOf(wall) === 'upper' || wall.isShifted ? key : inCase(key, 'lower', wall.list.alphabet.lang);

/** What a message calls a guess: its key, or the letters that it opened where none is written as the key is. */
export function guessFace(wall: PuzzleState, key: string): string {
  const { answer, tiles } = puzzleOf(wall);
  const hits = lettersOf(answer)
    .filter((_, at) => opens(wall, key, tiles[at]))
    .map((letter) => capital(letter, wall.list.alphabet.lang));
  return keyFace(wall, hits.includes(key) ? key : [...new Set(hits)].join('/') || key);
}

const typedCell = (text: string): Cell => ({ kind: 'typed', text });
const NEXT: Cell = { kind: 'next', text: '' };

/** With a hidden length, only what was typed shows, and the hints that it has reached. */
export function growingCells({ slots, extra, cursor }: Placement): Cell[] {
  const end = slots.findIndex(({ isOpen }, at) => at >= cursor && !isOpen);
  const reached = end < 0 ? slots : slots.slice(0, end);
  return [
    ...reached.map(({ isOpen, text, typed }): Cell => (isOpen ? { kind: 'open', text } : typedCell(typed!))),
    ...extra.map(typedCell),
    NEXT,
  ];
}

function fixedCells(wall: PuzzleState, { slots, extra }: Placement, mode: WallMode): Cell[] {
  const { answer } = puzzleOf(wall);
  const next = mode === 'typing' && slots.find(({ isOpen, typed }) => !isOpen && !typed);
  const cellOf = (slot: Slot): Cell => {
    if (slot.isOpen || mode === 'found') return { kind: 'open', text: slot.text };
    if (mode === 'shown') return { kind: 'shown', text: slot.text };
    return slot.typed ? typedCell(slot.typed) : { kind: slot === next ? 'next' : 'shut', text: '' };
  };
  const cells = graphemes(answer).map((text): Cell => ({ kind: 'mark', text }));
  for (const slot of slots) {
    const isTile = hasLetter(slot.text) || (isTypeable(slot.text) && (wall.isSpelled || !hasLetter(answer)));
    if (isTile) cells[slot.at] = { ...cellOf(slot), isDigit: /^\p{Nd}/u.test(slot.text) };
  }
  cells.splice(slots.at(-1)!.at + 1, 0, ...extra.map(typedCell));
  return cells;
}

/** A game that can hide the length passes `growingCells`. The others do not carry it. */
export function wallView(wall: PuzzleState, mode: WallMode, growing?: typeof growingCells): WallView {
  const placement = placeToShow(wall);
  const isGrowing = mode === 'typing' && wall.hidesLength;
  const words: Cell[][] = [[]];
  for (const cell of isGrowing ? growing!(placement) : fixedCells(wall, placement, mode)) {
    if (cell.text === ' ') words.push([]);
    const word = words.at(-1)!;
    if (cell.text === ' ') continue;
    if (cell.kind !== 'mark') word.push({ ...cell, text: cased(wall, cell.text) });
    // A number stays in one piece, so that it reads the right way among right-to-left words.
    else if (word.at(-1)?.kind === 'mark') word.at(-1)!.text += cell.text;
    else word.push(cell);
  }
  return { words, isGrowing, lang: wall.list.alphabet.lang, dir: directionOf(puzzleOf(wall).answer) };
}

export const letterCount = (word: Cell[]): number => word.filter(({ kind }) => kind !== 'mark').length;

/** The wall as a screen reader says it. */
export const patternOf = ({ words, isGrowing }: WallView, t: Translate<WordTexts>): string =>
  isGrowing
    ? words
        .flat()
        .flatMap(({ text }) => text || [])
        .join(', ')
    : words
        .map((word, at) => {
          const cells = word.map(({ text }) => text || t('blank')).join(', ');
          return `${t('wordOf', { position: at + 1, count: letterCount(word) })}: ${cells}.`;
        })
        .join(' ');
