// A text document as paragraphs and tables, whichever program wrote it.
import type { Problem, ReadOptions, Reading } from '../../lists/entry';
import { readGrammar } from '../../lists/grammar';
import { parseColumns } from '../../lists/names';
import { leavesOutAsides, namesAside } from '../asides';
import { readChecked } from '../checked';
import { headingOf } from '../headings';
import { Judge } from '../judge';
import { filledCells, type Row } from '../../lists/rows';
import { meanWords, share, wordCount } from '../shape';
import type { MarkedRow } from '../shown';
import { splittingsOf } from '../splittings';
import { weekIn } from '../term/names';
import { fitsTerm, readTerm, findTerm, type TermRow } from '../term/read';
import { readLines } from '../text';
import { outlineOf } from '../typed/outlines';
import { joinParts, readCells, type Part } from './parts';
import { note } from '../refusal';

export interface Paragraph {
  text: string;
  kind?: 'heading' | 'item' | 'subitem';
  /** The length of a bold start, where the rest is not bold. */
  bold?: number;
}

/** A table's rows count their lines from 1. */
export type Block = Paragraph | { rows: Row[] };

const MARKS = { heading: '# ', item: '• ', subitem: '  • ' };

/** Paragraphs are read as the text that a teacher would have typed. */
function typed({ text, kind, bold }: Paragraph, marksBold: boolean): string {
  // A spelling pattern may be bold inside its word.
  const endsWord = !!bold && !/^\p{L}{2}$/u.test(text.slice(bold - 1, bold + 1));
  const line =
    endsWord && marksBold && kind !== 'heading'
      ? `**${text.slice(0, bold).trim()}** ${text.slice(bold)}`
      : text;
  return text.trim() && kind ? MARKS[kind] + line.replaceAll('\n', ' ') : line;
}

/** A cell with a short line for each of several words holds a list, as its neighbours do. */
function unstacked(row: Row): Row[] {
  const stacks = row.cells.map((cell) => cell.split('\n'));
  const isStacked = stacks.every(
    (lines) =>
      !lines[0] ||
      (lines.length > 1 &&
        lines.length < 1000 &&
        (lines.every((line) => wordCount(line) < 3) || (lines.length > 5 && meanWords(lines) < 3))),
  );
  if (!isStacked) return [row];
  return Array.from({ length: Math.max(...stacks.map(({ length }) => length)) }, (_, at) => ({
    line: row.line,
    cells: stacks.map((lines) => lines[at] ?? ''),
  })).filter((one) => filledCells(one).length);
}

function shifted({ drafts, problems, assumed }: Reading, lines: number): Reading {
  const shift = <Item extends { line: number }>(item: Item): Item => ({ ...item, line: item.line + lines });
  return { drafts: drafts.map(shift), problems: problems.map(shift), assumed };
}

