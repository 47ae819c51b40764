// The fixed grammar that every word game reads. docs/lists.md describes it, and tests/fixtures/lists/grammar freezes it.
import type { Column, Reading } from './entry';
import { isHeader } from './header';
import { looksLikeJson, readJson } from './json';
import { oneLineSeparator, readAnswers, splitOneLine, unpadded, unquoted } from './lines';
import { FORM_MARK, holdSeparators } from './marks';
import { ListError } from './refusal';
import { filledCells, splitRows, unclosedRows, type Row } from './rows';
import { separatorOf } from './separator';
import { share } from './shape';
import { readTable } from './table';
import { isWebPage } from './web-page';

function readRows(rows: Row[], separator: string, columns?: Column[]): Reading | undefined {
  const isTable = (columns?.length ?? 0) > 1 || rows.some((row) => filledCells(row).length > 1);
  const reading = isTable ? readTable(rows, separator, columns) : readAnswers(rows);
  return (
    reading && {
      drafts: reading.drafts,
      problems: [...reading.problems, ...unclosedRows(rows)],
      assumed: { separator, ...reading.assumed },
    }
  );
}

function readOneLine(text: string, separator: string): Reading | undefined {
  const row = splitOneLine(text, separator);
  if (separator === ' ' || holdSeparators(unquoted(text).split(separator)) || isHeader(row)) return undefined;
  return {
    drafts: row.cells.map((answer) => ({ line: row.line, answer })),
    problems: unclosedRows([row]),
    assumed: { separator, columns: ['answer'] },
  };
}

/** Reads a cleaned text. Returns nothing where it is outside the grammar. */
export function readGrammar(text: string, columns?: Column[]): Reading | undefined {
  if (looksLikeJson(text)) return readJson(text);
  if (isWebPage(text)) throw new ListError('list-web-page');
  if (FORM_MARK.test(text)) return undefined;
  const between = !columns && !text.trim().includes('\n') && oneLineSeparator(text);
  if (between) return readOneLine(text, between);

  // Told that there is only the answer, a comma belongs to the phrase.
  const isOneColumn = columns?.length === 1;
  const separator = isOneColumn ? /\t/.exec(text)?.[0] : separatorOf(text);
  // Where no tab parts the rows, it may still part a few, or indent words under their heading.
  if (/\S *\t+ *\S|\n[^\t\n].*\n\t/.test(text) && separator !== '\t') return undefined;
  if (separator) {
    // Quizlet can end its rows with semicolons.
    if (separator === ',' && /^[^"\n]*,[^"\n]*;\S[^"\n]*,/.test(text.slice(0, 500))) return undefined;
    return readRows(splitRows(text, separator), separator, columns);
  }
  const lines = unquoted(unpadded(text)).match(/\S.*/g) ?? [];
  const mayBeColumns =
    !isOneColumn &&
    (holdSeparators(lines) ||
      lines.join().includes('|') ||
      share(lines, (line) => /[,;]/.test(line)) > (unpadded(text) === text ? 0.7 : 0.3));
  return mayBeColumns ? undefined : readRows(splitRows(unpadded(text)), '', columns);
}
