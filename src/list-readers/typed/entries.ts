// Entries that take several lines: a word, and under it its meaning and anything more. Each becomes one line of the word, its meaning and any example, with tabs.
import { leavesOutAsides } from '../asides';
import type { Judge } from '../judge';
import { countsOf, median } from '../shape';
import { isHeading, LEAD, PLAIN, typedLines, type TypedLine } from './lines';
import {
  entriesAt,
  EXAMPLE,
  isExample,
  isNamedMeaning,
  fromMeaning,
  isPair,
  entryOutlineOf,
  type Outline,
} from './outlines';
import { pairIn } from './pairs';

/** A line that an editor broke at the margin goes on in the next. */
const goesOn = (line: TypedLine, next?: TypedLine): boolean =>
  !!next &&
  !(next.isBullet || next.label || next.followsGap) &&
  line.text.length > 50 &&
  !/[.!?]$/.test(line.text) &&
  /^[\p{Ll}(]/u.test(next.text);

/** The first of the lines, with those that it goes on in. */
const wrapped = (lines: TypedLine[]): TypedLine[] =>
  lines.slice(0, lines.findIndex((line, at) => !goesOn(line, lines[at + 1])) + 1);

const textOf = (lines: TypedLine[]): string => lines.map(({ text }) => text).join(' ');

function accepts({ depth, score }: Outline, judge: Judge): boolean {
  if (score === undefined) return leavesOutAsides(judge, true, 1);
  if (depth <= LEAD) return judge.accepts('heading-words', 'headings', score, 1);
  return depth < PLAIN
    ? judge.accepts('blocks', 'no-blocks', score, 1)
    : judge.accepts('nested', 'not-nested', score, 1);
}

/** Where a word has one line under it, a smaller heading after that line is the next word, unless it comes again as “Example” does. */
function withWordsLevelled(lines: TypedLine[], depth: number): TypedLine[] {
  const names = countsOf(lines.filter(isHeading).map(({ text }) => text));
  const isNextWord = (line: TypedLine, at: number): boolean =>
    isHeading(line) &&
    line.depth > depth &&
    names.get(line.text) === 1 &&
    at > 1 &&
    isHeading(lines[at - 2]) &&
    !isHeading(lines[at - 1]) &&
    !isHeading(lines[at + 1] ?? line);
  const areShort = median(entriesAt(lines, depth).map(({ body }) => body.length)) === 1;
  return areShort ? lines.map((line, at) => (isNextWord(line, at) ? { ...line, depth } : line)) : lines;
}

/** Nothing where the text has no such entries. Larger headings stay, and what is left out is reported. */
export function withEntriesJoined(text: string, judge: Judge): string | undefined {
  const outline = entryOutlineOf(text);
  if (!outline || !accepts(outline, judge)) return undefined;
  const { depth, score } = outline;
  const given = text.split('\n');
  const lines = withWordsLevelled(typedLines(given), depth);
  const joined = given.map(() => '');
  const used = new Set<TypedLine>();
  const all = entriesAt(lines, depth);
  // Where each word has a line that is called its meaning, a heading without one is something else.
  const named = all.filter(({ body }) => body.some(isNamedMeaning));
  for (const { head, body } of depth < LEAD && named.length > 0.8 * all.length ? named : all) {
    const isWhole = score === undefined || !body.length;
    if (isWhole && isHeading(head) && !pairIn(head.text)) continue;
    const taken = isWhole ? wrapped([head, ...body]) : [head, ...wrapped(fromMeaning(body))];
    const cells: string[] = isWhole
      ? (pairIn(textOf(taken)) ?? [textOf(taken)])
      : [head.text, textOf(taken.slice(1))];
    const example = cells[1] && body.find((line) => !taken.includes(line) && isExample(line, cells[0]));
    if (example) {
      cells.push(example.text.replace(EXAMPLE, '').replace(/^([*_"])(.*)\1$/, '$2'));
      taken.push(example);
    }
    joined[head.at] = cells.map((cell) => cell.replaceAll('\t', ' ')).join('\t');
    for (const line of taken) used.add(line);
  }
  for (const line of lines.filter((one) => !used.has(one))) {
    const stays = line.depth < Math.min(depth, LEAD + 1) || (score === undefined && isPair(line));
    if (stays) joined[line.at] = given[line.at];
    else judge.report('prose', { line: line.at + 1, cells: [given[line.at]] });
  }
  return joined.join('\n');
}
