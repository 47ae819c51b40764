// How sure it is that a term's weeks are headings. A date, or a code such as “W1”, may be a word to play.
import { CAPITAL, share } from '../shape';
import { isWeek, type Item } from './items';
import { BY_DATE, weekIn } from './names';
import { listIn } from './words';

/** Scores against the reading in which every line is a word. The first is taken with a question, the second only offered. */
const UNLIKE_WORDS = 0.5;
const LIKE_WORDS = -1.5;

const CODE = /^\p{L}{1,2}\d/u;

const lookOf = ({ text }: Item): string => `${CAPITAL.test(text)} ${/\p{Nd}/u.test(text)}`;

/** “Week 2” does, and “week two” may be from a lesson on time. */
const namesItself = ({ text }: Item): boolean =>
  weekIn(text)?.series !== BY_DATE && !CODE.test(text) && /\p{Lu}|\p{Nd}/u.test(text);

const isSetApart = ({ isMarked, isStated, followsGap }: Item, next?: Item): boolean =>
  isMarked ||
  isStated ||
  followsGap ||
  (!!next && (next.isStated || next.isBullet || next.role === 'group' || !!listIn(next.text)));

/** Infinite where the file states that each week is one. */
export function surenessOf(items: Item[]): number {
  const words = items.filter(({ role }) => role === 'words');
  const bare = items.filter(
    (item, at) => at > 0 && isWeek(item) && !namesItself(item) && !isSetApart(item, items[at + 1]),
  );
  if (!bare.length) return Infinity;
  const looks = new Set(bare.map(lookOf));
  return share(words, (word) => looks.has(lookOf(word))) > 0.2 ? LIKE_WORDS : UNLIKE_WORDS;
}
