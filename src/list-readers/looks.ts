// What a row looks like, so that what the teacher says of one row holds for the rows like it.
import { filledCells, firstCell, type Row } from '../lists/rows';
import { BULLET, CAPITAL, scriptOf, wordCount } from './shape';

export const textOf = (row: Row): string => filledCells(row).join(' ').trim().slice(0, 200);

export const firstOf = (row: Row): string => firstCell(row).slice(0, 200);

export const isIndented = ({ cells: [first] }: Row): boolean => /^( {2}|$)/.test(first);

/** 1 to 6 for a Markdown heading, and otherwise 7. */
export const headingLevel = (row: Row): number => /^#{1,6}(?= )/.exec(firstCell(row))?.[0].length ?? 7;

export const isHeadingRow = (row: Row): boolean => headingLevel(row) < 7;

/** Its indent, its bullet and the marks that it starts with. It is empty for a plain row. */
export function formOf(row: Row): string {
  const text = firstOf(row);
  const [marks] = /^[#*[/=(>!%<_]{0,6}/.exec(text.replace(BULLET, ''))!;
  const bullet =
    BULLET.exec(text)?.[0]
      .trim()
      .replace(/\p{Nd}+/u, '1') ?? '';
  return `${isIndented(row) ? ' ' : ''}${bullet}${marks}`;
}

const isLong = (text: string): boolean => wordCount(text) > 3 || /[\p{sc=Han}\p{sc=Hira}].{7}/u.test(text);

export const isSentenceRow = (row: Row): boolean => {
  const text = firstOf(row);
  return isLong(text) && /[.!?。]$/.test(text);
};

/** The broad traits of a row: its form, its cells, its script and its length. */
export function traitsOf(row: Row): string {
  const text = firstOf(row).replace(BULLET, '');
  return [formOf(row), Math.min(filledCells(row).length, 3), scriptOf(text), Number(isLong(text))].join();
}

/** A heading's marks, an indent or being a sentence is enough to tell a row by. Any other row needs finer signs. */
export function lookOf(row: Row): string {
  const form = formOf(row);
  if (isHeadingRow(row) || /^ ./.test(form)) return form;
  if (isSentenceRow(row)) return `${form},sentence`;
  const text = firstOf(row).replace(BULLET, '');
  const signs = [CAPITAL, /^\P{Ll}+$/u, /\p{Nd}/u, /[.!?]$/, /:$/].map((sign) => Number(sign.test(text)));
  return `${traitsOf(row)},${signs.join('')}`;
}
