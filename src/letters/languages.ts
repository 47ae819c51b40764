/** A language's keys, the further keys of `strict-accents`, and the vowels that the wheel sells. */
export type Letters = [keys: string, accented: string, vowels: string];

const A_TO_Z = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const NORWEGIAN: Letters = [A_TO_Z + 'ÆØÅ', '', 'AEIOUYÆØÅ'];

// The keys of a language hold no two letters that its collator takes for the same.
export const LANGUAGES: Record<string, Letters> = {
  en: [A_TO_Z, '', 'AEIOU'],
  es: ['ABCDEFGHIJKLMNÑOPQRSTUVWXYZ', 'ÁÉÍÓÚÜ', 'AEIOU'],
  fr: [A_TO_Z, 'ÀÂÇÉÈÊËÎÏÔÙÛ', 'AEIOUY'],
  de: [A_TO_Z + 'ß', 'ÄÖÜ', 'AEIOU'],
  it: [A_TO_Z, 'ÀÈÉÌÒÙ', 'AEIOU'],
  pt: [A_TO_Z, 'ÁÂÃÀÇÉÊÍÓÔÕÚ', 'AEIOU'],
  nl: [A_TO_Z, 'ÉËÏ', 'AEIOU'],
  pl: ['AĄBCĆDEĘFGHIJKLŁMNŃOÓPRSŚTUWYZŹŻ', '', 'AEIOUY'],
  cs: ['ABCČDEFGHIJKLMNOPQRŘSŠTUVWXYZŽ', 'ÁĎÉĚÍŇÓŤÚŮÝ', 'AEIOUY'],
  sv: [A_TO_Z + 'ÅÄÖ', '', 'AEIOUY'],
  fi: [A_TO_Z + 'ÅÄÖ', '', 'AEIOUY'],
  da: NORWEGIAN,
  nb: NORWEGIAN,
  no: NORWEGIAN,
  tr: ['ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ', '', 'AEIOU'],
  el: ['ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ', 'ΆΈΉΊΌΎΏ', 'ΑΕΗΙΟΥΩ'],
  ru: ['АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ', 'Ё', 'АЕИОУЫЭЮЯІЄ'],
  uk: ['АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ', '', 'АЕЄИІОУЮЯ'],
  he: ['אבגדהוזחטיכלמנסעפצקרשת', '', ''],
  ar: ['ابتثجحخدذرزسشصضطظعغفقكلمنهوي', '', ''],
};

/** Scripts with a small alphabet, each with the language that stands in where `lang` does not fit. */
export const SCRIPTS: [letter: RegExp, lang: string][] = [
  [/^[A-Za-z\u00c0-\u02af\u1e00-\u1eff]/, 'en'],
  [/^[\u0370-\u03ff\u1f00-\u1fff]/, 'el'],
  [/^[\u0400-\u052f]/, 'ru'],
  [/^[\u0590-\u05ff]/, 'he'],
  [/^[\u0600-\u06ff]/, 'ar'],
];

/** Letters that share a key in guessing, but that no child would take for the same in spelling. */
export const SPELLING_KEYS: [firstKey: string, keys: string][] = [
  ['ا', 'ةءىأإآؤئ'],
  ['א', 'ךםןףץ'],
];
