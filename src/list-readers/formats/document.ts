// A text document as paragraphs and tables, whichever program wrote it.
import type { Problem, ReadOptions, Reading } from '../../lists/entry';
import { readGrammar } from '../../lists/grammar';
import { parseColumns } from '../../lists/names';
import { leavesOutAsides, namesAside } from '../asides';
import { readChecked } from '../checked';
import { headingOf } from '../headings';
import { TEXT, type Judge } from '../judge';
import { layoutOf, readPart } from '../read-part';
import { filledCells, type Row } from '../../lists/rows';
import { meanWords, wordCount } from '../shape';
import type { MarkedRow } from '../shown';
import { fitsTerm, readTerm, findTerm, type TermRow } from '../term/read';
import { readLines } from '../text';
import { LEAD } from '../typed/lines';
import { entryOutlineOf } from '../typed/outlines';
import { isList, isWordList, sectionsOf, titleIn, typed, typedText, type Paragraph } from './paragraphs';
import { joinParts, readCells, type Part } from './parts';
import { note } from '../refusal';

/** A table's rows count their lines from 1. */
export type Block = Paragraph | { rows: Row[] };

/** Each costs a reading of its own. */
const MAX_SECTIONS = 200;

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

/** Its header names a word's or a meaning's column, or a language. */
const isNamed = ([header]: Row[]): boolean =>
  header.cells.some((cell) => /answer|clue|language/.test(headingOf(cell) ?? ''));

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
  const { count = 0, depth = LEAD } = entryOutlineOf(text) ?? {};
  if (depth >= LEAD || count <= Math.max(7, tableRows)) return undefined;
  return joinParts([{ layout: TEXT, reading: readLines(text, options, judge) }], problems, judge);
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

  function skipText(paragraphs: Paragraph[], except?: Paragraph): void {
    for (const paragraph of paragraphs) {
      line++;
      if (paragraph.text.trim() && paragraph.kind !== 'heading' && paragraph !== except)
        problems.push(judge.quoting(note('prose', line), paragraph.text));
    }
  }

  function readRun(paragraphs: Paragraph[], holdsWords?: () => boolean): void {
    const heading = paragraphs.find(({ kind }) => kind === 'heading')?.text;
    const lines = paragraphs.filter(({ text, kind }) => text.trim() && kind !== 'heading');
    if (tables.length && lines.length < 2) return skipText(paragraphs);
    function read(one: Judge): Reading {
      const text = typedText(paragraphs);
      return (
        (options.asGame && readGrammar(text, parseColumns(options.columns))) || readLines(text, options, one)
      );
    }
    const { layout, isAdded, reading } = readPart(
      { name: heading ?? lines[0]?.text ?? '', holdsWords },
      judge,
      read,
    );
    if (!reading) return skipText(paragraphs);
    parts.push({ name: heading ?? name, layout, isAdded, reading: shifted(reading, line) });
    line += paragraphs.length;
  }

  /** Text that is no list as a whole may have one under some of its headings. */
  function readText(paragraphs: Paragraph[]): void {
    const isWhole =
      !tables.length ||
      (isList(paragraphs) && !isLeftOut(() => !isWordList(typedText(paragraphs), paragraphs)));
    if (isWhole) return readRun(paragraphs);
    const sections = sectionsOf(paragraphs);
    if (sections.length > MAX_SECTIONS) return skipText(paragraphs);
    for (const section of sections)
      readRun(
        section,
        () =>
          sections.length > 1 &&
          section.length > 7 &&
          isList(section) &&
          isWordList(typedText(section), section),
      );
  }

  function endRun(isBeforeTable: boolean): void {
    const title = isBeforeTable ? titleIn(run) : undefined;
    const end = title ? run.indexOf(title) : run.length;
    readText(run.slice(0, end));
    skipText(run.slice(end), title);
    if (title) name = title.text.trim().replace(/:$/, '');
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
      const start = rows[0].cells.join(' ');
      const holdsWords = (): boolean =>
        !isLeftOut(() => !isNamed(rows) && ((hasHeader && !isAlike) || namesAside(name)));
      const { layout, isAdded, reading } = readPart(
        { name: name ?? start, layout: layoutOf(rows), holdsWords },
        judge,
        (one) => readCells(rows.flatMap(unstacked), options, one),
      );
      if (reading) parts.push({ name, layout, isAdded, reading: shifted(reading, line) });
      else problems.push(judge.quoting(note('unused-list', line + 1), start));
      line += block.rows.at(-1)!.line;
    }
  }
  endRun(false);
  return joinParts(parts, problems, judge);
}
