import { checkReading } from '../../lists/check';
import type { Entry, Problem } from '../../lists/entry';
import { tooBig } from '../../lists/clean';
import { ListError } from '../../lists/refusal';
import { msg, type TeacherMessage } from '../../locales/teacher';
import { categoriesOf, type Category } from '../../words/word-list';
import { messageOfError, messageOfProblem } from '../failures';
import { MEDIA, type Medium, type Row } from '../library/activity';
import { bytesOf, isRef, typeOf } from '../storage/media';

/** The most that a game's list may weigh, with its pictures and recordings. */
export const MAX_BYTES = 5_000_000;
const DATA_ADDRESS_START = 30;

/** The table, as the games will see it. */
export interface Review {
  entries: Entry[];
  categories: Category[];
  /** What is wrong with a row, by its index. */
  notes: Map<number, TeacherMessage>;
  leftOut: number;
  /** The names of files that rows ask for, and that have not been dropped. */
  missing: string[];
  /** Why the list as a whole cannot be played. */
  refusal?: TeacherMessage;
}

export const isFileName = (address: string | undefined): address is string =>
  !!address && !isRef(address) && !/^(data|https?):/i.test(address);

export const isBlank = ({ answer, clue, image, audio }: Entry): boolean =>
  !answer.trim() && !clue?.trim() && !image && !audio;

export const packedBytes = (ref: string): number => Math.ceil(bytesOf(ref) / 3) * 4 + DATA_ADDRESS_START;

const rowSizes = new WeakMap<Row, number>();

function sizeOfRow(row: Row): number {
  if (!rowSizes.has(row)) {
    const { id, source, read, ...entry } = row;
    const media = MEDIA.map((medium) => row[medium]).filter(isRef);
    const text = new TextEncoder().encode(JSON.stringify(entry)).length;
    rowSizes.set(
      row,
      media.reduce((sum, ref) => sum + packedBytes(ref), text),
    );
  }
  return rowSizes.get(row)!;
}

const listSizes = new WeakMap<Row[], number>();

/** About how many bytes the list takes in a game. */
export function sizeOf(rows: Row[]): number {
  if (!listSizes.has(rows))
    listSizes.set(
      rows,
      rows.reduce((sum, row) => sum + sizeOfRow(row), 0),
    );
  return listSizes.get(rows)!;
}

const missingIn = (row: Row): Medium | undefined => MEDIA.find((medium) => isFileName(row[medium]));

function mediaNote(row: Row): TeacherMessage | undefined {
  const missing = missingIn(row);
  if (missing) return msg('fileMissing', { name: row[missing]! });
  if ([row.audio, row.sentenceAudio].some((sound) => isRef(sound) && /ogg|webm|opus/.test(typeOf(sound))))
    return msg('recordingNotForSafari');
  return undefined;
}

function review(rows: Row[]): Review {
  const drafts = rows.flatMap((row, at) =>
    isBlank(row) ? [] : { ...row, also: row.also?.join(';'), line: at + 1 },
  );
  let entries: Entry[] = [];
  let problems: Problem[];
  let refusal: TeacherMessage | undefined;
  try {
    ({ entries, problems } = checkReading({ drafts, problems: [], assumed: { columns: [] } }));
  } catch (error) {
    if (!(error instanceof ListError)) throw error;
    problems = error.problems;
    refusal = error.code === 'list-empty' ? msg('needsWords') : messageOfError(error);
  }
  if (sizeOf(rows) > MAX_BYTES) refusal = messageOfError(tooBig());
  const noteOf = (problem: Problem): TeacherMessage =>
    problem.code === 'repeat' ? msg('repeatsRow', problem.values) : messageOfProblem(problem);
  const notes = new Map(problems.map((problem) => [problem.line - 1, noteOf(problem)]));
  rows.forEach((row, at) => {
    const note = notes.get(at) ?? mediaNote(row);
    if (note) notes.set(at, note);
  });
  const missing = rows.flatMap((row) => MEDIA.map((medium) => row[medium]).filter(isFileName));
  const leftOut = drafts.length - entries.length;
  return { entries, categories: categoriesOf(entries), notes, leftOut, missing, refusal };
}

const reviews = new WeakMap<Row[], Review>();

export function reviewRows(rows: Row[]): Review {
  if (!reviews.has(rows)) reviews.set(rows, review(rows));
  return reviews.get(rows)!;
}
