// The headers that the grammar knows.
import type { Column } from './entry';
import { CLUE_NAME, furtherRoleNamed, matcher, plain, roleNamed } from './names';
import { filledCells, type Row } from './rows';
import { CAPITAL, wordCount } from './shape';

const MAX_TITLE_ROWS = 20;
const MORE_NAMES: [Column, RegExp][] = [
  ['answer', matcher('key ?word|spelling( word)?|vocab\\w*')],
  ['category', matcher('unit|lesson|week')],
  ['sentence', matcher('example')],
  ['-', matcher('#|no\\.?|id|number|notes|comment|level|date')],
];
/** Parts of other names for columns, languages above all. */
const NAME_PART =
  /^(ingl|angl|espa|fr[ae]n|germ|all?em|ital|portu|lat|arab|dutch|greek|name|countr|capital|element|symbol|singular|plural|infinit|present|past|masc|femin|opposite|synonym|idiom|verb|what|week|list|level|[中英]|ال)|group|word|(sc?h|ese|ian)$/;

function columnNamed(cell: string): Column | undefined {
  const name = plain(cell);
  return (
    roleNamed(cell) ??
    furtherRoleNamed(cell) ??
    MORE_NAMES.find(([, names]) => names.test(name))?.[0] ??
    (wordCount(name) < 2 && CLUE_NAME.test(name) ? 'clue' : undefined)
  );
}

/** Whether several cells are all known names, with the answer among them. */
export function isHeader(row: Row): boolean {
  const columns = filledCells(row).map(columnNamed);
  return columns.length > 1 && columns.every(Boolean) && columns.includes('answer');
}

export const headerAt = (rows: Row[]): number => rows.slice(0, MAX_TITLE_ROWS).findIndex(isHeader);

/** Of several examples, the first is the sentence. */
export const columnsOf = ({ cells }: Row): Column[] =>
  cells
    .map((cell) => columnNamed(cell) ?? '-')
    .map((column, at, all) => (column === 'sentence' && all.indexOf(column) < at ? '-' : column));

const LOOKS = [CAPITAL, /\p{sc=Latin}/u];

/** A first row that may be a header all the same, such as `English,French`, or one with capitals or a script of its own. */
export const mayBeHeader = ([row, next = row]: Row[]): boolean =>
  filledCells(row).some(columnNamed) ||
  filledCells(row).every((cell) => NAME_PART.test(plain(cell)) || CLUE_NAME.test(plain(cell))) ||
  row.cells.some((cell, at) => LOOKS.some((look) => look.test(cell) !== look.test(next.cells[at] ?? cell)));
