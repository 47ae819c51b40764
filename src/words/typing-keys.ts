// The keys on screen while an answer is typed. They come from the whole list, so they give no word away.
import { graphemes, hasLetter, capital } from '../letters/graphemes';
import { SPELLING_KEYS } from '../letters/languages';
import { digitKeys, fitOf, folded, isTypeable, withoutAccents } from '../letters/spelling';
import { keysOnScreen, puzzleOf, type PuzzleState } from './puzzle';
import { hidesLength, isJoiner, isSpelled } from './typing';
import type { WordList } from './word-list';

interface ListKeys {
  /** By their folded form. */
  letters: Map<string, string>;
  /** Digits and signs such as ー, which the wall gives unless the word is spelled. */
  signs: Map<string, string>;
  joiners: Set<string>;
}

const byList = new WeakMap<WordList, ListKeys>();

function keyThatSpells(
  { alphabet }: WordList,
  { letters, signs }: ListKeys,
  text: string,
): string | undefined {
  const form = folded(alphabet, text);
  const key = letters.get(form) ?? letters.get(withoutAccents(form)) ?? signs.get(form);
  return key && fitOf(alphabet, text, key) ? key : undefined;
}

function keysOfList(list: WordList): ListKeys {
  if (byList.has(list)) return byList.get(list)!;
  const { alphabet, entries } = list;
  const keys: ListKeys = { letters: new Map(), signs: new Map(), joiners: new Set() };
  const add = (key: string): unknown =>
    (hasLetter(key) ? keys.letters : keys.signs).set(folded(alphabet, key), key);
  const used = new Set<string>();
  for (const { answer } of entries) {
    graphemes(answer).forEach((text, at, all) => {
      if (isTypeable(text)) used.add(text);
      else if (at < all.length - 1 && isJoiner(all, at)) keys.joiners.add(folded(alphabet, text));
    });
  }
  alphabet.keys.forEach(add);
  for (const [first, more] of SPELLING_KEYS) if (alphabet.keys.includes(first)) [...more].forEach(add);
  for (const text of [...used].sort()) {
    if (keyThatSpells(list, keys, text)) continue;
    if (/^\p{Nd}$/u.test(folded(alphabet, text))) digitKeys(alphabet, text).forEach(add);
    else add(capital(text, alphabet.lang));
  }
  byList.set(list, keys);
  return keys;
}

export function typingKeys(wall: PuzzleState): string[] {
  const { answer, keys: guessKeys } = puzzleOf(wall);
  if (!isSpelled(wall) && !hasLetter(answer)) return guessKeys;
  const keys = keysOfList(wall.list);
  const needed = graphemes(answer).flatMap((text) => keyThatSpells(wall.list, keys, text) ?? []);
  return [
    ...keysOnScreen([...keys.letters.values()], needed, answer),
    ...(isSpelled(wall) ? keys.signs.values() : []),
    ...(hidesLength(wall) ? [...keys.joiners].sort() : []),
  ];
}
