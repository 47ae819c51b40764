// The ways in which a text may be split into rows and cells, each with a score. One phrase a line scores 0.
import { likeliestHeader } from './header-row';
import { CLOSE, LIKELY, type Choice } from './judge';
import { unpadded } from '../lists/lines';
import { addRow, followsGap, splitRows, type Row } from '../lists/rows';
import {
  areOneSided,
  CAPITAL,
  distinct,
  meanWords,
  mostly,
  NOT_ASCII,
  SAMPLE_ROWS,
  scriptOf,
  share,
} from './shape';
import { ownSeparators, PROSE, USUAL, VARYING, type Separator } from './separators';

export interface Splitting {
  separator: string;
  rows: (text: string) => Row[];
}

const SAMPLE_LENGTH = 50_000;

const shown = (separator: string): string => separator.replace('\t', 'tab').trim() || 'space';

interface Tried extends Separator {
  rows: Row[];
  split: number;
  score: number;
  isProse: boolean;
  /** Where in a line it comes, on average. */
  position: number;
}

function tried(sample: string, separator: Separator): Tried {
  const rows = splitRows(sample, separator.text, { ...separator, mostCells: Infinity }).slice(0, SAMPLE_ROWS);
  const parted = rows.filter(({ cells }) => cells.length > 1);
  const isProse = /^[,;،]$/.test(separator.text) && share(parted, ({ cells }) => /^ /.test(cells[1])) > 0.5;
  const leadsToPhrases =
    separator.isInWords && parted.length > 7 && share(parted, ({ cells }) => /\S \S/.test(cells[1])) > 0.25;
  const { weight, needs } = isProse ? PROSE : leadsToPhrases ? { weight: LIKELY, needs: 0.8 } : separator;
  const firsts = parted.map(({ cells }) => cells[0]);
  const mayRunOn = mostly(firsts, CAPITAL);
  // A heading, or the rest of a clue, has no separator and says nothing against one.
  const isNeutral = ({ cells: [text, second] }: Row, at: number): boolean =>
    second === undefined &&
    (!at || text.startsWith('#') || followsGap(rows, at) || (mayRunOn && /^\p{Ll}.* /u.test(text)));
  const neutral =
    isProse || parted.length < 2
      ? 0
      : Math.min(rows.filter(isNeutral).length, parted.length * (mayRunOn ? 2 : 0.5));
  const split = parted.length / (rows.length - neutral);
  // "Easy come, easy go" is more likely a saying than a word with its clue.
  const isSaying =
    isProse &&
    mayRunOn &&
    mostly(
      parted.map(({ cells }) => cells[1]),
      /^ \p{Ll}|^ \S+$/u,
    );
  const cutsQuotes = share(parted, ({ cells }) => cells[0].split('"').length % 2 === 0) > 0.5;
  // A few phrases may have a space in just that place by chance.
  const isThin = separator.pattern && !separator.text.trim() && parted.length < 5;
  // “Paris, France” may be one name.
  const mayBeNames =
    isProse &&
    mayRunOn &&
    share(parted, ({ cells }) => cells.length === 2 && /^ \p{Lu}\S*$/u.test(cells[1])) > 0.7;
  const limits = [
    weight + split - 1,
    1 + (split - needs) * (isProse ? 55 : 20),
    // A stray tab loses to a separator that most lines have.
    separator.text === '\t' && split < 0.5 ? CLOSE : Infinity,
    cutsQuotes ? CLOSE : Infinity,
    isThin || mayBeNames ? LIKELY : Infinity,
    isSaying && meanWords(firsts) > 1.5 ? -0.5 : Infinity,
  ];
  const score = Math.min(...limits);
  const position = parted.reduce((sum, { cells }) => sum + cells[0].length, 0) / parted.length;
  return { ...separator, rows, split, score, isProse, position };
}

const isEven = ({ rows }: Tried): boolean => rows.every(({ cells }) => cells.length === rows[0].cells.length);

