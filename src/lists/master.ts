import { tidy } from './check';
import { maxBytes, tooBig } from './clean';
import { LIMITS, type Draft, type OpenFile, type Problem, type ReadOptions, type Reading } from './entry';
import { namesFiles } from './names';
import { asListError, ListError, problem } from './refusal';
import { splitRows } from './rows';

const TEXT_FILE = /\.(txt|csv|tsv|json)$/i;
const FILE = /\.(txt|csv|tsv|json|xlsx|docx|od[st])$/i;

/** A list that is called Master.txt, is said to name files, or has a file's name on every line. */
export const isMaster = ({ name = '', columns }: ReadOptions, text = ''): boolean =>
  namesFiles(columns) ||
  /(^|[/\\])master\.txt$/i.test(name) ||
  (!columns &&
    !!text.trim() &&
    text.length < 20_000 &&
    text
      .trim()
      .split(/\s*\n\s*/)
      .every((line) => TEXT_FILE.test(line)));

/** The names that a category's file may have, likeliest first. */
function fileNames(category: string): string[] {
  const singulars = [/ies$/i, /s$/i, /es$/i].map((ending, at) => category.replace(ending, at ? '' : 'y'));
  const stems = [category, ...singulars].flatMap((stem) => {
    const lower = stem.toLowerCase();
    return [stem, lower[0]?.toUpperCase() + lower.slice(1), lower];
  });
  return [...new Set(stems)].map((stem) => `${stem}.txt`);
}

/** A line is `animals`, `Zoo.txt`, or `animals, Zoo.txt`. */
function parseLine(line: string): { category: string; names: string[] } {
  const text = tidy(
    line
      .slice(0, 400)
      .replace(/[\s,;]+$/, '')
      .replace('\t', ','),
  );
  if (!FILE.test(text)) return { category: text, names: fileNames(text) };
  const [, category, file] = /^(.+?) ?(?:[,;|=:]| - ) ?(.+)$/.exec(text) ?? [
    '',
    text.replace(FILE, ''),
    text,
  ];
  return { category, names: [file] };
}

export const masterLines = (text: string): { line: number; category: string; names: string[] }[] =>
  splitRows(text)
    .map(({ line, cells }) => ({ line, ...parseLine(cells[0]) }))
    .filter(({ category }) => category);

/** A file that may load next time stops the whole list: without it, saved games would no longer fit. */
function stopIfFatal(error: unknown): ListError {
  const refusal = asListError(error);
  if (/too|slow|host|unreachable/.test(refusal.code)) throw error;
  return refusal;
}

/** Returns nothing where `read` does so for one of the files. */
export async function readMaster<File extends { data: string | Uint8Array }>(
  text: string,
  open: OpenFile<File>,
  read: (file: File) => Reading | Promise<Reading> | undefined,
): Promise<Reading | undefined> {
  const lines = masterLines(text);
  if (lines.length > LIMITS.files) throw new ListError('master-too-long');
  let shareOfLimit = 0;

  /** A category's file, or the error that opening it gave. */
  async function find(
    names: string[],
  ): Promise<{ file: string; opened?: File; error?: ListError } | undefined> {
    for (const file of names) {
      try {
        const opened = await open(file);
        if (!opened) continue;
        if ((shareOfLimit += opened.data.length / maxBytes(opened.data)) > 1)
          throw tooBig(maxBytes(opened.data));
        return { file, opened };
      } catch (error) {
        return { file, error: stopIfFatal(error) };
      }
    }
    return undefined;
  }

  // No file is read until all are known to fit the limit.
  const files = await Promise.all(lines.map(({ names }) => find(names)));
  const drafts: Draft[] = [];
  const problems: Problem[] = [];
  for (const [at, { line, category }] of lines.entries()) {
    const { file, opened, error } = files[at] ?? {};
    try {
      if (error) throw error;
      if (!opened) {
        problems.push(problem('category-missing', { line }, { name: category }));
        continue;
      }
      const reading = await read(opened);
      if (!reading) return undefined;
      if (!reading.drafts.length) throw new ListError('list-empty');
      for (const draft of reading.drafts) drafts.push({ ...draft, category, file });
      for (const found of reading.problems) problems.push({ ...found, file });
      // Twice the limit, since rows may yet be left out.
      if (drafts.length > 2 * LIMITS.entries) throw new ListError('list-too-long');
    } catch (error) {
      const { code, message } = stopIfFatal(error);
      problems.push({ file, line: 1, code, message });
    }
  }
  return { drafts, problems, assumed: { separator: '', columns: ['category'] } };
}
