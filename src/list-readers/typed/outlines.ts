// Finds the lines that are words in a text whose entries take several lines.
import { usesWord } from '../examples';
import { extraNamed, headingOf } from '../headings';
import { CLOSE, LIKELY } from '../judge';
import { distinct, isSectionName, meanWords, median, scriptOf, share, wordCount } from '../shape';
import { WORD_CLASS } from '../word-notes';
import { isHeading, isRemark, LEAD, PLAIN, sampleOf, type TypedLine } from './lines';
import { pairIn } from './pairs';

export interface Entry {
  head: TypedLine;
  body: TypedLine[];
}

export const EXAMPLE = /^(e\.?g|ex|ej|z\.b|bsp|example)[.:]+ */i;

/** Two more depths above plain lines: the first line of a block between empty lines, and a bullet with plain lines under it. */
const [BLOCK, ITEM] = [PLAIN - 1, PLAIN - 2];

function depthOf({ depth, followsGap, isBullet }: TypedLine, wanted: number): number {
  if (wanted === BLOCK) return depth === PLAIN && followsGap ? BLOCK : depth;
  return wanted === ITEM && isBullet && depth === PLAIN + 1 ? ITEM : depth;
}

/** Each line of one depth, with the deeper lines under it. Smaller headings, such as “Examples”, are passed over. */
export function entriesAt(lines: TypedLine[], depth: number): Entry[] {
  const entries: Entry[] = [];
  let open: Entry | undefined;
  for (const line of lines) {
    if (depthOf(line, depth) === depth) entries.push((open = { head: line, body: [] }));
    else if (line.depth < depth) open = undefined;
    else if (!isHeading(line)) open?.body.push(line);
  }
  return entries;
}

/** A pronunciation or a word class, on a line of its own. */
function isNote({ text, label = '' }: TypedLine): boolean {
  const bare = text.slice(0, 200).replace(/[*_`]/g, '');
  return /^(\/.*\/|\[.*\]|\(\S+\))$/.test(bare) || WORD_CLASS.test(bare) || headingOf(label) === 'note';
}

export const isNamedMeaning = ({ label }: TypedLine): boolean => !!label && headingOf(label) === 'clue';

/** The lines of a body from its meaning on. */
export function fromMeaning(body: TypedLine[]): TypedLine[] {
  const at = body.some(isNamedMeaning)
    ? body.findIndex(isNamedMeaning)
    : body.findIndex((line) => !isNote(line) && !isRemark(line));
  return at < 0 ? [] : body.slice(at);
}

export function isPair({ text, label }: TypedLine): boolean {
  const pair = !label && pairIn(text);
  return !!pair && wordCount(pair[0]) < 4;
}

const isProse = ({ text }: TypedLine): boolean =>
  (wordCount(text) > Math.max(3, 2 * text.split(',').length) || /[^ -~]{8}。/.test(text)) &&
  !text.includes('\t');

/** It is called an example, or uses the word and is set in italics or quotes. Any other sentence may be a private remark. */
export const isExample = (line: TypedLine, word: string): boolean =>
  line.label
    ? extraNamed(line.label) === 'sentence' || EXAMPLE.test(`${line.label}:`)
    : EXAMPLE.test(line.text) || (/^[*_"“«]/.test(line.text) && usesWord(line.text, word));

/** How likely it is that the heads are words, and not the names of lists. */
function wordsScore(entries: Entry[], depth: number): number {
  const most = (test: (entry: Entry) => unknown): boolean => share(entries, test) > 0.7;
  const names = entries.map(({ head }) => head.text);
  const [isMany, lines] = [entries.length > 7, entries.flatMap(({ body }) => body)];
  const [likely, haveOneLine] = [isMany ? CLOSE : LIKELY, most(({ body }) => body.length === 1)];
  if (
    distinct(names.map((name) => name.replace(/\d+/g, ''))) < 0.7 * names.length ||
    share(names, isSectionName) >= 0.5 ||
    !most(({ head }) => wordCount(head.text.replace(/\(.*/, '')) < 5 && !head.label)
  )
    return -Infinity;
  if (depth > PLAIN && haveOneLine) return likely;
  if (entries.length < 3) return -Infinity;
  if (most(({ body }) => body.some(isNamedMeaning))) return 2 * CLOSE;
  if (most(({ body }) => body[0].label)) return likely;
  // Under the name of a list stand words with their meanings.
  if (share(entries, ({ body }) => body.slice(0, 3).filter(isPair).length > 1) > 0.3) return -Infinity;
  if (
    most(
      (entry) =>
        entry.body.some((line) => usesWord(line.text, entry.head.text)) ||
        (isNote(entry.body[0]) && entry.body.length > 1),
    )
  )
    return likely;
  const areShort = isMany && median(entries.map(({ body }) => body.length)) <= 4;
  const areMeanings =
    (most(({ body }) => isProse(fromMeaning(body)[0] ?? body[0]) && !body[0].isBullet) &&
      (areShort || depth <= LEAD)) ||
    (depth < LEAD && haveOneLine && most(({ body }) => /\p{Ll} .*\.$/u.test(body[0].text.slice(-200)))) ||
    (areShort && share(lines, isProse) > 0.5 && lines[0].isBullet) ||
    (areShort &&
      most(({ head, body }) => scriptOf(head.text) !== scriptOf((fromMeaning(body)[0] ?? body[0]).text)));
  if (areMeanings) return likely;
  if (!isMany || !haveOneLine) return -Infinity;
  // “sea” above “see” is no meaning.
  if (depth === BLOCK && share(entries, ({ head, body }) => head.text[0] === body[0].text[0]) > 0.5)
    return -Infinity;
  // Two lines together may be opposites, and a heading may have one word. The check of the result decides.
  return depth === BLOCK ? LIKELY : depth >= LEAD ? CLOSE : -1;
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

export interface Outline {
  /** That of the words. */
  depth: number;
  count: number;
  /** Absent where the words have their meanings beside them. */
  score?: number;
}

/** Nothing where no depth explains most of the text's start. */
export function entryOutlineOf(text: string): Outline | undefined {
  const lines = sampleOf(text);
  const texts = lines.filter((line) => !isHeading(line)).length;
  const depths = [...new Set(lines.map(({ depth }) => depth))];
  const outlines = [...depths.slice(0, 20), ITEM, BLOCK].flatMap((depth): Outline | [] => {
    const all = entriesAt(lines, depth);
    const filled = all.filter(({ body }) => body.length);
    const covered = all.reduce((sum, { head, body }) => sum + body.length + Number(!isHeading(head)), 0);
    if (filled.length < 2 || covered < 0.6 * texts) return [];
    if (haveOwnMeanings(all, depth)) return { depth, count: filled.length };
    const score = filled.length < 0.6 * all.length ? -Infinity : wordsScore(filled, depth);
    return score > -Infinity ? { depth, count: filled.length, score } : [];
  });
  // Blocks are the weakest sign of an outline.
  return outlines.sort(
    (a, b) => Number(a.depth === BLOCK) - Number(b.depth === BLOCK) || b.count - a.count,
  )[0];
}
