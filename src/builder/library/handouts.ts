// An activity that pupils have is never written over by next week's list.
import { fingerprint } from '../../core/hash';
import { gameNamed } from '../../games';
import { foldName } from '../../scores/rows';
import { reviewRows } from '../words/review';
import { copyOf, nextTitle, type Draft, type Row } from './draft';
import { isEqual } from './merge';

/** With less of its words left than this, a list is another list. */
const SAME_LIST = 0.5;
/** With this much left, the changes were corrections, and not a start at typing over it. */
const CORRECTED = 0.8;

/** The answers as the game lists them. With its categories mixed, it takes a word that is in two of them once. */
export function answersOf(draft: Draft): string[] {
  const answers = reviewRows(draft.rows).entries.map(({ answer }) => answer);
  return draft.mixesCategories && gameNamed(draft.game)!.picksCategory ? [...new Set(answers)] : answers;
}

/** Notes that pupils may now have this version. */
export function handedOut(draft: Draft): Draft {
  const { title, rows, sources, files, options, handouts } = draft;
  const words = answersOf(draft);
  const id = fingerprint(words.join('\n'));
  const lastHandout: Draft['lastHandout'] = [{ title, rows, sources, files, options }];
  const isKnown = handouts.some((handout) => handout.id === id);
  if (!words.length || (isKnown && isEqual(lastHandout, draft.lastHandout))) return draft;
  return { ...draft, lastHandout, handouts: isKnown ? handouts : [...handouts, { id, words }] };
}

/** The share of the old words that are still there. A row that kept its clue has only been respelled. */
export function keptShare(old: Row[], rows: Row[]): number {
  const answers = new Set(rows.map(({ answer }) => foldName(answer)));
  const clues = new Map(rows.map(({ id, clue }) => [id, clue]));
  const words = old.filter(({ answer }) => answer.trim());
  const kept = words.filter(
    ({ id, answer, clue }) => answers.has(foldName(answer)) || (clue && clues.get(id) === clue),
  );
  return words.length && kept.length / words.length;
}

/** Where a change leaves little of the list that was handed out: that activity as it was, and the change as a new one. */
export function fork(before: Draft, after: Draft): [old: Draft, next: Draft] | undefined {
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
