import type { Column, Draft, ReadOptions, Reading } from '../entry';
import { parseColumns } from '../headers';
import { splitRows } from '../rows';
import { detectSeparator } from '../separator';
import { plainText } from './html';

const SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', space: ' ', pipe: '|', colon: ':' }),
);

/** Reads Anki's "Notes in plain text": the first field is the answer, and the second its clue. */
export function readAnki(source: string, options: ReadOptions): Reading {
  const settings = new Map<string, string>();
  const head = /^\s*(?:#[\w ]+:.*\n?){1,50}/.exec(source)![0];
  for (const [, name, value] of head.matchAll(/#([\w ]+):(.*)/g)) {
    settings.set(name.toLowerCase(), value.replace(/(?<=\w)[\s,;]+$/, ''));
  }
  // The lines stay, empty, so that problems name the file's own line.
  const text = head.replace(/.+/g, '') + source.slice(head.length);
  const named = settings.get('separator') ?? '';
  const separator =
    options.separator || (SEPARATORS.get(named.toLowerCase()) ?? (named || detectSeparator(text).separator));

  const guessed = Array<Column | undefined>(8).fill(undefined);
  for (const [name, value] of settings) {
    const at = Number(value) - 1;
    if (name.endsWith(' column') && at >= 0 && at < 200)
      guessed[at] = name === 'deck column' ? 'category' : '-';
  }
  const fields: Column[] = ['answer', 'clue'];
  const columns =
    parseColumns(options.columns) ?? Array.from(guessed, (column) => column ?? fields.shift() ?? '-');
  while (columns.at(-1) === '-') columns.pop();

  const isHtml = settings.get('html')?.toLowerCase() === 'true';
  const drafts = splitRows(text, separator).map(({ line, cells }) => {
    const draft: Draft = { line, category: settings.get('deck') };
    columns.forEach((column, at) => {
      const cell = (cells[at] ?? '').replace(/\[sound:[^\][]*\]/g, '');
      if (column !== '-' && cell) draft[column] = isHtml && column !== 'category' ? plainText(cell) : cell;
    });
    return draft;
  });
  return { drafts, problems: [], assumed: { separator, columns } };
}
