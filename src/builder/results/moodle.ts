// Moodle's Interactions report. Its headings are in the site's language, so its columns are known by place and content.
import { fingerprint } from '../../core/hash';
import { msg, MessageError } from '../../locales/teacher';
import { tidyName } from '../../scores/rows';
import type { ReportedAttempt } from './pupil-data';

interface Cell {
  /** Absent where a miss does not name its word. */
  word?: string;
  column: number;
  solved: boolean;
  tries: string[];
}

export interface Report {
  /** The package's title. */
  title: string;
  /** Each column's word, where the report tells it. */
  columns: (string | undefined)[];
  attempts: (Omit<ReportedAttempt, 'items'> & { cells: Cell[] })[];
}

/** Between the pupil and the words: the attempt, two dates, the score, and the package. */
const FIXED = 5;
const numberIn = (heading: string): number => Number(/^\D+?(\d+)\D*$/.exec(heading.slice(0, 80))?.[1] ?? -1);

/** The forms are `word`, `word (✗ tries)`, `✗ tries`, and in a long list `✗ tries (word)`. */
function cellOf(response: string, column: number, namesWords: boolean): Cell {
  const [right, wrong] = [
    /^([^✗].*?)(?: \(✗ (.*?)\)?)?$/s,
    namesWords ? /^✗ ?(.*?)(?: ?\((.*)\))?$/s : /^✗ ?(.*)/s,
  ].map((form) => form.exec(response.slice(0, 300)));
  const tries = (right ? right[2] : wrong?.[1])?.split(', ').filter((text) => /^[^_]+$/.test(text)) ?? [];
  return { word: right ? right[1] : wrong?.[2], column, solved: !!right, tries };
}

/** Returns undefined for any other table. */
export function readReport([header = [], ...all]: string[][]): Report | undefined {
  const start = header.findLastIndex(
    (heading, at) => numberIn(heading) === 0 && numberIn(header[at - 1] ?? '') !== 0,
  );
  const width = header.slice(start).filter((heading) => numberIn(heading) === 0).length;
  const isNumbered = header.slice(start).every((heading, at) => numberIn(heading) === Math.floor(at / width));
  const rows = all.filter((row) => row.some(Boolean));
  if (
    start <= FIXED ||
    width > 4 ||
    !isNumbered ||
    !rows.every((row) => /^(\d+|-)?$/.test(row[start - FIXED] ?? ''))
  )
    return undefined;

  // The teacher ticks which of these the report has. They come in this order: id, response, right answer, result.
  const count = Math.floor((header.length - start) / width);
  const played = rows.filter((row) => Number(row[start - FIXED]) > 0);
  // Moodle guards a cell that starts like a formula with an apostrophe.
  const at = (row: string[], column: number, field: number): string =>
    (row[start + column * width + field] ?? '').trim().replace(/^'(?=[=+@-])/, '');
  const holds = (field: number, form: RegExp): boolean =>
    played.every((row) =>
      Array.from({ length: count }, (_, column) => at(row, column, field)).every(
        (text) => !text || form.test(text),
      ),
    );
  const fields = [...Array(width).keys()];
  const result = holds(width - 1, /^(correct|wrong|neutral)$/) && width > 1 ? fields.pop() : undefined;
  const [first, second] = fields.filter((field) => field || !holds(0, /^word-\d+$/));
  const isAnswerAlone =
    second === undefined && /right|correct|corret|richtig|bonne|صحيح/i.test(header[start + first] ?? '');
  if (!played.length) throw new MessageError(msg('reportEmpty'));
  if (first === undefined || (isAnswerAlone && result === undefined))
    throw new MessageError(msg('reportNoResponses'));
  const [response, answer] = isAnswerAlone ? [undefined, first] : [first, second as number | undefined];

  const owners = new Map<string, string[]>();
  const attempts = played.map((row) => {
    const cells = Array.from({ length: count }, (_, column): Cell | [] => {
      const [text, word, verdict] = [response, answer, result].map((field) =>
        field === undefined ? '' : at(row, column, field),
      );
      if (!text && !/correct|wrong/.test(verdict)) return [];
      const cell = cellOf(text, column, !word || text.endsWith(`(${word})`));
      return { ...cell, word: word || cell.word, solved: verdict ? verdict === 'correct' : cell.solved };
    }).flat();
    // Two pupils may share a name. Their addresses tell them apart, and are not kept.
    const [name, owner] = [tidyName(row[0] ?? ''), fingerprint(row.slice(0, start - FIXED).join('\n'))];
    owners.set(name, [...new Set([...(owners.get(name) ?? []), owner])]);
    const namesake = owners.get(name)!.indexOf(owner);
    const number = Number(row[start - FIXED]);
    const score = parseFloat(row[start - 1]);
    const percent = Math.round(
      score >= 0 ? score : (100 * cells.filter(({ solved }) => solved).length) / count,
    );
    const player = namesake ? `${name} (${namesake + 1})` : name;
    return { id: `${owner}:${number}`, player, number, date: row[start - 3] ?? '', percent, cells };
  });
  const columns: Report['columns'] = Array.from({ length: count });
  for (const { cells } of attempts) for (const { column, word } of cells) columns[column] ??= word;
  return { title: header[start - 1], columns, attempts: attempts.filter(({ cells }) => cells.length) };
}
