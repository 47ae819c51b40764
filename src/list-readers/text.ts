import { LIMITS, type Column, type ReadOptions, type Reading } from '../lists/entry';
import { isWebPage, needsBuilder } from './forms';
import { looksLikeJson, readJson } from './json';
import { Judge } from './judge';
import { headingStrength, parseColumns } from '../lists/names';
import { quizHeaderAt } from './quiz';
import { ListError } from '../lists/refusal';
import { splitRows } from '../lists/rows';
import { oneLineSeparator, splittingsOf, WHOLE_LINES, type Splitting } from './splittings';
import { isGroupName } from './layouts';
import { readTable } from './table';
import { asPlainLines } from './typed-forms';
import { readWording } from './wording';

function readOneLine(text: string, separator: string, judge: Judge): Reading {
  const [{ line, cells } = { line: 1, cells: [] }] = splitRows(text, separator, { mostCells: Infinity });
  let answers = cells.filter((cell) => cell.trim());
  if (answers.length > LIMITS.entries) throw new ListError('list-too-long');
  const strengths = answers
    .slice(0, 30)
    .map((cell, at) => headingStrength(cell) || Number(at > 0 && isGroupName(cell)));
  const isHeader =
    quizHeaderAt([{ line, cells: answers.slice(0, 30) }]) === 0 ||
    (strengths.every(Boolean) && strengths.reduce((sum, strength) => sum + strength, 0) > 2);
  if (isHeader && judge.accepts('header', 'no-header', 1, line)) answers = [];
  // "Animals: cat, owl" is more than a line of answers.
  if (/^[^",;]*( [-–=] |: )|^[^"]*(: \S+,|[.!] \p{Lu}.*[.!]$)/u.test(text.trim().slice(0, 1000)))
    judge.report('unclear-columns', { line });
  const drafts = answers.map((answer) => ({ line, answer }));
  return { drafts, problems: judge.takeProblems(), assumed: { separator, columns: ['answer'] } };
}

const splitBy = (separator: string): Splitting => ({ separator, rows: (text) => splitRows(text, separator) });

export function splittingOf(text: string, judge: Judge, separator?: string, columns?: Column[]): Splitting {
  if (separator) return splitBy(separator);
  // Told that there is only the answer, a comma belongs to the phrase.
  if (columns?.length === 1) return text.includes('\t') ? splitBy('\t') : WHOLE_LINES;
  return judge.pick(
    splittingsOf(text).filter(({ kind }) => !columns || kind !== 'records'),
    text.slice(0, text.search(/\S/)).split('\n').length,
  );
}

/** Reads one line, one answer a line, or columns. */
export function readLines(source: string, options: ReadOptions, judge: Judge): Reading {
  const columns = parseColumns(options.columns);
  const excelLine = /^"?sep=(.)"?[,;\t]*$/im.exec(source.slice(0, 40));
  const isExcel = excelLine?.index === 0;
  const given = options.separator || (isExcel ? excelLine[1] : undefined);
  const text = isExcel
    ? source.slice(excelLine[0].length)
    : given || columns
      ? source
      : asPlainLines(source, judge);

  const between = !given && !columns && !text.trim().includes('\n') && oneLineSeparator(text);
  if (between && !splittingsOf(text).some(({ kind, score }) => kind === 'records' && score > 0))
    return readOneLine(text, between, judge);
  const { separator, rows } = splittingOf(text, judge, given, columns);
  const reading = readTable(
    rows(text),
    { columns, isText: true, looseSeparator: separator === '\t' ? undefined : separator },
    judge,
  );
  return { ...reading, assumed: { separator, ...reading.assumed } };
}

/** Reads the forms that a game takes. JSON is exact, so its words are never taken apart. */
export function readText(text: string, options: ReadOptions, judge = new Judge()): Reading {
  if (looksLikeJson(text)) return readJson(text, judge);
  if (isWebPage(text)) throw new ListError('list-web-page');
  if (needsBuilder(text)) throw new ListError('list-needs-builder');
  return readWording(readLines(text, options, judge), judge);
}
