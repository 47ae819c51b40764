// The forms of the grammar that have only answers: one line, and one answer a line.
import { withoutBullets } from './bullets';
import { LIMITS, type Reading } from './entry';
import { hasHeading } from './marks';
import { isWordHeader } from './names';
import { ListError, problem } from './refusal';
import { firstCell, followsGap, splitRows, type Row } from './rows';
import { CAPITAL } from './shape';

/** A sign inside quotes parts nothing. */
export const unquoted = (text: string): string => text.replace(/"[^"]*"/g, 'x');

/** The separator of a list that is one line of answers, such as `TIGER, LION, ZEBRA`. */
export function oneLineSeparator(line: string): string | undefined {
  const bare = unquoted(line.trim());
  // One entry with its clue: "delta - where a river ends, by the sea".
  if (/[\t|]/.test(bare) || (/^[^,;]* [-–=] /.test(bare) && bare.split(/ [-–=] /).length === 2))
    return undefined;
  // No phrase is this long, and no sentence goes without a stop.
  if (/^[\p{L}\p{M} '’-]{250}/u.test(bare) && !/[,;.]/.test(bare)) return ' ';
  return [...';؛；,،，、'].find((separator) => bare.slice(0, -1).includes(separator));
}

export function splitOneLine(text: string, separator: string): Row {
  const [{ line, cells } = { line: 1, cells: [] }] = splitRows(text, separator, { mostCells: Infinity });
  const answers = cells.filter((cell) => cell.trim());
  if (answers.length > LIMITS.entries) throw new ListError('list-too-long');
  return { line, cells: answers };
}

/** A spreadsheet pads a single column with separators. */
export const unpadded = (text: string): string => text.replace(/(?<![,;])[,;]+ *$/gm, '');

/** Reads rows of one cell each. A title is played and reported, unless it stands above a header. */
export function readAnswers(all: Row[]): Reading | undefined {
  const isSetApart = followsGap(all, 1) && all.length > 2 && !followsGap(all, 2);
  const header = all.slice(0, isSetApart ? 2 : 1).findIndex((row) => isWordHeader(firstCell(row)));
  const body = all.slice(header + 1);
  const rows = withoutBullets(body);
  const arePairs = body.length > 3 && body.every((_, at) => !at || followsGap(body, at) === !(at % 2));
  if (!rows || arePairs || (body.length > 1 && hasHeading(body, 1))) return undefined;
  const drafts = rows.map((row) => ({ line: row.line, answer: row.cells.join('').trim(), image: row.image }));
  const problems = all.slice(0, header + 1).map((row) => problem('heading', row));
  const [first, ...rest] = drafts.map(({ answer }) => answer);
  const looksLikeTitle =
    rest.length > 1 && /^\p{Lu}.* /u.test(first) && !rest.some((answer) => CAPITAL.test(answer));
  if (header < 0 && (isSetApart || looksLikeTitle)) problems.push(problem('possible-title', all[0]));
  return { drafts, problems, assumed: { columns: ['answer'] } };
}
