import {
  DIGITS,
  keysIn,
  markOf,
  outcomeOf,
  portable,
  restoreWords,
  saveWords,
  wordKey,
  type SavedWords,
} from '../../words/saved';
import { packLevels } from '../../scores/levels';
import { fitsState } from '../../scorm/state';
import type { FillBlanksContext, Turn } from './context';
import { isLessonOver, nextTurn, standingOf, STEPS, turnsIn } from './learning';
import { isLearning } from './options';
import { fixedMode, FRESH_WORD, settledCategory, wordsIn } from './rules';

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
  /** With `learn`, where a word may come twice. `turns` has each word's key, outcome and step. */
  lesson?: { turns: string; step: number; total: number };
}

function saveLesson({
  list,
  played,
  entry,
  mode,
  total,
  tries,
  draft,
}: FillBlanksContext): Partial<SavedFillBlanks> {
  const turns = played.map((turn) => markOf(list, turn) + turn.step).join('');
  return {
    marks: '',
    current: wordKey(list, entry),
    tries,
    draft,
    lesson: { turns, step: STEPS.indexOf(mode), total },
  };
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
    ...(isLearning(context.settings) ? saveLesson(context) : saveWords(context)),
  };
}

/** A lesson is portable already, but shares a platform's room with the levels. */
export function toPortable(saved: SavedFillBlanks, context: FillBlanksContext): object {
  if (!isLearning(context.settings)) return portable(saved, context);
  const fits = fitsState({ ...saved, marks: packLevels(standingOf(context).levels) });
  return fits ? saved : { ...saved, tries: [], draft: [], lastTry: [] };
}

/** An edit of the list may have moved the category, so on a platform it is the one with most of the saved words. */
function categoryOf(context: FillBlanksContext, saved: SavedFillBlanks): number {
  if (saved.words) return saved.category;
  if (settledCategory(context) >= 0) return settledCategory(context);
  const { list } = context;
  const keys = new Set([
    ...keysIn(saved),
    ...(saved.lesson?.turns.match(/.{6}/g) ?? []).map((turn) => turn.slice(0, 4)),
  ]);
  const counts = list.categories.map(
    ({ members }, at) =>
      members.filter((entry) => keys.has(wordKey(list, entry))).length + Number(at === saved.category) / 2,
  );
  return counts.reduce((best, count, at) => (count > counts[best] ? at : best), 0);
}

type Restored = { isOpen: boolean; isSameWord: boolean } & Partial<FillBlanksContext>;

/** Words that have left the list are left out. */
function restoreLesson(context: FillBlanksContext, saved: SavedFillBlanks): Restored {
  const { list, category } = context;
  const { lesson, current, tries = [], draft = [] } = saved;
  const entries = new Map(list.categories[category].members.map((entry) => [wordKey(list, entry), entry]));
  const played = (lesson?.turns.match(/.{6}/g) ?? []).flatMap((mark): Turn[] => {
    const entry = entries.get(mark.slice(0, 4));
    return entry === undefined ? [] : [{ entry, ...outcomeOf(DIGITS.indexOf(mark[4])), step: +mark[5] }];
  });
  const game = { played, total: lesson?.total ?? turnsIn({ ...context, played }) };
  const entry = entries.get(current!);
  if (lesson && entry !== undefined)
    return {
      ...game,
      entry,
      mode: STEPS[lesson.step],
      tries,
      draft,
      isOpen: saved.phase === 'word',
      isSameWord: true,
    };
  const rest = { ...context, ...game };
  if (isLessonOver(rest)) return { ...game, entry: played.at(-1)!.entry, isOpen: false, isSameWord: false };
  return { ...game, ...nextTurn(rest), isOpen: true, isSameWord: false };
}

function restoreRun(context: FillBlanksContext, saved: SavedFillBlanks): Restored {
  const { list, category, deck } = context;
  const total = wordsIn(context, category);
  const table = { list, pool: list.categories[category].members, deck, total };
  // A replaced package may have dropped `learn`. Its game then begins anew.
  const words = saved.lesson
    ? restoreWords({ marks: '' }, true, table)
    : restoreWords(saved, saved.phase === 'word', table);
  return { ...words, total, mode: fixedMode(context), isSameWord: words.isSameWord && !saved.lesson };
}

export function restore(
  context: FillBlanksContext,
  saved: SavedFillBlanks,
): { isOpen: boolean; change: Partial<FillBlanksContext> } {
  const { generator, guessed, misses, hintsUsed, studied, lastTry } = saved;
  const game = {
    generator,
    category: categoryOf(context, saved),
    deck: { shuffle: saved.shuffle, start: 0 },
    practice: null,
  };
  const restoreGame = isLearning(context.settings) ? restoreLesson : restoreRun;
  const { isOpen, isSameWord, ...words } = restoreGame({ ...context, ...game }, saved);
  const word = isSameWord && { guessed, misses, hintsUsed, studied, lastTry };
  return { isOpen, change: { ...FRESH_WORD, ...word, ...words, ...game } };
}
