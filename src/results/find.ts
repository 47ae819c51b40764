// Finds the result codes in any text.
import { RunningCheck } from './check';
import { DIGITS, MAX_CODE_LENGTH, PREFIX, VERSION } from './format';
import { readCode, type Result } from './read';

export const PROBLEM_TEXTS = {
  damaged: 'This code was cut short, mistyped or edited. Ask the pupil to copy it again.',
  'too-long':
    'This code is longer than the limit of 100,000 characters, so no game wrote it. Ask the pupil to copy it again.',
  newer: 'This code is from a newer version of the games. Read it with the builder that made the game.',
  'cut-short':
    'This code from a class page was cut short. Only its whole results were read. Ask the pupil to copy all of it, from CGP to END.',
  'no-results':
    'This code from a class page has the pupil’s progress, but no new results. If some are missing, ask the pupil to press “Hand in everything again”.',
};

export interface ResultProblem {
  code: keyof typeof PROBLEM_TEXTS;
  message: string;
  /** Counted from 1. */
  line: number;
  /** The code as it was found, or the start of one that is too long. Of a class page's code, its first part. */
  text: string;
}

export interface FoundResults {
  results: Result[];
  problems: ResultProblem[];
}

const VERSIONS = `[1-${VERSION}]`;
const KNOWN_PREFIX = new RegExp(`CGR${VERSIONS}`, 'y');
/** What e-mail, chat and web pages put inside a long word to break it. */
const WRAP = '(?:[=-]?\\r?\\n[> \\t]*|<(?:wbr|br|WBR|BR) ?/?>|&shy;|[ \u00ad\u200b\u2060])';
const WRAPS = new RegExp(WRAP, 'g');
const GAP = `${WRAP}{0,3}`;
/** Word processors turn a hyphen into any of these. */
const DASH = '[-\u2010-\u2015]';
/** A class page's code is so long that a break may fall anywhere, also inside a prefix. */
const breakable = (...signs: string[]): string => signs.join(GAP);
const PROGRESS_PREFIX = new RegExp(breakable('C', 'G', 'P', '[1-9]'), 'y');
/** What joins the parts of a class page's code, and ends it. */
const JOINT = new RegExp(
  breakable(DASH, `(?:${breakable('C', 'G', 'R', '[1-9]')}|${breakable('E', 'N', 'D')})`),
  'y',
);
/** More of one part. It does not run on into another code. */
const MORE = new RegExp(
  `[a-zA-Z\\d]+|${WRAP}{1,3}(?=${DASH})|${WRAP}{1,3}(?=[a-zA-Z\\d])(?!${breakable('C', 'G', '[PR]', '[1-9]')})`,
  'y',
);
/** A prefix, a prefix with one character changed, or that of a class page's code. */
const START = new RegExp(`cgr.|(?:cg.|c.r|.gr)${VERSIONS}|${PROGRESS_PREFIX.source}`, 'gis');
/** Letters and digits, up to any next prefix: two codes may have been pasted with nothing between them. */
const DIGIT_RUN = new RegExp(`[a-zA-Z\\d]*?(?=CGR${VERSIONS}|[^a-zA-Z\\d]|$)`, 'y');
const BREAK = new RegExp(`${WRAP}{1,3}(?=[a-z\\d])`, 'iy');
/** A code's digits may spell a prefix by chance. Reading on past every one would go through a row of cut codes again for each. */
const MAX_INNER_PREFIXES = 3;
/** A text may be full of words that nearly start like a code, so those are followed across only a few breaks. */
const MAX_NEAR_MISS_PIECES = 8;
const SHOWN_OF_TOO_LONG = 60;
/** A shorter word that starts like a code is taken for a word. */
const MIN_DIGITS = 8;
/** No child's progress is shorter. One break is allowed, so that a sentence after the prefix does not pass for it. */
const PROGRESS_DIGITS = new RegExp(`[${DIGITS}]{0,15}${GAP}[${DIGITS}]{16}`, 'y');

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

