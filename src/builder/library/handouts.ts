// An activity that pupils have is never written over by next week's list.
import { fingerprint } from '../../core/hash';
import { gameNamed } from '../../games';
import { foldName } from '../../scores/rows';
import { reviewRows } from '../words/review';
import { copyOf, type Activity, type Handout, type Row } from './activity';
import { isEqual } from '../../merge';
import { nextTitle } from './titles';
import { tidy } from '../../lists/check';
import type { Entry } from '../../lists/entry';

/** With less of its words left than this, a list is another list. */
const SAME_LIST = 0.5;
/** With this much left, the changes were corrections, and not a start at typing over it. */
const CORRECTED = 0.8;

/** The entries as the game lists them. With its categories mixed, it takes one that is in two of them once. */
function entriesOf(activity: Activity): Entry[] {
  const { entries } = reviewRows(activity.rows);
  const isMixed = activity.mixesCategories && gameNamed(activity.game)!.picksCategory;
  const seen = new Set<string>();
  return isMixed
    ? entries.filter(({ answer, clue }) => seen.size < seen.add(`${answer}\n${clue}`).size)
    : entries;
}

export const answersOf = (activity: Activity): string[] => entriesOf(activity).map(({ answer }) => answer);

/** Each entry's name in results. A word's second clue makes “est (2)”. */
export function labelsOf(entries: Entry[]): string[] {
  const clues = new Map<string, string[]>();
  return entries.map((entry) => {
    const [answer, clue] = [tidy(entry.answer), tidy(entry.clue)];
    const known = clues.get(answer) ?? clues.set(answer, []).get(answer)!;
    const number = known.indexOf(clue) + 1 || known.push(clue);
    return number > 1 ? `${answer} (${number})` : answer;
  });
}

/** The list as it is now. */
export function versionOf(activity: Activity): Omit<Handout, 'id'> {
  const entries = entriesOf(activity);
  const [words, labels] = [answersOf(activity), labelsOf(entries)];
  const [clues, also] = [
    entries.map(({ clue = '' }) => clue),
    entries.map((entry) => entry.also?.join('\n') ?? ''),
  ];
  return {
    words,
    ...(!isEqual(words, labels) && { labels }),
    ...(clues.some(Boolean) && { clues }),
    ...(also.some(Boolean) && { also }),
  };
}

/** Notes that pupils may now have this version. */
export function handedOut(activity: Activity): Activity {
  const { title, rows, sources, files, options } = activity;
  const version = versionOf(activity);
  const id = fingerprint(version.words.join('\n'));
  const lastHandout: Activity['lastHandout'] = [{ title, rows, sources, files, options }];
  const known = activity.handouts.find((handout) => handout.id === id);
  if (!version.words.length || (known && isEqual(lastHandout, activity.lastHandout))) return activity;
  const handouts = known
    ? activity.handouts.map((handout) => (handout === known ? { ...known, ...version } : handout))
    : [...activity.handouts, { id, ...version }];
  return { ...activity, lastHandout, handouts };
}

/** The share of the old words that are still there. A row that kept its clue has only been respelled. */
export function keptShare(old: Row[], rows: Row[]): number {
  const now = new Map(rows.map((row) => [row.id, row]));
  const words = old.filter(({ answer }) => answer.trim());
  const moved = words.filter(
    ({ id, answer, clue }) => now.get(id)?.answer !== answer && !(clue && now.get(id)?.clue === clue),
  );
  const answers = new Set(moved.length ? rows.map(({ answer }) => foldName(answer)) : []);
  const lost = moved.filter(({ answer }) => !answers.has(foldName(answer)));
  return words.length && 1 - lost.length / words.length;
}

/** Where a change leaves little of the list that was handed out: that activity as it was, and the change as a new one. */
export function fork(before: Activity, after: Activity): [old: Activity, next: Activity] | undefined {
  const [given] = before.lastHandout;
  if (!given || before.rows === after.rows || keptShare(given.rows, after.rows) >= SAME_LIST)
    return undefined;
  const isIntact =
    keptShare(given.rows, before.rows) >= CORRECTED && !before.sources.some(({ isStale }) => isStale);
  const title = after.title === given.title ? nextTitle(given.title) : after.title;
  return [
    { ...before, ...(!isIntact && given), title: given.title },
    { ...copyOf(after), title },
  ];
}
