// Which of several columns that no header explains holds the clues.
import { plain } from '../lists/names';
import type { Row } from '../lists/rows';
import { meanWords, SAMPLE_ROWS, scriptOf, share } from './shape';

const lettersIn = (text = ''): string => plain(text).replace(/\P{L}/gu, '');

/** How a column's cells stand to their rows' words: the same letters, an example that holds the word, or a form of it such as its plural. */
function likeness(rows: Row[], answer: number, at: number): 'same' | 'example' | 'form' | undefined {
  const pairs = rows.slice(0, SAMPLE_ROWS).flatMap(({ cells }) => {
    // The longest word, since an article starts many.
    const stem = lettersIn(
      cells[answer]
        ?.slice(0, 100)
        .split(' ')
        .sort((a, b) => b.length - a.length)[0],
    );
    return stem && cells[at]?.trim()
      ? { stem, word: lettersIn(cells[answer]), text: cells[at], letters: lettersIn(cells[at]) }
      : [];
  });
  if (pairs.length < 3) return undefined;
  if (share(pairs, ({ word, letters }) => word === letters) > 0.8) return 'same';
  const holdsWord =
    share(pairs, ({ stem, letters }) => letters.includes(stem.slice(0, Math.max(3, stem.length - 2)))) > 0.6;
  const length = meanWords(pairs.map(({ text }) => text));
  // A dictionary's whole article holds the word too.
  if (holdsWord && length > 3) return length < 20 ? 'example' : undefined;
  return holdsWord || share(pairs, ({ stem, letters }) => stem[0] === letters[0]) > 0.8 ? 'form' : undefined;
}

export const isFormOf = (rows: Row[], answer: number, at: number): boolean =>
  likeness(rows, answer, at) === 'form';

/** The first meaning. A form of the word, or an example, is its clue only where there is none. */
export function clueAmong(
  rows: Row[],
  answer: number,
  positions: number[],
): { clue?: number; example?: number } {
  if (positions.length < 2) return { clue: positions[0] };
  const lengthOf = (at: number): number =>
    meanWords(rows.slice(0, SAMPLE_ROWS).flatMap(({ cells }) => cells[at] || []));
  const columns = positions.map((at) => ({ at, kind: likeness(rows, answer, at) }));
  const example = columns.find(({ kind }) => kind === 'example')?.at;
  // A definition may hold its word too, so only a far shorter column takes an example's place.
  const meanings = columns.filter(
    ({ at, kind }) =>
      !kind && (example === undefined || at < example || lengthOf(at) < lengthOf(example) / 2),
  );
  // Beside kana, kanji is another spelling, and English the meaning.
  const scriptIn = (at: number): string | undefined =>
    scriptOf(rows.findLast(({ cells }) => cells[at]?.trim())?.cells[at] ?? '');
  const translation =
    scriptIn(answer) === 'Latin' ? undefined : meanings.find(({ at }) => scriptIn(at) !== scriptIn(answer));
  const clue = (translation ?? meanings[0] ?? columns.find(({ kind }) => kind !== 'same'))?.at;
  return { clue, example: example === clue ? undefined : example };
}