const unwrapped = (text: string): string => text.replace(WRAPS, '').replace(new RegExp(DASH, 'g'), '');

/** A class page's code is `CGP1…-CGR2…-CGR2…-END`: the child's progress, and then her results. */
interface ClassCode {
  /** Where each result's prefix and its digits start. */
  parts: { prefix: string; index: number; after: number }[];
  /** Where the progress ends, unless the code is cut short there. */
  firstJoint?: number;
  hasEnd: boolean;
  end: number;
}

/** Follows a class page's code from any place in it. */
function classCodeFrom(text: string, start: number): ClassCode {
  const code: ClassCode = { parts: [], hasEnd: false, end: start };
  while (!code.hasEnd) {
    const index = code.end;
    const joint = matchAt(JOINT, text, index);
    code.end += (joint ?? matchAt(MORE, text, index) ?? '').length;
    if (code.end === index) break;
    if (!joint) continue;
    code.firstJoint ??= index;
    const prefix = unwrapped(joint);
    if (prefix === 'END') code.hasEnd = true;
    else code.parts.push({ prefix, index, after: code.end });
  }
  return code;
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

  function take(code: string, at: number): void {
    const result = results.get(code) ?? readCode(code);
    if (result) results.set(code, result);
    else report('damaged', at, code);
  }

  function takeParts({ parts, hasEnd }: ClassCode): void {
    for (const part of parts) {
      const { prefix, index, after } = part;
      const found = matchAt(KNOWN_PREFIX, prefix, 0) ? digitsAt(text, after, Infinity) : 'newer';
      if (typeof found === 'object') take(prefix + found.digits, index);
      // The part in which a code was cut is no second problem.
      else if (hasEnd || part !== parts.at(-1))
        report(found, index, prefix + matchAt(DIGIT_RUN, text, after)!.slice(0, MAX_CODE_LENGTH));
    }
  }

  let followedTo = 0;
  /** Returns where to read on, or nothing for a word that only starts like one. */
  function takeClassCode(index: number, after: number): number | undefined {
    if (index < followedTo || !matchAt(PROGRESS_DIGITS, text, after)) return undefined;
    const code = classCodeFrom(text, after);
    followedTo = code.end;
    // The digits of a damaged result may spell this prefix by chance.
    if (!code.firstJoint && /[a-z\d]/i.test(text[index - 1] ?? '')) return undefined;
    const firstRun = after + matchAt(DIGIT_RUN, text, after)!.length;
    const progress = unwrapped(text.slice(index, code.firstJoint ?? firstRun)).slice(0, MAX_CODE_LENGTH);
    if (!code.hasEnd) report('cut-short', index, progress);
    else if (!code.parts.length) report('no-results', index, progress);
    takeParts(code);
    // Another code may have been pasted straight after the cut.
    return code.hasEnd ? code.end : (code.parts.at(-1)?.after ?? after);
  }

  /** A result that is joined to more may be from a class page's code that has lost its start. */
  function takeRest(first: string, index: number, end: number): number {
    const rest = matchAt(JOINT, text, end) && classCodeFrom(text, end);
    if (!rest) return end;
    if (rest.hasEnd) report('cut-short', index, first);
    takeParts({ ...rest, hasEnd: true });
    return rest.end;
  }

  const starts = new RegExp(START);
  for (let match; (match = starts.exec(text));) {
    const [{ 0: prefix, index }, after] = [match, starts.lastIndex];
    const isKnown = !!matchAt(KNOWN_PREFIX, prefix, 0);
    const found = digitsAt(text, after, isKnown ? Infinity : MAX_NEAR_MISS_PIECES);
    if (typeof found === 'object') {
      take(prefix + found.digits, index);
      starts.lastIndex = takeRest(prefix + found.digits, index, found.end);
      continue;
    }
    const end = matchAt(PROGRESS_PREFIX, prefix, 0) && takeClassCode(index, after);
    if (end) {
      starts.lastIndex = end;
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
