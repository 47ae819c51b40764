import { LIMITS, type ReadOptions, type Reading } from './entry';
import { parseColumns } from './headers';
import { looksLikeJson, readJson } from './json';
import { ListError, problem } from './refusal';
import { splitRows } from './rows';
import { detectSeparator, oneLineSeparator } from './separator';
import { readTable } from './table';

export const isAnki = (text: string): boolean => /^\s*#(separator|html|columns|\w+ column):/i.test(text);
export const isXml = (text: string): boolean => /^\s*<(\?xml|!doctype|glossary|html)\b/i.test(text);

function readOneLine(text: string, separator: string): Reading {
  const [{ line, cells } = { line: 1, cells: [] }] = splitRows(text, separator);
  const drafts = cells.filter((cell) => cell.trim()).map((answer) => ({ line, answer }));
  if (drafts.length > LIMITS.entries) throw new ListError('list-too-long');
  // "cat - a pet, owl - a bird" and "Animals: cat, owl" are more than a line of answers.
  const problems = /^[^",;]*( [-–=] |: )/.test(text) ? [problem('unclear-columns', { line })] : [];
  return { drafts, problems, assumed: { separator, columns: ['answer'] } };
}

/** Reads the forms that a game takes: one line, one answer a line, columns and JSON. */
export function readText(source: string, options: ReadOptions): Reading {
  if (looksLikeJson(source)) return readJson(source);
  if (isAnki(source) || isXml(source)) throw new ListError('list-needs-builder');

  const columns = parseColumns(options.columns);
  const excelLine = /^"?sep=(.)"?[,;\t]*$/im.exec(source.slice(0, 40));
  const text = excelLine?.index === 0 ? source.slice(excelLine[0].length) : source;
  let separator = options.separator || (text === source ? undefined : excelLine![1]);

  if (!separator && !columns && !text.trim().includes('\n')) {
    const between = oneLineSeparator(text);
    if (between) return readOneLine(text, between);
  }
  let isUnclear: boolean | undefined;
  // Told that there is only the answer, a comma belongs to the phrase.
  if (!separator && columns?.length === 1) separator = text.includes('\t') ? '\t' : '';
  if (separator === undefined) ({ separator, isUnclear } = detectSeparator(text));

  const rows = splitRows(separator ? text : text.replace(/(?<![,;])[,;]+ *$/gm, ''), separator);
  const reading = readTable(rows, { columns, looseSeparator: separator === '\t' ? undefined : separator });
  if (isUnclear) reading.problems.push(problem('unclear-columns', rows[0]));
  return { ...reading, assumed: { separator, ...reading.assumed } };
}
