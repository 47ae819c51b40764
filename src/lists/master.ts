import { tidy } from './check';
import { decodeList } from '../list-readers/decode';
import { LIMITS, type Problem, type ReadOptions, type Reading } from './entry';
import type { Judge } from '../list-readers/judge';
import { namesFiles } from './names';
import { ListError, problem } from './refusal';
import { splitRows } from './rows';
import { readText } from '../list-readers/text';

/** Gives the file of that name beside the master list, or nothing where there is none. */
export type OpenFile = (name: string) => Promise<string | Uint8Array | undefined>;

const FILE = /\.(txt|csv|tsv|json)$/i;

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
      .every((line) => FILE.test(line)));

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

export async function readMaster(
  text: string,
  options: ReadOptions,
  open: OpenFile,
  judge: Judge,
): Promise<Reading> {
  const lines = masterLines(text);
  if (lines.length > LIMITS.files) throw new ListError('master-too-long');
  const columns = namesFiles(options.columns) ? undefined : options.columns;
  let size = 0;

  async function readCategory({
    line,
    category,
    names,
  }: (typeof lines)[0]): Promise<Omit<Reading, 'assumed'>> {
    let file = names[0];
    let failure: Problem = problem('category-missing', { line }, { name: category });
    try {
      for (file of names) {
        const data = await open(file);
        if (data === undefined) continue;
        if ((size += data.length) > LIMITS.bytes) throw new ListError('list-too-big');
        const { drafts, problems } = readText(
          decodeList(data, options.lang).text,
          { ...options, columns },
          judge,
        );
        if (!drafts.length) throw new ListError('list-empty');
        return {
          drafts: drafts.map((draft) => ({ ...draft, category, file })),
          problems: problems.map((found) => ({ file, ...found })),
        };
      }
    } catch (error) {
      // A file that may load next time stops the whole list: without it, saved games would no longer fit.
      if (!(error instanceof ListError) || /too|slow|host|unreachable/.test(error.code)) throw error;
      failure = { file, line: 1, code: error.code, message: error.message };
    }
    return { drafts: [], problems: [failure] };
  }

  const readings = await Promise.all(lines.map(readCategory));
  return {
    drafts: readings.flatMap(({ drafts }) => drafts),
    problems: readings.flatMap(({ problems }) => problems),
    assumed: { separator: '', columns: ['category'] },
  };
}
