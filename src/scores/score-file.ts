import { decodeText } from '../lists/unicode';
import { COUNTS, LONGEST_NAME, ranked, tidyName } from './rows';
import type { ScoreRow } from './store';

const VERSION = 1;
// A spreadsheet runs a cell that starts like a formula, and hides a leading apostrophe.
const NEEDS_APOSTROPHE = /^[=+\-@'＝＋－＠]/;
// A spreadsheet may save the file again with commas or semicolons.
const ROW = /^(.+?)((?:[\t,;] *"?\d{1,15}"? *){6})[\t,; ]*$/;

/** A `Score.txt` that cannot be read. Nothing of it is merged. */
export class ScoreFileError extends Error {
  constructor(
    readonly code: 'score-file-newer' | 'score-file-bad',
    readonly line = 1,
  ) {
    super(
      code === 'score-file-newer'
        ? 'This Score.txt is from a newer version. Update the game to load it.'
        : `Line ${line} is not a row of Score.txt: a name and six numbers. Mend it, or choose another file.`,
    );
  }
}

function nameCell(player: string): string {
  const name = tidyName(player).replace(NEEDS_APOSTROPHE, "'$&");
  return /[",;]/.test(name) ? `"${name.replaceAll('"', '""')}"` : name;
}

/** The table as tab-separated text, with the line ends and byte order mark that Notepad and Excel expect. */
export function writeScoreFile(rows: ScoreRow[]): string {
  const lines = ranked(rows).map((row) =>
    [nameCell(row.player), ...COUNTS.map((count) => row[count])].join('\t'),
  );
  const header = 'Player\tBest\tLast\tGames\tWins\tLosses\tTies';
  return [`\ufeffclassroom-games scores version ${VERSION}`, header, ...lines, ''].join('\r\n');
}

export function readScoreFile(data: string | Uint8Array): ScoreRow[] {
  const text = typeof data === 'string' ? data : decodeText(data).text;
  const rows: ScoreRow[] = [];
  let isOurs = false;
  for (const [at, raw] of text.split(/\r\n?|\n/).entries()) {
    const line = raw.slice(0, 500).trim();
    const version = /^"?classroom-games scores version (\d+)[\s",;]*$/.exec(line)?.[1];
    if (Number(version) > VERSION) throw new ScoreFileError('score-file-newer');
    const isHeading = !!version || /^"?player"?[\t,;]"?best\D*$/i.test(line);
    isOurs ||= isHeading;
    if (isHeading || /^[\s,;]*$/.test(line)) continue;

    const [, cell, numbers] = ROW.exec(line) ?? [];
    const player = tidyName(
      cell?.replace(/^"(.*)"$/, (_, name: string) => name.replaceAll('""', '"')) ?? '',
    ).replace(/^'(?=[=+\-@'＝＋－＠])/, '');
    if (!player || [...player].length > LONGEST_NAME) throw new ScoreFileError('score-file-bad', at + 1);
    const [best, last, games, wins, losses, ties] = numbers.match(/\d+/g)!.map(Number);
    rows.push({ player, best, last, games, wins, losses, ties });
  }
  if (!isOurs && !rows.length) throw new ScoreFileError('score-file-bad');
  return rows;
}