/** Of two separators, the first in a line parts the word from its clue, unless the second is one that no clue has. */
const yieldsTo = (one: Tried, other: Tried): boolean =>
  one.weight < 10 &&
  other.score >= CLOSE &&
  !other.isProse &&
  other.position < one.position &&
  !(one.weight > other.weight && isEven(one) && !isEven(other)) &&
  other.split >= one.split;

function columnChoices(sample: string, separators: Separator[]): Choice<Splitting>[] {
  const tryAll = (list: Separator[]): Tried[] =>
    list.map((one) => tried(sample, one)).filter(({ split }) => split > 0);
  const fixed = tryAll(separators);
  const isSettled = (one: Tried): boolean =>
    fixed.some(({ split, score, isProse }) => !isProse && score > 0 && (split >= one.split || score > 6));
  const all = [
    ...fixed,
    ...tryAll(fixed.some(({ score }) => score > 7) ? [] : VARYING).filter((one) => !isSettled(one)),
  ];
  const seen = new Set<string>();
  return all
    .map((one) => {
      const header = likeliestHeader(one.rows).score;
      const score = Math.min(
        one.score,
        ...all.filter((other) => yieldsTo(one, other)).map((other) => other.score - CLOSE),
      );
      return { ...one, score: header >= CLOSE ? Math.max(one.score, 0) + 6 + header : score };
    })
    .sort((a, b) => b.score - a.score)
    .filter(({ rows }) => {
      const cuts = rows.map(({ cells }) => cells[0].trim()).join('\n');
      return !seen.has(cuts) && seen.add(cuts);
    })
    .map(({ text: separator, pattern, score, isInWords, rows }) => ({
      kind: 'separator',
      // A short list of compounds, or of two spellings, is common.
      isAside: isInWords && !!pattern && score < 0 && rows.length < 30,
      values: { separator: shown(separator) },
      score,
      value: { separator, rows: (text) => splitRows(text, separator, { pattern }) },
    }));
}

/** Quizlet lets its user choose what ends a row, as in `tiger,A big cat;owl,A night bird`. */
function recordChoices(sample: string, separators: Separator[]): Choice<Splitting>[] {
  if (sample.includes('"')) return [];
  return separators.flatMap(({ text: end, weight }) => {
    const records = sample
      .split(end, SAMPLE_ROWS)
      .map((record) => record.trim())
      .filter(Boolean);
    if (sample.length >= SAMPLE_LENGTH) records.pop();
    const partsAll = ({ text }: Separator): boolean =>
      !text.includes(end) &&
      !end.includes(text) &&
      records.every(
        (record) =>
          record.split('\n')[0].indexOf(text) > 0 && !record.includes(text, record.indexOf('\n') >>> 0),
      );
    const inner = separators.find(partsAll);
    // Where there are lines too, they are the likelier ends of entries.
    const isClear = records.length > (sample.trim().includes('\n') && !sample.trim().endsWith(end) ? 2 : 1);
    const isPart = separators.some(({ text }) => text !== end && text.includes(end));
    if (!isClear || isPart || !inner || end === '\t') return [];
    const isProse = /^[,;]$/.test(inner.text) && records[0].includes(`${inner.text} `);
    const mayBeOneRow = inner.weight >= 10 && records.length === 2 && !sample.trim().endsWith(end);
    const separator = inner.text;
    const rows = (text: string): Row[] =>
      splitRows(text.replaceAll('\n', ' ').replaceAll(end, '\n'), separator);
    return {
      kind: 'records',
      values: { end: shown(end), separator: shown(separator) },
      score: isProse ? 0 : Math.max(weight, inner.weight) + (mayBeOneRow ? -1 : 3),
      value: { separator, rows },
    };
  });
}

export const WHOLE_LINES: Splitting = { separator: '', rows: (text) => splitRows(unpadded(text)) };

