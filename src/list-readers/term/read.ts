// Reads a file whose headings state its weeks and groups. Where it is no such file, the other readers guess.
import type { Draft, Reading } from '../../lists/entry';
import { filledCells, type Row } from '../../lists/rows';
import { columnsOf, draftsOf } from '../entries';
import { LIKELY, type Choice, type Judge } from '../judge';
import type { Line } from '../outline';
import { BULLET, distinct, nested, NOT_LATIN, SAMPLE_ROWS, share, wordCount } from '../shape';
import { withMarks, type Role } from '../shown';
import { namesWeekColumn } from './columns';
import { namedLists, type Named } from './lists';
import { namesGroup, weekIn } from './names';
import { outlineOf } from './outline';
import { surenessOf } from './sureness';
import { flattened } from './tables';
import { holds, isSentence, listIn, parted, withoutBullet, wordsIn } from './words';

/** A word with any clue, a heading, or a line that is left out. */
export interface TermRow extends Line {
  role: Named['role'];
}

export interface Term {
  rows: TermRow[];
  /** Its score against reading the headings as words. */
  sureness: number;
}

/** A year of lists for several groups is far shorter. */
export const MAX_ROWS = 5000;
const MAX_LENGTH = 250_000;
const MAX_LINE = 2000;

const isHeading = (role: TermRow['role']): boolean => /term|week|group|part/.test(role);

function rowsOf(items: Named[]): TermRow[] {
  const lines = items.filter(({ role }) => role === 'words');
  // Where each list is one line with only spaces in it, those part the words.
  const areSpaced =
    distinct(lines.map(({ section = '' }) => section)) === lines.length &&
    share(lines, ({ text }) => wordCount(text) > 2 && wordsIn(text).flat().length === 1) > 0.8;
  const rows: TermRow[] = [];
  for (const { line, text, role, section } of items) {
    const last = rows.at(-1);
    if (role === 'words') {
      const bare = withoutBullet(text);
      const pairs = areSpaced ? bare.split(/\s+/).map((word) => [word]) : wordsIn(bare);
      for (const cells of pairs) rows.push({ line, cells: cells as string[], kind: 'word', role, section });
    } else if (
      role === 'remark' &&
      last?.role === 'words' &&
      last.cells.length < 2 &&
      rows.at(-2)?.line !== last.line &&
      holds(text, last.cells[0])
    )
      last.cells.push(withoutBullet(text));
    else rows.push({ line, cells: [text], kind: isHeading(role) ? 'heading' : 'skip', role });
  }
  return rows;
}

