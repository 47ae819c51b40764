// Puts a source's rows into the table in place of its earlier ones, and carries the teacher's own work over.
import type { Entry } from '../../lists/entry';
import { FIRST_ROWS } from '../../list-readers/grid';
import { isLeftOutKind } from '../../list-readers/shown';
import { foldName } from '../../scores/rows';
import { MEDIA, type Activity, type Medium, type Row } from '../library/activity';
import { keptShare } from '../library/handouts';
import { isEqual } from '../../merge';
import { withStatedLanguages } from './languages';
import { isBlank } from './review';
import { placeFiles } from './placing';
import type { ReadSource } from './read-source';
import { keepingAside } from './set-aside';
import { asRead, pairRows } from './pairing';

type Cell = keyof Entry;
const TEXT_CELLS = ['answer', 'clue', 'category', 'note', 'sentence'] as const;

const isSameText = (a: unknown, b: unknown): boolean => isEqual(a || '', b || '');

/** Makes her edits again in whichever cells now hold the same texts. `isWhole` is false where an edit finds no such cell. */
function withEdits(row: Row, old: Row): { row: Row; isWhole: boolean } {
  let next = row;
  let isWhole = true;
  for (const [cell, was] of Object.entries(old.read ?? {}) as [Cell, unknown][]) {
    const isMedium = MEDIA.includes(cell as Medium);
    if (isMedium) next = { ...next, [cell]: undefined, read: { ...next.read, [cell]: '' } };
    if (isMedium || isSameText(was, old[cell])) continue;
    const now = [cell, ...(was ? TEXT_CELLS : [])].find((one) => isSameText(row[one], was));
    if (now) next = { ...next, [now]: old[cell], read: { ...next.read, [now]: was } };
    else isWhole = false;
  }
  return { row: next, isWhole };
}

/** A picture or a recording that she added follows its word, even into another column. `earlier` has each row's old one, where that is known. */
function withMedia(rows: Row[], old: Row[], { files }: Activity, earlier?: (Row | undefined)[]): Row[] {
  const own = new Set(files.map(({ ref }) => ref));
  const mediaOf = (row?: Row): Medium[] => MEDIA.filter((medium) => own.has(row?.[medium] ?? ''));
  const paired = new Set(earlier);
  const byWord = new Map(
    old.filter((row) => mediaOf(row).length && !paired.has(row)).map((row) => [foldName(row.answer), row]),
  );
  if (!own.size) return rows;
  return rows.map((row, at) => {
    const had = earlier?.[at] ?? byWord.get(foldName(row.answer)) ?? byWord.get(foldName(row.clue ?? ''));
    return mediaOf(had).reduce((next, medium) => ({ ...next, [medium]: had![medium] }), row);
  });
}

function swapRows(
  activity: Activity,
  { source }: ReadSource,
  old: Row[],
  rows: Row[],
  oldSource = source.id,
  earlier?: (Row | undefined)[],
): Activity {
  const leaving = new Set(old);
  const first = activity.rows.findIndex(
    (row) => leaving.has(row) || (!old.length && row.id === source.before),
  );
  const at = first < 0 ? activity.rows.length : first;
  const staying = activity.rows.filter((row) => !leaving.has(row));
  const hasSource = activity.sources.some(({ id }) => id === oldSource);
  return placeFiles({
    ...activity,
    options: withStatedLanguages(activity, source, staying.every(isBlank)),
    rows: [...staying.slice(0, at), ...withMedia(rows, old, activity, earlier), ...staying.slice(at)],
    sources: hasSource
      ? activity.sources.map((one) => (one.id === oldSource ? source : one))
      : [...activity.sources, source],
  });
}

/**
 * A new source, or another reading of one. An edited row that has no place in it stays, as a row of her own. Where she
 * has only given the columns other roles, an edit goes with its column.
 */
