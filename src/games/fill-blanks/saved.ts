import { keysIn, restoreWords, saveWords, wordKey, type SavedWords } from '../../words/saved';
import type { FillBlanksContext } from './context';
import { FRESH_WORD, settledCategory, wordsIn } from './rules';

/** A stored format: its fields are named one by one so that the context can change without it. */
export interface SavedFillBlanks extends SavedWords {
  phase: 'word' | 'wordOver';
  generator: number;
  category: number;
  shuffle: number | null;
  guessed: string[];
  misses: number;
  hintsUsed: number;
  studied: boolean;
  lastTry: string[];
}

export function save(context: FillBlanksContext, phase: SavedFillBlanks['phase']): SavedFillBlanks {
  const { generator, category, deck, guessed, misses, hintsUsed, studied, lastTry } = context;
  const { shuffle } = deck;
  return {
    phase,
    generator,
    category,
    shuffle,
    guessed,
    misses,
    hintsUsed,
    studied,
    lastTry,
    ...saveWords(context),
  };
}

/** An edit of the list may have moved the category, so on a platform it is the one with most of the saved words. */
function categoryOf(context: FillBlanksContext, saved: SavedFillBlanks): number {
  if (saved.words) return saved.category;
  if (settledCategory(context) >= 0) return settledCategory(context);
  const { list } = context;
  const keys = new Set(keysIn(saved));
  const counts = list.categories.map(
    ({ members }, at) =>
      members.filter((entry) => keys.has(wordKey(list, entry))).length + Number(at === saved.category) / 2,
  );
  return counts.reduce((best, count, at) => (count > counts[best] ? at : best), 0);
}

export function restore(
  context: FillBlanksContext,
  saved: SavedFillBlanks,
): { isOpen: boolean; change: Partial<FillBlanksContext> } {
  const { list } = context;
  const { generator, guessed, misses, hintsUsed, studied, lastTry } = saved;
  const category = categoryOf(context, saved);
  const deck = { shuffle: saved.shuffle, start: 0 };
  const total = wordsIn(context, category);
  const table = { list, pool: list.categories[category].members, deck, total };
  const { isOpen, isSameWord, ...words } = restoreWords(saved, saved.phase === 'word', table);
  const word = isSameWord && { guessed, misses, hintsUsed, studied, lastTry };
  return {
    isOpen,
    change: { ...FRESH_WORD, ...word, ...words, generator, category, deck, total, practice: null },
  };
}
