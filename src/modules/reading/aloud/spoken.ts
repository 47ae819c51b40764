/** A gap, with any letters that are given in it, as in "b_n_na". */
const GAP = /\p{LC}*_[\p{LC}_]*|…|\.{3,}/gu;
/** A short remark in brackets, such as "(m)" or "[pl.]". A longer one is part of the clue. */
const NOTE = / ?[([（][^)\]）]{0,12}[)\]）]/g;

/** A clue as a voice says it: with a pause for each gap, and without its notes. */
export const spokenClue = (clue: string): string => clue.replace(NOTE, '').replace(GAP, ',');
