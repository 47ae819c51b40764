// Which row of a corrected file is which row of the table.
import { withoutAccents } from '../../letters/spelling';
import { foldName } from '../../scores/rows';
import type { Row } from '../library/activity';

/** With more unpaired rows than this, the file has been rewritten, and comparing them all would take long. */
const MAX_RESPELLED = 300;

export const answerAsRead = ({ read, answer }: Row): string => read?.answer ?? answer;

/** They differ in accents, or by a letter or two in one place. “cat” and “car” are two words, and “teh” and “the” one. */
function isRespelling(...words: [string, string]): boolean {
  const [a, b] = words.map((word) => [...withoutAccents(foldName(word))]);
  while (a.length && a[0] === b[0]) for (const letters of [a, b]) letters.shift();
  while (a.length && a.at(-1) === b.at(-1)) for (const letters of [a, b]) letters.pop();
  const [length, changed] = [Math.max(words[0].length, words[1].length), Math.max(a.length, b.length)];
  const isSwap = changed === 2 && a.join() === b.reverse().join();
  return isSwap || changed <= (length > 5 ? 2 : length > 3 || a.length !== b.length ? 1 : 0);
}

/** Gives each new row's earlier one: with the same word, or else the only one with its clue or nearly its spelling. */
export function pairRows(old: Row[], rows: Row[]): Map<Row, Row> {
  const pairs = new Map<Row, Row>();
  const free = new Set(old);
  const unpaired = (): Row[] => rows.filter((row) => !pairs.has(row));
  const pair = (row: Row, was: Row): unknown => free.delete(was) && pairs.set(row, was);
  const keys: ((row: Row) => string)[] = [
    (row) => `${answerAsRead(row)}\n${row.category ?? ''}`,
    (row) => foldName(answerAsRead(row)),
    (row) => foldName(row.answer),
  ];
  for (const keyOf of keys) {
    const known = new Map([...free].reverse().map((was) => [keyOf(was), was]));
    for (const row of unpaired()) if (known.has(keyOf(row))) pair(row, known.get(keyOf(row))!);
  }
  const clueOf = (row: Row): string | undefined => row.read?.clue ?? row.clue;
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
