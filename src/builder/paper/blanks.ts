import { graphemes, hasLetter } from '../../letters/graphemes';

/** One place for each character of each word. A blank is an empty string. */
export type Blanks = string[][];

/** With no clue, every other letter is given, so that the word can still be found. */
export function blanksOf(answer: string, hasClue: boolean): Blanks {
  return answer.split(' ').map((word) => {
    let letters = 0;
    const signs = graphemes(word);
    const isAsked = (sign: string): boolean => hasLetter(sign) || /\p{Nd}/u.test(sign);
    const givesSome = !hasClue && signs.filter(isAsked).length > 1;
    return signs.map((sign) => (!isAsked(sign) || (givesSome && letters++ % 2 === 0) ? sign : ''));
  });
}
