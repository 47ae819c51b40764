// GIFT, Moodle's quiz format in plain text.
import type { Reading } from '../../lists/entry';
import { embeddedEntries, hasEmbedded } from './embedded';
import { plainText } from './html';
import {
  addQuestion,
  BLANK,
  categoryIn,
  gapEntries,
  readQuestions,
  rightOptions,
  rightShortAnswers,
  withGaps,
  type Gap,
  type Question,
} from './questions';

const SPECIAL = '~=#{}:\\';
/** Escaped signs hide among the characters for private use while a question is taken apart. */
const HIDING_PLACE = 0xf700;
const FORMAT = /^\s*\[(html|moodle|plain|markdown)\]/;
const MARKUP = /<\/\w+>|<(br|img)\b|&#?\w+;/i;
const ANSWERS = /\{([^{}]*)\}/;

const hide = (text: string): string =>
  text.replace(/\\([~=#{}:\\n])/g, (_, sign: string) =>
    sign === 'n' ? ' ' : String.fromCharCode(HIDING_PLACE + SPECIAL.indexOf(sign)),
  );

/** A text has its own format, or else its question's. Moodle's default format allows HTML. */
function shown(marked: string, usualFormat: string): string {
  const format = FORMAT.exec(marked)?.[1] ?? usualFormat;
  const text = marked
    .replace(FORMAT, '')
    .replace(/[\uf700-\uf706]/g, (sign) => SPECIAL[sign.charCodeAt(0) - HIDING_PLACE])
    .replaceAll('\n', ' ');
  if (format === 'html') return plainText(text);
  if (format === 'markdown') return text.replace(/(\*\*|`)([^*`]+)\1/g, '$2');
  const words = format === 'moodle' && MARKUP.test(text) ? plainText(text) : text;
  // A tag by itself is the answer to a question about HTML.
  return words.trim() ? words : text;
}

/** What follows #### is feedback on the whole question. */
const withoutFeedback = (inside: string): string => inside.split('####', 1)[0].trim();

/** Moodle tells a question's type by the signs between its braces, in this order. */
function gapOf(inside: string, format: string): Gap {
  const answers = withoutFeedback(inside);
  if (/^(T|F|TRUE|FALSE)\s*(#|$)/.test(answers)) return {};
  const options = (read: (text: string) => string): { text: string; weight: number }[] =>
    answers
      .replace(/^#/, '')
      .split(/(?=[=~])/)
      .flatMap((option) => {
        const [, sign, percent, text] = /^\s*([=~]?)\s*(?:%(-?[\d.]+)%)?([^#]*)/.exec(option)!;
        const isWrong = sign === '~' || (!sign && !answers.startsWith('#') && answers.includes('~'));
        return text.trim() ? { text: read(text).trim(), weight: percent ? +percent : isWrong ? 0 : 100 } : [];
      });
  // A margin follows a colon. A range has no one answer.
  if (answers.startsWith('#'))
    return rightOptions(options((text) => (text.includes('..') ? '' : text.split(':', 1)[0])));
  if (answers.includes('~')) return rightOptions(options((text) => shown(text, format)));
  return rightShortAnswers(options((text) => shown(text, format === 'plain' ? format : 'moodle')));
}

/** `=Italy -> Rome`. A pair has no feedback, and its answer ends only at the next `=`. */
function pairsOf(inside: string, format: string): Question['drafts'] | undefined {
  const answers = withoutFeedback(inside);
  const pairs = answers.split('=').slice(1);
  if (answers.includes('~') || pairs.length < 2 || !pairs.every((pair) => pair.includes('->')))
    return undefined;
  return pairs
    .map((pair) => ({
      clue: shown(pair.slice(0, pair.indexOf('->')), format).trim(),
      answer: shown(pair.slice(pair.indexOf('->') + 2), format === 'plain' ? format : 'moodle').trim(),
    }))
    .filter(({ clue }) => clue);
}

function giftEntries(question: string): Question['drafts'] {
  const [titled = '', title = ''] = /^\s*::([^]*?)(?<!\\)::/.exec(question) ?? [];
  const source = question.slice(titled.length);
  if (hasEmbedded(source)) return embeddedEntries(source.replace(FORMAT, ''), plainText);
  const format = FORMAT.exec(source)?.[1] ?? 'moodle';
  const text = hide(source);
  const [before, inside, after, second] = text.split(ANSWERS, 4);
  if (inside === undefined) return [];
  if (second !== undefined)
    return gapEntries(
      withGaps(text, ANSWERS, (gap) => gapOf(gap, format)).map((piece) =>
        typeof piece === 'string' ? shown(piece, format) : piece,
      ),
    );
  const hasTail = !!plainText(after).trim();
  const clue = shown(hasTail ? before + BLANK + after : before + after.trim(), format).trim();
  return pairsOf(inside, format) ?? [{ ...gapOf(inside, format), clue: clue || shown(hide(title), 'plain') }];
}

export function readGift(text: string): Reading {
  const questions: Question[] = [];
  let category: string | undefined;
  /** The lines of the question that is being read, and how many of them it took to close its braces. */
  let lines: { line: number; text: string }[] = [];
  let closedAfter = 0;

  function endQuestion(length = lines.length): void {
    const own = lines.slice(0, length);
    [lines, closedAfter] = [lines.slice(length), 0];
    if (!length) return;
    const drafts = giftEntries(own.map(({ text }) => text).join('\n'));
    addQuestion(questions, { line: own[0].line, category, drafts });
  }

  text.split('\n').forEach((line, at) => {
    const start = line.trimStart();
    if (start.startsWith('//')) return;
    const isCategory = start.startsWith('$CATEGORY:');
    if (!start || isCategory || start.startsWith('::')) endQuestion();
    if (isCategory) category = categoryIn(start.slice('$CATEGORY:'.length));
    if (!start || isCategory) return;
    const signs = hide(line);
    // People leave out the empty line between questions.
    if (closedAfter && signs.includes('{')) endQuestion(closedAfter);
    lines.push({ line: at + 1, text: line });
    if (signs.lastIndexOf('}') > signs.lastIndexOf('{')) closedAfter = lines.length;
  });
  endQuestion();
  return readQuestions(questions);
}
