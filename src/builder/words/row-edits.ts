// The changes that a teacher makes to the table by hand.
import type { Entry } from '../../lists/entry';
import { meaningsOf } from '../../words/translation';
import {
  newId,
  type Activity,
  type MediaFile,
  type Medium,
  type Row,
  type Source,
} from '../library/activity';
import { placeFiles, wordOf } from './placing';
import { answerAsRead, asRead, isRespelling } from './pairing';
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

export const withCells = (activity: Activity, id: string, change: Partial<Entry>): Activity => ({
  ...activity,
  rows: activity.rows.map((row) => (row.id === id ? edited(row, change) : row)),
});

/** A source goes with its last row. */
export function withoutRows(activity: Activity, isLeaving: (row: Row) => boolean): Activity {
  const [leaving, rows] = [activity.rows.filter(isLeaving), activity.rows.filter((row) => !isLeaving(row))];
  const sources = activity.sources.flatMap((source): Source | [] => {
    const own = leaving.filter((row) => row.source === source.id);
    if (!own.length) return source;
    if (!rows.some((row) => row.source === source.id)) return [];
    return {
      ...source,
      removed: [...source.removed, ...own.map(asRead)],
    };
  });
  return { ...activity, rows, sources };
}

/** A file that no other row uses goes too. If it only waited, it would be placed again. */
export function withoutMedium(activity: Activity, id: string, medium: Medium): Activity {
  const ref = activity.rows.find((row) => row.id === id)?.[medium];
  const rows = activity.rows.map((row) =>
    row.id === id
      ? { ...row, [medium]: undefined, ...(row.source && { read: { ...row.read, [medium]: '' } }) }
      : row,
  );
  const next = { ...activity, rows };
  const isUsed = next.rows.some((row) => row[medium] === ref);
  return isUsed ? next : { ...next, files: next.files.filter((file) => file.ref !== ref) };
}

export function withFileInRow(activity: Activity, file: MediaFile, id: string): Activity {
  const rest = activity.rows.find((row) => row.id === id)?.[file.medium]
    ? withoutMedium(activity, id, file.medium)
    : activity;
  return {
    ...rest,
    rows: rest.rows.map((row) => (row.id === id ? { ...row, [file.medium]: file.ref } : row)),
    files: [...rest.files.filter(({ id: other }) => other !== file.id), file],
  };
}

/** A row for each file, with its name as the word where that is one. A picture and a recording of one word share it. */
export function withRowsFor(activity: Activity, files: MediaFile[]): Activity {
  const rows: Row[] = [];
  for (const file of files) {
    const answer = wordOf(file);
    const row = rows.find((one) => answer && one.answer === answer);
    if (row) row[file.medium] ??= file.ref;
    else rows.push({ id: newId(), answer, [file.medium]: file.ref });
  }
  return { ...activity, rows: [...activity.rows, ...rows] };
}

/** "big, large" becomes a word and another right answer, and a word's other answers and note go with it into the clue. */
function swappedTranslation({ answer, clue = '', also = [], note }: Row): Partial<Entry> {
  const [word = '', ...others] = meaningsOf(clue, answer);
  const words = [answer, ...also].filter((text) => text.trim()).join(', ');
  return {
    answer: word,
    also: others.length ? others : undefined,
    note: /\(([^)]+)\)/.exec(clue)?.[1],
    clue: note ? `${words} (${note})` : words,
  };
}

/** Where the clues have a language of their own, the languages change places too. */
export function withSwappedCells(activity: Activity): Activity {
  const { lang = 'en', 'clue-lang': clueLang } = activity.options;
  return {
    ...activity,
    options: clueLang ? { ...activity.options, lang: clueLang, 'clue-lang': lang } : activity.options,
    rows: activity.rows.map((row) =>
      edited(row, clueLang ? swappedTranslation(row) : { answer: row.clue ?? '', clue: row.answer }),
    ),
  };
}

/** Several lines that were pasted into a cell. Words become new rows there. Clues and categories fill down. */
export function withPastedLines(activity: Activity, id: string, cell: keyof Entry, text: string): Activity {
  const at = activity.rows.findIndex((row) => row.id === id);
  if (at < 0) return activity;
  if (cell === 'answer' || text.includes('\t')) {
    const source = {
      id: newId(),
      text,
      before: activity.rows[at + 1]?.id,
      choices: {},
      removed: [],
      isStale: true,
    };
    const rest = withoutRows(activity, (row) => row.id === id && isBlank(row));
    return { ...rest, sources: [...rest.sources, source] };
  }
  const rows = [...activity.rows];
  for (const [offset, line] of text.trimEnd().split(/\r?\n/).entries())
    rows[at + offset] = edited(rows[at + offset] ?? { id: newId(), answer: '' }, { [cell]: line.trim() });
  return placeFiles({ ...activity, rows });
}

/** A correction to how a text is read holds only while it is mostly the same text. */
export function withPastedText(activity: Activity, id: string, text: string): Activity {
  const old = activity.sources.find((source) => source.id === id);
  const others = activity.sources.filter((source) => source !== old);
  if (!text.trim())
    return { ...activity, sources: others, rows: activity.rows.filter((row) => row.source !== id) };
  const lines = old?.text!.split('\n').filter((line) => line.trim()) ?? [];
  const now = new Set(text.split('\n'));
  const isSame =
    old && (text.startsWith(old.text!) || lines.filter((line) => now.has(line)).length * 2 >= lines.length);
  const source = { ...old, id, text, isStale: true, choices: isSame ? old.choices : {}, removed: [] };
  return {
    ...activity,
    sources: old ? activity.sources.map((one) => (one === old ? source : one)) : [...others, source],
  };
}

export const isEditedByHand = ({ rows, sources }: Activity, id: string): boolean =>
  sources.some((source) => source.id === id && source.removed.length) ||
  rows.some(({ source, read }) => source === id && read);

/** The row that has a word now. A source's rows are numbered by their lines, so an id alone may have passed to another word. */
export function findRow(rows: Row[], was: Row): Row | undefined {
  const same = rows.filter(({ answer }) => answer.trim() && answer === was.answer);
  const retyped = rows.find(
    (row) =>
      row.id === was.id &&
      (!row.source || answerAsRead(row) === answerAsRead(was)) &&
      (!was.answer.trim() || isRespelling(row.answer, was.answer)),
  );
  const closeness = ({ id, clue, category }: Row): number =>
    4 * Number(category === was.category) + 2 * Number(clue === was.clue) + Number(id === was.id);
  return same.sort((a, b) => closeness(b) - closeness(a))[0] ?? retyped;
}
