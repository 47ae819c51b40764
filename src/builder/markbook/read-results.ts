// Finds the results in a file of any kind.
import { dsvFormat } from 'd3-dsv';
import { isZip } from '../../lists/clean';
import { OpenDocument } from '../../list-readers/formats/open-document';
import { Package } from '../../list-readers/formats/package';
import type { Sheet } from '../../list-readers/formats/parts';
import { xlsxSheets } from '../../list-readers/formats/xlsx';
import { decodeText } from '../../list-readers/decode';
import { ListError } from '../../lists/refusal';
import { MessageError, msg } from '../../locales/teacher';
import type { ClassList } from '../../markbook/intake/class-list';
import type { Senders } from '../../markbook/intake/senders';
import { readResults, type FoundResults } from '../../results/find';
import { readReport, type Report } from './moodle';
import { layoutsOf } from './moodle-headings';
import { classListsOf, sendersOf, type Content, type Expecting } from './people-in-file';

export interface FileResults extends FoundResults, Senders {
  /** Empty for pasted text. */
  name: string;
  reports: Report[];
  /** Only a file with no results has any. */
  classLists: ClassList[];
}

/** A mailbox with attachments is much larger than any list. */
export const MAX_RESULTS_BYTES = 100 * 2 ** 20;

/** How much of a large file is read to learn whether it has results, and of any text to find a report's header. */
const SAMPLE_SIZE = 2 ** 20;

function sheetsIn(file: Package): Sheet[] | undefined {
  const main = file.mainPart();
  if (main?.kind === 'workbook') return xlsxSheets(file, main.path, { hidden: true });
  const isOds = file.text('mimetype')?.includes('spreadsheet');
  return isOds ? new OpenDocument(file.xml('content.xml')!, () => true).sheets(true) : undefined;
}

// An Outlook message has UTF-16 inside a binary file.
const textOf = (bytes: Uint8Array): string => decodeText(bytes).text.replace(/^\ufeff|\0/g, '');

/** What parts the columns, where the text is Moodle's report. */
function reportSeparator(text: string): string | undefined {
  const [line] = text.slice(0, SAMPLE_SIZE).split('\n', 1);
  return ['\t', ',', ';'].find((sign) => layoutsOf(dsvFormat(sign).parseRows(line)[0] ?? []).length);
}

async function contentOf(bytes: Uint8Array): Promise<Content> {
  if (!isZip(bytes)) {
    const text = textOf(bytes);
    const separator = reportSeparator(text);
    return { text, sheets: separator ? [dsvFormat(separator).parseRows(text)] : undefined };
  }
  const file = await Package.open(bytes);
  const sheets = sheetsIn(file)?.map(({ rows }) => rows.map(({ cells }) => cells));
  if (sheets)
    return {
      text: sheets
        .flat()
        .map((cells) => cells.join('\t'))
        .join('\n'),
      sheets,
    };
  const xml = file.text(file.mainPart()?.path ?? 'content.xml') ?? '';
  return {
    text: xml.replace(/<(\/(w|text):p|w:br|text:line-break)\b[^<>]*>/g, '\n').replace(/<[^<>]*>/g, ''),
  };
}

async function findResults(name: string, bytes: Uint8Array, expecting: Expecting): Promise<FileResults> {
  const content = await contentOf(bytes);
  const found = readResults(content.text);
  const reports = (content.sheets ?? []).flatMap((table) => readReport(table) ?? []);
  const hasResults = [found.results, found.problems, reports].some(({ length }) => length);
  const classLists = hasResults ? [] : classListsOf(content, name, expecting);
  return { name, ...found, ...sendersOf(content, found, reports), reports, classLists };
}

const tooLarge = (): MessageError =>
  new MessageError(msg('resultsTooLarge', { limit: MAX_RESULTS_BYTES / 2 ** 20 }));

/** Refuses a file by its size, before any of it is read. */
export function checkResultsSize({ size }: Blob): void {
  if (size > MAX_RESULTS_BYTES) throw tooLarge();
}

/** The readers of zips and documents refuse in the words of a list. This throws their error in the words of results. */
export function throwAboutResults(error: unknown): never {
  if (!(error instanceof ListError) || error.code !== 'list-too-big') throw error;
  const limit = Number(error.reason.values!.limit);
  throw limit * 2 ** 20 < MAX_RESULTS_BYTES
    ? new MessageError(msg('resultsDocumentTooLarge', { limit, textLimit: MAX_RESULTS_BYTES / 2 ** 20 }))
    : tooLarge();
}

export const resultsIn = (
  name: string,
  bytes: Uint8Array,
  expecting: Expecting = 'results',
): Promise<FileResults> => findResults(name, bytes, expecting).catch(throwAboutResults);

/** For a file that is too large to be a list. Only its start is read. */
export async function startsWithResults(file: Blob): Promise<boolean> {
  const text = textOf(new Uint8Array(await file.slice(0, SAMPLE_SIZE).arrayBuffer()));
  return !!reportSeparator(text) || readResults(text).results.length > 0;
}

/** Pictures inside a larger list may spell a code's prefix by chance. */
const MAX_DAMAGED_BYTES = 100_000;

/** For a file that may as well be a word list. Pupils' names must not become one, even where all their codes are damaged. */
export async function resultsAmongLists(name: string, bytes: Uint8Array): Promise<FileResults | undefined> {
  try {
    const found = await findResults(name, bytes, 'words');
    const hasDamaged =
      bytes.length < MAX_DAMAGED_BYTES && found.problems.some(({ text }) => /^CG[PR]\d\w{20}/.test(text));
    return found.results.length || found.reports.length || found.classLists.length || hasDamaged
      ? found
      : undefined;
  } catch (error) {
    if (error instanceof MessageError) throw error;
    return undefined;
  }
}