/** Rows of spelling words with only spaces between them. Sentences in small letters look just the same. */
function spaceChoice(sample: string): Choice<Splitting> {
  const rows = (text: string): Row[] =>
    splitRows(text).flatMap(({ line, cells }) =>
      cells[0]
        .trim()
        .split(/\s+/)
        .map((word) => ({ line, cells: [word] })),
    );
  const isGrid = mostly(sample.trim().split(/\n+/), /^\p{Ll}[\p{L}'’]*( +[\p{L}'’]+){4,} *$/u);
  // Sentences have short words such as “a” and “of”.
  const words = isGrid ? sample.match(/\S+/g)! : [];
  const areLong = words.length > 20 && share(words, ({ length }) => length < 4) < 0.08;
  return {
    kind: 'spaces',
    score: isGrid ? (areLong ? CLOSE : -1) : -Infinity,
    value: { separator: '', rows },
  };
}

/** A word, a space and its translation. Only the two languages tell it from a phrase. */
function firstSpaceChoice(sample: string): Choice<Splitting> {
  const pattern = /^((?:\d{1,4}\. |[-*•] )?(?!\d{1,4}\. |[-*•] )\S{1,80}) +(?=\S)/gm;
  const rows = (text: string): Row[] => splitRows(text, ' ', { pattern, mostCells: Infinity });
  const all = rows(sample).slice(0, SAMPLE_ROWS);
  const pairs = all.filter(({ cells }) => cells.length > 1);
  const sides = [0, 1].map((side) => pairs.map(({ cells }) => cells[side]));
  const fits = pairs.length > Math.max(9, 0.8 * all.length) && distinct(sides[0]) > 0.8 * pairs.length;
  const areTwoLanguages = [NOT_ASCII, /^\p{Lu}{2}/u, /^(to|an?|the) /].some((sign) =>
    areOneSided(sides, sign),
  );
  const mayBePairs =
    distinct(sides[0]) > 0.9 * all.length && share(sides[1], (text) => /^\p{Ll}.*\p{L}$/u.test(text)) > 0.9;
  return {
    kind: 'separator',
    values: { separator: shown(' ') },
    score: !fits ? -Infinity : areTwoLanguages ? LIKELY : mayBePairs ? -1 : -Infinity,
    value: { separator: ' ', rows },
  };
}

const COMMA = /[,，、،]/;

/** Lines of many words with commas between them. They are no columns, since they differ in length or have headings. */
function commaChoice(sample: string): Choice<Splitting> {
  const itemsOf = (line: string): string[] => line.split(COMMA).filter((item) => item.trim());
  function rows(text: string): Row[] {
    const lines = splitRows(text);
    const found: Row[] = [];
    lines.forEach(({ line, cells: [own] }, at) => {
      const isHeading = !COMMA.test(own) && COMMA.test(lines[at + 1]?.cells[0] ?? '');
      for (const item of itemsOf(own))
        addRow(found, { line, cells: [isHeading ? `# ${item.replace(/^#+ /, '')}` : item] });
    });
    return found;
  }
  const lines = sample.match(/\S.*/g)?.slice(0, SAMPLE_ROWS) ?? [];
  const runs = lines.filter((line) => COMMA.test(line));
  const isRun = (line: string): boolean => {
    const items = itemsOf(line);
    return (
      items.length > 3 &&
      meanWords(items) < 1.6 &&
      distinct(items.map((item) => String(scriptOf(item)))) === 1 &&
      !/[\t|;:=]| [-–—] |[,，] ?[,，]/.test(line)
    );
  };
  const widths = runs.map((line) => itemsOf(line).length);
  const areColumns =
    lines.length - runs.length < runs.length / 2 &&
    widths.some((width) => share(widths, (other) => other === width) > 0.6);
  const fits = runs.length >= lines.length / 3 && share(runs, isRun) >= 0.8 && !areColumns;
  return { kind: 'commas', score: fits ? 3 * CLOSE : -Infinity, value: { separator: '', rows } };
}

export function splittingsOf(text: string): Choice<Splitting>[] {
  const sample = text.trimStart().slice(0, SAMPLE_LENGTH);
  const separators = [...USUAL.filter((usual) => sample.includes(usual.text)), ...ownSeparators(sample)];
  return [
    { kind: 'whole-lines', score: 0, value: WHOLE_LINES },
    spaceChoice(sample),
    commaChoice(sample),
    ...recordChoices(sample, separators),
    ...columnChoices(sample, separators),
    firstSpaceChoice(sample),
  ];
}
