import type { Column, ReadOptions, Reading } from '../lists/entry';
import { oneLineSeparator, splitOneLine } from '../lists/lines';
import { parseColumns } from '../lists/names';
import { splitRows, unclosedRows } from '../lists/rows';
import { headingStrength } from './headings';
import type { Judge } from './judge';
import { isGroupName } from './layouts';
import { withoutUnseen } from './markdown';
import { quizHeaderAt } from './quiz';
import { splittingsOf, WHOLE_LINES, type Splitting } from './splittings';
import { readTable } from './table';
import { asPlainLines, type PlainLines } from './typed/forms';
import { withPlainMarks } from './typed/marks';
import { pairsInCells, withOwnSeparators } from './typed/pairs';
import { readChecked } from './checked';
import { areGapped } from './gaps';
import { withoutEntities } from './wording';
import { acceptsTerm, fitsTerm, readTerm } from './term/read';
import { termOfLines, termSeparator } from './term/text';
import { SAMPLE_LINES } from './shape';
import { NO_SEPARATOR } from './shown';

function readOneLine(text: string, separator: string, judge: Judge): Reading {
  const row = splitOneLine(text, separator);
  const { line } = row;
  let answers = row.cells;
  const strengths = answers
    .slice(0, 30)
    .map((cell, at) => headingStrength(cell) || Number(at > 0 && isGroupName(cell)));
  const isHeader =
    quizHeaderAt([{ line, cells: answers.slice(0, 30) }]) === 0 ||
    (strengths.every(Boolean) && strengths.reduce((sum, strength) => sum + strength, 0) > 2);
  judge.reportAll(unclosedRows([row]), [row]);
  if (isHeader && judge.accepts('header', 'no-header', 1, line)) answers = [];
  // "Animals: cat, owl" is more than a line of answers.
  if (/^[^",;]*( [-–=] |: )|^[^"]*(: \S+,|[.!] \p{Lu}.*[.!]$)/u.test(text.trim().slice(0, 1000)))
    judge.report('unclear-columns', { line });
  const drafts = answers.map((answer) => ({ line, answer }));
  return { drafts, problems: judge.takeProblems(), assumed: { separator, columns: ['answer'] } };
}

const splitBy = (separator: string): Splitting => ({ separator, rows: (text) => splitRows(text, separator) });

export function splittingOf(text: string, judge: Judge, separator?: string, columns?: Column[]): Splitting {
  if (separator) return separator === NO_SEPARATOR ? WHOLE_LINES : splitBy(separator);
  // Told that there is only the answer, a comma belongs to the phrase.
  if (columns?.length === 1) return text.includes('\t') ? splitBy('\t') : WHOLE_LINES;
  return judge.pick(
    splittingsOf(text).filter(({ kind }) => !columns || kind !== 'records'),
    text.slice(0, text.search(/\S/)).split('\n').length,
  );
}

function readUnchecked(source: string, options: ReadOptions, judge: Judge): Reading {
  const columns = parseColumns(options.columns);
  const excelLine = /^"?sep=(.)"?[,;\t]*$/im.exec(source.slice(0, 40));
  const isExcel = excelLine?.index === 0;
  const given = options.separator || (isExcel ? excelLine[1] : columns ? undefined : termSeparator(source));
  const plain: PlainLines =
    given || columns
      ? { text: source.slice(isExcel ? excelLine[0].length : 0) }
      : asPlainLines(source, judge);
  const { text, isTabbed } = plain;

  if (!given && areGapped(text.slice(0, 20_000).match(/\S.*/g) ?? []))
    return readTable(WHOLE_LINES.rows(text), { columns: ['answer'] }, judge);

  const between = !given && !columns && !text.trim().includes('\n') && oneLineSeparator(text);
  if (between && !splittingsOf(text).some(({ kind, score }) => kind === 'records' && score > 0))
    return readOneLine(text, between, judge);
  const { separator, rows } = splittingOf(text, judge, isTabbed ? '\t' : given, columns);
  const split = rows(text);
  const table =
    given || columns
      ? split
      : (separator === '\t' && pairsInCells(split)) || withOwnSeparators(split, !!separator);
  judge.reportAll(unclosedRows(table), table);
  const reading = readTable(
    table,
    {
      columns: columns ?? plain.columns,
      asGame: options.asGame,
      isText: true,
      looseSeparator: separator === '\t' ? undefined : separator,
    },
    judge,
  );
  return { ...reading, assumed: { separator, ...reading.assumed } };
}

/** Reads one line, one answer a line, or columns. */
export function readLines(page: string, options: ReadOptions, judge: Judge): Reading {
  const given = withPlainMarks(withoutUnseen(page));
  // Tabs that only end lines part nothing, and nor does an entity's semicolon. Entities that stand for a separator
  // wait until the text is in cells.
  const text = withoutEntities(/\t *\S/.test(given) ? given : given.replaceAll('\t', ''), /[<>",;|]/)!;
  const isTold = options.separator || options.columns?.length;
  const term = !isTold && fitsTerm(judge) && termOfLines(text);
  const sample = term ? text : text.split('\n', SAMPLE_LINES).join('\n');
  const read = (some: string, one: Judge): Reading =>
    acceptsTerm(term, one) ? readTerm(term.rows, one) : readUnchecked(some, options, one);
  return readChecked([text, sample], read, options, judge);
}
