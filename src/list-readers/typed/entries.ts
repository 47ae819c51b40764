// Entries that take several lines: a word, and under it its meaning and anything more. Each becomes one line with a tab.
import { leavesOutAsides } from '../asides';
import { headingOf } from '../headings';
import { CLOSE, LIKELY, type Judge } from '../judge';
import { distinct, isSectionName, meanWords, scriptOf, share, wordCount } from '../shape';
import { isHeading, LEAD, PLAIN, typedLines, type TypedLine } from './lines';
import { pairIn } from './pairs';

interface Entry {
  head: TypedLine;
  body: TypedLine[];
}

/** The depth that stands for the first line of each block between empty lines. */
const BLOCK = PLAIN - 1;
const SAMPLE_LINES = 400;

const depthOf = (line: TypedLine, wanted: number): number =>
  wanted === BLOCK && line.depth === PLAIN && line.followsGap ? BLOCK : line.depth;

/** Each line of one depth, with the deeper lines under it. Smaller headings, such as “Examples”, are passed over. */
function entriesAt(lines: TypedLine[], depth: number): Entry[] {
  const entries: Entry[] = [];
  let open: Entry | undefined;
  for (const line of lines) {
    if (depthOf(line, depth) === depth) entries.push((open = { head: line, body: [] }));
    else if (line.depth < depth) open = undefined;
    else if (!isHeading(line)) open?.body.push(line);
  }
  return entries;
}

