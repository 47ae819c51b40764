// The keys on screen while an answer is typed. They come from the whole list, so they give no word away.
import { graphemes, hasLetter, capital } from '../letters/graphemes';
import { primaryLanguage } from '../letters/language';
import { LANGUAGES, SPELLING_KEYS } from '../letters/languages';
import { digitKeys, folded, isTypeable, withoutAccents } from '../letters/spelling';
import { fitOn, hasCapital, letterCaseOf, matchesCase, SHIFT } from './marking';
import { keysOnScreen, puzzleOf, type PuzzleState } from './puzzle';
import { isJoiner, trimmed } from './typing';
import type { WordList } from './word-list';

interface ListKeys {
  /** By their folded form. */
  letters: Map<string, string>;
  /** Digits and signs such as ー, which the wall gives unless the word is spelled. */
  signs: Map<string, string>;
  joiners: Set<string>;
}

/** For each list, its keys where accents do not count, and where they do. */
const byList = [new WeakMap<WordList, ListKeys>(), new WeakMap<WordList, ListKeys>()];

function keyThatSpells(wall: PuzzleState, { letters, signs }: ListKeys, text: string): string | undefined {
  const form = folded(wall.list.alphabet, text);
  const key = letters.get(form) ?? letters.get(withoutAccents(form)) ?? signs.get(form);
  return key && fitOn({ ...wall, settings: { matchCase: false } }, text, key) ? key : undefined;
}

/** A module replaces this, where a list may be in a script with no built-in alphabet. */
export const decoys = { added: (keys: string[]): string[] => keys };

function keysOfList(wall: PuzzleState): ListKeys {
  const { list, countsAccents } = wall;
  const known = byList[Number(!!countsAccents)];
  if (known.has(list)) return known.get(list)!;
  const { alphabet, entries, side = entries } = list;
  const keys: ListKeys = { letters: new Map(), signs: new Map(), joiners: new Set() };
  const add = (key: string): unknown =>
    (hasLetter(key) ? keys.letters : keys.signs).set(folded(alphabet, key), key);
  const used = new Set<string>();
  for (const { answer } of side) {
    trimmed(graphemes(answer)).forEach((text, at, all) => {
      if (isTypeable(text)) used.add(text);
      else if (isJoiner(all, at)) keys.joiners.add(folded(alphabet, text));
    });
  }
  alphabet.keys.forEach(add);
  for (const [first, more] of SPELLING_KEYS) if (alphabet.keys.includes(first)) [...more].forEach(add);
  // The language's other accents come too, or the keys of a short list would tell which one a word has.
  const accented = LANGUAGES[primaryLanguage(alphabet.lang)]?.[1] ?? '';
  if (countsAccents && [...used].some((text) => accented.includes(capital(text, alphabet.lang))))
    [...accented].forEach(add);
  for (const text of [...used].sort()) {
    if (keyThatSpells(wall, keys, text)) continue;
    if (/^\p{Nd}$/u.test(folded(alphabet, text))) digitKeys(alphabet, text).forEach(add);
    else add(capital(text, alphabet.lang));
  }
  const mixed = decoys.added([...keys.letters.values()]);
  keys.letters.clear();
  mixed.forEach(add);
  known.set(list, keys);
  return keys;
}

export function typingKeys(wall: PuzzleState): string[] {
  const { answer, keys: guessKeys } = puzzleOf(wall);
  if (!wall.isSpelled && !hasLetter(answer)) return guessKeys;
  const keys = keysOfList(wall);
  const needed = graphemes(answer).flatMap((text) => keyThatSpells(wall, keys, text) ?? []);
  const letters = keysOnScreen([...keys.letters.values()], needed, answer);
  return [
    ...letters,
    ...(keys.letters.has('Σ') && letterCaseOf(wall) !== 'upper' ? ['ς'] : []),
    ...(wall.isSpelled ? keys.signs.values() : []),
    ...(wall.hidesLength ? [...keys.joiners].sort() : []),
    ...(matchesCase(wall) && letters.some(hasCapital) ? [SHIFT] : []),
  ];
}
