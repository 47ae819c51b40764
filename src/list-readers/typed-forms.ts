// Ways of typing a list that the other steps could not see through. Each is rewritten as plain lines.
import { LIKELY, type Judge } from './judge';

const linesIn = (text: string): number => text.match(/\S.*/g)?.length ?? 0;
const countOf = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** `**atom**: the smallest part`, with or without a separator after the bold word. */
const BOLD_WORD =
  /^( *(?:[-•*] |\d+[.)] )?)\*\*([^*\n]{1,200}?)(?: ?[:–-])? ?\*\*(?: {0,3}[:–—=\t-]| ) {0,3}(?=\S)/gm;
const QUESTION_AND_ANSWER =
  /^ *Q(?:uestion)? ?\d* ?[:.)] {0,9}(.*)\n{1,3} *A(?:nswer)? ?\d* ?[:.)] {0,9}(.*)/gim;
/** `1. accident   6. arrive`, as two columns of a page are copied. */
const INNER_NUMBER = /(?<=[^\s\d])[ \t,;]{1,80}(?=\d{1,3}[.)] {1,9}\p{L})/gu;
const PARENT_BULLET = /^[-*•] (.*)\n(?=[ \t]{1,20}[-*•◦▪o] )/gm;

export function asPlainLines(text: string, judge: Judge): string {
  const sample = text.slice(0, 20_000);
  const lines = linesIn(sample);
  if (countOf(sample, BOLD_WORD) >= lines / 2) return text.replace(BOLD_WORD, '$1$2\t');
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
