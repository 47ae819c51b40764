import { alphabetOf, type Alphabet } from '../letters/alphabet';
import { withoutAccents } from '../letters/spelling';
import type { Entry } from '../lists/entry';
import { foldName } from '../scores/rows';

export interface Category {
  /** Empty for the entries that have none. */
  name: string;
  members: number[];
}

export interface ListEntry extends Entry {
  /** Where it asks for another entry's clue: the index of that entry. */
  origin?: number;
}

/** A list as the machines hold it: plain JSON, by reference, and never copied or changed. */
export interface WordList {
  entries: ListEntry[];
  everything: number[];
  categories: Category[];
  alphabet: Alphabet;
  /** Where the clues are translations: their language, or `und`. */
  clueLang?: string;
  /** Where the answers are in two languages: the entries that `alphabet` is for. */
  side?: ListEntry[];
}

export const langOf = ({ entries, side = entries, alphabet, clueLang }: WordList, entry: number): string =>
  (entries[entry].origin === undefined) === (side[0].origin === undefined) ? alphabet.lang : clueLang!;

export function categoriesOf(entries: Entry[]): Category[] {
  const byName = new Map<string, Category>();
  const byFoldedName = new Map<string, Category>();
  entries.forEach(({ category: name = '' }, at) => {
    if (!byName.has(name)) {
      const category = byFoldedName.get(foldName(name)) ?? { name, members: [] };
      byFoldedName.set(foldName(name), category);
      byName.set(name, category);
    }
    byName.get(name)!.members.push(at);
  });
  return [...byFoldedName.values()];
}

/** Makes the entries of `importList` ready to be a machine's `list` input. */
export function prepareList(entries: Entry[], lang?: string, strictAccents = false): WordList {
  return {
    entries,
    everything: entries.map((_, at) => at),
    categories: categoriesOf(entries),
    alphabet: alphabetOf(
      entries.map(({ answer }) => answer),
      lang,
      strictAccents,
    ),
  };
}

/** Accents count only where two categories differ by nothing else. */
export function categoryIndex({ categories }: Pick<WordList, 'categories'>, name: string): number {
  const indexBy = (fold: (text: string) => string): number =>
    categories.findIndex((category) => fold(category.name) === fold(name));
  const exact = indexBy(foldName);
  return exact < 0 ? indexBy((text) => withoutAccents(foldName(text))) : exact;
}

/** Each game's built-in list, by its tag. A module provides it. */
export const builtInLists: Record<string, (() => Entry[]) | undefined> = {};

/** A built-in list: for each category, lines of `answer|clue`. */
export const builtInEntries = (lines: Record<string, string>): Entry[] =>
  Object.entries(lines).flatMap(([category, text]) =>
    text.split('\n').map((line) => {
      const [answer, clue] = line.split('|');
      return { answer, clue, category };
    }),
  );
