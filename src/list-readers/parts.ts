// A file's parts: its sheets, its tables, its runs of text or its JSON arrays. The teacher can leave out any of them, or
// bring one back. What she shows of one holds for those that are laid out alike.
import type { Draft, Reading } from '../lists/entry';
import { filledCells, type Row } from '../lists/rows';
import { likeliestHeader } from './header-row';
import { CLOSE, TEXT, type Judge } from './judge';
import type { MarkedRow, Role } from './shown';

/** A table's rows, and how they were read. */
export interface ReadTable {
  rows: MarkedRow[];
  drafts: Draft[];
  /** Empty where the table does not have one entry a row. */
  roles: Role[];
  header?: Row;
}

export interface ReadPart {
  id: string;
  name: string;
  layout: string;
  /** Absent where it was left out. */
  reading?: Reading;
  table?: ReadTable;
}

const MAX_NAME = 40;

/** Tables are laid out alike where they have the same header, or else as many columns. */
export function layoutOf(rows: MarkedRow[]): string {
  const { at, score } = rows[0].kind === 'header' ? { at: 0, score: CLOSE } : likeliestHeader(rows);
  const names = score < CLOSE ? [] : filledCells(rows[at]).map((cell) => cell.trim().toLowerCase());
  const width = Math.max(...rows.slice(0, 20).map((row) => row.cells.findLastIndex((cell) => cell.trim())));
  return `${names.length || width + 1}:${names.join('|').replace(/\d+/g, '#').slice(0, 200)}`;
}

export interface FoundPart {
  name: string;
  layout?: string;
  /** The guess. It is not made where the teacher has said. */
  holdsWords?: () => boolean;
}

/** Nothing where the part is left out. */
export function readPart(found: FoundPart, judge: Judge, read: () => Reading): Reading | undefined {
  const { layout = TEXT, holdsWords = () => true } = found;
  const name = found.name.trim().slice(0, MAX_NAME);
  const id = `${layout}\n${name}`;
  const isUsed = judge.options.parts?.[id] ?? holdsWords();
  [judge.layout, judge.table] = [layout, undefined];
  const reading = isUsed ? read() : undefined;
  judge.parts.push({ id, name, layout, reading, table: judge.table });
  [judge.layout, judge.table] = [TEXT, undefined];
  return reading;
}
