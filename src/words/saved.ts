// The part of a saved game that both word games share. This is a stored format.
import { toBase64Url } from '../browser/base64';
import { hash32 } from '../core/hash';
import type { Entry } from '../lists/entry';
import { dealt, nextEntry, type Deck } from './deck';
import type { Played, PuzzleState } from './puzzle';
import type { WordList } from './word-list';

export interface SavedWords {
  /** A code for each finished word, in the deck's order. */
  words?: number[];
  /** On a learning platform, in place of `words`: five characters a word, which also say which word it is. */
  marks?: string;
  /** With `marks`, which word is on the wall. */
  current?: string;
  /** The wrong tries of the finished words, by their position. */
  earlierTries?: Record<number, string[]>;
  tries?: string[];
  /** The letters typed into the tiles. */
  draft?: string[];
}

export type WordsState = PuzzleState & { played: Played[] };

export const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

const codeOf = ({ solved, hinted, misses }: Played): number =>
  misses * 4 + Number(hinted) * 2 + Number(solved);

export const outcomeOf = (code: number): Pick<Played, 'solved' | 'hinted' | 'misses'> => ({
  solved: !!(code & 1),
  hinted: !!(code & 2),
  misses: code >> 2,
});

const keysByEntry = new WeakMap<Entry, string>();

/** Four characters that recognise an answer after its list has been edited. */
export function wordKey({ entries }: Pick<WordList, 'entries'>, at: number): string {
  const entry = entries[at];
  if (!keysByEntry.has(entry)) {
    const hash = hash32(entry.origin === undefined ? entry.answer : `\n${entry.answer}`);
    keysByEntry.set(entry, toBase64Url(Uint8Array.of(hash >>> 24, hash >>> 16, hash >>> 8)));
  }
  return keysByEntry.get(entry)!;
}

/** Five characters: which word it was, and how it went. */
export const markOf = (list: WordList, word: Played): string =>
  wordKey(list, word.entry) + DIGITS[codeOf({ ...word, misses: Math.min(word.misses, 15) })];

export function saveWords({ played, tries, draft }: WordsState): SavedWords {
  const earlier = played.flatMap((word, at) => (word.tries?.length ? [[at, word.tries] as const] : []));
  return { words: played.map(codeOf), earlierTries: Object.fromEntries(earlier), tries, draft };
}

export const keysIn = ({ marks = '', current }: SavedWords): (string | undefined)[] => [
  ...(marks.match(/.{5}/g) ?? []).map((mark) => mark.slice(0, 4)),
  current,
];

interface Table {
  list: WordList;
  pool: number[];
  deck: Deck;
  /** How many words the game has. */
  total: number;
}

export interface RestoredWords extends Pick<WordsState, 'played' | 'entry' | 'tries' | 'draft'> {
  /** The word on the wall is still to be found. */
  isOpen: boolean;
  /** It is the word that was on the wall when the game was saved, so its guesses still hold. */
  isSameWord: boolean;
}

/** Finds the saved words in the list. Where that has been edited, the words that are gone are left out. */
export function restoreWords(
  saved: SavedWords,
  wasOpen: boolean,
  { list, pool, deck, total }: Table,
): RestoredWords {
  const codes = saved.words ?? (saved.marks!.match(/.{5}/g) ?? []).map((mark) => DIGITS.indexOf(mark[4]));
  const keys = keysIn(saved);
  const order = dealt(deck, pool, codes.length + 1);
  const taken = new Set<number>();
  let poolKeys: string[] | undefined;

  function entryAt(position: number): number | undefined {
    const key = keys[position];
    let entry: number | undefined = order[position];
    if (key && (taken.has(entry) || wordKey(list, entry) !== key)) {
      poolKeys ??= pool.map((member) => wordKey(list, member));
      entry = pool.find((member, at) => poolKeys![at] === key && !taken.has(member));
    }
    if (entry !== undefined) taken.add(entry);
    return entry;
  }

  const found = codes.map((code, at) => ({
    entry: entryAt(at),
    ...outcomeOf(code),
    tries: saved.earlierTries?.[at] ?? [],
  }));
  const played = found
    .filter((word): word is typeof word & Played => word.entry !== undefined)
    .slice(0, total);
  const same = wasOpen ? entryAt(codes.length) : found.at(-1)!.entry;
  const isOpen = played.length < total && (wasOpen || same === undefined);
  const entry = isOpen ? (same ?? nextEntry(deck, pool, played)) : played.at(-1)!.entry;
  const isSameWord = entry === same;
  const { tries = [], draft = [] } = isSameWord ? saved : {};
  return { played, entry, tries, draft, isOpen, isSameWord };
}
