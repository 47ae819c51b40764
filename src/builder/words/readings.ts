// Puts a source's rows into the table in place of its earlier ones, and carries the teacher's own work over.
import type { Entry } from '../../lists/entry';
import { foldName } from '../../scores/rows';
import { MEDIA, type Draft, type Row } from '../library/draft';
import { keptShare } from '../library/handouts';
import { isEqual } from '../library/merge';
import { placeFiles } from './placing';
import type { ReadSource } from './read-source';

type Cell = keyof Entry;
const TEXT_CELLS = ['answer', 'clue', 'category', 'note'] as const;

const isSameText = (a: unknown, b: unknown): boolean => isEqual(a || '', b || '');

export const answerAsRead = ({ read, answer }: Row): string => read?.answer ?? answer;

/** Makes her edits again in whichever cells now hold the same texts. Says so where one has no such cell. */
function withEdits(row: Row, old: Row): { row: Row; isWhole: boolean } {
  let next = row;
  let isWhole = true;
  for (const [cell, was] of Object.entries(old.read ?? {}) as [Cell, unknown][]) {
    if (cell === 'image' || cell === 'audio')
      next = { ...next, [cell]: undefined, read: { ...next.read, [cell]: '' } };
    if (cell === 'image' || cell === 'audio' || isSameText(was, old[cell])) continue;
    const now = [cell, ...(was ? TEXT_CELLS : [])].find((one) => isSameText(row[one], was));
    if (now) next = { ...next, [now]: old[cell], read: { ...next.read, [now]: was } };
    else isWhole = false;
  }
  return { row: next, isWhole };
}

/** A picture or a recording that she added follows its word, even into another column. */
function withMedia(rows: Row[], old: Row[], { files }: Draft): Row[] {
  const own = new Set(files.map(({ ref }) => ref));
  const byWord = new Map(
    old.flatMap((row) =>
      MEDIA.some((medium) => own.has(row[medium]!)) ? [[foldName(row.answer), row]] : [],
    ),
  );
  if (!byWord.size) return rows;
  return rows.map((row) => {
    const had = byWord.get(foldName(row.answer)) ?? byWord.get(foldName(row.clue ?? ''));
    const media = MEDIA.filter((medium) => own.has(had?.[medium] ?? '')).map((medium) => [
      medium,
      had![medium],
    ]);
    return media.length ? { ...row, ...(Object.fromEntries(media) as Partial<Row>) } : row;
  });
}

function swapRows(
  draft: Draft,
  { source }: ReadSource,
  old: Row[],
  rows: Row[],
  oldSource = source.id,
): Draft {
  const leaving = new Set(old);
  const first = draft.rows.findIndex((row) => leaving.has(row) || (!old.length && row.id === source.before));
  const at = first < 0 ? draft.rows.length : first;
  const staying = draft.rows.filter((row) => !leaving.has(row));
  const hasSource = draft.sources.some(({ id }) => id === oldSource);
  return placeFiles({
    ...draft,
    rows: [...staying.slice(0, at), ...withMedia(rows, old, draft), ...staying.slice(at)],
    sources: hasSource
      ? draft.sources.map((one) => (one.id === oldSource ? source : one))
      : [...draft.sources, source],
  });
}

/** A new source, or another reading of one. An edited row that has no place in it stays, as a row of her own. */
export function withReading(draft: Draft, reading: ReadSource): Draft {
  const { id, removed } = reading.source;
  const old = draft.rows.filter(({ source }) => source === id);
  const edited = new Map(old.filter(({ read }) => read).map((row) => [row.id, row]));
  const gone = new Map(removed.map((row) => [row.id, row.answer]));
  const rows = reading.rows.flatMap((row) => {
    if (gone.has(row.id) && TEXT_CELLS.some((cell) => row[cell] === gone.get(row.id))) return [];
    const carried = edited.has(row.id) && withEdits(row, edited.get(row.id)!);
    if (!carried || !carried.isWhole) return row;
    edited.delete(row.id);
    return carried.row;
  });
  const taken = new Set(draft.rows.map((row) => row.id));
  const own = [...edited.values()].map(({ source, read, ...row }) => {
    while (taken.has(row.id)) row.id += "'";
    return row;
  });
  // Her row takes the place of the source's, should a later reading have that again.
  const present = new Set(reading.rows.map((row) => row.id));
  const replaced = [...edited.values()]
    .filter((row) => !present.has(row.id))
    .map((row) => ({ id: row.id, answer: answerAsRead(row) }));
  const source = { ...reading.source, removed: [...removed, ...replaced] };
  return swapRows(draft, { ...reading, source }, old, [...rows, ...own]);
}

/** The source that a file is a corrected version of. */
const earlierVersion = (draft: Draft, { source, rows }: ReadSource): string | undefined =>
  (
    draft.sources.find(({ name }) => name === source.name) ??
    draft.sources.find(
      ({ id }) =>
        keptShare(
          draft.rows.filter((row) => row.source === id),
          rows,
        ) >= 0.5,
    )
  )?.id;

/** Takes a corrected file. Her own rows, pictures and edits stay, except in a cell that the file has changed too. */
export function withUpdate(draft: Draft, reading: ReadSource): Draft {
  const earlier = earlierVersion(draft, reading);
  const answers = new Set(reading.rows.map(({ answer }) => foldName(answer)));
  const old = draft.rows.filter((row) =>
    earlier && row.source ? row.source === earlier : answers.has(foldName(row.answer)),
  );
  const byAnswer = new Map(old.map((row) => [foldName(answerAsRead(row)), row]));
  const category = draft.sources.find(({ id }) => id === earlier)?.category;
  const rows = reading.rows.map((found) => {
    const row = category ? { category, ...found } : found;
    const was = byAnswer.get(foldName(row.answer));
    return was ? withEdits(row, was).row : row;
  });
  return swapRows(draft, { ...reading, source: { ...reading.source, category } }, old, rows, earlier);
}

/** The file's words and no others. A picture that she added stays with its word. */
export const withReplacement = (draft: Draft, reading: ReadSource): Draft =>
  swapRows({ ...draft, sources: [] }, reading, draft.rows, reading.rows);
