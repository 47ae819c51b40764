// Ways of typing a list that the other steps could not see through. Each is rewritten as plain lines.
import type { Column } from '../../lists/entry';
import { LIKELY, type Judge } from '../judge';
import { distinct, share } from '../shape';
import { withEntriesJoined } from './entries';
import { withLabelledJoined } from './labelled';

export interface PlainLines {
  text: string;
  /** The rewriting has put a tab between each word and its meaning. */
  isTabbed?: boolean;
  /** Where it has added a column of examples. */
  columns?: Column[];
}

const countOf = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** `**atom**: the smallest part`, with or without a separator after the bold word, and with any note before it. */
const BOLD_WORD =
  /^( *(?:[-•*] +|\d+[.)] +)?)\*\*([^*\n]{1,200}?)(?: ?[:–]| -)? ?\*\*(?:( )[_*]?([([/][^\n:=]{1,60}?[)\]/])[_*]?(?= {0,3}[:–—=\t-]))?(?: {0,3}[:–—=\t-]| ) {0,3}(?=\S)/gm;
/** `1. accident   6. arrive`, as two columns of a page are copied. */
const INNER_NUMBER = /(?<=[^\s\d])[ \t,;]{1,80}(?=\d{1,3}[.)] {1,9}\p{L})/gu;
/** Markdown's definition list: the word, and then its meaning after a colon. */
const DEFINITION = /(?<=\S) *\n{1,2} {0,3}[:~] +(?=\S)/g;
/** A bullet with its meaning in a quotation. */
const QUOTED_MEANING = /^[-*•] .+\n{1,2}> /m;
const TABS_AND_SIGN = /(?<=\S) {0,80}\t[\t ]{0,80}([:=]|[-–—](?= \S))/g;
const PARENT_BULLET = /^[-*•] (.*)\n(?=[ \t]{1,20}[-*•◦▪o] )/gm;

/** Word puts a tab after each number or bullet of a list. */
const TAB_AFTER_BULLET = /^( *(?:\d{1,4}[.)]|[•◦▪·]))\t+(?=[^\t\n]*$)/gm;

/** Tabs that line the meanings up, so that their number differs with each word's length. */
function isLinedUp(sample: string): boolean {
  const gaps = (sample.match(/^[^\t\n]+\t.*\S/gm) ?? []).map((line) => line.match(/\t[\t ]*/g)!);
  const widths = gaps.map(([gap]) => gap.split('\t').length);
  return (
    gaps[0]?.length === 1 &&
    share(gaps, ({ length }) => length === 1) > 0.9 &&
    distinct(widths.map(String)) > 1
  );
}

/** Takes out the tabs that part nothing. */
function withoutSpareTabs(text: string): string {
  const start = text.slice(0, 20_000);
  const tabbed = countOf(start, /^.*\S *\t/gm);
  if (tabbed && countOf(start, TAB_AFTER_BULLET) === tabbed) return text.replace(TAB_AFTER_BULLET, '$1 ');
  if (countOf(start, TABS_AND_SIGN) > tabbed / 2) return text.replace(TABS_AND_SIGN, ' $1');
  return isLinedUp(start) ? text.replace(/(?<=[^\t\n])\t[\t ]*/g, '\t') : text;
}

export function asPlainLines(given: string, judge: Judge): PlainLines {
  const text = withoutSpareTabs(
    QUOTED_MEANING.test(given.slice(0, 20_000)) ? given.replace(/^> /gm, ': ') : given,
  );
  const sample = text.slice(0, 20_000);
  const lines = countOf(sample, /\S.*/g);
  if (countOf(sample, DEFINITION) >= lines / 4)
    return {
      text: text
        .replace(DEFINITION, '\t')
        .replace(/\t(.*)/g, (_, meanings: string) => `\t${meanings.replaceAll('\t', '; ')}`),
      isTabbed: true,
    };
  const isShown = judge.shown.linesPerRow !== undefined;
  const joined = !isShown && (withLabelledJoined(text, judge) ?? withEntriesJoined(text, judge));
  if (joined) {
    const hasExamples = /\t.*\t/.test(joined);
    return {
      text: joined,
      isTabbed: true,
      columns: hasExamples ? ['answer', 'clue', 'sentence'] : undefined,
    };
  }
  const boldLines = countOf(sample, BOLD_WORD);
  if (boldLines >= lines / 2 || (boldLines > 9 && boldLines >= lines / 4))
    return { text: text.replace(BOLD_WORD, '$1$2$3$4\t'), isTabbed: true };

  // The meanings of one word are numbered too, but their numbers repeat.
  const numbers = sample.match(/\b\d{1,3}(?=[.)] )/g) ?? [];
  const isNumbered = /^ *1[.)] /m.test(sample) && new Set(numbers).size === numbers.length;
  if (isNumbered && countOf(sample, INNER_NUMBER) >= lines / 2)
    return { text: text.replace(INNER_NUMBER, '\n') };

  // Among bullets that are words, one with others under it is a word too.
  const parents = countOf(sample, PARENT_BULLET);
  const score = parents >= countOf(sample, /^[-*•] /gm) / 2 ? LIKELY : -LIKELY;
  const hasParents = parents > 0 && judge.accepts('nested', 'not-nested', score, 1);
  return { text: hasParents ? text.replace(PARENT_BULLET, '# $1\n') : text };
}
