// Ways of typing a list that the other steps could not see through. Each is rewritten as plain lines.
import { hasLetter } from '../letters/graphemes';
import { leavesOutAsides } from './asides';
import { headingOf } from './headings';
import { CLOSE, LIKELY, type Judge } from './judge';
import { BULLET, distinct, isSectionName, meanWords, share, wordCount } from './shape';

const filledLines = (text: string): string[] => text.split('\n').filter((line) => line.trim());
const countOf = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** `**atom**: the smallest part`, with or without a separator after the bold word. */
const BOLD_WORD =
  /^( *(?:[-•*] |\d+[.)] )?)\*\*([^*\n]{1,200}?)(?: ?[:–-])? ?\*\*(?: {0,3}[:–—=\t-]| ) {0,3}(?=\S)/gm;
/** A bold word by itself, with a sentence under it. */
const BOLD_LINE = /^\*\*([^*\n]{1,80})\*\* *(\n{1,2})(?![-•#]|\d+[.)] |\*\*[^*]|\* )((?:\S+ ){3}.*)/gm;
const QUESTION_AND_ANSWER =
  /^ *Q(?:uestion)? ?\d* ?[:.)] {0,9}(.*)\n{1,3} *A(?:nswer)? ?\d* ?[:.)] {0,9}(.*)/gim;
/** `1. accident   6. arrive`, as two columns of a page are copied. */
const INNER_NUMBER = /(?<=[^\s\d])[ \t,;]{1,80}(?=\d{1,3}[.)] {1,9}\p{L})/gu;
/** Markdown's definition list: the word, and then its meaning after a colon. */
const DEFINITION = /(?<=\S) *\n{1,2} {0,3}[:~] +(?=\S)/g;
/** A bullet with its meaning in a quotation. */
const QUOTED_MEANING = /^[-*•] .+\n{1,2}> /m;
/** A Markdown heading, or a few words before a colon. */
const HEADING = /^ ?#{1,6} +(.+)|^([^:\t]{1,40}): *$/;
/** `- **Meaning**: ` before a text. */
const LABEL = /^[\s*•>-]*(\p{L}[\p{L} ]{1,20})\**(?::\** +|：\** *)(?=\S)/u;
/** A word and its meaning. */
const PAIR = /\S(?:: | [-–—=] | *\t+ *)\S/;
const PARENT_BULLET = /^[-*•] (.*)\n(?=[ \t]{1,20}[-*•◦▪o] )/gm;

const headingIn = (line: string): string | undefined => HEADING.exec(line)?.slice(1).find(Boolean);

/** `1. **Agenda** <a name="agenda"></a>` is the word Agenda. */
const wordIn = (heading: string): string =>
  heading
    .replace(/<a [^<>]*><\/a>|\*\*/g, '')
    .replace(BULLET, '')
    .trim();

const labelOf = (line: string): string => LABEL.exec(line)?.[1] ?? '';

/** How likely it is that each heading is a word. The check of the result decides where the lines under them are short. */
function headingWordsScore(sample: string): number {
  const sections: { name: string; body: string[] }[] = [];
  for (const line of filledLines(sample)) {
    const heading = headingIn(line);
    if (heading) sections.push({ name: wordIn(heading), body: [] });
    else sections.at(-1)?.body.push(line);
  }
  const filled = sections.filter(({ body }) => body.length);
  const most = (test: (body: string[]) => boolean): boolean =>
    share(filled, ({ name, body }) => wordCount(name) < 4 && test(body)) > 0.7;
  if (filled.length < 3 || share(filled, ({ name }) => isSectionName(name)) >= 0.5) return -Infinity;
  // The same label starts each part, as “Meaning:” does.
  const label = labelOf(filled.at(-1)!.body[0]);
  if (label && most(([first]) => labelOf(first) === label))
    return headingOf(label) === 'clue' ? 2 * CLOSE : LIKELY;
  const isMeaning = ([first, ...rest]: string[]): boolean =>
    !BULLET.test(first) &&
    wordCount(first) > 3 &&
    wordCount(first) > 2 * first.split(',').length &&
    !first.trim().includes('\t') &&
    [first, ...rest].filter((line) => / [-–—=|] /.test(line)).length < 2;
  if (most(isMeaning)) return filled.length > 7 ? CLOSE : LIKELY;
  return filled.length > 7 && most((body) => body.length === 1 && !BULLET.test(body[0])) ? -1 : -Infinity;
}

