import { capital, hasLetter, graphemes } from './graphemes';
import { languageTag, primaryLanguage } from './language';
import { LANGUAGES, SCRIPTS, type Letters } from './languages';

/** Every guess that a list allows. Plain JSON. */
export interface Alphabet {
  lang: string;
  strict: boolean;
  keys: string[];
  vowels: string;
}

type Compare = (a: string, b: string) => number;

const NO_LETTERS: Letters = ['', '', ''];
const collators = new Map<string, Compare>();

export function comparer({ lang, strict }: Pick<Alphabet, 'lang' | 'strict'>): Compare {
  const id = `${lang} ${strict}`;
  if (!collators.has(id)) {
    // English is the fallback so that an unknown language acts the same on every computer.
    collators.set(id, new Intl.Collator([lang, 'en'], { sensitivity: strict ? 'accent' : 'base' }).compare);
  }
  return collators.get(id)!;
}

const scriptOf = (letter: string): string | undefined => SCRIPTS.find(([script]) => script.test(letter))?.[1];

/** The language whose alphabet fits most of the letters: `lang` where it can, else the script's own. */
function fittingLanguage(counts: Map<string, number>, lang: string): [lang: string, letters: Letters] {
  const scripts = new Map<string | undefined, number>();
  for (const [letter, count] of counts) {
    const script = scriptOf(letter);
    scripts.set(script, (scripts.get(script) ?? 0) + count);
  }
  const script = [...scripts].sort((a, b) => b[1] - a[1])[0]?.[0];
  if (!script) return [lang, NO_LETTERS];
  const known = LANGUAGES[primaryLanguage(lang)] as Letters | undefined;
  if (!known) return [lang, LANGUAGES[script]];
  return scriptOf(known[0]) === script ? [lang, known] : [script, LANGUAGES[script]];
}

/** How a key is written: a capital, without the marks that make no difference to a guess. */
function keyFace(letter: string, lang: string, compare: Compare): string {
  let face = letter.normalize('NFD');
  for (const mark of face.match(/\p{M}/gu) ?? []) {
    if (!compare(face.replace(mark, ''), letter)) face = face.replace(mark, '');
  }
  face = face.normalize();
  const upper = capital(face, lang);
  return [upper, face].find((form) => !compare(form, letter)) ?? letter;
}

/** The alphabet of the answers' language or script, plus any other letter that they use. */
export function alphabetOf(answers: string[], wanted?: string, strict = false): Alphabet {
  const counts = new Map<string, number>();
  for (const answer of answers) {
    for (const grapheme of graphemes(answer)) counts.set(grapheme, (counts.get(grapheme) ?? 0) + 1);
  }
  for (const grapheme of counts.keys()) if (!hasLetter(grapheme)) counts.delete(grapheme);

  const [lang, [plain, accented, vowels]] = fittingLanguage(counts, languageTag(wanted));
  const own = [...(strict ? plain + accented : plain)];
  const others = [...counts.keys()].filter((letter) => !own.includes(capital(letter, lang)));
  const alphabet = { lang, strict, keys: own, vowels };
  if (!others.length && !strict) return alphabet;

  const compare = comparer(alphabet);
  // The sort is stable, so of several equal letters the language's own comes first and is kept.
  const sorted = [...own, ...others.sort().map((letter) => keyFace(letter, lang, compare))].sort(compare);
  return { ...alphabet, keys: sorted.filter((key, at) => !at || compare(key, sorted[at - 1])) };
}

/** The key that a letter belongs to, if the alphabet has one. */
export function keyFor(alphabet: Alphabet, typed: string, keys = alphabet.keys): string | undefined {
  if (keys.includes(typed)) return typed;
  const upper = capital(typed, alphabet.lang);
  if (keys.includes(upper)) return upper;
  if (graphemes(typed).length !== 1 || !hasLetter(typed)) return undefined;
  const compare = comparer(alphabet);
  // The collator sorts ؤ and ئ with ا, but a child sees و and ي in them.
  const seat = typed.replace(/[ؤئ]/, (letter) => letter.normalize('NFD')[0]);
  return keys.find((key) => !compare(key, seat));
}

export function isVowel({ vowels }: Alphabet, key: string): boolean {
  // Й decomposes to a vowel and a mark, but is a consonant; so is Ў.
  if (!vowels || 'ЙЎ'.includes(key)) return false;
  return (vowels + 'ÆŒØƏı').includes(key.normalize('NFD')[0]);
}
