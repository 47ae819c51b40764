// Checks the result of a reading. One that fails loses to one that passes, and only two that pass make a doubt.
import type { Draft, Reading } from '../lists/entry';
import { withExamplesJoined } from './examples';
import { CLOSE, idOf, type Call, type Judge } from './judge';
import { oddEntries } from './odd-entries';
import { NO_SEPARATOR } from './shown';
import { warningSigns, type WarningSign } from './warning-signs';
import { readWording } from './wording';

/** A choice that is further behind than this goes against what the file states, and no check brings it back. */
const REACH = 6;
const MAX_TRIALS = 12;
const MAX_ODD_ROWS = 20;

interface Trial {
  judge: Judge;
  reading: Reading;
  signs: WarningSign[];
  /** These are reported, and decide nothing. */
  odd: () => Draft[];
}

type Read = (judge: Judge) => Trial;

/** Columns that the user has named are not checked. */
const trying =
  (read: (judge: Judge) => Reading, areNamed: boolean): Read =>
  (judge) => {
    const found = read(judge);
    const hasHeader = judge.isTerm || !!judge.table?.header;
    const reading =
      areNamed || hasHeader ? found : { ...found, drafts: withExamplesJoined(found.drafts, judge) };
    const signs = areNamed ? [] : warningSigns(reading.drafts, hasHeader);
    return { judge, reading, signs, odd: () => (areNamed ? [] : oddEntries(reading.drafts, hasHeader)) };
  };

/** The reading with one call made the other way. One that is past a limit is none. */
function flipped({ judge }: Trial, call: Call, read: Read): Trial | undefined {
  try {
    return read(judge.flipping(call));
  } catch {
    return undefined;
  }
}

const margin = ({ taken, other }: Call): number => taken.score - other.score;

const answersOf = ({ reading }: Trial): number =>
  reading.drafts.filter(({ answer }) => answer?.trim()).length;

/** A reading must not pass by leaving most of the list out, or by leaving an odd row with no answer. */
const keepsWords = (next: Trial, first: Trial): boolean =>
  answersOf(next) * 3 >= answersOf(first) &&
  next.reading.drafts.length - answersOf(next) <= first.reading.drafts.length - answersOf(first);

/** The nearest reading that passes, with up to two calls made the other way. Otherwise the likeliest. */
function firstToPass(first: Trial, read: Read): Trial {
  // A header by itself is an empty list, and not a list of its names.
  const queue = first.reading.drafts.length ? [first] : [];
  for (const tried of queue) {
    if (!tried.signs.length) return tried;
    const open = tried.judge.calls.filter((call) => !call.isSettled && margin(call) < REACH);
    for (const call of tried.judge.flips.length < 2 ? open.sort((a, b) => margin(a) - margin(b)) : []) {
      const next = queue.length < MAX_TRIALS && flipped(tried, call, read);
      if (next && keepsWords(next, first)) queue.push(next);
    }
  }
  return first;
}

const textOf = ({ reading }: Trial, fields: string[]): string => JSON.stringify(reading.drafts, fields);

/** The readings give different words. Where few differ, and one reading is well ahead, showing the assumption is enough. */
function isWorthAsking(call: Call, ...trials: [Trial, Trial]): boolean {
  const [taken, other] = trials.map(
    ({ reading }) => new Set(reading.drafts.map(({ answer }) => answer?.replace(/[,;]?\s{0,9}$/, '').trim())),
  );
  const changed = new Set([...taken, ...other]).size * 2 - taken.size - other.size;
  return changed > (margin(call) < CLOSE / 2 && call.other.kind !== 'separator' ? 0 : taken.size / 2);
}

/** `sample` is the start of a long list, which is enough to compare readings by. */
export function readChecked<Input extends { length: number }>(
  [whole, sample]: [Input, Input],
  read: (input: Input, judge: Judge) => Reading,
  { columns, separator }: { columns?: unknown; separator?: string },
  judge: Judge,
): Reading {
  const [readWhole, readSample] = [whole, sample].map((input) =>
    trying(
      (one) => readWording(read(input, one), one),
      !!(columns ?? judge.shown.roles) || separator === NO_SEPARATOR,
    ),
  );
  const earlier = judge.takeProblems();
  const best = firstToPass(readSample(judge.flipping()), readSample);
  const final = sample.length < whole.length ? readWhole(best.judge.flipping()) : best;
  for (const call of best.judge.calls.filter(
    (one) => margin(one) < CLOSE && !best.judge.flips.includes(idOf(one.taken)),
  )) {
    const other = flipped(best, call, readSample);
    const differs = (...fields: string[]): boolean =>
      !!other && textOf(other, fields) !== textOf(best, fields);
    const isWorse = !other || other.signs.length > best.signs.length;
    // The user can always go back on a choice of their own.
    if (!call.isSettled && (isWorse || !differs('answer', 'clue', 'category', 'note', 'also'))) continue;
    judge.offer(call, !call.isSettled && !call.other.isAside && isWorthAsking(call, best, other!));
  }
  // A choice that no close call shows is an assumption all the same.
  for (const call of best.judge.calls) if (call.taken.kind === 'category') judge.offer(call, false);
  for (const { code, line } of final.signs) if (final.reading.drafts.length) judge.report(code, { line });
  if (!final.signs.length)
    for (const { line, answer } of final.odd().slice(0, MAX_ODD_ROWS))
      judge.report('odd-row', { line, cells: [answer!] });
  judge.table ??= final.judge.table && { ...final.judge.table, drafts: final.reading.drafts };
  return { ...final.reading, problems: [...earlier, ...judge.takeProblems(), ...final.reading.problems] };
}
