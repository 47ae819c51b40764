import { graphemes } from '../letters/graphemes';

const BLANKED = '____';
const NO_SPACES = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}';
const folded = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]/g, '')
    .replace('’', "'")
    .toUpperCase();

const TRUE_OR_FALSE =
  /^\P{L}*(true or false|verdadero o falso|vrai ou faux|(wahr|richtig) oder falsch|verdadeiro ou falso|صح أم خطأ)/iu;

/** In "True or false: …" and "Is it hot or cold?", a blank would point the answer out. */
function isAChoice(clue: string, before: string, after: string, lang: string): boolean {
  if (before.length < (TRUE_OR_FALSE.exec(clue)?.[0].length ?? 0)) return true;
  // In Portuguese, "o" is an article.
  const or = `\\s(or|ou|oder|أو|أم|или${/^(es|it|ca)\b/.test(lang) ? '|o|u' : ''})\\s`;
  const isLast = new RegExp(`(${or}|/)$`, 'iu').test(before) && /^\s?[:?؟]/.test(after);
  return isLast || new RegExp(`^((, [^\\s,]+)*,?${or}|/)[^\\s,.]+( [^\\s,.]+)?\\s?[:?؟]`, 'iu').test(after);
}

const answerLetters = (answer: string): string[] =>
  graphemes(answer.replace(/^\p{P}+|\p{P}+$/gu, '')).map(folded);

/** The answer's letters stand in the clue, if only inside another word. */
export const holdsAnswer = (clue: string, answer: string): boolean =>
  graphemes(clue).map(folded).join('').includes(answerLetters(answer).join(''));

/** A clue with its own answer blanked, wherever that stands as a whole word in any case or accents. */
export function blankedClue(clue: string, answer: string, lang = 'en'): string {
  if (!holdsAnswer(clue, answer)) return clue;
  const [letters, wanted] = [graphemes(clue), answerLetters(answer)];
  const plain = letters.map(folded);
  const wordLetter = new RegExp(`^(?![${NO_SPACES}])[\\p{L}\\p{N}]`, 'u');
  const joins = (a = '', b = ''): boolean => wordLetter.test(a) && wordLetter.test(b);
  let text = '';
  for (let at = 0; at < letters.length; at++) {
    const end = at + wanted.length;
    const isAnswer =
      wanted.every((letter, offset) => letter === plain[at + offset]) &&
      !joins(plain[at - 1], plain[at]) &&
      !joins(plain[end - 1], plain[end]) &&
      !isAChoice(clue, letters.slice(0, at).join(''), letters.slice(end).join(''), lang);
    text += isAnswer ? BLANKED : letters[at];
    if (isAnswer) at = end - 1;
  }
  return text;
}
