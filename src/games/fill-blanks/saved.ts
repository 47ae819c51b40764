import { dealt } from '../../words/deck';
import { codeOf, playedFrom } from '../../words/puzzle';
import type { FillBlanksContext } from './context';
import { wordsIn } from './rules';

/** A stored format: its fields are named one by one so that the context can change without it. */
export interface SavedFillBlanks {
  phase: 'word' | 'wordOver';
  generator: number;
  category: number;
  shuffle: number | null;
  words: number[];
  guessed: string[];
  misses: number;
  hintsUsed: number;
  studied: boolean;
  lastTry: string[];
  /** The letters typed into the tiles. Version 1 lacks it. */
  draft?: string[];
}

export function save(context: FillBlanksContext, phase: SavedFillBlanks['phase']): SavedFillBlanks {
  const { generator, category, deck, played, guessed, misses, hintsUsed, studied, lastTry, draft } = context;
  const words = played.map(codeOf);
  return {
    phase,
    generator,
    category,
    shuffle: deck.shuffle,
    words,
    guessed,
    misses,
    hintsUsed,
    studied,
    lastTry,
    draft,
  };
}

export function restore(context: FillBlanksContext, saved: SavedFillBlanks): Partial<FillBlanksContext> {
  const { phase, shuffle, words, ...word } = saved;
  const deck = { shuffle, start: 0 };
  const { members } = context.list.categories[saved.category];
  const entries = dealt(deck, members, words.length + Number(phase === 'word'));
  return {
    ...word,
    deck,
    practice: null,
    total: wordsIn(context, saved.category),
    played: words.map((code, at) => playedFrom(code, entries[at])),
    entry: entries.at(-1),
    draft: saved.draft ?? [],
    note: null,
  };
}
