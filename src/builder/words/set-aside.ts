// A row that the teacher has changed, and then left out in the grid, waits in its source until she brings it back.
import { MEDIA, type Activity, type Row } from '../library/activity';
import { asRead } from './pairing';
import type { ReadSource } from './read-source';

type Apply = (activity: Activity, reading: ReadSource) => Activity;

/** Applies a reading as though nothing were left out, and then takes that out. `earlier` is the id of the source that it replaces. */
export function keepingAside(
  activity: Activity,
  reading: ReadSource,
  earlier: string | undefined,
  apply: Apply,
): Activity {
  const { source, leftOut: { rows: unwanted = [], texts = [] } = {} } = reading;
  const files = new Set(activity.files.map(({ ref }) => ref));
  const isChanged = (row: Row): boolean => !!row.read || MEDIA.some((medium) => files.has(row[medium] ?? ''));
  const rows = [...reading.rows, ...unwanted];
  const present = new Set(rows.map(({ id }) => id));
  const isMarked = (row: Row): boolean =>
    row.source === source.id &&
    isChanged(row) &&
    !present.has(row.id) &&
    texts.some((text) => text.includes(asRead(row).answer));
  const old = [...activity.rows, ...(activity.sources.find(({ id }) => id === earlier)?.setAside ?? [])];
  const next = apply({ ...activity, rows: old.filter((row) => !isMarked(row)) }, { source, rows });
  const ids = new Set(unwanted.map(({ id }) => id));
  const setAside = [...old.filter(isMarked), ...next.rows.filter((row) => ids.has(row.id) && isChanged(row))];
  return {
    ...next,
    rows: next.rows.filter(({ id }) => !ids.has(id)),
    sources: next.sources.map((one) =>
      one.id === source.id ? { ...one, setAside: setAside.length ? setAside : undefined } : one,
    ),
  };
}
