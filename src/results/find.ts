// Finds the result codes in any text.
import { RunningCheck } from './check';
import { MAX_CODE_LENGTH, PREFIX, VERSION } from './format';
import { readCode, type Result } from './read';

export const PROBLEM_TEXTS = {
  damaged: 'This code was cut short, mistyped or edited. Ask the pupil to copy it again.',
  'too-long':
    'This code is longer than the limit of 100,000 characters, so no game wrote it. Ask the pupil to copy it again.',
  newer: 'This code is from a newer version of the games. Read it with the builder that made the game.',
};

export interface ResultProblem {
  code: keyof typeof PROBLEM_TEXTS;
  message: string;
  /** Counted from 1. */
  line: number;
  /** The code as it was found, or the start of one that is too long. */
  text: string;
}

export interface FoundResults {
  results: Result[];
  problems: ResultProblem[];
}

const VERSIONS = `[1-${VERSION}]`;
const KNOWN_PREFIX = new RegExp(`CGR${VERSIONS}`, 'y');
/** A prefix, or a prefix with one character changed. */
const START = new RegExp(`cgr.|(?:cg.|c.r|.gr)${VERSIONS}`, 'gis');
/** Letters and digits, up to any next prefix: two codes may have been pasted with nothing between them. */
const DIGIT_RUN = new RegExp(`[a-zA-Z\\d]*?(?=CGR${VERSIONS}|[^a-zA-Z\\d]|$)`, 'y');
/** What e-mail, chat and web pages put inside a long word to break it. */
const BREAK = /(?:[=-]?\r?\n[> \t]*|<wbr ?\/?>|<br ?\/?>|&shy;|[ \u00ad\u200b\u2060]){1,3}(?=[a-z\d])/iy;
/** A code's digits may spell a prefix by chance. Reading on past every one would go through a row of cut codes again for each. */
const MAX_INNER_PREFIXES = 3;
/** A text may be full of words that nearly start like a code, so those are followed across only a few breaks. */
const MAX_NEAR_MISS_PIECES = 8;
const SHOWN_OF_TOO_LONG = 60;
/** A shorter word that starts like a code is taken for a word. */
const MIN_DIGITS = 8;

function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0];
}

/** The intact digits that start here, across any breaks, and where they end. */
function digitsAt(
  text: string,
  start: number,
  maxPieces: number,
): { digits: string; end: number } | 'damaged' | 'too-long' {
  const check = new RunningCheck();
  let [end, prefixes] = [start, 0];
  for (let pieces = 0; pieces < maxPieces; pieces++) {
    const prefix = matchAt(KNOWN_PREFIX, text, end) ?? '';
    if (prefix && ++prefixes > MAX_INNER_PREFIXES) break;
    const run = prefix + matchAt(DIGIT_RUN, text, end + prefix.length)!;
    if (!run && pieces) break;
    if (PREFIX.length + check.digits.length + run.length > MAX_CODE_LENGTH)
      return prefixes ? 'damaged' : 'too-long';
    if (!check.add(run)) break;
    end += run.length;
    if (check.version) return { digits: check.digits, end };
    end += matchAt(BREAK, text, end)?.length ?? 0;
  }
  return 'damaged';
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
    const isKnown = !!matchAt(KNOWN_PREFIX, prefix, 0);
    const found = digitsAt(text, after, isKnown ? Infinity : MAX_NEAR_MISS_PIECES);
    if (typeof found === 'object') {
      const code = prefix + found.digits;
      const result = results.get(code) ?? readCode(code);
      if (result) results.set(code, result);
      else report('damaged', index, code);
      starts.lastIndex = found.end;
      continue;
    }
    const own = matchAt(DIGIT_RUN, text, after)!;
    const isCode = isKnown || (/^cgr\d$/i.test(prefix) && own.length >= MIN_DIGITS);
    const reason = !isKnown && /^CGR[1-9]$/.test(prefix) ? 'newer' : found;
    if (isCode)
      report(reason, index, prefix + (found === 'too-long' ? own.slice(0, SHOWN_OF_TOO_LONG) : own));
    // Within a long run, only a true prefix is looked for. A near miss may overlap one.
    const overlaps = [1, 2, 3].some((shift) => matchAt(KNOWN_PREFIX, text, index + shift));
    starts.lastIndex = !overlaps && (isCode || own.length > MIN_DIGITS) ? after + own.length : index + 1;
  }
  return { results: [...results.values()], problems: [...problems.values()] };
}
