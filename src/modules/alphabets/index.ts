// The keys of every language but English.
import { A_TO_Z, LANGUAGES, SPELLING_KEYS, type Letters } from '../../letters/languages';
import { decoys } from '../../words/typing-keys';
import { withDecoys } from './decoys';

const NORWEGIAN: Letters = [A_TO_Z + 'ÆØÅ', '', 'AEIOUYÆØÅ'];

// The keys of a language hold no two letters that its collator takes for the same.
Object.assign(LANGUAGES, {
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
} satisfies Record<string, Letters>);

SPELLING_KEYS.push(['ا', 'ةءىأإآؤئ'], ['א', 'ךםןףץ']);

decoys.added = withDecoys;
