// Moodle's embedded answers, such as `{1:SHORTANSWER:=Paris#Well done~%50%Lyon}`.
import { gapEntries, rightOptions, rightShortAnswers, withGaps, type Gap, type Question } from './questions';

/** It ends at the first brace with no backslash. The search stops at the next gap, so that unclosed ones cost little. */
const EMBEDDED = /\{(\d{0,9}:\w{2,20}:(?:(?!\{\d{0,9}:\w)[^]){1,20000}?)(?<!\\)\}/;

type WordsOf = (text: string) => string;

export const hasEmbedded = (text: string): boolean => /\{\d{0,9}:[A-Z_]{2,20}:/.test(text);

function gapOf(inside: string, wordsOf: WordsOf): Gap {
  const [start, type] = /^\d*:(\w+):/.exec(inside)!;
  const options = inside
    .slice(start.length)
    .split(/(?<!\\)~/)
    .map((option) => {
      // The # of `&#39;` starts no feedback.
      const [answer] = option.split(/(?<!\\|&|&amp;)#/, 1);
      const [, sign, percent = '0', text] = /^\s*(=?)(?:%(-?[\d.,]+)%)?([^]*)/.exec(answer)!;
      return {
        text: /^N/.test(type) ? text.split(':', 1)[0] : wordsOf(text).replace(/\\([}#~/"\\])/g, '$1'),
        weight: sign ? 100 : parseFloat(percent.replace(',', '.')) || 0,
      };
    });
  return /^(S|MW)/.test(type) ? rightShortAnswers(options) : rightOptions(options);
}

/** The gaps are found before entities are decoded, since `&#126;` is how an answer holds a tilde. */
export const embeddedEntries = (text: string, wordsOf: WordsOf): Question['drafts'] =>
  gapEntries(
    withGaps(text, EMBEDDED, (inside) => gapOf(inside, wordsOf)).map((piece) =>
      typeof piece === 'string' ? wordsOf(piece) : piece,
    ),
  );
