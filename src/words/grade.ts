// What a learning platform gets of a word game.
import { InteractionWriter, type ReportedWord } from '../scorm/interactions';
import type { Grade } from '../scorm/session';
import { fitsState } from '../scorm/state';
import { percentSolved, type Played } from './puzzle';
import { markOf, wordKey, type SavedWords, type WordsState } from './saved';
import type { WordList } from './word-list';

/** Up to this many words, each has a column of the report even where a pupil plays only a few. */
const MAX_SPARSE_COLUMNS = 100;

/** A word of an earlier game keeps the cell that it has. */
export type Reported = Played & { isEarlier?: boolean };

/** What the teacher sees in a word's cell. */
function responseOf(answer: string, { solved, tries }: Played, namesWord: boolean): string | undefined {
  const wrong = tries?.length ? `✗ ${tries.join(', ')}` : undefined;
  if (solved) return wrong ? `${answer} (${wrong})` : answer;
  return namesWord ? `${wrong ?? '✗'} (${answer})` : wrong;
}

/** `pool` has every entry that a pupil may be dealt, in the list's order. */
export function gradeOf(list: WordList, pool: number[], played: Reported[], total: number): Grade {
  const byEntry = new Map(played.map((word) => [word.entry, word]));
  // A few words of a long list would be lost among its columns. They are reported as they were played, by name.
  const hasOwnColumns = pool.length <= Math.max(MAX_SPARSE_COLUMNS, 2 * total);
  const words = (hasOwnColumns ? pool : [...byEntry.keys()]).map((entry): ReportedWord => {
    const { answer } = list.entries[entry];
    const word = byEntry.get(entry);
    return {
      id: `word-${entry + 1}`,
      answer,
      isRight: word?.solved,
      response: word && !word.isEarlier ? responseOf(answer, word, !hasOwnColumns) : undefined,
    };
  });
  return {
    percent: played.length ? percentSolved(played, total) : undefined,
    words,
    Writer: InteractionWriter,
  };
}

/** A saved game for a learning platform: it survives an edit of the list, and sheds detail to stay small. `shed` goes last. */
export function portable<Saved extends SavedWords>(
  { words, ...saved }: Saved,
  state: WordsState,
  shed?: object,
): object {
  const { list, played, entry } = state;
  const marks = played.map((word) => markOf(list, word)).join('');
  const whole = { ...saved, current: wordKey(list, entry), marks };
  const shorter = { ...whole, earlierTries: undefined };
  return [whole, shorter].find(fitsState) ?? { ...shorter, tries: [], draft: [], ...shed };
}
