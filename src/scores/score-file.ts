import { ScoreFileError } from './errors';
import { COUNTS, MAX_NAME_LENGTH, ranked, tidyName } from './rows';
import type { ScoreRow } from './store';

/** Version 2 names its game after the version. */
const VERSION = 2;
export const MAX_SCORE_FILE_BYTES = 5_000_000;
const HEADINGS = ['player', ...COUNTS];
// A spreadsheet runs a cell that starts like a formula, and hides a leading apostrophe.
const NEEDS_APOSTROPHE = /^[=+\-@'＝＋－＠]/;
// 4000, with any grouping of thousands (4,000 or 4.000 or 4 000), and any decimals that are zero.
const WHOLE_NUMBER = /^([1-9]\d{0,2}(?:[,.'’\s]\d{3}){1,4}|\d{1,15})(?:[.,]00?)?$/;

function nameCell(player: string): string {
  const name = tidyName(player).replace(NEEDS_APOSTROPHE, "'$&");
  return /[",;]/.test(name) ? `"${name.replaceAll('"', '""')}"` : name;
}

/**
 * The table as tab-separated text, with the line ends and byte order mark that Notepad and Excel expect.
 * A file that names its `game` cannot be loaded into another game by mistake.
 */
export function writeScoreFile(rows: ScoreRow[], game?: string): string {
  const lines = ranked(rows).map((row) =>
    [nameCell(row.player), ...COUNTS.map((count) => row[count])].join('\t'),
  );
  const title = `\ufeffclassroom-games scores version ${game ? `${VERSION}\t${game}` : 1}`;
  return [title, 'Player\tBest\tLast\tGames\tWins\tLosses\tTies', ...lines, ''].join('\r\n');
}

/** Splits a line at tabs, or at the semicolons or commas with which a spreadsheet saved it again. */
function cellsOf(line: string): string[] {
  const unquoted = line.replace(/"[^"]*"/g, '');
  const separator = ['\t', ';'].find((mark) => unquoted.includes(mark)) ?? ',';
  const cell = new RegExp(` *(?:"((?:[^"]|"")*)" *|([^${separator}]*))${separator}`, 'gy');
  const cells = Array.from((line + separator).matchAll(cell), ([, quoted, plain]) =>
    (quoted?.replaceAll('""', '"') ?? plain).trim(),
  );
  while (cells.at(-1) === '') cells.pop();
  return cells;
}

function rowFrom(cells: string[], headings: string[], line: number): ScoreRow {
  const [name = '', ...counts] = HEADINGS.map((heading) => cells[headings.indexOf(heading)]);
  const player = tidyName(name).replace(/^'(?=[=+\-@'＝＋－＠])/, '');
  if (!player || [...player].length > MAX_NAME_LENGTH || counts.some((count) => !count))
    throw new ScoreFileError('score-file-bad', line);
  // An unquoted 4,000 in a file with commas is two cells, and shifts the rest.
  if (cells.length > headings.length) throw new ScoreFileError('score-file-columns', line);
  const [best, last, games, wins, losses, ties] = counts.map((count) => {
    const digits = WHOLE_NUMBER.exec(count)?.[1];
    if (!digits) throw new ScoreFileError('score-file-number', line, { value: count.slice(0, 40) });
    return Number(digits.replace(/\D/g, ''));
  });
  return { player, best, last, games, wins, losses, ties };
}

/** Reads the rows, or throws a `ScoreFileError`. With a `game`, it refuses a file that names another one. */
export function parseScoreFile(text: string, game?: string): ScoreRow[] {
  const rows: ScoreRow[] = [];
  let headings = HEADINGS;
  let isOurs = false;
  for (const [at, line] of text.split(/\r\n?|\n/).entries()) {
    const cells = cellsOf(line.replace('\ufeff', '').slice(0, 1000));
    const names = cells.map((cell) => cell.toLowerCase());
    // A column that was added in a spreadsheet leaves an empty cell in the title line.
    const [title, name, ...rest] = cells.filter(Boolean);
    const version = !rest.length && /^classroom-games scores version (\d+)$/.exec(title)?.[1];
    if (Number(version) > VERSION) throw new ScoreFileError('score-file-newer');
    if (version && game && name && name !== game)
      throw new ScoreFileError('score-file-game', at + 1, { name: name.slice(0, 40) });

    const isHeading = names.includes('player') && names.includes('best');
    if (isHeading) headings = names;
    if (version || isHeading) isOurs = true;
    else if (cells.length) rows.push(rowFrom(cells, headings, at + 1));
  }
  if (!isOurs && !rows.length) throw new ScoreFileError('score-file-bad');
  return rows;
}
