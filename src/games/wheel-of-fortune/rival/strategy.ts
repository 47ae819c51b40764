// How the computer picks a letter. It is given no answer and no list, only what the child can see too.
import { draw } from '../../../core/chance';
import type { Strength } from './options';

/** The commonest consonants of the Latin, Cyrillic, Greek, Hebrew and Arabic alphabets, roughly in order. */
const COMMONEST = 'RNTSLCDMPHGBНТРСЛВКМДПΣΤΝΡΚΠΜΛיוהלמרתבאשاليمرونتبة';

/** Among how many of the commonest keys it draws. */
const CHOICES = { medium: 8, hard: 2 };

/** `keys` are the consonants on screen that nobody has picked. In any other alphabet, all are equally likely. */
export function pickLetter(keys: string[], strength: Strength, generator: number): [string, number] {
  const common = [...COMMONEST].filter((key) => keys.includes(key));
  const choices = strength === 'easy' || !common.length ? keys : common.slice(0, CHOICES[strength]);
  const [at, next] = draw(generator, choices.length);
  return [choices[at], next];
}
