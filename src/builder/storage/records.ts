// The library and the markbook as one set of records, which is how they are saved and merged.
import type { Activities, Activity } from '../library/activity';
import { EMPTY_REGISTER, NO_RESULTS } from '../../markbook/book';
import type { ActivityResults, Markbook, Register } from '../../markbook/book';
import { merge } from '../../merge';

/** An activity by its id, its results by `pupils/` and that id, and the classes by `REGISTER`. */
export type Records = Record<string, Activity | ActivityResults | Register>;

/** By id. Undefined removes that item. */
export type Changes<Item> = Record<string, Item | undefined>;

export const PUPILS = 'pupils/';
export const REGISTER = `${PUPILS}register`;

export const joinRecords = (activities: Activities, book: Markbook): Records => ({
  ...activities,
  ...Object.fromEntries(Object.entries(book.activities).map(([id, data]) => [PUPILS + id, data])),
  ...(book.register !== EMPTY_REGISTER && { [REGISTER]: book.register }),
});

export function splitRecords(records: Records): { activities: Activities; book: Markbook } {
  const [activities, book]: [Activities, Markbook] = [{}, { register: EMPTY_REGISTER, activities: {} }];
  for (const [key, record] of Object.entries(records)) {
    if ('rows' in record) activities[key] = record;
    else if ('results' in record) book.activities[key.slice(PUPILS.length)] = record;
    else book.register = record;
  }
  return { activities, book };
}

type Maybe = Records[string] | undefined;

/** Two tabs may each have made the first record of an activity's results, or of the classes. */
export function mergeRecord(base: Maybe, mine: Maybe, theirs: Maybe): Maybe {
  if (!mine || !theirs || 'rows' in mine) return merge(base, mine, theirs);
  return merge<Maybe>(base ?? ('results' in mine ? NO_RESULTS : EMPTY_REGISTER), mine, theirs);
}

export const idsIn = (...all: object[]): string[] => [...new Set(all.flatMap(Object.keys))];

export const changedIds = <Item>(a: Record<string, Item>, b: Record<string, Item>): string[] =>
  idsIn(a, b).filter((id) => a[id] !== b[id]);

export const pick = <Item>(items: Changes<Item>, ids: string[]): Record<string, Item> =>
  Object.fromEntries(ids.flatMap((id) => (items[id] ? [[id, items[id]]] : [])));

export const withChanges = <Item>(
  items: Record<string, Item>,
  changes: Changes<Item>,
): Record<string, Item> => pick({ ...items, ...changes }, idsIn(items, changes));

export const changesOf = <Item>(ids: string[], valueOf: (id: string) => Item | undefined): Changes<Item> =>
  Object.fromEntries(ids.map((id) => [id, valueOf(id)]));

export const without = (records: Records, ids: string[]): Records =>
  pick(
    records,
    Object.keys(records).filter((id) => !ids.includes(id)),
  );

/** One tab may have changed results while another erased their activity. */
export const withoutOrphans = (records: Records, erased: string[]): Records =>
  without(
    records,
    erased.flatMap((id) => (id in records ? [] : PUPILS + id)),
  );
