// Entries that share a clue, such as "big" and "large" for "grand".
import type { Entry } from '../../lists/entry';
import { isOpened, tileKeys, type PuzzleState } from '../../words/puzzle';
import { meaningsOf, withoutBrackets } from '../../words/translation';
import type { ListEntry } from '../../words/word-list';

const meanings = ({ clue = '' }: Entry): string[] => meaningsOf(clue.toLowerCase());

const groups = new WeakMap<Entry[], Map<string, number[]>>();

function entriesByMeaning(entries: Entry[]): Map<string, number[]> {
  if (!groups.has(entries)) {
    const byMeaning = new Map<string, number[]>();
    entries.forEach((entry, at) => {
      for (const meaning of meanings(entry)) {
        if (!byMeaning.has(meaning)) byMeaning.set(meaning, []);
        byMeaning.get(meaning)!.push(at);
      }
    });
    groups.set(entries, byMeaning);
  }
  return groups.get(entries)!;
}

export const sharesClues = (entries: Entry[]): boolean =>
  [...entriesByMeaning(entries).values()].some(({ length }) => length > 1);

/** "big, large" answers the clue "big", but not "big (formal)", nor one with another note or picture. */
const answersToo = (other: ListEntry, own: ListEntry): boolean =>
  other.note === own.note &&
  other.image === own.image &&
  (other.origin === undefined) === (own.origin === undefined) &&
  (other.clue!.toLowerCase() === own.clue!.toLowerCase() ||
    (withoutBrackets(own.clue!) === own.clue &&
      meanings(own).every((meaning) => meanings(other).includes(meaning))));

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
  const twins = entriesByMeaning(entries).get(meanings(entries[wall.entry])[0]) ?? [];
  return twins.filter(
    (entry) => entry !== wall.entry && answersToo(entries[entry], entries[wall.entry]) && fitsWall(entry),
  );
}
