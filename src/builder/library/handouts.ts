// An activity that pupils have is never written over by next week's list.
import { fingerprint } from '../../core/hash';
import { gameNamed } from '../../games';
import { foldName } from '../../scores/rows';
import { reviewRows } from '../words/review';
import { copyOf, type Activity, type Row } from './activity';
import { isEqual } from '../storage/merge';
import { nextTitle } from './titles';

/** With less of its words left than this, a list is another list. */
const SAME_LIST = 0.5;
/** With this much left, the changes were corrections, and not a start at typing over it. */
const CORRECTED = 0.8;

/** The answers as the game lists them. With its categories mixed, it takes a word that is in two of them once. */
export function answersOf(activity: Activity): string[] {
  const answers = reviewRows(activity.rows).entries.map(({ answer }) => answer);
  return activity.mixesCategories && gameNamed(activity.game)!.picksCategory
    ? [...new Set(answers)]
    : answers;
}

/** Notes that pupils may now have this version. */
export function handedOut(activity: Activity): Activity {
  const { title, rows, sources, files, options, handouts } = activity;
  const words = answersOf(activity);
  const id = fingerprint(words.join('\n'));
  const lastHandout: Activity['lastHandout'] = [{ title, rows, sources, files, options }];
  const isKnown = handouts.some((handout) => handout.id === id);
  if (!words.length || (isKnown && isEqual(lastHandout, activity.lastHandout))) return activity;
  return { ...activity, lastHandout, handouts: isKnown ? handouts : [...handouts, { id, words }] };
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
