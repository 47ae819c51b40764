import { puzzleOf, type PuzzleState } from './puzzle';
import { capital, directionOf, graphemes, hasLetter } from '../letters/graphemes';
import type { Entry } from '../lists/entry';
import type { Translate } from '../locales/translate';
import type { WordTexts } from './texts';

/** A word longer than this breaks, since it could not shrink and stay legible. */
const MAX_WORD_LENGTH = 45;
const BLANKED = '____';

export interface Cell {
  /** `mark` is a run of digits or punctuation, and `shown` a letter that the player did not find. */
  kind: 'mark' | 'shut' | 'next' | 'typed' | 'open' | 'shown';
  text: string;
}

export interface WallView {
  words: Cell[][];
  lang: string;
  dir: 'ltr' | 'rtl';
}

/** How the shut tiles look: as they are, being filled in, all found, or given away. */
export type WallMode = 'guessing' | 'typing' | 'found' | 'shown';

export function wallView(wall: PuzzleState, mode: WallMode): WallView {
  const { answer, tiles } = puzzleOf(wall);
  const { lang } = wall.list.alphabet;
  let [tile, shut] = [0, 0];
  const cellOf = (letter: string): Cell => {
    if (wall.guessed.includes(tiles[tile++]) || mode === 'found')
      return { kind: 'open', text: capital(letter, lang) };
    if (mode === 'shown') return { kind: 'shown', text: capital(letter, lang) };
    const at = shut++;
    if (at < wall.draft.length) return { kind: 'typed', text: wall.draft[at] };
    return { kind: mode === 'typing' && at === wall.draft.length ? 'next' : 'shut', text: '' };
  };

  const words: Cell[][] = [[]];
  for (const grapheme of graphemes(answer)) {
    if (grapheme === ' ' || words.at(-1)!.length >= MAX_WORD_LENGTH) words.push([]);
    const word = words.at(-1)!;
    if (hasLetter(grapheme)) word.push(cellOf(grapheme));
    // A number stays in one piece, so that it reads the right way among right-to-left words.
    else if (word.at(-1)?.kind === 'mark') word.at(-1)!.text += grapheme;
    else if (grapheme !== ' ') word.push({ kind: 'mark', text: grapheme });
  }
  return { words, lang, dir: directionOf(answer) };
}

const NO_SPACES = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}';
const folded = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]/g, '')
    .replace('’', "'")
    .toUpperCase();

/** A clue with its own answer blanked, wherever that stands as a whole word in any case or accents. */
export function blankedClue(clue: string, answer: string): string {
  const [letters, wanted] = [graphemes(clue), graphemes(answer.replace(/^\p{P}+|\p{P}+$/gu, '')).map(folded)];
  const plain = letters.map(folded);
  if (!plain.join('').includes(wanted.join(''))) return clue;
  const wordLetter = new RegExp(`^(?![${NO_SPACES}])[\\p{L}\\p{N}]`, 'u');
  const joins = (a = '', b = ''): boolean => wordLetter.test(a) && wordLetter.test(b);
  let text = '';
  for (let at = 0; at < letters.length; at++) {
    const end = at + wanted.length;
    const isAnswer =
      wanted.every((letter, offset) => letter === plain[at + offset]) &&
      !joins(plain[at - 1], plain[at]) &&
      !joins(plain[end - 1], plain[end]);
    text += isAnswer ? BLANKED : letters[at];
    if (isAnswer) at = end - 1;
  }
  return text;
}

export const clueOf = ({ answer, clue, category = '' }: Entry): string =>
  blankedClue(clue ?? category, answer);

export const letterCount = (word: Cell[]): number => word.filter(({ kind }) => kind !== 'mark').length;

/** The wall as a screen reader says it. */
export const patternOf = ({ words }: WallView, t: Translate<WordTexts>): string =>
  words
    .map((word, at) => {
      const cells = word.map(({ text }) => text || t('blank')).join(', ');
      return `${t('wordOf', { position: at + 1, count: letterCount(word) })}: ${cells}.`;
    })
    .join(' ');
