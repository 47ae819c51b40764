// Moodle's Interactions report. Its headings are in the site's language, so its columns are known mostly by place and content.
import { readLine, type ReportLine } from '../../class-page/platform/report-line';
import { fingerprint } from '../../core/hash';
import { msg, MessageError } from '../../locales/teacher';
import { addressIn } from '../../markbook/intake/headings';
import type { ReportedAttempt } from '../../markbook/intake/results';
import { tidyName } from '../../scores/rows';
import { FIXED_COLUMNS, layoutsOf, meaningOf } from './moodle-headings';

interface Cell {
  /** Absent where a miss does not name its word. */
  word?: string;
  column: number;
  solved: boolean;
  tries: string[];
}

type Account = Omit<ReportedAttempt, 'items' | 'percent'>;

export interface Report {
  /** The package's title. */
  title: string;
  /** Each column's word, where the report tells it. */
  columns: (string | undefined)[];
  attempts: (Omit<ReportedAttempt, 'items'> & { cells: Cell[] })[];
  /** A class page's report has a cell for each activity that a pupil played, in that pupil's own order. */
  lines: (Account & ReportLine)[];
}

const ESCAPES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', '#039': "'" };

/**
 * In every format of download, Moodle escapes the words and the title as HTML, but not the pupil's name.
 * It writes only these five, and leaves a typed `&#65;` as it is, so an HTML parser would undo too much.
 */
