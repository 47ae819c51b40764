// What a test adds to the saved game. This is a stored format.
import { fitsState } from '../../../../scorm/state';
import { DIGITS, keysIn, wordKey } from '../../../../words/saved';
import type { Change } from '../../context';
import { poolOf } from '../../run';
import type { Restored, SavedFillBlanks } from '../../saved';
import { blankSheet, marked, sheetOf, testsBegun, wordAt, type TestContext } from './rules';

/** The flags in the last character of a word's mark. The last two stand for an answer that there was no room for. */
const [SHOWN, RIGHT, WRONG] = [1, 2, 4];

export interface SavedTest extends SavedFillBlanks {
  /** `answers` are by their position in `marks`, which has every word of the test. */
  test?: Pick<TestContext, 'position' | 'isChecking' | 'restarts' | 'hasBegun'> & {
    answers: Record<number, string>;
  };
}

export function save(context: TestContext): Partial<SavedTest> {
  const { list, position, isChecking, restarts, draft } = context;
  const sheet = sheetOf(context);
  const answers = Object.fromEntries(sheet.flatMap(({ text }, at) => (text ? [[at, text]] : [])));
  return {
    marks: sheet.map(({ entry, wasShown }) => wordKey(list, entry) + DIGITS[Number(wasShown)]).join(''),
    test: { answers, position, isChecking, restarts, hasBegun: context.hasBegun || draft.length > 0 },
  };
}

/** Where a platform has no room for every answer, the right ones and then the wrong ones are kept only as that. */
export function shed(saved: SavedTest, context: TestContext): SavedTest {
  if (!saved.test || fitsState(saved)) return saved;
  const played = marked(context);
  function without(isShed: (at: number) => boolean): SavedTest {
    const answers = { ...saved.test!.answers };
    const marks = saved.marks!.replace(/(.{4})(.)/g, (mark, key: string, flags: string, offset: number) => {
      const at = offset / 5;
      if (!answers[at] || !isShed(at)) return mark;
      delete answers[at];
      return key + DIGITS[DIGITS.indexOf(flags) + (played[at].solved ? RIGHT : WRONG)];
    });
    return { ...saved, marks, test: { ...saved.test!, answers } };
  }
  const shorter = without((at) => played[at].solved);
  return fitsState(shorter) ? shorter : without(() => true);
}

/** Words that have left the list are left out, and new ones take their places. Another way's game begins anew. */
export function restore(context: TestContext, saved: SavedTest): Restored {
  const { list } = context;
  const { answers = {}, ...state } = saved.test ?? { position: 0, isChecking: false, restarts: 0 };
  const dealt = blankSheet(context);
  // Entries with the same answer share a key, so the deck's order tells them apart.
  const free = new Set([...dealt.map(({ entry }) => entry), ...poolOf(context)]);
  const kept = (saved.test ? keysIn(saved).slice(0, -1) : []).flatMap((key, at) => {
    const entry = [...free].find((one) => wordKey(list, one) === key);
    if (entry === undefined) return [];
    free.delete(entry);
    const flags = DIGITS.indexOf(saved.marks![at * 5 + 4]);
    const text = flags & RIGHT ? list.entries[entry].answer : flags & WRONG ? '?' : (answers[at] ?? '');
    return { entry, text, wasShown: !!(flags & SHOWN) };
  });
  const sheet = [...kept, ...dealt.filter(({ entry }) => free.has(entry))].slice(0, dealt.length);
  const test = { ...state, sheet, total: sheet.length, position: Math.min(state.position, sheet.length) };
  const next = { ...context, ...test, ...wordAt({ ...context, ...test }) };
  const isOpen = !saved.test || saved.phase === 'word';
  return { ...test, ...wordAt(next), played: isOpen ? [] : marked(next), isOpen, isSameWord: false };
}

/** Quitting, finishing or dropping a test does not forget that it was begun. */
export const saveBetween = (context: TestContext): Change<TestContext> | undefined =>
  testsBegun(context) ? { restarts: testsBegun(context), hasBegun: false } : undefined;

export const followed = (_: TestContext, { saved }: { saved: SavedTest }): Change<TestContext> =>
  saved.test ? { restarts: testsBegun(saved.test) } : {};
