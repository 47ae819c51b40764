// Finds the result codes in any text.
import { PREFIX } from './format';
import { isIntact, readCode, type Result } from './read';

export const PROBLEM_TEXTS = {
  damaged: 'This code was cut short, mistyped or edited. Ask the pupil to copy it again.',
  newer: 'This code is from a newer version of the games. Read it with the builder that made the game.',
};

export interface ResultProblem {
  code: keyof typeof PROBLEM_TEXTS;
  message: string;
  /** Counted from 1. */
  line: number;
  /** The code as it was found. */
  text: string;
}

export interface FoundResults {
  results: Result[];
  problems: ResultProblem[];
}

/** The prefix, or the prefix with one character changed. */
const START = /cgr.|cg.1|c.r1|.gr1/gis;
const DIGIT_RUN = /[a-z\d]*/iy;
/** What e-mail, chat and web pages put inside a long word to break it. */
const BREAK = /(?:[=-]?\r?\n[> \t]*|<wbr ?\/?>|<br ?\/?>|&shy;|[ \u00ad\u200b\u2060]){1,3}(?=[a-z\d])/iy;
const MAX_PIECES = 60;
/** A shorter word that starts like a code is taken for a word. */
const MIN_DIGITS = 8;

function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0];
}

/** The intact digits that start here, across any breaks, and where they end. */
function digitsAt(text: string, start: number): { digits: string; end: number } | undefined {
  let [digits, end] = ['', start];
  for (let pieces = 0; pieces < MAX_PIECES; pieces++) {
    const run = matchAt(DIGIT_RUN, text, end)!;
    // Two codes may have been pasted with nothing between them.
    const next = run.indexOf(PREFIX);
    if (next >= 0 && isIntact(digits + run.slice(0, next)))
      return { digits: digits + run.slice(0, next), end: end + next };
    if (pieces && !next) break;
    digits += run;
    end += run.length;
    if (isIntact(digits)) return { digits, end };
    const gap = matchAt(BREAK, text, end);
    if (!gap) break;
    end += gap.length;
  }
  return undefined;
}

/** Opens the parts of an e-mail that are in base64, and drops those that are not text. It keeps the count of lines. */
function withOpenedMail(text: string): string {
  const encoded = /(^content-transfer-encoding: *base64\r?\n(?:.+\r?\n){0,9}\r?\n)([a-z\d+/=\r\n]+)/gim;
  return text.replace(encoded, (whole, headers: string, body: string) => {
    const lines = body.split('\n');
    const blank = lines.findIndex((line) => !line.trim());
    try {
      const opened = atob(lines.slice(0, blank < 0 ? undefined : blank).join(''));
      const flat = opened.slice(0, 500).includes('\0') ? '' : opened.replace(/\r?\n[> ]*/g, ' ');
      return headers + lines.map((line, at) => (!at ? flat : blank < 0 || at < blank ? '' : line)).join('\n');
    } catch {
      return whole;
    }
  });
}

/** Every result code in a text, once, in the order of first appearance, and the codes that cannot be read. */
export function readResults(given: string): FoundResults {
  if (typeof given !== 'string')
    throw new TypeError('readResults takes text. Decode a file first, as with file.text().');
  const text = withOpenedMail(given);
  const [results, problems] = [new Map<string, Result>(), new Map<string, ResultProblem>()];
  let [line, counted] = [1, 0];
  function report(code: ResultProblem['code'], at: number, found: string): void {
    for (; counted < at; counted++) if (text[counted] === '\n') line++;
    if (!problems.has(found)) problems.set(found, { code, message: PROBLEM_TEXTS[code], line, text: found });
  }

  const starts = new RegExp(START);
  for (let match; (match = starts.exec(text));) {
    const [{ 0: prefix, index }, after] = [match, starts.lastIndex];
    const whole = digitsAt(text, after);
    const code = whole && prefix + whole.digits;
    const result = code && (results.get(code) ?? readCode(code));
    if (result) results.set(code, result);
    else if (code) report('damaged', index, code);
    if (whole) {
      starts.lastIndex = whole.end;
      continue;
    }
    const run = matchAt(DIGIT_RUN, text, after)!;
    const [own] = run.split(PREFIX, 1);
    const isCode = /^cgr\d$/i.test(prefix) && (own.length >= MIN_DIGITS || prefix === PREFIX);
    if (isCode) report(/^CGR[2-9]$/.test(prefix) ? 'newer' : 'damaged', index, prefix + own);
    // A near miss may overlap a true prefix. Within a long run, only a true one is looked for.
    starts.lastIndex = isCode || own.length > MIN_DIGITS ? after + own.length : index + 1;
  }
  return { results: [...results.values()], problems: [...problems.values()] };
}
