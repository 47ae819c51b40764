// What a lesson adds to the saved game, in which a word may come twice. This is a stored format.
import { packLevels } from '../../../../scores/levels';
import { fitsState } from '../../../../scorm/state';
import { DIGITS, keysIn, markOf, outcomeOf, saveWords, wordKey } from '../../../../words/saved';
import { poolOf } from '../../run';
import type { Restored, SavedFillBlanks } from '../../saved';
import { COPY, isLessonOver, nextTurn, STEPS, turnsIn } from './rules';
import { standingOf, type LearnContext, type Step } from './standing';

interface SavedLesson extends SavedFillBlanks {
  /** `turns` has each word's key, outcome and step. */
  lesson?: { turns: string; step: number; total: number; isCopied?: boolean; hasStarted?: boolean };
}

const MODES = [...STEPS, COPY];
/** Added to the step of a word that was not yet due. The sum is one hexadecimal digit. */
const EARLY = 8;

const turnsOf = ({ lesson }: SavedLesson): string[] => lesson?.turns.match(/.{6}/g) ?? [];

export const savedKeys = (saved: SavedLesson): (string | undefined)[] => [
  ...keysIn(saved),
  ...turnsOf(saved).map((turn) => turn.slice(0, 4)),
];

export function save(context: LearnContext): Partial<SavedLesson> {
  const { list, played, entry, mode, total, isCopied, hasStarted } = context;
  const stepOf = ({ step = 0, isEarly }: Step): string => (step + (isEarly ? EARLY : 0)).toString(16);
  const turns = played.map((turn) => markOf(list, turn) + stepOf(turn)).join('');
  return {
    ...saveWords(context),
    words: undefined,
    marks: '',
    current: wordKey(list, entry),
    lesson: { turns, step: MODES.indexOf(mode), total, isCopied, hasStarted },
  };
}

/** A lesson shares a platform's room with the levels. */
export const shed = (saved: SavedLesson, context: LearnContext): object =>
  fitsState({ ...saved, marks: packLevels(standingOf(context).levels) })
    ? saved
    : { ...saved, earlierTries: undefined, tries: [], draft: [], lastTry: undefined };

/** Words that have left the list are left out. */
export function restore(context: LearnContext, saved: SavedLesson): Restored & Partial<LearnContext> {
  const { list } = context;
  const { lesson, current, earlierTries, tries = [], draft = [] } = saved;
  const entries = new Map(poolOf(context).map((entry) => [wordKey(list, entry), entry]));
  const played = turnsOf(saved).flatMap((mark, at): Step[] => {
    const [entry, step] = [entries.get(mark.slice(0, 4)), parseInt(mark[5], 16)];
    const turn = { step: step % EARLY, isEarly: step >= EARLY, tries: earlierTries?.[at] };
    return entry === undefined ? [] : [{ entry, ...outcomeOf(DIGITS.indexOf(mark[4])), ...turn }];
  });
  const game = {
    played,
    hasStarted: lesson?.hasStarted ?? true,
    total: lesson?.total ?? turnsIn({ ...context, played }),
  };
  const entry = entries.get(current!);
  if (lesson && entry !== undefined)
    return {
      ...game,
      entry,
      mode: MODES[lesson.step],
      isCopied: !!lesson.isCopied,
      tries,
      draft,
      isOpen: saved.phase === 'word',
      isSameWord: true,
    };
  const rest = { ...context, ...game };
  const next = { ...game, ...nextTurn(rest), isSameWord: false };
  return isLessonOver(rest)
    ? { ...next, entry: played.at(-1)!.entry, isCopied: true, isOpen: false }
    : { ...next, isOpen: true };
}