function withRows(activity: Activity, reading: ReadSource): Activity {
  const { id, removed } = reading.source;
  const old = activity.rows.filter(({ source }) => source === id);
  const edited = new Map(old.filter(({ read }) => read).map((row) => [row.id, row]));
  const gone = new Map(removed.map((row) => [row.id, row.answer]));
  const isGone = (row: Row): boolean =>
    gone.has(row.id) && TEXT_CELLS.some((cell) => row[cell] === gone.get(row.id));
  const before = activity.sources.find((source) => source.id === id);
  const [was, now] = [before, reading.source].map((source) =>
    source?.notes?.grids?.flatMap(({ rows, parts }) => [
      ...parts.map(({ isUsed }) => isUsed),
      rows.filter(({ kind }) => isLeftOutKind(kind)).length,
      ...rows.slice(0, FIRST_ROWS).map(({ cells }) => cells),
    ]),
  );
  const hasSameCells = !!was?.length && isEqual(was, now);
  const rows = reading.rows.flatMap((row) => {
    if (isGone(row)) return [];
    const carried = edited.has(row.id) && withEdits(row, edited.get(row.id)!);
    if (!carried || !(carried.isWhole || hasSameCells)) return row;
    edited.delete(row.id);
    return carried.row;
  });
  const taken = new Set(activity.rows.map((row) => row.id));
  const own = [...edited.values()].map(({ source, read, ...row }) => {
    while (taken.has(row.id)) row.id += "'";
    return row;
  });
  // Her row takes the place of the source's, should a later reading have that again.
  const present = new Set(reading.rows.map((row) => row.id));
  const replaced = [...edited.values()].filter((row) => !present.has(row.id)).map(asRead);
  // A removed row is remembered as it now reads, so that an update knows it.
  const goneNow = new Map(reading.rows.filter(isGone).map((row) => [row.id, asRead(row)]));
  const source = {
    ...reading.source,
    removed: [...removed.map((row) => goneNow.get(row.id) ?? row), ...replaced],
  };
  return swapRows(activity, { ...reading, source }, old, [...rows, ...own]);
}

export const withReading = (activity: Activity, reading: ReadSource): Activity =>
  keepingAside(activity, reading, reading.source.id, withRows);

/** The source that a file is a corrected version of. */
const earlierVersion = (activity: Activity, { source, rows }: ReadSource): string | undefined =>
  (
    activity.sources.find(({ name }) => name === source.name) ??
    activity.sources.find(
      ({ id }) =>
        keptShare(
          activity.rows.filter((row) => row.source === id),
          rows,
        ) >= 0.5,
    )
  )?.id;

function withCorrectedRows(activity: Activity, reading: ReadSource, earlier?: string): Activity {
  const answers = new Set(reading.rows.map(({ answer }) => foldName(answer)));
  const old = activity.rows.filter((row) =>
    earlier && row.source ? row.source === earlier : answers.has(foldName(row.answer)),
  );
  const { category, removed: all = [] } = activity.sources.find(({ id }) => id === earlier) ?? {};
  // A word that she removed and then typed again is wanted.
  const gone = all.filter(
    ({ answer }) => !old.some((row) => !row.source && foldName(row.answer) === foldName(answer)),
  );
  const found = reading.rows.map((row) => (category ? { category, ...row } : row));
  const pairs = pairRows(old, found, gone);
  const [goneRows, paired] = [new Set<Row | undefined>(gone), new Set(pairs.values())];
  const kept = found.filter((row) => !goneRows.has(pairs.get(row)));
  const removed = [
    ...found.filter((row) => goneRows.has(pairs.get(row))).map(asRead),
    ...gone.filter((row) => !paired.has(row)),
  ];
  const rows = kept.map((row) => (pairs.has(row) ? withEdits(row, pairs.get(row)!).row : row));
  const source = { ...reading.source, category, removed };
  return swapRows(
    activity,
    { ...reading, source },
    old,
    rows,
    earlier,
    kept.map((row) => pairs.get(row)),
  );
}

/** Takes a corrected file. Her own rows, pictures, edits and removals stay, except in a cell that the file has changed too. */
export function withUpdate(activity: Activity, reading: ReadSource): Activity {
  const earlier = earlierVersion(activity, reading);
  return keepingAside(activity, reading, earlier, (whole, read) => withCorrectedRows(whole, read, earlier));
}

/** The file's words and no others. A picture that she added stays with its word. */
export const withReplacement = (activity: Activity, reading: ReadSource): Activity =>
  swapRows({ ...activity, sources: [] }, reading, activity.rows, reading.rows);
