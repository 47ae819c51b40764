// A workbook's sheets, or a document's tables and runs of text. Where there are several, each is a category.
import { LIMITS, type Draft, type Problem, type ReadOptions, type Reading } from '../../lists/entry';
import { LIKELY, TEXT, type Choice, type Judge } from '../judge';
import { parseColumns, plain } from '../../lists/names';
import { readAnswers } from '../../lists/lines';
import { FORM_MARK } from '../../lists/marks';
import { tooBig } from '../../lists/clean';
import { addRow, filledCells, type Row } from '../../lists/rows';
import { distinct, groupsOf, meanWords, nested } from '../shape';
import { layoutOf, readPart } from '../read-part';
import { readCheckedTable } from '../table';
import { pairsInCells } from '../typed/pairs';
import { shortName } from './questions';
import { ImportError, note } from '../refusal';

export interface DocumentOptions extends ReadOptions {
  /** Hidden sheets, rows, columns and text are read too. */
  hidden?: boolean;
}

export interface Part {
  name?: string;
  layout: string;
  isAdded?: boolean;
  reading: Reading;
}

const cluesIn = (drafts: Draft[]): number => drafts.filter(({ clue }) => clue).length;

/** The first part of each layout that is unlike the main one: it has no clues, or is text beside tables. */
function unlikeTheRest(parts: Part[]): Part[] {
  const layouts = groupsOf(
    parts.filter(({ reading }) => reading.drafts.length),
    ({ layout }) => layout,
  )
    .map((alike) => ({ first: alike[0], drafts: alike.flatMap(({ reading }) => reading.drafts) }))
    .sort((a, b) => cluesIn(b.drafts) - cluesIn(a.drafts) || b.drafts.length - a.drafts.length);
  const kinds = layouts.map(({ first, drafts }) =>
    [first.layout === TEXT, cluesIn(drafts) > drafts.length / 2].join(),
  );
  return layouts.filter((_, at) => kinds[at] !== kinds[0]).map(({ first }) => first);
}

export function joinParts(parts: Part[], problems: Problem[], judge: Judge): Reading {
  const guessed = parts.filter(({ isAdded, reading }) => !isAdded && !reading.drafts[0]?.isLeftOut);
  for (const { reading } of unlikeTheRest(guessed)) {
    const [{ line, answer }] = reading.drafts;
    reading.problems.unshift(judge.quoting(note('mixed-parts', line), answer));
  }
  const filled = parts.filter(({ reading }) => reading.drafts.length);
  const isSeveral = filled.length > 1;
  // A row's id has its `file`, which must not change when she adds a part.
  const wasSeveral = filled.filter(({ isAdded }) => !isAdded).length > 1;
  const named = ({ name }: Part): string | undefined => (isSeveral ? shortName(name) : undefined);
  // “Red group” in each week's table is several lists. A column of categories means what it says.
  const headings = parts.flatMap(({ reading: { drafts, assumed } }) =>
    assumed.columns.includes('category')
      ? []
      : [...new Set(drafts.flatMap(({ category }) => category || []))],
  );
  const repeat = distinct(headings) < headings.length;
  return {
    drafts: parts.flatMap((part) =>
      part.reading.drafts.map((draft) => ({
        ...draft,
        file: wasSeveral || part.isAdded ? shortName(part.name) : undefined,
        category: repeat ? nested(named(part), draft.category) : draft.category || named(part),
      })),
    ),
    problems: problems.concat(
      parts.flatMap((part) =>
        part.reading.problems.map((found) => ({ ...(named(part) && { file: part.name }), ...found })),
      ),
    ),
    assumed: filled.find(({ reading }) => !reading.drafts[0].isLeftOut)?.reading.assumed ?? {
      columns: ['answer'],
    },
  };
}

export function readCells(rows: Row[], { columns, asGame }: ReadOptions, judge: Judge): Reading {
  const isPlain =
    asGame && rows.every((row) => filledCells(row).length === 1 && !FORM_MARK.test(row.cells.join('\t')));
  return (
    (isPlain && rows.every(({ cells }) => cells[0].trim()) && readAnswers(rows)) ||
    readCheckedTable(
      (!columns && pairsInCells(rows)) || rows,
      { columns: parseColumns(columns), asGame },
      judge,
    )
  );
}

