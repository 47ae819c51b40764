// In these ranges a code unit is a whole grapheme, which spares most lists the slow segmenter.
const ONE_UNIT_EACH = /^[ -\u02ff\u0370-\u0482\u05d0-\u05ea\u2010-\u2027]*$/;
// Modifier letters (the apostrophe of Ukrainian, the tatweel of Arabic) act as punctuation.
const LETTER = /(?![\p{Lm}\p{DI}])\p{L}/u;
const RIGHT_TO_LEFT = /^\P{L}*[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{1e800}-\u{1efff}]/u;

let segmenter: Intl.Segmenter | undefined;

export function graphemes(text: string): string[] {
  if (ONE_UNIT_EACH.test(text)) return text.split('');
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

export const hasLetter = (text: string): boolean => /[a-z]/i.test(text) || LETTER.test(text);

/** The graphemes of a text that a player has to find. */
export const lettersOf = (text: string): string[] => graphemes(text).filter(hasLetter);

export const directionOf = (text: string): 'ltr' | 'rtl' => (RIGHT_TO_LEFT.test(text) ? 'rtl' : 'ltr');

/** Upper case where that is the same letter: ß stays ß, and Greek keeps its accents. */
export function capital(letter: string, lang: string): string {
  const hasDotlessI = /^(tr|az)\b/.test(lang);
  if (/[\u10d0-\u10ff]/.test(letter) || (letter === 'ı' && !hasDotlessI)) return letter;
  const upper = hasDotlessI ? letter.toLocaleUpperCase('tr') : letter.toUpperCase();
  return upper.length === letter.length ? upper : letter;
}