/** The first line under a heading is its meaning. Any more are left out, and reported. */
function headingsAsWords(text: string, judge: Judge): string {
  const lines = text.split('\n');
  const labels = new Map<string, number>();
  for (const label of lines.map(labelOf)) labels.set(label, (labels.get(label) ?? 0) + 1);
  let word: string | undefined;
  return lines
    .map((line, at) => {
      if (!hasLetter(line)) return '';
      const heading = headingIn(line);
      const meaning = (labels.get(labelOf(line))! > 2 ? line.replace(LABEL, '') : line).trim();
      const entry = !heading && word ? `${word}\t${meaning}` : '';
      if (!heading && !entry) judge.report('prose', { line: at + 1, cells: [line] });
      word = heading && wordIn(heading);
      return entry;
    })
    .join('\n');
}

const isIndented = (line: string): boolean => /^(\t| {2})/.test(line);

/** Under a word that has its meaning beside it, an indented sentence is an example or a remark. */
function hasRemarks(sample: string): boolean {
  const lines = filledLines(sample);
  const [inner, outer] = [true, false].map((wanted) =>
    lines.filter((line) => hasLetter(line) && isIndented(line) === wanted),
  );
  return (
    outer.length > 2 &&
    inner.length > 1 &&
    inner.length <= 3 * outer.length &&
    share(outer, (line) => PAIR.test(line) && !isSectionName(line)) > 0.6 &&
    meanWords(inner) > 3 &&
    share(inner, (line) => /^\s*([-*•>/]|\p{L}{1,8}\.?:|e\.g|\p{Lu}.*[.!?]\s*$)/u.test(line)) > 0.8
  );
}

const withoutRemarks = (text: string, judge: Judge): string =>
  text
    .split('\n')
    .map((line, at) => {
      if (!isIndented(line) || !line.trim()) return line;
      judge.report('prose', { line: at + 1, cells: [line] });
      return '';
    })
    .join('\n');

/** Tabs that line the meanings up, so that their number differs with each word's length. Before a colon they part nothing. */
function isLinedUp(sample: string): boolean {
  const gaps = (sample.match(/^[^\t\n]+\t.*\S/gm) ?? []).map((line) => line.match(/\t[\t ]*/g)!);
  const widths = gaps.map(([gap]) => gap.split('\t').length);
  return (
    gaps[0]?.length === 1 &&
    share(gaps, ({ length }) => length === 1) > 0.9 &&
    distinct(widths.map(String)) > 1
  );
}

export function asPlainLines(given: string, judge: Judge): string {
  const start = given.slice(0, 20_000);
  let text = QUOTED_MEANING.test(start) ? given.replace(/^> /gm, ': ') : given;
  if (isLinedUp(start))
    text = text.replace(/(?<=[^\t\n])\t[\t ]*([:=])?/g, (_, sign?: string) => (sign ? ` ${sign}` : '\t'));
  const score = headingWordsScore(start);
  if (score > -Infinity && judge.accepts('heading-words', 'headings', score, 1))
    return headingsAsWords(text, judge);
  if (hasRemarks(start) && leavesOutAsides(judge, true, 1)) text = withoutRemarks(text, judge);
  const sample = text.slice(0, 20_000);
  const lines = filledLines(sample).length;
  if (countOf(sample, DEFINITION) >= lines / 4)
    return text.replace(DEFINITION, '\t').replace(/(?<=\t[^\t\n]*)\t/g, '; ');
  const boldLines = countOf(sample, BOLD_WORD) + countOf(sample, BOLD_LINE);
  if (boldLines >= lines / 2 || (boldLines > 9 && boldLines >= lines / 4))
    return text.replace(BOLD_WORD, '$1$2\t').replace(BOLD_LINE, '$1\t$3$2');
  if (countOf(sample, QUESTION_AND_ANSWER) >= lines / 3) return text.replace(QUESTION_AND_ANSWER, '$2\t$1\n');

  // The meanings of one word are numbered too, but their numbers repeat.
  const numbers = sample.match(/\b\d{1,3}(?=[.)] )/g) ?? [];
  const isNumbered = /^ *1[.)] /m.test(sample) && new Set(numbers).size === numbers.length;
  if (isNumbered && countOf(sample, INNER_NUMBER) >= lines / 2) return text.replace(INNER_NUMBER, '\n');

  const parents = countOf(sample, PARENT_BULLET);
  if (!parents || !judge.accepts('nested', 'not-nested', LIKELY, 1)) return text;
  const hasOneEach = countOf(sample, /^[ \t]{1,20}[-*•◦▪o] /gm) === parents;
  return hasOneEach ? text.replace(/\n[ \t]{1,20}[-*•◦▪o] /g, '\t') : text.replace(PARENT_BULLET, '# $1\n');
}
