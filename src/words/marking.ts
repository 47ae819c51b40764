// How strictly a typed letter is marked, and so how letters are shown.
import { fitOf, withoutAccents, type Fit, type LetterCase } from '../letters/spelling';
import type { PuzzleState } from './puzzle';

/** The key that makes the next one a capital. */
export const SHIFT = '⇧';

export const hasCapital = (text: string): boolean => text !== text.toLowerCase();

export const matchesCase = ({ settings, countsCapitals }: PuzzleState): boolean =>
  !!(settings?.matchCase ?? countsCapitals);

/** Where capitals count, the tiles must show them. */
export const letterCaseOf = (wall: PuzzleState): LetterCase =>
  matchesCase(wall) ? 'as-written' : (wall.settings?.letterCase ?? 'upper');

/** How a typed letter fits the one that is wanted, by the rules of the word on the wall. */
export function fitOn(wall: PuzzleState, wanted: string, typed: string): Fit | undefined {
  const fit = fitOf(wall.list.alphabet, wanted, typed);
  const lacksAccent = fit === 'loose' && withoutAccents(wanted) !== wanted;
  const hasOtherCase = matchesCase(wall) && hasCapital(wanted) !== hasCapital(typed);
  return hasOtherCase || (lacksAccent && wall.countsAccents) ? undefined : fit;
}
