import { LIMITS } from '../lists/entry';
import type { LetterCase } from '../letters/spelling';
import { anyText, flag, oneOf, toggle, wholeNumber, type Options } from '../core/options';

export interface WordSettings {
  category?: string;
  rounds?: number;
  inOrder: boolean;
  letterCase: LetterCase;
  matchCase?: boolean;
}

export const WORD_OPTIONS: Options<WordSettings> = {
  category: anyText,
  rounds: wholeNumber(1, LIMITS.entries),
  inOrder: flag,
  letterCase: oneOf('upper', 'lower', 'as-written'),
  matchCase: toggle,
};

/** The attributes that say which list is played, and how it is read. */
export const LIST_OPTIONS = { phrases: anyText, src: anyText, columns: anyText, strictAccents: flag };
