// Columns in the grammar: named by `columns` or by a known header, or else a word and its clue.
import { withoutBullets } from './bullets';
import type { Column, Draft, Reading } from './entry';
import { columnsOf, headerAt, mayBeHeader } from './header';
import { hasHeading } from './marks';
import { filledCells, followsGap, type Row } from './rows';
import { distinct, meanWords, mostly, QUESTION, share } from './shape';

/** Numbers, dates, the names of files, and lists of words. */
const DATA = /^\P{L}*$|^\d|, \d{4}|^data:|^\S+\.\w{3,4}$|^\S+, \S+, \S+(,|$)/u;

/** Two columns with no header are a word and its clue, unless one repeats or is data, or the clue comes first. */
function areWordsAndClues(drafts: Draft[]): boolean {
  const words = drafts.map(({ answer }) => answer!.trim());
  const clues = drafts.flatMap(({ clue }) => clue?.trim() || []);
  return !(
    words.includes('') ||
    distinct(words) < words.length * 0.75 ||
    (clues.length > 3 && distinct(clues) <= clues.length / 2) ||
    mostly(words, DATA) ||
    mostly(clues, DATA) ||
    ((mostly(words, QUESTION) || meanWords(words) > 5) && meanWords(words) > 2 * meanWords(clues))
  );
}

export function readTable(all: Row[], separator: string, given?: Column[]): Reading | undefined {
  const at = headerAt(all);
  const header = all[at] as Row | undefined;
  // Pages and pasted sheets repeat their header.
  const body = all.slice(at + 1).filter(({ cells }) => cells.join() !== header?.cells.join());
  const rows = withoutBullets(body);
  const columns = given ?? (header ? columnsOf(header) : ['answer', 'clue']);
  const width = columns.length;
  const isWide = ({ cells }: Row): boolean => cells.slice(width).some((cell) => cell.trim());
  // People type a separator inside a clue without quotes, but never a tab.
  const joinsClue = separator !== '\t' && columns.at(-1) === 'clue' && (header || share(body, isWide) < 0.5);
  const isStray = (row: Row, at: number): boolean =>
    // Alone in its row, a text may be a heading, or the rest of the clue above.
    (filledCells(row).length < 2 &&
      (((!at || followsGap(body, at)) && (!header || row.cells.length < 2)) ||
        (row.cells.length < 2 && /^\P{Lu}.* |[.!]$/u.test(row.cells[0].trim())))) ||
    (isWide(row) ? !joinsClue : width > 2 && row.cells.length < width);
  if (
    !rows ||
    (header ? all.slice(0, at).some((row) => filledCells(row).length > 1) : all[0] && mayBeHeader(all)) ||
    columns.some((column, at) => column !== '-' && columns.indexOf(column) < at) ||
    body.some(isStray) ||
    hasHeading(body, 0)
  )
    return undefined;

  const drafts = rows.map((row) => {
    const draft: Draft = { line: row.line };
    columns.forEach((column, at) => column !== '-' && (draft[column] = row.cells[at]));
    if (isWide(row)) draft.clue = row.cells.slice(width - 1).join(separator);
    return draft;
  });
  // A category that is written once may hold for the rows below.
  const fillsDown = drafts[0]?.category && share(drafts, ({ category }) => category?.trim()) <= 0.6;
  return fillsDown || !(given || header || areWordsAndClues(drafts))
    ? undefined
    : { drafts, problems: [], assumed: { columns } };
}
