/** A language's keys, the further keys of `strict-accents`, and the vowels that the wheel sells. */
export type Letters = [keys: string, accented: string, vowels: string];

export const A_TO_Z = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A module adds the other languages. */
export const LANGUAGES: Record<string, Letters> = { en: [A_TO_Z, '', 'AEIOU'] };

/** Scripts with a small alphabet, each with the language that stands in where `lang` does not fit. */
export const SCRIPTS: [letter: RegExp, lang: string][] = [
  [/^[A-Za-z\u00c0-\u02af\u1e00-\u1eff]/, 'en'],
  [/^[\u0370-\u03ff\u1f00-\u1fff]/, 'el'],
  [/^[\u0400-\u052f]/, 'ru'],
  [/^[\u0590-\u05ff]/, 'he'],
  [/^[\u0600-\u06ff]/, 'ar'],
];

/** Letters that share a key in guessing, but that no child would take for the same in spelling. A module adds them. */
export const SPELLING_KEYS: [firstKey: string, keys: string][] = [];
