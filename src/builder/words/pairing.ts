// Which row of a corrected file is which row of the table.
import { withoutAccents } from '../../letters/spelling';
import { foldName } from '../../scores/rows';
import type { Row } from '../library/activity';

/** With more unpaired rows than this, the file has been rewritten, and comparing them all would take long. */
const MAX_RESPELLED = 300;

export const answerAsRead = ({ read, answer }: Row): string => read?.answer ?? answer;

/** A row as its source gave it, which is how a removed one is remembered. */
export function asRead(row: Row): Row {
  const { id, answer, clue, category } = { ...row, ...row.read };
  return { id, answer, ...(clue && { clue }), ...(category && { category }) };
}

/** They differ in accents, or by a letter or two in one place. “teh” is “the”, but “cat” is not “car”, nor “light” “night”. */
export function isRespelling(...words: [string, string]): boolean {
  const [a, b] = words.map((word) => [...withoutAccents(foldName(word))]);
  if (a[0] !== b[0]) return false;
  while (a.length && a[0] === b[0]) for (const letters of [a, b]) letters.shift();
  while (a.length && a.at(-1) === b.at(-1)) for (const letters of [a, b]) letters.pop();
  const [length, changed] = [Math.max(words[0].length, words[1].length), Math.max(a.length, b.length)];
  const isSwap = changed === 2 && a.join() === b.reverse().join();
  return isSwap || changed <= (length > 5 ? 2 : length > 3 || a.length !== b.length ? 1 : 0);
}

/**
 * Gives each new row's earlier one: with the same word, or else the only one with its clue or nearly its spelling.
 * A `removed` row pairs only by its word.
 */
export function pairRows(old: Row[], rows: Row[], removed: Row[] = []): Map<Row, Row> {
  const pairs = new Map<Row, Row>();
  const free = new Set([...old, ...removed]);
  const unpaired = (): Row[] => rows.filter((row) => !pairs.has(row));
  const pair = (row: Row, was: Row): unknown => free.delete(was) && pairs.set(row, was);
  const keys: ((row: Row) => unknown[])[] = [
    (row) => [answerAsRead(row), asRead(row).category, asRead(row).clue],
    (row) => [answerAsRead(row), asRead(row).category],
    (row) => [foldName(answerAsRead(row))],
    (row) => [foldName(row.answer)],
  ];
  for (const keyOf of keys) {
    const known = new Map<string, Row[]>();
    for (const was of free)
      known.set(keyOf(was).join('\n'), [...(known.get(keyOf(was).join('\n')) ?? []), was]);
    for (const row of unpaired()) {
      const was = known.get(keyOf(row).join('\n'))?.shift();
      if (was) pair(row, was);
    }
  }
  for (const was of removed) free.delete(was);
  const clueOf = (row: Row): string | undefined => asRead(row).clue;
  const likenesses: ((row: Row, was: Row) => unknown)[] = [
    (row, was) => row.clue && row.clue === clueOf(was),
    (row, was) =>
      isRespelling(row.answer, answerAsRead(was)) &&
      (!row.clue || !clueOf(was) || isRespelling(row.clue, clueOf(was)!)),
  ];
  for (const isAlike of free.size > MAX_RESPELLED || unpaired().length > MAX_RESPELLED ? [] : likenesses) {
    const left = unpaired();
    for (const was of [...free]) {
      const [row, ...others] = left.filter((one) => isAlike(one, was));
      if (row && !others.length && ![...free].some((other) => other !== was && isAlike(row, other)))
        pair(row, was);
    }
  }
  return pairs;
}
