import { categoriesOf, type Category } from '../words/word-list';
import { checkReading } from '../lists/check';
import type { Entry, Problem } from '../lists/entry';
import { ListError } from '../lists/refusal';

/** The table, as the games will see it. */
export interface Review {
  entries: Entry[];
  categories: Category[];
  /** What is wrong with a row, by its index. */
  notes: Map<number, string>;
  /** Why the list as a whole cannot be played. */
  refusal?: string;
}

export const MEDIUM_NAMES = { image: 'picture', audio: 'recording' };
export type Medium = keyof typeof MEDIUM_NAMES;

export const isPacked = (address: string | undefined): address is string => !!address?.startsWith('data:');

/** The list with only its packed pictures and recordings, or only its linked ones. */
export function withMedia(review: Review, kind: 'packed' | 'linked'): Review {
  const keeps = (address?: string): boolean => !!address && isPacked(address) === (kind === 'packed');
  const entries = review.entries.map(({ image, audio, ...entry }) => ({
    ...entry,
    ...(keeps(image) && { image }),
    ...(keeps(audio) && { audio }),
  }));
  return { ...review, entries };
}

function mediaNote(row: Entry): string | undefined {
  const missing = (['image', 'audio'] as const).find(
    (medium) => row[medium] && !/^(data|https?):/i.test(row[medium]),
  );
  if (missing)
    return `Drop the ${MEDIUM_NAMES[missing]} ${row[missing]} on this page to pack it with the game.`;
  return row.image && !row.clue?.trim()
    ? 'Add a text clue too, for pupils who cannot see the picture.'
    : undefined;
}

const reviews = new WeakMap<Entry[], Review>();

export function reviewRows(rows: Entry[]): Review {
  if (!reviews.has(rows)) reviews.set(rows, review(rows));
  return reviews.get(rows)!;
}

function review(rows: Entry[]): Review {
  const drafts = rows
    .map((row, at) => ({ ...row, also: row.also?.join(';'), line: at + 1 }))
    .filter(({ answer, clue, image, audio }) => answer.trim() || clue?.trim() || image || audio);
  let entries: Entry[] = [];
  let problems: Problem[];
  let refusal: string | undefined;
  try {
    ({ entries, problems } = checkReading({ drafts, problems: [], assumed: { columns: [] } }));
  } catch (error) {
    if (!(error instanceof ListError)) throw error;
    problems = error.problems;
    refusal = error.code === 'list-empty' ? 'Add at least one word in step 2.' : error.message;
  }
  const notes = new Map(
    problems.map(({ line, message }) => [line - 1, message.replace('repeats line', 'repeats row')]),
  );
  rows.forEach((row, at) => {
    const note = notes.get(at) ?? mediaNote(row);
    if (note) notes.set(at, note);
  });
  return { entries, categories: categoriesOf(entries), notes, refusal };
}