const MAX_CELLS = 5_000_000;

/** Counts what is read. A small file can repeat one cell or one text until it fills the memory. */
export class Budget {
  private cells = 0;
  private characters = 0;

  /** Adds a row whose cells may have gaps. */
  addRow(rows: Row[], { cells, ...row }: Row): void {
    if (cells.length > LIMITS.columns || (this.cells += cells.length) > MAX_CELLS)
      throw new ImportError('xlsx-too-wide');
    cells.forEach((cell) => (this.characters += cell.length));
    if (this.characters > 2 * LIMITS.bytes) throw tooBig();
    addRow(rows, { ...row, cells: Array.from(cells, (cell = '') => cell) });
  }
}

export interface Sheet {
  name: string;
  rows: Row[];
  /** The sheet is hidden, and was not read. */
  isHidden?: boolean;
  /** The lines with hidden cells that are not empty, and those with a formula's error. */
  hiddenLines: number[];
  errorLines: number[];
}

const NOTES_SHEET =
  /^(read ?me|instru[ck]\w+|notes?|about|explanation|intro\w*|info\w*|marks?|grades?|scores?|(test )?results?|register|pupils|students|class( list)?|noten|notas|help|cover|how to.*|licen[cs]e|lee ?me|lisez.moi|mode d.emploi|anleitung|hinweise|leia.me|تعليمات)$/;

function notesScore({ name, rows }: Sheet): number {
  const isProse =
    rows.every((row) => filledCells(row).length === 1) && meanWords(rows.flatMap(filledCells)) > 6;
  const isOfPupils =
    rows[0].cells.some((cell) => /^(pupil|student|surname|last name|first name)s?\b/.test(plain(cell))) &&
    rows[0].cells.some((cell) => /^(score|mark|grade|class|name|note|comment)/.test(plain(cell)));
  return isOfPupils || NOTES_SHEET.test(plain(name).replace(/^[\W\d]+|\W+$/g, ''))
    ? LIKELY
    : isProse
      ? -0.5
      : -Infinity;
}

export function readSheets(all: Sheet[], options: ReadOptions, judge: Judge): Reading {
  const filled = all.filter(({ rows }) => rows.length);
  const problems = all.flatMap(({ name: file, isHidden, hiddenLines, errorLines }) =>
    [
      ...(isHidden ? [note('hidden', 1, { what: 'this sheet is' })] : []),
      ...hiddenLines.slice(0, 1).map((line) => note('hidden', line, { what: 'some rows or columns are' })),
      ...errorLines.map((line) => note('cell-error', line)),
    ].map((found) => (all.length > 1 ? { file, ...found } : found)),
  );
  const hasWords = filled.some((sheet) => notesScore(sheet) < 0);
  const parts = filled.flatMap((sheet): Part[] => {
    const { name, rows } = sheet;
    const values = { sheet: name };
    const choices: Choice<boolean>[] = [
      { kind: 'word-sheet', values, score: 0, value: true },
      { kind: 'notes-sheet', values, score: notesScore(sheet), value: false },
    ];
    function holdsWords(): boolean {
      const isTaken = !hasWords || filled.length < 2 || judge.pick(choices, 1);
      for (const found of judge.takeProblems()) problems.push({ file: name, ...found });
      return isTaken;
    }
    const { layout, isAdded, reading } = readPart(
      { name, layout: layoutOf(rows), holdsWords },
      judge,
      (one) => readCells(rows, options, one),
    );
    return reading ? [{ name, layout, isAdded, reading }] : [];
  });
  const isInPlay = ({ code, file }: Problem): boolean =>
    code !== 'cell-error' ||
    !file ||
    parts.some(({ name, reading }) => name === file && !reading.drafts[0]?.isLeftOut);
  return joinParts(parts, problems.filter(isInPlay), judge);
}