/** Beside a table, text is a list only where it plainly is one. */
function isList(run: Paragraph[]): boolean {
  const lines = run.filter(({ text, kind }) => text.trim() && kind !== 'heading');
  const hasColumns = (): boolean =>
    splittingsOf(lines.map(({ text }) => text).join('\n')).some(({ score }) => score > 3);
  const isBlank = ({ text }: Paragraph): boolean => text.includes('___');
  return (
    lines.length > 1 &&
    !lines.some(isBlank) &&
    // A table of contents.
    share(lines, ({ text }) => /\[\[|\]\((#|[^()]{1,200}\.md)/.test(text)) < 0.5 &&
    (hasColumns() ||
      ((lines.length > 2 || lines.every(({ kind }) => kind)) &&
        share(lines, ({ text }) => wordCount(text) < 3) > 0.8))
  );
}

/** Its header names a word's or a meaning's column, or a language. */
const isNamed = ([header]: Row[]): boolean =>
  header.cells.some((cell) => /answer|clue|language/.test(headingOf(cell) ?? ''));

/** Short words that each have a clue, under no heading such as “Grammar”, and read with no doubt. */
function isWordList(text: string, run: Paragraph[]): boolean {
  const { drafts, problems } = readLines(text, {}, new Judge());
  return (
    !run.some(
      ({ kind, text }) => (kind === 'heading' || /:\**$/.test(text.trim().slice(-3))) && namesAside(text),
    ) &&
    !problems.some(({ code }) => code === 'ambiguous') &&
    (share(drafts, ({ clue }) => clue) > 0.8 ||
      share(drafts, ({ answer = '' }) => wordCount(answer) < 3) > 0.8) &&
    meanWords(drafts.map(({ answer = '' }) => answer)) < 4
  );
}

/** A term's rows, where the weeks or groups of several tables are named in the text around them. */
function termOfTables(blocks: Block[]): TermRow[] | undefined {
  const paragraphs = new Set<Row>();
  let line = 0;
  const rows = blocks.flatMap((block) => {
    const start = line;
    line += 'rows' in block ? (block.rows.at(-1)?.line ?? 0) : 1;
    if ('rows' in block) return block.rows.map((row) => ({ ...row, line: start + row.line }));
    const row = { line, cells: [typed(block, true)] };
    paragraphs.add(row);
    return block.text.trim() ? row : [];
  });
  return findTerm(rows, (row) => paragraphs.has(row))?.rows;
}

/** A text with a meaning under each of many headings. Its few tables are part of those meanings. */
function glossaryIn(
  blocks: Block[],
  tableRows: number,
  options: ReadOptions,
  judge: Judge,
): Reading | undefined {
  const lines: string[] = [];
  const problems: Problem[] = [];
  for (const block of blocks) {
    if ('text' in block) lines.push(typed(block, true).replaceAll('\n', ' '));
    else if (block.rows.length) {
      problems.push(judge.quoting(note('unused-list', lines.length + 1), block.rows[0].cells.join(' ')));
      lines.length += block.rows.at(-1)!.line;
    }
  }
  const text = lines.join('\n');
  if ((outlineOf(text)?.count ?? 0) <= Math.max(7, tableRows)) return undefined;
  return joinParts([{ reading: readLines(text, options, judge) }], problems);
}

/** A line is a paragraph or a table's row. */
export function readDocument(blocks: Block[], options: ReadOptions, judge: Judge): Reading {
  const tables = blocks.flatMap((block) => ('rows' in block && block.rows.length ? [block.rows] : []));
  const term = tables.length > 1 && !options.columns?.length && fitsTerm(judge) && termOfTables(blocks);
  if (term) return readChecked([term, term], readTerm, options, judge);
  const glossary = tables.length > 0 && glossaryIn(blocks, tables.flat().length, options, judge);
  if (glossary) return glossary;
  // Where the file has said which tables are its words, its other tables and lists may be a lesson's.
  const hasNamedTables = tables.filter(isNamed).flat().length > tables.flat().length / 2;
  const widths = new Set(tables.filter(isNamed).map(([header]) => header.cells.length));
  let leavesOut: boolean | undefined;
  const parts: Part[] = [];
  const problems: Problem[] = [];
  let run: Paragraph[] = [];
  let line = 0;
  let name: string | undefined;

  function isLeftOut(isAside: () => boolean): boolean {
    if (!hasNamedTables || !isAside()) return false;
    return (leavesOut ??= leavesOutAsides(judge, true, line + 1));
  }

  /** The last line before a table may be its name. */
  function endRun(isBeforeTable: boolean): void {
    const filled = run.filter(({ text }) => text.trim());
    const last = filled.findLast(({ kind }) => kind === 'heading') ?? filled.at(-1);
    const isName =
      isBeforeTable &&
      last &&
      (last.kind === 'heading' ||
        (!isList(run) && wordCount(last.text) <= 6 && !/[.!?]$|___|\]\(/.test(last.text)));
    const own = isName ? run.slice(0, run.indexOf(last)) : run;
    const marksBold =
      own.filter(({ text }) => weekIn(text)?.series === 0).length > 1 ||
      own.filter(({ bold }) => bold).length >= own.filter(({ text }) => text.trim()).length / 2;
    const text = own.map((paragraph) => typed(paragraph, marksBold)).join('\n');
    const isWords = !tables.length || (isList(own) && !isLeftOut(() => !isWordList(text, own)));
    if (isWords) {
      const plain = options.asGame && readGrammar(text, parseColumns(options.columns));
      const reading = shifted(plain || readLines(text, options, judge), line);
      parts.push({ name: own.find(({ kind }) => kind === 'heading')?.text ?? name, reading });
    }
    run.forEach((paragraph, at) => {
      const isRead =
        (isWords && at < own.length) || paragraph.kind === 'heading' || (isName && paragraph === last);
      if (!isRead && paragraph.text.trim())
        problems.push(judge.quoting(note('prose', line + at + 1), paragraph.text));
    });
    if (isName) name = last.text.trim().replace(/:$/, '');
    line += run.length;
    run = [];
  }

  for (const block of blocks) {
    if ('text' in block) run.push(block);
    else if (block.rows.length) {
      endRun(true);
      const { rows } = block;
      // A table with no header of its own may go on from the one before.
      const hasHeader = (rows[0] as MarkedRow).kind === 'header';
      const isAlike = rows.length > 7 && widths.has(rows[0].cells.length);
      if (isLeftOut(() => !isNamed(rows) && ((hasHeader && !isAlike) || namesAside(name))))
        problems.push(judge.quoting(note('unused-list', line + 1), rows[0].cells.join(' ')));
      else parts.push({ name, reading: shifted(readCells(rows.flatMap(unstacked), options, judge), line) });
      line += block.rows.at(-1)!.line;
    }
  }
  endRun(false);
  return joinParts(parts, problems);
}
