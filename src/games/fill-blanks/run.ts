// The usual course of a game: each word of a category once.
import { nextEntry } from '../../words/deck';
import { restoreWords, saveWords } from '../../words/saved';
import type { FillBlanksContext } from './context';
import { wayOf, type Course } from './way';

export const wordsIn = ({ list, settings, maxWords }: FillBlanksContext, category: number): number =>
  Math.min(list.categories[category].members.length, settings.rounds ?? Infinity, maxWords ?? Infinity);

export const poolOf = ({ list, category }: FillBlanksContext): number[] => list.categories[category].members;

export const RUN: Course = {
  newGame: (context, { category = 0 }) => ({ total: wordsIn(context, category) }),
  nextWord: (context) => ({
    entry: nextEntry(context.deck, context.practice ?? poolOf(context), context.played),
    mode: wayOf(context).name,
  }),
  isOver: ({ played, total, settings, practice }) =>
    played.length >= total || !(played.at(-1)!.solved || settings.keepGoing || practice),
  hasPractice: true,
  graded: (context) => ({
    pool: context.settings.category ? poolOf(context) : context.list.everything,
    words: context.played,
    total: context.total,
  }),
  save: saveWords,
  restore(context, saved) {
    const { list, deck, category } = context;
    const total = wordsIn(context, category);
    // A replaced package may have had another course, which leaves no marks. Its game then begins anew.
    const isOwn = !('lesson' in saved || 'test' in saved);
    const table = { list, pool: poolOf(context), deck, total };
    const words = restoreWords(isOwn ? saved : { marks: '' }, !isOwn || saved.phase === 'word', table);
    return { ...words, total, mode: wayOf(context).name, isSameWord: words.isSameWord && isOwn };
  },
  rules: ({ settings: { keepGoing, rounds } }, t) => [
    t(keepGoing ? 'ruleKeepGoing' : 'ruleStop'),
    !!rounds && t('ruleWords', { count: rounds }),
  ],
};
