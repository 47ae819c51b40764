// Tells a list's entries from what a handout has around them: titles, headings, bullets and run-on lines.
import { asidesAmong, type Section } from './asides';
import { LIKELY, CLOSE, type Judge } from './judge';
import { filledCells, firstCell, followsGap, type Row } from '../lists/rows';
import {
  BULLET,
  CAPITAL,
  distinct,
  INSTRUCTION,
  isSectionName,
  meanWords,
  median,
  mostly,
  nested,
  SAMPLE_ROWS,
  SECTION,
  SENTENCE,
  share,
  SMALL,
  wordCount,
} from './shape';
import type { MarkedRow } from './shown';
import { isDate } from './term/names';

export interface Line extends MarkedRow {
  /** The heading that it stands under. */
  section?: string;
}

/** The score of what the file, or the teacher, has stated. */
const STATED = 6;
const MARKED = /^(#+ |% |\/\/|\[.*\]$|\*\*.*\*\*$|[=-]{2,} ?[\p{L}\d])|[:：]$|[=*_-]{4}$/u;
const MARKS = /^(?:[#%/[*=\s]|-(?!\p{Ll}))+|[\]*=:：\s-]{1,20}$/gu;
/** With no space after it, a dash is a bullet only where it is no list of endings such as “-ing”. */
const TIGHT_BULLET = new RegExp(`${BULLET.source}|^\\s*[-+]\\s*`, 'u');
/** A line's number with no stop after it. “1st” has none. */
const COUNT = /^\s*(\d+)(?: |(?=\p{L}[\p{L} ]{2}))/u;
export const TITLE = /\b(words|list|vocab\w*|spellings?|glossary)\b/i;
/** What an e-mail or a printed page has around its list. */
export const MARGIN = /^(sent from |page \d|total:? \d|©|copyright |(hi|hello|dear) .{1,30},$|\* ?=)/i;
export const SIGN_OFF = /^((many )?thanks|thank you|(kind |best )?(regards|wishes)),?$/i;
/** A line of a table of contents, a picture or an address. */
const LINK_ALONE = /^[\s\d.*•-]*(\[[^\]]*\]\(#[^)]*\)|!\[.*\)|https?:\/\/\S+|www\.\S+) *$/;
const RUNS_ON = /^(\(|e\.g|(with|and|or|that|which|who|of|in|on|from|for|by) )/;

const hasCells = (row: Row): boolean => filledCells(row).length > 1;

const haveClues = (rows: Row[]): boolean => share(rows.slice(0, SAMPLE_ROWS), hasCells) > 0.75;

/** How much each row looks like a heading. Only a row of one cell can. */
function headingScores(rows: MarkedRow[], areClued: boolean): number[] {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const texts = sample.map(firstCell);
  const isTable = share(sample, hasCells) >= 0.5;
  const firstPair = sample.findIndex(hasCells);
  const lastPair = rows.findLastIndex(hasCells);
  const isRare = (pattern: RegExp): boolean =>
    share(texts, (text) => pattern.test(text.slice(0, 200))) <= 0.4;
  const [marksTell, sectionsTell, hasBullets] = [
    isRare(MARKED),
    isRare(SECTION),
    share(texts, (text) => BULLET.test(text)) >= 0.5,
  ];
  const [capitalsTell, shoutingTells, sentencesTell] = [
    isRare(CAPITAL),
    isRare(/^\P{Ll}+$/u),
    isRare(SENTENCE),
  ];
  const hashesTell = share(texts, (text) => text.startsWith('#')) < 0.7;
  const gaps = share(sample, (_, at) => followsGap(sample, at));
  const hasBlocks = gaps > 0 && gaps <= 0.4;
  // “-at family”, and further down “-ig family”.
  const openers = texts.filter((_, at) => !at || followsGap(sample, at));
  const areOpenedAlike = hasBlocks && distinct(openers.map((text) => text.split(' ').at(-1)!)) === 1;
  const indentOf = ({ cells }: Row): number => cells.findIndex((cell) => cell.trim());
  const indent = median(sample.map(indentOf));
  const usualWords = meanWords(texts);
  const areWords = share(texts, (text) => wordCount(text.replace(BULLET, '')) === 1) >= 0.4;
  const isAbovePairs = (at: number): boolean =>
    [1, 2, 3].every((step) => rows[at + step] && hasCells(rows[at + step]));
  const signOff = rows.findIndex(
    (row, at) => at > rows.length - 3 && followsGap(rows, at) && SIGN_OFF.test(firstCell(row)),
  );

  return rows.map((row, at) => {
    const text = firstCell(row).slice(0, 200);
    if (row.kind) return row.kind === 'heading' ? STATED : -Infinity;
    if (LINK_ALONE.test(row.cells.join().slice(0, 500))) return CLOSE + 1;
    if (hasCells(row) || (hasBullets && BULLET.test(text))) return -Infinity;
    if (MARGIN.test(text) || (signOff > 0 && at >= signOff)) return CLOSE + 1;
    const opens = at ? hasBlocks && followsGap(rows, at) : true;
    const standsApart = opens && hasBlocks && followsGap(rows, at + 1);
    const isSentence =
      sentencesTell && SENTENCE.test(text) && wordCount(text) > (areWords ? 2 : Math.max(2, usualWords + 1));
    // A sentence may well be a phrase to play, unless it tells the pupil what to do.
    if (isSentence && !hasBullets && !INSTRUCTION.test(text) && !MARKED.test(text))
      return at && !opens ? -Infinity : -0.2;
    const stands =
      (capitalsTell && CAPITAL.test(text)) || (shoutingTells && /^\p{Lu}{2}\P{Ll}+$/u.test(text));
    const signs = [
      /^#+ /.test(text) && hashesTell && STATED,
      marksTell && MARKED.test(text) && 4,
      hasBullets && (rows.length > 3 || !at) && 3.5,
      indentOf(row) < indent && 3,
      /^\p{Ll}\S*$/u.test(text) && !MARKED.test(text) && indentOf(row) >= indent && -1,
      sectionsTell && (isSectionName(text) ? 4 : SECTION.test(text) && 0.4),
      !at && wordCount(text) > 1 && TITLE.test(text) && 1.2,
      isTable && /^\p{Lu}$/u.test(text) && 4,
      areClued &&
        at < firstPair &&
        ((firstPair > 1 && !SMALL.test(text)) || wordCount(text) > 1 || TITLE.test(text)) &&
        2.5,
      areClued && at > lastPair && followsGap(rows, at) && (wordCount(text) > 2 || stands) && 5,
      areClued &&
        firstPair > 0 &&
        at > firstPair &&
        wordCount(text) > 1 &&
        CAPITAL.test(text) &&
        isAbovePairs(at) &&
        2.5,
      opens && (isTable ? 1.3 : hasBlocks ? 0.8 : 0),
      opens && areOpenedAlike && wordCount(text) > 1 && 2,
      standsApart && wordCount(text) > usualWords && 1,
      isSentence && (areWords && !isTable ? 2 : 1.3),
      stands && (!at && /s$| /.test(text) ? 1.3 : 1),
    ];
    const hasNothingUnder = at > rows.length - 3 && !isSentence;
    return signs.reduce<number>((sum, sign) => sum + (sign || 0), hasNothingUnder ? -3.5 : -1.5);
  });
}

/** The positions that are certain, and those that are in doubt if the judge accepts them. */
function accepted(scores: number[], accepts: (score: number, first: number) => boolean): Set<number> {
  const positions = [...scores.keys()].filter((at) => scores[at] > -0.3);
  const doubtful = positions.filter((at) => scores[at] < CLOSE);
  const mean = doubtful.reduce((sum, at) => sum + scores[at], 0) / doubtful.length;
  const takesAll = doubtful.length && accepts(mean, doubtful[0]);
  return new Set(takesAll ? positions : positions.filter((at) => scores[at] >= CLOSE));
}

/** A heading with entries under it is their category, unless it is the only one. Any other is left out. */
function underHeadings(rows: MarkedRow[], hasHeader: boolean, judge: Judge): Line[] {
  if (rows.length < 2) return rows;
  const isTable = rows.some(hasCells);
  // Under a header, a row may simply leave its clue out.
  const areClued = !hasHeader && haveClues(rows);
  // A list with headings starts with one, and that makes the others likelier.
  const scores = headingScores(rows, areClued).map((score, at, [first]) =>
    first > -0.3 ? score + (isTable && at && score < 0 ? 0.5 : 0) : score - 1,
  );
  const headings = accepted(scores, (score, at) =>
    judge.pick(
      [
        // Among words with clues, what stands out and has none is seldom a word.
        { kind: 'no-headings', score: 0, value: false, isAside: areClued },
        { kind: 'headings', score, value: true },
      ],
      rows[at].line,
    ),
  );
  const isStated = (at: number): boolean => rows[at].kind === 'heading' || /^#+ /.test(firstCell(rows[at]));
  // Under a heading that is marked as one, any other line that is no entry is a remark.
  const hasStated = [...headings].filter(isStated).length > 1;
  const isName = (at: number): boolean =>
    rows[at].kind === 'heading' ||
    ((!hasStated || isStated(at)) &&
      !/^\p{Lu}$/u.test(firstCell(rows[at])) &&
      ![MARGIN, LINK_ALONE].some((kind) => kind.test(firstCell(rows[at]).slice(0, 500))) &&
      wordCount(firstCell(rows[at])) <= (isStated(at) ? 12 : 8) &&
      !SENTENCE.test(firstCell(rows[at])));
  const nameAt = (at: number): string => firstCell(rows[at]).slice(0, 200).replace(MARKS, '');
  const parts: (Section & { at: number })[] = [{ at: -1, name: '', rows: [] }];
  rows.forEach((row, at) => {
    if (!headings.has(at)) parts.at(-1)!.rows.push(row);
    else if (isName(at)) parts.push({ at, name: nameAt(at), rows: [] });
  });
  const filled = parts.filter((part) => part.rows.length);
  const asides = new Set(asidesAmong(filled, judge).flatMap((part) => part.rows));
  const sections = new Set(
    filled.filter((part) => part.at >= 0 && !asides.has(part.rows[0])).map(({ at }) => at),
  );
  if (
    sections.size === 1 &&
    !rows[[...sections][0]].kind &&
    [...sections][0] < rows.findIndex((_, at) => !headings.has(at))
  )
    sections.clear();

  // The same headings come again under each larger one, as groups do under weeks.
  const isOuter = (at: number): boolean =>
    headings.has(at) && !sections.has(at) && sections.has(at + 1) && isName(at);
  const isNested =
    distinct([...sections].map(nameAt)) < sections.size && [...headings].filter(isOuter).length > 1;
  let outer: string | undefined;
  let section: string | undefined;
  return rows.flatMap((row, at) => {
    if (asides.has(row)) {
      judge.report('prose', row);
      return [];
    }
    if (!headings.has(at)) return { ...row, section };
    if (sections.has(at)) section = nested(outer, nameAt(at));
    else if (isNested && isOuter(at)) outer = nameAt(at);
    else judge.report('heading', row);
    return [];
  });
}

function withoutBullets(rows: Line[], judge: Judge): Line[] {
  const numbers = rows.map(({ cells }) => Number(COUNT.exec(cells[0])?.[1]));
  const counts =
    rows.length > 2 &&
    numbers[0] <= 1 &&
    share(numbers, (number, at) => !at || number === numbers[at - 1] + 1) > 0.8;
  const differ = distinct(rows.map(({ cells }) => cells[0].replace(/\d+/, ''))) > 0.9 * rows.length;
  const bullet =
    counts && differ && judge.accepts('numbered', 'not-numbered', rows.length > 7 ? CLOSE : 1, rows[0].line)
      ? COUNT
      : rows.some(({ cells }) => /^\s*[-+]( |\p{Lu})/u.test(cells[0]))
        ? TIGHT_BULLET
        : BULLET;
  // “14. Februar” has no number before it.
  const areDates = (): boolean =>
    !counts && share(rows.slice(0, SAMPLE_ROWS), ({ cells }) => isDate(cells[0])) > 0.8;
  if (share(rows, ({ cells }) => bullet.test(cells[0])) <= 0.6 || areDates()) return rows;
  return rows
    .map(({ cells: [first, ...rest], ...row }) => ({ ...row, cells: [first.replace(bullet, ''), ...rest] }))
    .filter((row) => filledCells(row).length);
}

/** In a list of words and clues, a line with no separator is a word with no clue, or the rest of the clue above. */
function withRunOnLines(rows: Line[], judge: Judge): Line[] {
  const pairs = rows.filter(hasCells);
  if (pairs.length < rows.length / 4 || pairs[0] !== rows[0]) return rows;
  const answers = pairs.slice(0, SAMPLE_ROWS).map(firstCell);
  const [usualWords, areCapitals] = [meanWords(answers), mostly(answers, CAPITAL)];
  const scores = rows.map((row, at) => {
    if (row.kind || row.cells.length > 1 || followsGap(rows, at) || BULLET.test(row.cells[0]))
      return -Infinity;
    const text = firstCell(row).slice(0, 200);
    const signs = [
      wordCount(text) > 2 * usualWords && 1.3,
      areCapitals && SMALL.test(text) && 1.3,
      RUNS_ON.test(text) && 1.8,
    ];
    return Math.min(
      LIKELY,
      signs.reduce<number>((sum, sign) => sum + (sign || 0), -1.5),
    );
  });
  const runOn = accepted(scores, (score, at) => judge.accepts('run-on', 'no-run-on', score, rows[at].line));
  const joined: Line[] = [];
  rows.forEach((row, at) => {
    if (!runOn.has(at)) return void joined.push({ ...row, cells: [...row.cells] });
    const { cells } = joined.at(-1)!;
    cells[Math.max(1, cells.length - 1)] = `${cells.length > 1 ? cells.at(-1) : ''} ${row.cells[0]}`;
  });
  return joined;
}

export const outline = (rows: MarkedRow[], hasHeader: boolean, judge: Judge): Line[] =>
  withoutBullets(withRunOnLines(underHeadings(rows, hasHeader, judge), judge), judge);
