// Anki's "Notes in plain text".
import { LIMITS, type Column, type Draft, type ReadOptions, type Reading } from '../../lists/entry';
import { ListError } from '../../lists/refusal';
import { columnsOf } from '../entries';
import type { Judge } from '../judge';
import { withCluesJoined, withMarks } from '../shown';
import { namedColumns } from '../named-columns';
import { parseColumns } from '../../lists/names';
import { headingOf } from '../headings';
import { splitRows, unclosedRows, type Row } from '../../lists/rows';
import { columnValues } from '../column-values';
import { reportShortRows } from '../table';
import { splittingOf } from '../text';
import { plainText } from './html';
import { CLOZE, clozeEntries } from './cloze';
import { shortName } from './questions';
import { note } from '../refusal';

const SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', space: ' ', pipe: '|', colon: ':' }),
);

/** In an export of whole cards, the back repeats the question above this rule. */
const ANSWER_RULE = /<hr id="?answer"? ?\/?>/;

/** A line that starts with # is a comment, except inside quotes. It stays, empty, so that problems name the file's own line. */
function withoutComments(source: string, separator: string): string {
  const sign = separator.replace(/[^\w\s]/g, '\\$&') || '$';
  const quoted = `(?<=^|${sign})"(?:[^"]*"")*[^"]*"(?=${sign}|$)`;
  return source.replace(new RegExp(`^#.*|(${quoted})`, 'gm'), '$1');
}

function settingsIn(head: string): Map<string, string> {
  const settings = new Map<string, string>();
  // A spreadsheet pads these lines with empty cells.
  for (const [, name, value] of head.matchAll(/^#([\w ]{1,30}):(.{0,2000})/gm))
    settings.set(name.toLowerCase(), value.replace(/(?<=\w)[\s,;]+$/, '').replace(/^ (?=\S)/, ''));
  return settings;
}

/** The first field is the answer and the second its clue, unless `#columns` or a card's rule says otherwise. */
function fieldsOf(settings: Map<string, string>, separator: string, rows: Row[], judge: Judge): Column[] {
  const special = new Map<number, Column>();
  for (const [name, value] of settings)
    if (name.endsWith(' column')) special.set(Number(value) - 1, name === 'deck column' ? 'category' : '-');
  const names = (settings.get('columns') ?? '')
    .split(separator || '\t')
    .slice(0, 200)
    .map((name, at) => (special.has(at) ? 'id' : name));
  const isNamed = names.some((name) => /^(answer|clue)$/.test(headingOf(name) ?? ''));
  const named = isNamed ? namedColumns({ line: 1, cells: names }, rows, judge) : undefined;
  const filled = columnValues(rows);
  const isCards = rows.some(({ cells }) => cells.some((cell) => ANSWER_RULE.test(cell)));
  const fields: Column[] = isCards ? ['clue', 'answer'] : ['answer', 'clue'];
  const width = Math.max(2 + special.size, ...[...filled.keys()].map((at) => at + 1));
  const columns = Array.from(
    { length: width },
    (_, at) => special.get(at) ?? (named ? named[at] : fields.shift()) ?? '-',
  );
  const unused = [...filled.keys()].find((at) => columns[at] === '-' && !special.has(at) && !names[at]);
  if (unused !== undefined)
    judge.report(
      'unused-column',
      rows.find(({ cells }) => cells[unused]?.trim())!,
    );
  while (columns.at(-1) === '-') columns.pop();
  return columns;
}

export function readAnki(source: string, options: ReadOptions, judge: Judge): Reading {
  const settings = settingsIn(/^\s*(?:#.*\n*){0,100}/.exec(source)![0]);
  const sample = source.replace(/^#.*/gm, '');
  const named = settings.get('separator') ?? '';
  const given = options.separator || (SEPARATORS.get(named.toLowerCase()) ?? named);
  const { separator } = splittingOf(
    given || !CLOZE.test(sample) ? sample : '',
    judge,
    given || (sample.includes('\t') ? '\t' : ''),
  );
  const text = withoutComments(source, separator);
  const all = withMarks(splitRows(text, separator), judge.shown.marks);
  const rows = withCluesJoined(
    all.filter(({ kind = 'word' }) => kind === 'word' || kind === 'clue'),
    judge.shown,
  );
  const roles =
    judge.shown.roles ?? parseColumns(options.columns) ?? fieldsOf(settings, separator, rows, judge);
  const columns = judge.shown.roles ? columnsOf(roles) : (roles as Column[]);
  reportShortRows(rows, columns, judge);
  judge.reportAll(unclosedRows(rows), rows);

  const html = settings.get('html')?.toLowerCase();
  const isHtml = html ? html === 'true' : /<\/\w+>|<br|&nbsp;/.test(text);
  const wordsOf = (cell = ''): string =>
    (isHtml ? plainText(cell.split(ANSWER_RULE).at(-1)!) : cell).replace(/\[sound:[^\][]*\]/g, '');
  let count = 0;
  const drafts = rows.flatMap(({ line, cells }): Draft[] => {
    const draft: Draft = { line, category: settings.get('deck') };
    columns.forEach((column, at) => {
      if (column !== '-' && cells[at]) draft[column] = column === 'category' ? cells[at] : wordsOf(cells[at]);
    });
    const clozes = cells.filter((cell) => CLOZE.test(cell));
    const gaps = clozes.flatMap((cell) => clozeEntries(wordsOf(cell)));
    if (clozes.length && !gaps.length) judge.report('no-right-answer', { line });
    if ((count += gaps.length) > LIMITS.entries) throw new ListError('list-too-long');
    return clozes.length
      ? gaps.map((gap) => ({ ...gap, line, category: shortName(draft.category) }))
      : [draft];
  });
  judge.table ??= { rows: all, drafts, roles };
  const pictured = rows.filter(({ cells }) => isHtml && cells.some((cell) => cell.includes('<img')));
  const pictures = pictured.length
    ? [note('unused-pictures', pictured[0].line, { count: pictured.length })]
    : [];
  return { drafts, problems: [...judge.takeProblems(), ...pictures], assumed: { separator, columns } };
}
