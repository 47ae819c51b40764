// The words in one line or cell of a term's file. Each line has its own separator, or none.
import { BULLET, distinct, meanWords, NOT_LATIN, wordCount } from '../shape';

/** A word, and any clue. */
export type Pair = [word: string, clue?: string];

const BEFORE_CLUE =
  /^(.{0,200}?\S)(?: *\t+ *| +(?:[-–—=→]|->) +| ?[:：] +| ?[–—=] ?| {2,}|- (?!(?:and|or|und) ))(\S.*)/su;
const IN_BRACKETS = /^([^()]{1,200}?) +\(([^()]+)\)$/;
/** A comma inside brackets parts nothing. */
const COMMA = /[,;،、，](?![^()]{0,200}\))/;
const OTHER_SIGNS = / [-–—/|•·] |\t| {2,}/;
const INNER_NUMBER = /[\s,;]\d{1,2}[.)] +(?=\p{L})/u;

/** What comes before the first colon, dash or tab, and the rest. */
export const parted = (text: string): Pair =>
  (BEFORE_CLUE.exec(text)?.slice(1) as Pair | undefined) ?? [text];

export const isSentence = (text: string): boolean =>
  /[.!?]["”»]?$|___/.test(text.slice(-200)) && wordCount(text) > 2;

/** Any sign may be a bullet, such as an arrow or a tick. */
export const SIGN_BULLET = /^[-–•◦·\p{So}\p{Co}→⇒]\ufe0f? (?=\p{L})/u;

export const withoutBullet = (text: string): string =>
  text
    .replace(SIGN_BULLET, '')
    .replace(BULLET, '')
    .replace(/^\d\d? +(?=\p{Ll})/u, '');

export const holds = (sentence: string, word: string): boolean =>
  ` ${sentence.toLowerCase().replace(/[^\p{L}\p{M}'’-]+/gu, ' ')} `.includes(` ${word.toLowerCase()} `);

export function pairOf(text: string): Pair {
  // `sea We swam in the sea.`
  const [, word, sentence] = /^([\p{L}\p{M}'’-]{2,40})[.,]? (\p{Lu}.*)/u.exec(text) ?? [];
  if (word && parted(text).length < 2 && isSentence(sentence) && holds(sentence, word))
    return [word, sentence];
  const inBrackets = IN_BRACKETS.exec(text)?.slice(1) as Pair | undefined;
  return inBrackets && parted(inBrackets[0]).length < 2 ? inBrackets : parted(text);
}

const pairsBy = (text: string, sign: RegExp): Pair[] =>
  text
    .split(sign)
    .filter((item) => /[\p{L}\p{Nd}]/u.test(item))
    .map((item) => pairOf(item.trim()));

/** The words of a line that lists several, or nothing. */
export function listIn(text: string): Pair[] | undefined {
  if (
    isSentence(text) &&
    !COMMA.test(pairOf(text)[0]) &&
    pairOf(text)[1] &&
    !INNER_NUMBER.test(text) &&
    text.split(OTHER_SIGNS).length < 4
  )
    return undefined;
  const body = text.replace(/(?<!\.)\.$/, '');
  const areWords = (pairs: Pair[]): boolean => {
    const words = pairs.map(([word]) => word);
    return (
      meanWords(words) <= (body === text || words.length > 3 ? 2.5 : 2) &&
      words.every((word) => wordCount(word) < 5)
    );
  };
  const numbered = pairsBy(body, INNER_NUMBER);
  if (numbered.length > 1 && areWords(numbered)) return numbered;
  const commas = pairsBy(body, COMMA);
  // In `big – large, huge` the commas are the clue's, and in `der Hund, die Hunde – dog` the word's.
  const clued = body
    .split(COMMA)
    .filter((item) => parted(item.trim().replace(/ \(.*/, '')).length > 1).length;
  const hasOneClue =
    clued > 0 && clued < commas.length && (parted(body)[0].search(COMMA) < 0 || commas.length < 4);
  if (commas.length > 1 && !hasOneClue && areWords(commas)) return commas;
  const others = pairsBy(body, OTHER_SIGNS);
  const areAlike = distinct(others.map(([word]) => String(NOT_LATIN.test(word)))) === 1;
  return others.length > 2 && areAlike && areWords(others) ? others : undefined;
}

export function wordsIn(text: string): Pair[] {
  // One tab states where the clue starts, whatever other signs there are.
  const cells = text.split('\t');
  return cells.length === 2 && parted(cells[0]).length > 1
    ? [cells as Pair]
    : (listIn(text) ?? [pairOf(text)]);
}
