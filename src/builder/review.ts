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

export const isPacked = (image: string | undefined): image is string => !!image?.startsWith('data:');

function pictureNote({ image, clue }: Entry): string | undefined {
  if (image && !/^(data|https?):/i.test(image))
    return `Drop the picture ${image} on this page to pack it with the game.`;
  return image && !clue?.trim() ? 'Add a text clue too, for pupils who cannot see the picture.' : undefined;
}

const reviews = new WeakMap<Entry[], Review>();

export function reviewRows(rows: Entry[]): Review {
  if (!reviews.has(rows)) reviews.set(rows, review(rows));
  return reviews.get(rows)!;
}

function review(rows: Entry[]): Review {
  const drafts = rows
    .map((row, at) => ({ ...row, line: at + 1 }))
    .filter(({ answer, clue, image }) => answer.trim() || clue?.trim() || image);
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
    const note = notes.get(at) ?? pictureNote(row);
    if (note) notes.set(at, note);
  });
  return { entries, categories: categoriesOf(entries), notes, refusal };
}
