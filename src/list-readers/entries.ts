// Makes entries of a table's rows, once it is known what each column holds.
import { hasLetter } from '../letters/graphemes';
import type { Column, Draft } from '../lists/entry';
import { plain } from '../lists/names';
import type { Row } from '../lists/rows';
import { headingOf } from './headings';
import { LIKELY, type Judge } from './judge';
import type { Line } from './outline';
import { distinct, nested } from './shape';
import type { Role } from './shown';

interface Layout {
  roles: Role[];
  columns: Column[];
  header?: Row;
  /** A separator after so many cells is part of the last. */
  width: number;
  separator?: string;
}

/** A sentence stands in for the word that is marked in it, or else for a missing clue. */
export const columnsOf = (roles: Role[]): Column[] =>
  roles.map((role) => {
    if (role !== 'sentence') return role === 'week' ? 'category' : role;
    return roles.includes('answer') ? (roles.includes('clue') ? 'sentence' : 'clue') : 'answer';
  });

/** A category that is written once holds for the rows below it. */
function filledDown(rows: Row[], at: number, isFirstColumn: boolean, judge: Judge): string[] {
  const cells = rows.map((row) => row.cells[at]?.trim() ?? '');
  const names = cells.filter(Boolean);
  if (!cells[0] || names.length > cells.length * 0.6 || (distinct(names) < names.length && !isFirstColumn))
    return cells;
  const score = isFirstColumn || cells.length >= 3 * names.length ? LIKELY : -1;
  let last = '';
  return judge.accepts('fill-down', 'no-fill-down', score, rows[0].line)
    ? cells.map((cell) => (last = cell || last))
    : cells;
}

const GAP = /__|…|\.{3}/;
const WEEK = /week|semaine|semana|woche|اسبوع/;

/** Each row's category. Of several columns, the week comes first, and a bare number takes its column's name. */
function categoriesOf(rows: Line[], { roles, header }: Layout, judge: Judge): (string | undefined)[] {
  const isWeek = (at: number): number =>
    Number(roles[at] === 'week' || WEEK.test(plain(header?.cells[at] ?? '')));
  const positions = [...roles.keys()].filter((at) => /week|category/.test(roles[at]));
  const columns = positions
    .sort((a, b) => isWeek(b) - isWeek(a))
    .map((at, _, { length }) => {
      const cells = filledDown(
        rows,
        at,
        roles.slice(0, at).every((role) => /^(-|week|category)$/.test(role)),
        judge,
      );
      const name = (length > 1 || roles[at] === 'week') && header?.cells[at]?.trim();
      return cells.map((cell) => (name && cell && !hasLetter(cell) ? `${name} ${cell}` : cell));
    });
  return rows.map(({ section }, at) => nested(...columns.map((cells) => cells[at])) ?? section);
}

/** Where several columns hold words, each has the columns after it, and is a list under its own name. */
export function draftsOf(rows: Line[], layout: Layout, judge: Judge): Draft[] {
  const { roles, columns, header, width, separator } = layout;
  const starts = [...columns.keys()].filter((at) => columns[at] === 'answer');
  const categories = categoriesOf(rows, layout, judge);
  const names = starts.map((start) => header?.cells[start] ?? '');
  const isClueSentence = columns[roles.indexOf('sentence')] === 'clue';
  const areNamed = distinct(names) > 1;
  return starts.flatMap((start, block) => {
    const own = [...columns.entries()].slice(block && start, starts[block + 1]);
    const name = areNamed && headingOf(names[block]) !== 'answer' ? names[block] : '';
    return rows.flatMap(({ line, cells, image }, row) => {
      const draft: Draft = { line, image, category: nested(categories[row], name) };
      for (const [at, role] of own) {
        if (role === '-' || role === 'category' || !cells[at]?.trim()) continue;
        if (role === 'wrong' && draft.wrong) draft.wrong = [draft.wrong, cells[at]].flat();
        else
          draft[role] =
            draft[role] && /clue|note/.test(role)
              ? `${draft[role] as string}, ${cells[at].trim()}`
              : cells[at];
      }
      if (cells.slice(width).some((cell) => cell.trim())) {
        if (columns[width - 1] === 'clue') draft.clue = cells.slice(width - 1).join(separator);
        else judge.report('unused-column', draft);
      }
      // A whole sentence that stands in for the clue is still spoken.
      if (isClueSentence && !GAP.test(draft.clue ?? '')) draft.sentence = draft.clue;
      return starts.length > 1 && !draft.answer ? [] : draft;
    });
  });
}
