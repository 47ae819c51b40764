import { graphemes } from '../letters/graphemes';
import type { Entry } from '../lists/entry';

const BLANKED = '____';
const NO_SPACES = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}';
const folded = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]/g, '')
    .replace('’', "'")
    .toUpperCase();

const OR = '(or|o|u|ou|oder|oppure|أو|أم|или)';
const AFTER_OR = new RegExp(`(\\s${OR}\\s+|/\\s*)$`, 'iu');
const BEFORE_OR = new RegExp(`^((,[^,.:?]+)*,?\\s${OR}\\s|\\s*/)`, 'iu');

/** In "True or false: …" and "Is it hot or cold?", a blank would point the answer out. */
const isAChoice = (clue: string, before: string, after: string): boolean =>
  /[:?؟]|^true or false/i.test(clue) && (AFTER_OR.test(before) || BEFORE_OR.test(after));

/** A clue with its own answer blanked, wherever that stands as a whole word in any case or accents. */
export function blankedClue(clue: string, answer: string): string {
  const [letters, wanted] = [graphemes(clue), graphemes(answer.replace(/^\p{P}+|\p{P}+$/gu, '')).map(folded)];
  const plain = letters.map(folded);
  if (!plain.join('').includes(wanted.join(''))) return clue;
  const wordLetter = new RegExp(`^(?![${NO_SPACES}])[\\p{L}\\p{N}]`, 'u');
  const joins = (a = '', b = ''): boolean => wordLetter.test(a) && wordLetter.test(b);
  let text = '';
  for (let at = 0; at < letters.length; at++) {
    const end = at + wanted.length;
    const isAnswer =
      wanted.every((letter, offset) => letter === plain[at + offset]) &&
      !joins(plain[at - 1], plain[at]) &&
      !joins(plain[end - 1], plain[end]) &&
      !isAChoice(clue, letters.slice(0, at).join(''), letters.slice(end).join(''));
    text += isAnswer ? BLANKED : letters[at];
    if (isAnswer) at = end - 1;
  }
  return text;
}

export const clueOf = ({ answer, clue, category = '' }: Entry): string =>
  blankedClue(clue ?? category, answer);
