// Entries that share a clue, such as "big" and "large" for "grand".
import type { Entry } from '../../lists/entry';
import { isOpened, tileKeys, type PuzzleState } from '../../words/puzzle';
import type { ListEntry } from '../../words/word-list';

/** All that the player is shown of an entry. It is nothing where there is no clue. */
const questionOf = ({ clue, note, image, origin }: ListEntry): string | undefined =>
  clue && [clue.toLowerCase(), note, image, origin === undefined].join('\n');

const groups = new WeakMap<Entry[], Map<string | undefined, number[]>>();

function entriesByQuestion(entries: Entry[]): Map<string | undefined, number[]> {
  if (!groups.has(entries)) {
    const byQuestion = new Map<string | undefined, number[]>();
    entries.map(questionOf).forEach((question, at) => {
      if (byQuestion.has(question)) byQuestion.get(question)!.push(at);
      else if (question) byQuestion.set(question, [at]);
    });
    groups.set(entries, byQuestion);
  }
  return groups.get(entries)!;
}

export const sharesClues = (entries: Entry[]): boolean =>
  [...entriesByQuestion(entries).values()].some(({ length }) => length > 1);

/** The other entries that the player may have meant: nothing that she has been shown or told rules them out. */
export function twinsOf(wall: PuzzleState): number[] {
  const { entries, alphabet } = wall.list;
  const looks = (entry: number): string =>
    tileKeys(alphabet, entries[entry].answer)
      .map((key) => (key && !isOpened(wall, key) ? '_' : key))
      .join();
  if (wall.isTold || wall.opened?.length || !wall.draft.length) return [];
  const own = (!wall.isSpelled || wall.guessed.length > 0) && looks(wall.entry);
  const fitsWall = (entry: number): boolean =>
    !own || (entries[entry].answer.length === entries[wall.entry].answer.length && looks(entry) === own);
  const twins = entriesByQuestion(entries).get(questionOf(entries[wall.entry])) ?? [];
  return twins.filter((entry) => entry !== wall.entry && fitsWall(entry));
}
