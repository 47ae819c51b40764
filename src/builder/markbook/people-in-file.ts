// What a file says of people: who handed each code in or, where it has none, the class that it lists.
import { dsvFormat } from 'd3-dsv';
import { isSurelyOfPeople, readClassList, tableIn, type ClassList } from '../../markbook/intake/class-list';
import { addressIn } from '../../markbook/intake/headings';
import { typedName } from '../../markbook/intake/results';
import { hasCode, sendersIn, type Senders } from '../../markbook/intake/senders';
import type { FoundResults } from '../../results/find';
import type { Report } from './moodle';

/** A file's text, and its sheets where it is a workbook. */
export interface Content {
  text: string;
  sheets?: string[][][];
}

/** Enough to tell what a file is. */
const HEAD = 8000;
/** No school's class list is longer. */
const MAX_CLASS_LIST = 5_000_000;

/** A form's download is a table with headings. In other text, as in a chat, a name may stand on the code's line. */
function rowsIn(text: string): string[][] {
  const [first, second = ''] = text.slice(0, HEAD).split('\n', 2);
  const [separator] = ['\t', ';', ',']
    .filter((sign) => first.includes(sign) && second.includes(sign))
    .sort((a, b) => first.split(b).length - first.split(a).length);
  if (separator && !hasCode(first) && !/^[\w-]+: /.test(first)) return dsvFormat(separator).parseRows(text);
  const lines = text.split('\n').filter(hasCode);
  return lines.map((line) => line.replaceAll('"', '').split(/[\t,;:]/));
}

/** In a platform's report, a code is its row's pupil's, whatever name it has. */
function sendersInReports(reports: Report[], typed: Map<string, string>): Senders {
  const senders: Senders['senders'] = new Map();
  for (const { code, player, address } of reports.flatMap(({ lines }) => lines))
    if (code)
      senders.set(code, {
        ...(player !== typed.get(code) && { formName: player }),
        ...(address && { address }),
      });
  return { senders, copies: [] };
}

export function sendersOf(
  { text, sheets }: Content,
  { results, problems }: FoundResults,
  reports: Report[],
): Senders {
  const typed = new Map([
    ...problems.map((problem) => [problem.text, ''] as const),
    ...results.map((result) => [result.code, typedName(result)] as const),
  ]);
  if (reports.length) return sendersInReports(reports, typed);
  return sendersIn(typed.size ? (sheets ?? [rowsIn(text)]) : [], typed);
}

/** How sure it must be that a table is of people: she has said so, or dropped it on the markbook, or among word lists. */
export type Expecting = 'classList' | 'results' | 'words';

const FULL_NAME = /^\p{Lu}[\p{L}\p{M}'’-]*,?( \p{L}[\p{L}\p{M}'’.-]*){0,2} \p{Lu}[\p{L}\p{M}'’.-]*$/u;
const isPerson = (row: string[]): boolean => row.some(addressIn) || FULL_NAME.test(row.join(' '));

// eslint-disable-next-line no-control-regex -- A picture or a PDF has these, and no list does.
const BINARY = /[\x01-\x08\x0e-\x19]|^%PDF/;

const TESTS: Record<Expecting, (list: ClassList) => boolean> = {
  classList: ({ rows }) => rows.length > 0,
  results: ({ headings, rows }) =>
    rows.length > 0 && (!!headings || rows.filter(isPerson).length > rows.length * 0.8),
  words: isSurelyOfPeople,
};

/** The file's name is offered as the class's. */
export function classListsOf({ text, sheets }: Content, file: string, expecting: Expecting): ClassList[] {
  const name = file.replace(/\.\w+$/, '').replaceAll('_', ' ');
  const isWanted = (table: string[][]): boolean => TESTS[expecting](readClassList(table.slice(0, 50)));
  if (BINARY.test(text.slice(0, HEAD))) return [];
  if (text.length > MAX_CLASS_LIST || !(sheets ?? [tableIn(text.slice(0, HEAD))]).some(isWanted)) return [];
  return (sheets ?? [tableIn(text)]).filter(isWanted).map((table) => readClassList(table, name));
}
