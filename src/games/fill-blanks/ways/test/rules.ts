// The rules of `test`. Nothing is marked until it is handed in, so until then no word has been played.
import { graphemes } from '../../../../letters/graphemes';
import { dealt } from '../../../../words/deck';
import { hasCapital } from '../../../../words/marking';
import type { Played } from '../../../../words/puzzle';
import { withWrongTry } from '../../../../words/typing';
import type { Entry } from '../../../../lists/entry';
import type { Change, FillBlanksContext } from '../../context';
import { dealWord } from '../../rules';
import { poolOf, wordsIn } from '../../run';
import { fitOfAnswer, type TypedContext } from '../typed/rules';

export interface Answer {
  entry: number;
  text: string;
  /** Nothing could tell the word, so it was shown first. */
  wasShown: boolean;
}

export interface TestContext extends TypedContext {
  sheet: Answer[];
  /** The position of the word that is being written. Past the last, the whole sheet shows. */
  position: number;
  /** The player has seen the whole sheet, and goes back to it after each change. */
  isChecking: boolean;
  /** How many tests the player began before this one. */
  restarts: number;
}

const mixed = new WeakMap<Entry[], boolean>();

/** Some words have a capital, and some start without one. Where all start with one, that may be only a habit of typing. */
export function mixesCapitals({
  list: { entries, side = entries },
}: {
  list: { entries: Entry[]; side?: Entry[] };
}): boolean {
  if (!mixed.has(side)) {
    const answers = side.map(({ answer }) => answer);
    mixed.set(side, answers.some(hasCapital) && answers.some((answer) => /^\P{L}*\p{Ll}/u.test(answer)));
  }
  return mixed.get(side)!;
}

export const testsBegun = ({ restarts, hasBegun }: Pick<TestContext, 'restarts' | 'hasBegun'>): number =>
  restarts + Number(!!hasBegun);

export function blankSheet(context: FillBlanksContext): Answer[] {
  const entries = dealt(context.deck, poolOf(context), wordsIn(context, context.category));
  return entries.map((entry) => ({ entry, text: '', wasShown: false }));
}

export function newTest(context: TestContext, game: Change): Change<TestContext> {
  const sheet = blankSheet({ ...context, ...game });
  const restarts = testsBegun(context);
  return { sheet, total: sheet.length, position: 0, isChecking: false, restarts, hasBegun: false };
}

export function wordAt({ sheet, position }: TestContext): Change & { entry: number; mode: string } {
  const { entry, text, wasShown } = sheet[position] ?? sheet.at(-1);
  return { entry, mode: 'test', draft: graphemes(text), studied: wasShown };
}

/** The sheet with the word that is being written. */
export const sheetOf = ({ sheet, position, draft, studied }: TestContext): Answer[] =>
  sheet.map((answer, at) =>
    at === position ? { ...answer, text: draft.join(''), wasShown: studied } : answer,
  );

export function turnedTo(context: TestContext, position: number): Change<TestContext> {
  const isChecking = context.isChecking || position === context.total;
  const next = { sheet: sheetOf(context), position, isChecking, hasBegun: true };
  return { ...next, ...dealWord({ ...context, ...next }), note: { kind: 'turned' } };
}

export const marked = (context: TestContext): Played[] =>
  sheetOf(context).map(({ entry, text, wasShown }, position, sheet) => {
    const wall = { ...context, ...dealWord({ ...context, sheet, position } as TestContext) };
    const fit = fitOfAnswer(wall);
    const tries = fit || !text ? [] : withWrongTry(wall).tries;
    return { entry, solved: !!fit, misses: Number(!fit), hinted: wasShown, tries };
  });
