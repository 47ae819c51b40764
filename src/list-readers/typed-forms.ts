// Ways of typing a list that the other steps could not see through. Each is rewritten as plain lines.
import { LIKELY, type Judge } from './judge';
import { BULLET, isSectionName, share, wordCount } from './shape';

const linesIn = (text: string): number => text.match(/\S.*/g)?.length ?? 0;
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
/** A Markdown heading, and the lines under it. */
const SECTION = /^#{1,6} +(.+)\n+((?:[^#\n].*\n*)+)/gm;
const PARENT_BULLET = /^[-*•] (.*)\n(?=[ \t]{1,20}[-*•◦▪o] )/gm;

/** The first line under a heading is its meaning. Any more are left out, and reported. */
function headingsAsWords(text: string, judge: Judge): string {
  const lines = text.split('\n');
  let word: string | undefined;
  return lines
    .map((line, at) => {
      const heading = /^#{1,6} +(.+)/.exec(line)?.[1];
      const entry = !heading && word && line.trim() ? `${word}\t${line}` : '';
      if (!heading && !entry && line.trim()) judge.report('prose', { line: at + 1, cells: [line] });
      if (line.trim()) word = heading;
      return entry;
    })
    .join('\n');
}

export function asPlainLines(given: string, judge: Judge): string {
  const text = QUOTED_MEANING.test(given.slice(0, 20_000)) ? given.replace(/^> /gm, ': ') : given;
  const sample = text.slice(0, 20_000);
  const lines = linesIn(sample);
  if (countOf(sample, DEFINITION) >= lines / 4)
    return text.replace(DEFINITION, '\t').replace(/(?<=\t[^\t\n]*)\t/g, '; ');
  const boldLines = countOf(sample, BOLD_WORD) + countOf(sample, BOLD_LINE);
  if (boldLines >= lines / 2 || (boldLines > 9 && boldLines >= lines / 4))
    return text.replace(BOLD_WORD, '$1$2\t').replace(BOLD_LINE, '$1\t$3$2');
  if (countOf(sample, QUESTION_AND_ANSWER) >= lines / 3) return text.replace(QUESTION_AND_ANSWER, '$2\t$1\n');

  const sections = [...sample.matchAll(SECTION)];
  const isEntry = ([, name, body]: string[]): boolean =>
    wordCount(name) < 4 &&
    !BULLET.test(body) &&
    wordCount(body) > 3 &&
    !/\t| [-–—=|] .*\n.* [-–—=|] /.test(body);
  const areEntries =
    sections.length > 2 &&
    share(sections, isEntry) > 0.8 &&
    share(sections, ([, name]) => isSectionName(name)) < 0.5;
  if (areEntries && judge.accepts('heading-words', 'headings', LIKELY, 1))
    return headingsAsWords(text, judge);

  // The meanings of one word are numbered too, but their numbers repeat.
  const numbers = sample.match(/\b\d{1,3}(?=[.)] )/g) ?? [];
  const isNumbered = /^ *1[.)] /m.test(sample) && new Set(numbers).size === numbers.length;
  if (isNumbered && countOf(sample, INNER_NUMBER) >= lines / 2) return text.replace(INNER_NUMBER, '\n');

  const parents = countOf(sample, PARENT_BULLET);
  if (!parents || !judge.accepts('nested', 'not-nested', LIKELY, 1)) return text;
  const hasOneEach = countOf(sample, /^[ \t]{1,20}[-*•◦▪o] /gm) === parents;
  return hasOneEach ? text.replace(/\n[ \t]{1,20}[-*•◦▪o] /g, '\t') : text.replace(PARENT_BULLET, '# $1\n');
}
