// Whether what was typed spells a letter. This is stricter than which letters one guess opens.
import { comparer, type Alphabet } from './alphabet';
import { capital, hasLetter } from './graphemes';

export type LetterCase = 'upper' | 'lower' | 'as-written';
/** `loose` is accepted, but is not how the word is written. */
export type Fit = 'exact' | 'loose';

// Digits, a stray mark, and modifier letters such as ー and 々, but no apostrophe or tatweel.
const ALSO_TYPED = /^(\p{N}|\p{M}|(?![\u02b9-\u02ff\u0640])\p{Lm})/u;
const ACCENT = /[\u0300-\u036f]/g;
// The vowel points of Hebrew and Arabic. The hamza is not among them.
const POINT = /[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u0652\u0670]/g;
const LIGATURES: Record<string, string> = { ß: 'SS', Œ: 'OE', Æ: 'AE', Ĳ: 'IJ' };

export const isTypeable = (grapheme: string): boolean => hasLetter(grapheme) || ALSO_TYPED.test(grapheme);

const small = (letter: string, lang: string): string =>
  /^(tr|az)\b/.test(lang) || letter === 'İ' ? letter.toLocaleLowerCase('tr') : letter.toLowerCase();

export const inCase = (letter: string, letterCase: LetterCase, lang: string): string =>
  letterCase === 'upper' ? capital(letter, lang) : letterCase === 'lower' ? small(letter, lang) : letter;

/** The form in which two ways to write one letter, digit or sign are equal. */
export function folded({ lang, strict }: Alphabet, letter: string): string {
  const plain = letter
    .normalize('NFKD')
    .replace(/\u200c|\u200d/g, '')
    .replace(/[’‘ʼ]/, "'")
    .replace(/\p{Pd}|−/u, '-');
  return capital((strict ? plain : plain.replace(POINT, '')).replace('ẞ', 'ß').normalize(), lang);
}

export const withoutAccents = (letter: string): string =>
  letter.normalize('NFD').replace(ACCENT, '').normalize();

/** The two letters that may stand for a ligature. In Danish, Æ is a letter of its own and has none. */
export function spelledOut({ lang }: Alphabet, letter: string): string | undefined {
  const pair = LIGATURES[capital(letter, lang)] as string | undefined;
  return pair && !comparer({ lang, strict: false })(pair, letter) ? pair : undefined;
}

export function fitOf(alphabet: Alphabet, wanted: string, typed: string): Fit | undefined {
  const [right, given] = [folded(alphabet, wanted), folded(alphabet, typed)];
  if (/σς|ςσ/.test(wanted + typed)) return alphabet.strict ? undefined : 'loose';
  if (right === given) return 'exact';
  if (given === spelledOut(alphabet, wanted)) return 'loose';
  if (/^\p{Nd}$/u.test(given)) return comparer(alphabet)(right, given) ? undefined : 'exact';
  // An accent may be left off, but not added or changed, and ñ is no n in Spanish.
  const lacksAccent = withoutAccents(right) === given && !comparer(alphabet)(wanted, typed);
  return lacksAccent ? 'loose' : undefined;
}

/** The ten digits of the script that a text writes its numbers in. */
export function digitKeys(alphabet: Alphabet, text: string): string[] {
  const digit = /\p{Nd}/u.exec(text)?.[0] ?? '0';
  const value = [...'0123456789'].findIndex((key) => !comparer(alphabet)(key, digit));
  const zero = digit.codePointAt(0)! - Math.max(value, 0);
  return [1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map((step) => String.fromCodePoint(zero + step));
}