/** The lists are in a form that the other readers know better, such as columns with commas, or much would be left out. */
function isOtherForm(items: Named[], rows: TermRow[]): boolean {
  const lines = items.filter(({ role }) => role === 'words');
  const words = rows.filter(({ role }) => role === 'words');
  const lists = distinct(words.map(({ section = '' }) => section));
  const widths = lines.map(({ text, isStated }) => !isStated && listIn(withoutBullet(text))?.length);
  const areColumns =
    lines.length > 2 * lists && [2, 3].some((width) => share(widths, (one) => one === width) > 0.6);
  const first = items.findIndex(({ role }) => /week|group/.test(role));
  const unexplained = rows.slice(first).filter(({ role }) => /remark|title/.test(role)).length;
  // Every line is a word and its clue, under nothing but weeks.
  const arePairs =
    items.slice(first).every(({ role }) => /words|week/.test(role)) &&
    lines.every(
      ({ text }) => parted(withoutBullet(text)).length > 1 || (NOT_LATIN.test(text) && /[a-z]/.test(text)),
    ) &&
    lines.length > 2 * lists;
  // With no weeks, a few of the headings may look like groups by chance.
  const hasOtherHeadings = items.some(
    ({ role, isMarked }, at) => at > first && role === 'title' && isMarked && items[at + 1]?.role === 'words',
  );
  return (
    lists < 2 ||
    (!items.some(({ role }) => role === 'week') && hasOtherHeadings) ||
    arePairs ||
    (words.length < 2 * lists && !items.some(({ role, isStated }) => role === 'group' && isStated)) ||
    areColumns ||
    first > Math.max(8, words.length / 10) ||
    items
      .slice(0, first)
      .filter(({ text }) => BULLET.test(text) || parted(text).length > 1 || wordCount(text) < 2).length > 3 ||
    unexplained > words.length / 2 ||
    share(words, ({ cells: [word] }) => isSentence(word) || /[|=@<>{}[\]*#_]|\/\//.test(word)) > 0.25
  );
}

const mayBeTerm = (rows: Row[]): boolean =>
  rows.length <= MAX_ROWS &&
  rows.reduce((sum, { cells }) => sum + cells.join().length, 0) <= MAX_LENGTH &&
  rows.every(
    ({ cells, image }) => !image && cells.length < 100 && cells.every((cell) => cell.length <= MAX_LINE),
  ) &&
  rows
    .slice(0, SAMPLE_ROWS)
    .some((row) =>
      filledCells(row).some(
        (cell) =>
          weekIn(cell) || namesGroup(parted(cell.replace(/^#+ |:$/g, ''))[0]) || namesWeekColumn(cell),
      ),
    );

/** Nothing where it is no term's file. `endsTable` tells a document's paragraphs from its tables' rows. */
export function findTerm(source: Row[], endsTable?: (row: Row) => boolean): Term | undefined {
  const flat = mayBeTerm(source) ? flattened(source, endsTable) : undefined;
  if (!flat || (flat.isPlainTable && flat.lines.filter(({ role }) => !role).length < 2)) return undefined;
  const outline = outlineOf(flat.lines);
  if (!outline) return undefined;
  const hasGroupHeadings = outline.some(({ role, isStated }) => role === 'group' && !isStated);
  if (flat.isPlainTable && !hasGroupHeadings) return undefined;
  const items = namedLists(outline);
  const rows = rowsOf(items);
  return isOtherForm(items, rows) ? undefined : { rows, sureness: surenessOf(outline) };
}

export const acceptsTerm = (term: Term | false | undefined, judge: Judge): term is Term =>
  !!term && judge.accepts('headings', 'no-headings', term.sureness, term.rows[0].line);

/** A row that the teacher has marked as a word joins the list around it, and one marked as a heading starts a list. */
function asMarked(rows: TermRow[], judge: Judge): TermRow[] {
  const marked = withMarks(rows, judge.shown.marks) as TermRow[];
  let [week, own]: (string | undefined)[] = [];
  return marked.map((row, at) => {
    if (row.role === 'week' && row.kind === 'heading') week = row.cells[0];
    if (row.kind === 'heading')
      own = rows[at].kind === 'heading' ? undefined : nested(week, row.cells.join(' '));
    if (row.kind !== 'word') return row;
    const near = (): TermRow | undefined =>
      rows[at - 1]?.section
        ? rows[at - 1]
        : (rows.slice(at).find(({ section }) => section) ?? rows.findLast(({ section }) => section));
    return { ...row, section: own ?? row.section ?? near()?.section };
  });
}

/** A gender or a word class, which is no clue. */
const GRAMMAR = /^(\p{L}|pl|adj|adv|nm|nf|noun|verb|adjective|adverb|nom|verbe|m\/f)\.?$/iu;

/** `before` is the category of the list that follows it. */
export const reportHoliday = (row: Row, before: string | undefined, judge: Judge): void =>
  judge.report('holiday', row, before ? { before } : undefined);

/** The entries of the rows. What is left out is reported. */
function termDrafts(rows: TermRow[], judge: Judge, roles: Role[] = ['answer', 'clue']): Draft[] {
  judge.isTerm = true;
  rows.forEach((row, at) => {
    if (row.kind !== 'skip' || row.role === 'words' || isHeading(row.role)) return;
    if (row.role === 'holiday')
      reportHoliday(row, rows.find(({ section }, one) => one > at && section)?.section, judge);
    else judge.report(row.role === 'aside' ? 'prose' : 'heading', row);
  });
  const words = rows.filter(({ kind }) => kind === 'word');
  return draftsOf(words, { roles, columns: columnsOf(roles), width: Infinity }, judge).map((draft) => {
    const { answer = '', clue = '' } = draft;
    if (GRAMMAR.test(clue)) return { ...draft, clue: undefined, note: clue };
    return isSentence(clue) && holds(clue, answer) ? { ...draft, sentence: clue } : draft;
  });
}

/** The entries of a sheet or a table that is a term's. */
export function termInTable(table: Row[], judge: Judge): Draft[] | undefined {
  const term = findTerm(table);
  if (!acceptsTerm(term, judge)) return undefined;
  const { rows } = term;
  // Columns of single words may be words and their clues after all.
  const first = rows.find(({ role }) => role === 'words')!;
  const isWholeCell = table.some(
    ({ line, cells }) => line === first.line && cells.some((cell) => cell.trim() === first.cells[0]),
  );
  const choices: Choice<boolean>[] = [
    { kind: 'groups', score: LIKELY, value: true },
    { kind: 'rows', score: isWholeCell ? 0 : -Infinity, value: false, isAside: true },
  ];
  if (!judge.pick(choices, table[0].line)) return undefined;
  const drafts = termDrafts(rows, judge);
  const weekLines = rows.flatMap(({ role, line }) => (role === 'week' ? line : []));
  const goesDown = weekLines.length > 1 && new Set(weekLines).size === weekLines.length;
  return goesDown ? drafts.sort((a, b) => a.line - b.line) : drafts;
}

/** Whether what the teacher has shown in the grid can be said of a term's rows. */
export function fitsTerm({ shown }: Judge): boolean {
  const { roles = [], marks = [], linesPerRow = 1 } = shown;
  return (
    roles.length < 3 && linesPerRow === 1 && marks.every(({ kind }) => kind !== 'header' && kind !== 'clue')
  );
}

/** Reads the rows of a text or a document, and shows them in the grid. */
export function readTerm(given: TermRow[], judge: Judge): Reading {
  const rows = asMarked(given, judge);
  const hasClues = rows.some(({ cells }) => cells.length > 1);
  const roles = judge.shown.roles ?? (hasClues ? ['answer', 'clue'] : ['answer']);
  const drafts = termDrafts(rows, judge, roles);
  judge.table ??= { rows, drafts, roles };
  return { drafts, problems: judge.takeProblems(), assumed: { columns: columnsOf(roles) } };
}
