// The words that an activity asks. A list is read only once something needs it.
import { checkedEntries } from '../lists/checked';
import type { Entry } from '../lists/entry';
import { wordKey } from '../words/saved';
import type { PackedActivity, PackedPage } from './page';

export interface Word {
  /** The same in every list that has the word. */
  key: string;
  /** Its place in the list. */
  index: number;
  entry: Entry;
  /** Its clue is asked for. */
  isReversed: boolean;
}

const lists = new WeakMap<PackedPage, Word[][]>();

/** Every entry of an activity's list. */
export function listOf(page: PackedPage, { list }: PackedActivity): Word[] {
  if (list === undefined) return [];
  if (!lists.has(page)) lists.set(page, []);
  return (lists.get(page)![list] ??= checkedEntries(page.lists[list]).map((entry, index, entries) => ({
    key: wordKey({ entries }, index),
    index,
    entry,
    isReversed: false,
  })));
}

export function wordsOf(page: PackedPage, activity: PackedActivity): Word[] {
  const list = listOf(page, activity);
  return activity.asked?.map(([at, key]) => ({ ...list[at], key, isReversed: key !== list[at].key })) ?? list;
}

/** Each word once, as the last of the activities has it. */
export function allWords(page: PackedPage, activities: PackedActivity[]): Word[] {
  const words = new Map<string, Word>();
  for (const activity of activities) for (const word of wordsOf(page, activity)) words.set(word.key, word);
  return [...words.values()];
}