/** A line that an editor broke at the margin goes on in the next. */
const goesOn = (line: TypedLine, next?: TypedLine): next is TypedLine =>
  !!next &&
  !(next.isBullet || next.label || next.followsGap) &&
  line.text.length > 50 &&
  !/[.!?]$/.test(line.text) &&
  /^[\p{Ll}(]/u.test(next.text);

/** The first of the lines, with those that it goes on in. */
const wrapped = (lines: TypedLine[]): TypedLine[] =>
  lines.slice(0, lines.findIndex((line, at) => !goesOn(line, lines[at + 1])) + 1);

const textOf = (lines: TypedLine[]): string => lines.map(({ text }) => text).join(' ');

/** A pronunciation or a word class, on a line of its own. */
const isNote = ({ text, label = '' }: TypedLine): boolean =>
  /^[*_]*(\/.*\/|\[.*\]|\(\S+\))[*_]*$/.test(text.slice(0, 200)) || headingOf(label) === 'note';

function meaningIn(body: TypedLine[]): TypedLine[] {
  const named = body.findIndex(({ label }) => label && headingOf(label) === 'clue');
  return wrapped(
    body.slice(
      named < 0
        ? Math.max(
            0,
            body.findIndex((line) => !isNote(line)),
          )
        : named,
    ),
  );
}

const isPair = ({ text, label }: TypedLine): boolean =>
  !label && !!pairIn(text) && wordCount(pairIn(text)![0]) < 4;

const median = (numbers: number[]): number => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** How likely it is that the heads are words, and not the names of lists. The check of the result decides where the lines under them are short. */
function wordsScore(entries: Entry[], depth: number): number {
  const most = (test: (entry: Entry) => unknown): boolean => share(entries, test) > 0.7;
  const names = entries.map(({ head }) => head.text);
  const [isMany, lines] = [entries.length > 7, entries.flatMap(({ body }) => body)];
  if (
    distinct(names.map((name) => name.replace(/\d+/g, ''))) < 0.7 * names.length ||
    share(names, isSectionName) >= 0.5 ||
    !most(({ head }) => wordCount(head.text.replace(/\(.*/, '')) < 5 && !head.label)
  )
    return -Infinity;
  if (depth > PLAIN && most(({ body }) => body.length === 1)) return isMany ? CLOSE : LIKELY;
  if (entries.length < 3) return -Infinity;
  if (most(({ body }) => body.some(({ label }) => label && headingOf(label) === 'clue'))) return 2 * CLOSE;
  if (most(({ body }) => body[0].label)) return isMany ? CLOSE : LIKELY;
  // Under the name of a list stand words with their meanings, or words with commas.
  if (share(entries, ({ body }) => body.slice(0, 3).filter(isPair).length > 1) > 0.3) return -Infinity;
  const isProse = ({ text }: TypedLine): boolean =>
    wordCount(text) > Math.max(3, 2 * text.split(',').length) && !text.includes('\t');
  const areShort = isMany && median(entries.map(({ body }) => body.length)) <= 4;
  const areMeanings =
    most(({ body }) => isProse(meaningIn(body)[0]) && !body[0].isBullet) ||
    (areShort && share(lines, isProse) > 0.5 && lines[0].isBullet) ||
    (areShort && most(({ head, body }) => scriptOf(head.text) !== scriptOf(meaningIn(body)[0].text)));
  // Pairs of plain lines are a layout of their own.
  if (depth === BLOCK)
    return areMeanings && areShort && lines.length > 1.2 * entries.length ? CLOSE : -Infinity;
  if (areMeanings) return isMany ? CLOSE : LIKELY;
  if (!isMany || !most(({ body }) => body.length === 1)) return -Infinity;
  return depth >= LEAD ? CLOSE : lines[0].isBullet ? -Infinity : -1;
}

/** The heads have their meanings beside them, and the lines under them are examples, remarks or the rest of the meaning. */
function haveOwnMeanings(entries: Entry[], depth: number): boolean {
  const lines = entries.flatMap(({ body }) => body);
  return (
    entries.length > (depth < PLAIN ? 7 : 2) &&
    lines.length > 1 &&
    lines.length <= 4 * entries.length &&
    share(entries, ({ head }) => pairIn(head.text) && !isSectionName(head.text)) > 0.6 &&
    meanWords(lines.map(({ text }) => text)) > 3 &&
    share(lines, isPair) < 0.2
  );
}

interface Outline {
  depth: number;
  count: number;
  /** Absent where the heads have their own meanings. */
  score?: number;
}

/** The depth at which the words stand, where that explains most of the text. */
function outlineOf(lines: TypedLine[]): Outline | undefined {
  const texts = lines.filter((line) => !isHeading(line)).length;
  const depths = [...new Set(lines.map(({ depth }) => depth))];
  const outlines = [...depths.slice(0, 20), BLOCK].flatMap((depth): Outline | [] => {
    const all = entriesAt(lines, depth);
    const filled = all.filter(({ body }) => body.length);
    const covered = all.reduce((sum, { head, body }) => sum + body.length + Number(!isHeading(head)), 0);
    if (filled.length < 2 || covered < 0.6 * texts) return [];
    if (haveOwnMeanings(all, depth)) return { depth, count: all.length };
    const score = filled.length < 0.6 * all.length ? -Infinity : wordsScore(filled, depth);
    return score > -Infinity ? { depth, count: filled.length, score } : [];
  });
  return outlines.sort(
    (a, b) => Number(a.depth === BLOCK) - Number(b.depth === BLOCK) || b.count - a.count,
  )[0];
}

/** So many words in a text's start have their meanings under them. */
export const countEntries = (text: string): number =>
  outlineOf(typedLines(text.split('\n', SAMPLE_LINES)))?.count ?? 0;

/** Nothing where the text has no such entries. Larger headings stay, and what is left out is reported. */
export function withEntriesJoined(text: string, judge: Judge): string | undefined {
  const outline = outlineOf(typedLines(text.split('\n', SAMPLE_LINES)));
  if (!outline) return undefined;
  const { depth, score } = outline;
  const isTaken =
    score === undefined
      ? leavesOutAsides(judge, true, 1)
      : depth > PLAIN
        ? judge.accepts('nested', 'not-nested', score, 1)
        : judge.accepts('heading-words', 'headings', score, 1);
  if (!isTaken) return undefined;
  const given = text.split('\n');
  const lines = typedLines(given);
  const joined = given.map(() => '');
  const used = new Set<TypedLine>();
  for (const { head, body } of entriesAt(lines, depth)) {
    const own = score === undefined || (!body.length && !isHeading(head));
    const taken = own ? wrapped([head, ...body]) : [head, ...meaningIn(body)];
    const cells = own ? (pairIn(textOf(taken)) ?? [textOf(taken)]) : [head.text, textOf(taken.slice(1))];
    if (!own && !body.length) continue;
    joined[head.at] = cells.map((cell) => cell.replaceAll('\t', ' ')).join('\t');
    for (const line of taken) used.add(line);
  }
  for (const line of lines.filter((one) => !used.has(one))) {
    if (line.depth < Math.min(depth, LEAD + 1) || (score === undefined && isPair(line)))
      joined[line.at] = given[line.at];
    else judge.report('prose', { line: line.at + 1, cells: [given[line.at]] });
  }
  return joined.join('\n');
}
