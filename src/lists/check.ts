import { hasLetter, lettersOf } from '../letters/graphemes';
import { LIMITS, type Draft, type Entry, type ListResult, type Reading } from './entry';
import { ListError, problem } from './refusal';
import type { ProblemCode } from './texts';

/** UTF-8 that was read as Windows-1252, in a file or by a page with no charset. */
const GARBLED =
  /\ufffd|Ã[\x80-\xbf‰€‡ˆ–œŸ]|[ÂÄÅÐÑØÙÎ×][\x80-\xa9\xac-\xba\xbc-\xbf]|Å[“’]|â€|[ãäåæçèé][\x80-\xbf]{2}/;
/** Another alphabet's code page that was read as Windows-1252. */
const MISREAD = /[À-ÿ]{4}|[a-z][³¹¿þ][a-z]|[çý][a-z]*ý/;
const SAFE_PICTURE = /^(https?:|data:image\/|[^:]*([/?#]|$))/i;
const SAFE_AUDIO = /^(https?:|data:audio\/|[^:]*([/?#]|$))/i;

/** Trimmed and in NFC, with white space collapsed and the invisible marks of word processors removed. */
export const tidy = (text = ''): string =>
  text
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    // No script stacks so many marks, and normalising thousands would freeze the page.
    .replace(/(\p{M}{12})\p{M}+/gu, '$1')
    .normalize();

const isPlayable = (answer: string): boolean => hasLetter(answer) || /\p{Nd}/u.test(answer);

const isTooLong = (answer: string): boolean =>
  answer.length > LIMITS.letters &&
  (answer.length > 2000 || !hasLetter(answer) || lettersOf(answer).length > LIMITS.letters);

function faultOf({ answer, clue = '', note = '', also = [] }: Entry): ProblemCode | undefined {
  if (!isPlayable(answer)) return 'no-letter';
  if ([answer, ...also].some(isTooLong) || also.length > LIMITS.options) return 'answer-too-long';
  const isLong = (text: string): boolean => text.length > LIMITS.clue && [...text].length > LIMITS.clue;
  return isLong(clue) || isLong(note) ? 'clue-too-long' : undefined;
}

/** A cell may hold several answers. A comma parts them, except in a number or where the answer has one too. */
const answersIn = (cell: string | string[] = [], answer = ''): string[] =>
  Array.isArray(cell) ? cell : cell.split(answer.includes(',') ? /[;؛|\n]/ : /[;؛|\n]| \/ |[,،](?!\d)/);

/** Tidies a draft. A sentence or a wrong option that is too long is dropped, since the word plays without it. */
export function entryOf(draft: Draft): Entry {
  const answer = tidy(draft.answer);
  const also = answersIn(draft.also, answer).map(tidy).filter(isPlayable);
  const short = (text = ''): string => (text.length > LIMITS.clue ? '' : tidy(text));
  const wrong = answersIn(draft.wrong, answer)
    .slice(0, LIMITS.options)
    .map(short)
    .filter(
      (option, at, all) =>
        option && option !== answer && !also.includes(option) && all.indexOf(option) === at,
    );
  const fields = {
    clue: tidy(draft.clue),
    category: tidy(draft.category),
    image: draft.image?.trim(),
    also,
    note: tidy(draft.note),
    audio: draft.audio?.trim(),
    sentence: short(draft.sentence),
    sentenceAudio: draft.sentenceAudio?.trim(),
    wrong,
  };
  return { answer, ...Object.fromEntries(Object.entries(fields).filter(([, value]) => value?.length)) };
}

/** Tidies what a reader found, and leaves out, with a report, what cannot be played. */
export function checkReading({ drafts, problems, assumed }: Reading): ListResult {
  const entries: Entry[] = [];
  const seen = new Map<string, number>();
  for (const draft of drafts) {
    const entry = entryOf(draft);
    const identity = [entry.category?.toLowerCase(), entry.answer, entry.clue].join('\n');
    const first = seen.get(identity);
    const fault = faultOf(entry) ?? (first && 'repeat');
    if (fault) {
      problems.push(problem(fault, draft, fault === 'repeat' ? { first: String(first) } : undefined));
      continue;
    }
    if (entry.image && !SAFE_PICTURE.test(entry.image)) {
      problems.push(problem('bad-image', draft));
      delete entry.image;
    }
    for (const field of ['audio', 'sentenceAudio'] as const) {
      if (!entry[field] || SAFE_AUDIO.test(entry[field])) continue;
      problems.push(problem('bad-audio', draft));
      delete entry[field];
    }
    if (draft.answer!.trim().includes('\n')) problems.push(problem('line-break', draft));
    const text = `${draft.answer} ${entry.clue}`;
    const isMisread = assumed.encoding === 'windows-1252' && MISREAD.test(text);
    if (isMisread || GARBLED.test(text)) problems.push(problem('encoding', draft));
    seen.set(identity, draft.line);
    if (entries.push(entry) > LIMITS.entries) throw new ListError('list-too-long');
  }
  problems.sort((a, b) => ((a.file ?? '') < (b.file ?? '') ? -1 : a.file === b.file ? a.line - b.line : 1));
  if (!entries.length) throw new ListError('list-empty', undefined, problems);
  return { entries, problems, assumed };
}
