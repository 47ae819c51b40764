// A file's parts: its sheets, its tables, its runs of text or its JSON arrays. The teacher can leave out any of them, or
// bring one back. What she shows of one holds for those that are laid out alike.
import type { Draft, Reading } from '../lists/entry';
import type { Row } from '../lists/rows';
import { likeliestHeader } from './header-row';
import { CLOSE, Judge, TEXT } from './judge';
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
  isUsed: boolean;
  /** The teacher has brought it in, against the guess. */
  isAdded: boolean;
  reading?: Reading;
  table?: ReadTable;
}

const MAX_NAME = 40;

/** Tables are laid out alike where they have the same header, or else as many columns. */
export function layoutOf(rows: MarkedRow[]): string {
  const { at, score } = rows[0].kind === 'header' ? { at: 0, score: CLOSE } : likeliestHeader(rows);
  const widthOf = ({ cells }: Row): number => cells.findLastIndex((cell) => cell.trim()) + 1;
  if (score < CLOSE) return `${Math.max(...rows.slice(0, 20).map(widthOf))} columns`;
  const names = rows[at].cells.slice(0, widthOf(rows[at])).map((cell) => cell.trim().toLowerCase());
  return `|${names.join('|').replace(/\d+/g, '#').slice(0, 200)}`;
}

/** The layout of the parts that were set apart from one. */
export const apartFrom = (layout: string): string => `${layout}\napart`;

export interface FoundPart {
  name: string;
  layout?: string;
  /** The guess. It is not made where the teacher has said. */
  holdsWords?: () => boolean;
}

/**
 * A part that is guessed to hold no words is not read. One that the teacher has left out is read all the same, and its
 * entries are marked, so that the other rows keep their ids and hers their edits.
 */
export function readPart(found: FoundPart, judge: Judge, read: (judge: Judge) => Reading): ReadPart {
  const name = found.name.trim().slice(0, MAX_NAME);
  let { layout = TEXT } = found;
  const id = `${layout}\n${name}`;
  while (judge.options.shown?.[layout]?.apart?.includes(id)) layout = apartFrom(layout);
  const wanted = judge.options.parts?.[id];
  const part: ReadPart = {
    id,
    name,
    layout,
    isUsed: wanted ?? found.holdsWords?.() ?? true,
    isAdded: !!wanted,
  };
  if (part.isUsed) {
    [judge.layout, judge.table] = [layout, undefined];
    [part.reading, part.table] = [read(judge), judge.table];
    [judge.layout, judge.table] = [TEXT, undefined];
  } else if (wanted === false) {
    const { drafts, assumed } = read(Object.assign(new Judge(judge.options), { layout }));
    part.reading = { drafts: drafts.map((draft) => ({ ...draft, isLeftOut: true })), problems: [], assumed };
  }
  judge.parts.push(part);
  return part;
}
