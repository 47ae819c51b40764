import { keysIn, wordKey, type SavedWords } from '../../words/saved';
import type { Change, FillBlanksContext } from './context';
import { freshWord, settledCategory } from './rules';
import { taskOf, wayOf } from './way';

/** A stored format: its fields are named one by one so that the context can change without it. Ways add their own. */
export interface SavedFillBlanks extends SavedWords {
  phase: 'word' | 'wordOver';
  generator: number;
  category: number;
  shuffle: number | null;
  guessed: string[];
  misses: number;
  hintsUsed: number;
  studied: boolean;
  /** A game that lacks it was begun when they did not count. */
  countsAccents?: boolean;
}

export interface Restored extends Change {
  /** The word on the wall is still to be found. */
  isOpen: boolean;
  /** It is the word that was on the wall when the game was saved, so its guesses still hold. */
  isSameWord: boolean;
}

/** The fields that belong to the word on the wall, from a context or from a saved game. */
function wordFields(context: FillBlanksContext, source: object): object {
  const names = ['guessed', 'misses', 'hintsUsed', 'studied', ...(taskOf(context).saved ?? [])];
  return Object.fromEntries(Object.entries(source).filter(([name]) => names.includes(name)));
}

export function save(context: FillBlanksContext, phase: SavedFillBlanks['phase']): SavedFillBlanks {
  const { generator, category, deck } = context;
  const own = { phase, generator, category, shuffle: deck.shuffle, countsAccents: !context.isLenient };
  return {
    ...own,
    ...wordFields(context, context),
    ...wayOf(context).course.save(context),
  } as SavedFillBlanks;
}

/** An edit of the list may have moved the category, so on a platform it is the one with most of the saved words. */
function categoryOf(context: FillBlanksContext, saved: SavedFillBlanks): number {
  if (saved.words) return saved.category;
  if (settledCategory(context) >= 0) return settledCategory(context);
  const { list } = context;
  const keys = new Set(wayOf(context).course.savedKeys?.(saved) ?? keysIn(saved));
  const counts = list.categories.map(
    ({ members }, at) =>
      members.filter((entry) => keys.has(wordKey(list, entry))).length + Number(at === saved.category) / 2,
  );
  return counts.reduce((best, count, at) => (count > counts[best] ? at : best), 0);
}

export function restore(
  context: FillBlanksContext,
  saved: SavedFillBlanks,
): { isOpen: boolean; change: Change } {
  const game = {
    generator: saved.generator,
    category: categoryOf(context, saved),
    deck: { shuffle: saved.shuffle, start: 0 },
    practice: null,
    isLenient: !saved.countsAccents,
  };
  const { isOpen, isSameWord, ...words } = wayOf(context).course.restore({ ...context, ...game }, saved);
  const next = { ...context, ...words, ...game };
  return {
    isOpen,
    change: { ...freshWord(next), ...(isSameWord && wordFields(next, saved)), ...words, ...game },
  };
}
