// The library and the children's data as one set of records, which is how they are saved and merged.
import type { Activities, Activity } from '../library/activity';
import { NO_PUPIL_DATA, type AllPupilData, type PupilData } from '../results/pupil-data';
import { merge } from '../../merge';

/** An activity by its id, and its children's data by `pupils/` and that id. */
export type Records = Record<string, Activity | PupilData>;

/** By id. Undefined removes that item. */
export type Changes<Item> = Record<string, Item | undefined>;

export const PUPILS = 'pupils/';

export const joinRecords = (activities: Activities, pupilData: AllPupilData): Records => ({
  ...activities,
  ...Object.fromEntries(Object.entries(pupilData).map(([id, data]) => [PUPILS + id, data])),
});

export function splitRecords(records: Records): { activities: Activities; pupilData: AllPupilData } {
  const [activities, pupilData]: [Activities, AllPupilData] = [{}, {}];
  for (const [key, record] of Object.entries(records)) {
    if ('rows' in record) activities[key] = record;
    else pupilData[key.slice(PUPILS.length)] = record;
  }
  return { activities, pupilData };
}

type Maybe = Records[string] | undefined;

/** Two tabs may each have made the first record of an activity's results. */
export const mergeRecord = (base: Maybe, mine: Maybe, theirs: Maybe): Maybe =>
  merge(base ?? (mine && theirs && 'results' in mine ? NO_PUPIL_DATA : undefined), mine, theirs);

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
