// What a lesson adds to the saved game, in which a word may come twice. This is a stored format.
import { DIGITS, keysIn, markOf, outcomeOf, wordKey } from '../../../../words/saved';
import type { Restored, SavedFillBlanks } from '../../saved';
import { isLessonOver, nextTurn, STEPS, turnsIn, type LearnContext, type Step } from './rules';

interface SavedLesson extends SavedFillBlanks {
  /** `turns` has each word's key, outcome and step. */
  lesson?: { turns: string; step: number; total: number };
}

const turnsOf = ({ lesson }: SavedLesson): string[] => lesson?.turns.match(/.{6}/g) ?? [];

export const savedKeys = (saved: SavedLesson): (string | undefined)[] => [
  ...keysIn(saved),
  ...turnsOf(saved).map((turn) => turn.slice(0, 4)),
];

export function save({ list, played, entry, mode, total, tries, draft }: LearnContext): Partial<SavedLesson> {
  const turns = played.map((turn) => markOf(list, turn) + turn.step).join('');
  return {
    marks: '',
    current: wordKey(list, entry),
    tries,
    draft,
    lesson: { turns, step: STEPS.indexOf(mode), total },
  };
}

/** Words that have left the list are left out. */
export function restore(context: LearnContext, saved: SavedLesson): Restored {
  const { list, category } = context;
  const { lesson, current, tries = [], draft = [] } = saved;
  const entries = new Map(list.categories[category].members.map((entry) => [wordKey(list, entry), entry]));
  const played = turnsOf(saved).flatMap((mark): Step[] => {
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
  const next = { ...game, ...nextTurn(rest), isSameWord: false };
  return isLessonOver(rest)
    ? { ...next, entry: played.at(-1)!.entry, isOpen: false }
    : { ...next, isOpen: true };
}