const unescaped = (text: string): string =>
  text.replace(/&(amp|lt|gt|quot|#039);/g, (_, name: string) => ESCAPES[name]);

/** Moodle guards a cell that starts like a formula with an apostrophe. */
const unguarded = (cell = ''): string => cell.trim().replace(/^'(?=[=+@-])/, '');

/** One of a word's columns: its heading, and its filled cells of all words and pupils. */
interface Field {
  heading: string;
  texts: string[];
}

/** The teacher ticks which of these the report has. They come in this order: id, response, right answer, result. */
function placesOf(fields: Field[]): { response?: number; answer?: number; result?: number } {
  const holds = (place: number, form: RegExp): boolean =>
    !meaningOf(fields[place].heading) && fields[place].texts.every((text) => form.test(text));
  const places = [...fields.keys()];
  if (fields[0].texts.length && holds(0, /^word-\d+$/)) places.shift();
  const last = places.at(-1);
  const canBeResult = last !== undefined && (places.length > 1 || fields[last].texts.length > 0);
  const result = canBeResult && holds(last, /^(correct|wrong|neutral)$/) ? places.pop() : undefined;
  if (places.length > 1) return { response: places[0], answer: places[1], result };
  if (!places.length) throw new MessageError(msg('reportNoResponses'));

  const [place] = places;
  const { heading, texts } = fields[place];
  // Until somebody makes a mistake, the responses look just like the right answers.
  const hasMistake = texts.some((text) => text.includes('✗'));
  const meaning = meaningOf(heading) ?? (hasMistake || !texts.length ? 'response' : undefined);
  if (meaning === 'response') return { response: place, result };
  if (result === undefined) throw new MessageError(msg(meaning ? 'reportNoResponses' : 'reportUnclear'));
  return { answer: place, result };
}

/** The forms are `word`, `word (✗ tries)`, `✗ tries`, and in a long list `✗ tries (word)`. */
function cellOf(response: string, column: number, namesWords: boolean): Cell {
  const [right, wrong] = [
    /^([^✗].*?)(?: \(✗ (.*?)\)?)?$/s,
    namesWords ? /^✗ ?(.*?)(?: ?\((.*)\))?$/s : /^✗ ?(.*)/s,
  ].map((form) => form.exec(response.slice(0, 300)));
  const tries = (right ? right[2] : wrong?.[1])?.split(', ').filter((text) => /^[^_]+$/.test(text)) ?? [];
  return { word: right ? right[1] : wrong?.[2], column, solved: !!right, tries };
}

/** Whose each row is. Its attempt's number is in the column `at`. */
function accountsIn(rows: string[][], at: number): Account[] {
  const owners = new Map<string, string[]>();
  return rows.map((row) => {
    const account = row.slice(0, at);
    const [name, owner] = [tidyName(row[0] ?? ''), fingerprint(account.join('\n'))];
    const address = addressIn(account.slice(1).find(addressIn));
    // Two pupils may share a name. Where no address tells them apart, the second gets a number.
    const key = `${name} ${address}`;
    owners.set(key, [...new Set([...(owners.get(key) ?? []), owner])]);
    const namesake = owners.get(key)!.indexOf(owner);
    const [player, number] = [namesake ? `${name} (${namesake + 1})` : name, Number(row[at])];
    return { id: `${owner}:${number}`, player, address, number, date: row[at + 2] ?? '' };
  });
}

/** Returns undefined for any other table. */
export function readReport([header = [], ...all]: string[][]): Report | undefined {
  const rows = all.filter((row) => row.some(Boolean));
  const layout = layoutsOf(header).find(({ start }) =>
    rows.every((row) => /^(\d+|-)?$/.test(unguarded(row[start - FIXED_COLUMNS]))),
  );
  if (!layout) return undefined;

  const { start, count, width } = layout;
  const played = rows.filter((row) => Number(row[start - FIXED_COLUMNS]) > 0);
  const at = (row: string[], column: number, field: number): string =>
    unescaped(unguarded(row[start + column * width + field]));
  const fields = header.slice(start, start + width).map((heading, field) => ({
    heading,
    texts: played.flatMap((row) =>
      Array.from({ length: count }, (_, column) => at(row, column, field)).filter(Boolean),
    ),
  }));
  // Until the game has sent a score, this cell has a status such as “Incomplete”.
  const scoreIn = (row: string[]): number => parseFloat(row[start - 1]);
  const hasScore = (row: string[]): boolean => scoreIn(row) >= 0;
  if (!fields.some(({ texts }) => texts.length) && !played.some(hasScore))
    throw new MessageError(msg('reportEmpty'));
  const title = unescaped(unguarded(header[start - 1]));
  const accounts = accountsIn(played, start - FIXED_COLUMNS);
  const lines = played.flatMap((row, place) =>
    row.slice(start).flatMap((cell) => {
      const line = readLine(unescaped(unguarded(cell)));
      return line ? { ...accounts[place], ...line } : [];
    }),
  );
  if (lines.some(({ code }) => code)) return { title, columns: [], attempts: [], lines };
  const { response, answer, result } = placesOf(fields);

  const attempts = played.flatMap((row, place) => {
    const cells = Array.from({ length: count }, (_, column): Cell | [] => {
      const [text, word, verdict] = [response, answer, result].map((field) =>
        field === undefined ? '' : at(row, column, field),
      );
      if (!text && !/correct|wrong/.test(verdict)) return [];
      const cell = cellOf(text, column, !word || text.endsWith(`(${word})`));
      return { ...cell, word: word || cell.word, solved: verdict ? verdict === 'correct' : cell.solved };
    }).flat();
    // A lesson's cells stay empty until a word is learned or missed.
    if (!cells.length && !hasScore(row)) return [];
    const percent = Math.round(
      hasScore(row) ? scoreIn(row) : (100 * cells.filter(({ solved }) => solved).length) / count,
    );
    return { ...accounts[place], percent, cells };
  });
  const columns: Report['columns'] = Array.from({ length: count });
  for (const { cells } of attempts) for (const { column, word } of cells) columns[column] ??= word;
  if (!attempts.length) throw new MessageError(msg('reportEmpty'));
  if (answer !== undefined && !columns.some(Boolean))
    for (const row of played.filter(hasScore))
      for (const column of columns.keys()) columns[column] ??= at(row, column, answer) || undefined;
  return { title, columns, attempts, lines };
}
