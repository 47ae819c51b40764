// A term's file as text: typed as lines, or saved from a sheet.
import { splitRows } from '../../lists/rows';
import { share } from '../shape';
import { MAX_ROWS, findTerm, type Term } from './read';
import { isColumnHeader } from './columns';

const HEADER_LINES = 20;

/** The sign that parts the names in a header such as `Week;Focus;Red;Green`. */
function headerSeparator(text: string): string | undefined {
  const lines = text.slice(0, 5000).split('\n', HEADER_LINES);
  return ['\t', ';', ',', '|'].find((sign) =>
    lines.some((line) => isColumnHeader(line.replaceAll('"', '').split(sign))),
  );
}

/** The separator of a term's table. Its cells hold lists, whose own signs are more frequent. */
export function termSeparator(text: string): string | undefined {
  const separator = headerSeparator(text);
  return separator && separator !== '|' && findTerm(splitRows(text, separator)) ? separator : undefined;
}

/** A term that is typed as lines. A text with columns is left to `readTable`. */
export function termOfLines(text: string): Term | undefined {
  const lines = text.split('\n', MAX_ROWS + 1).map((line, at) => ({ line: at + 1, cells: [line] }));
  const rows = lines.filter(({ cells }) => cells[0].trim());
  const hasColumns = (): boolean =>
    share(rows, ({ cells }) => /[,;]["\p{L}\d,;]|[,;]$|\S\t+\S[^\t]*\t+\S|\|/u.test(cells[0].slice(0, 200))) >
    0.5;
  return lines.length > MAX_ROWS || headerSeparator(text) || hasColumns() ? undefined : findTerm(rows);
}
