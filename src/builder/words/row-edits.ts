// The changes that a teacher makes to the table by hand.
import type { Entry } from '../../lists/entry';
import { newId, type Draft, type MediaFile, type Medium, type Row, type Source } from '../library/draft';
import { placeFiles, wordOf } from './placing';
import { answerAsRead } from './readings';
import { isBlank } from './review';

/** Remembers what the source had in those cells, so that the edit outlasts reading it again. */
function edited(row: Row, change: Partial<Entry>): Row {
  const was = Object.keys(change).map((cell) => [cell, row[cell as keyof Entry] ?? '']);
  return {
    ...row,
    ...change,
    ...(row.source && { read: { ...(Object.fromEntries(was) as Partial<Entry>), ...row.read } }),
  };
}

export const withCells = (draft: Draft, id: string, change: Partial<Entry>): Draft => ({
  ...draft,
  rows: draft.rows.map((row) => (row.id === id ? edited(row, change) : row)),
});

/** A source goes with its last row. */
export function withoutRows(draft: Draft, isLeaving: (row: Row) => boolean): Draft {
  const [leaving, rows] = [draft.rows.filter(isLeaving), draft.rows.filter((row) => !isLeaving(row))];
  const sources = draft.sources.flatMap((source): Source | [] => {
    const own = leaving.filter((row) => row.source === source.id);
    if (!own.length) return source;
    if (!rows.some((row) => row.source === source.id)) return [];
    return {
      ...source,
      removed: [...source.removed, ...own.map((row) => ({ id: row.id, answer: answerAsRead(row) }))],
    };
  });
  return { ...draft, rows, sources };
}

/** A file that no other row uses goes too. If it only waited, it would be placed again. */
export function withoutMedium(draft: Draft, id: string, medium: Medium): Draft {
  const ref = draft.rows.find((row) => row.id === id)?.[medium];
  const rows = draft.rows.map((row) =>
    row.id === id
      ? { ...row, [medium]: undefined, ...(row.source && { read: { ...row.read, [medium]: '' } }) }
      : row,
  );
  const next = { ...draft, rows };
  const isUsed = next.rows.some((row) => row[medium] === ref);
  return isUsed ? next : { ...next, files: next.files.filter((file) => file.ref !== ref) };
}

export function withFileInRow(draft: Draft, file: MediaFile, id: string): Draft {
  const rest = draft.rows.find((row) => row.id === id)?.[file.medium]
    ? withoutMedium(draft, id, file.medium)
    : draft;
  return {
    ...rest,
    rows: rest.rows.map((row) => (row.id === id ? { ...row, [file.medium]: file.ref } : row)),
    files: [...rest.files.filter(({ id: other }) => other !== file.id), file],
  };
}

/** A row for each file, with its name as the word where that is one. A picture and a recording of one word share it. */
export function withRowsFor(draft: Draft, files: MediaFile[]): Draft {
  const rows: Row[] = [];
  for (const file of files) {
    const answer = wordOf(file);
    const row = rows.find((one) => answer && one.answer === answer);
    if (row) row[file.medium] ??= file.ref;
    else rows.push({ id: newId(), answer, [file.medium]: file.ref });
  }
  return { ...draft, rows: [...draft.rows, ...rows] };
}

export const withSwappedCells = (draft: Draft): Draft => ({
  ...draft,
  rows: draft.rows.map((row) => edited(row, { answer: row.clue ?? '', clue: row.answer })),
});

/** Several lines that were pasted into a cell. Words become new rows there. Clues and categories fill down. */
export function withPastedLines(draft: Draft, id: string, cell: keyof Entry, text: string): Draft {
  const at = draft.rows.findIndex((row) => row.id === id);
  if (at < 0) return draft;
  if (cell === 'answer' || text.includes('\t')) {
    const source = {
      id: newId(),
      text,
      before: draft.rows[at + 1]?.id,
      choices: {},
      removed: [],
      isStale: true,
    };
    const rest = withoutRows(draft, (row) => row.id === id && isBlank(row));
    return { ...rest, sources: [...rest.sources, source] };
  }
  const rows = [...draft.rows];
  for (const [offset, line] of text.trimEnd().split(/\r?\n/).entries())
    rows[at + offset] = edited(rows[at + offset] ?? { id: newId(), answer: '' }, { [cell]: line.trim() });
  return placeFiles({ ...draft, rows });
}

/** A correction to how a text is read holds only while it is mostly the same text. */
export function withPastedText(draft: Draft, id: string, text: string): Draft {
  const old = draft.sources.find((source) => source.id === id);
  const others = draft.sources.filter((source) => source !== old);
  if (!text.trim()) return { ...draft, sources: others, rows: draft.rows.filter((row) => row.source !== id) };
  const lines = old?.text!.split('\n').filter((line) => line.trim()) ?? [];
  const now = new Set(text.split('\n'));
  const isSame =
    old && (text.startsWith(old.text!) || lines.filter((line) => now.has(line)).length * 2 >= lines.length);
  const source = { ...old, id, text, isStale: true, choices: isSame ? old.choices : {}, removed: [] };
  return {
    ...draft,
    sources: old ? draft.sources.map((one) => (one === old ? source : one)) : [...others, source],
  };
}
