// What the quiz formats share: the right option is the answer, and the question its clue.
import { LIMITS, type Draft, type Reading } from '../../lists/entry';
import { ListError } from '../../lists/refusal';
import { note } from '../refusal';

export const BLANK = '____';

export const readingOf = (drafts: Draft[], problems: Reading['problems'] = []): Reading => ({
  drafts,
  problems,
  assumed: { columns: [] },
});

/** A question with no right answer, such as an essay or a true-or-false one, is reported. */
export function readQuestions(questions: { line: number; drafts: Omit<Draft, 'line'>[] }[]): Reading {
  return readingOf(
    questions.flatMap(({ line, drafts }) =>
      drafts.filter(({ answer }) => answer?.trim()).map((draft) => ({ ...draft, line })),
    ),
    questions
      .filter(({ drafts }) => !drafts.some(({ answer }) => answer?.trim()))
      .map((question) => note('no-right-answer', question.line)),
  );
}

/** The options with the highest weight, where that is above nothing. */
export function rightOptions(options: { text: string; weight: number }[]): Pick<Draft, 'answer' | 'also'> {
  const best = options.reduce((most, { weight }) => Math.max(most, weight), 0);
  const [answer, ...also] = options.filter(({ weight }) => best && weight === best).map(({ text }) => text);
  return { answer, also };
}

/** Moodle's `$course$/top/Science/Cells` is the category Cells. */
export const categoryIn = (path: string): string =>
  path
    .trim()
    .split(/(?<!\/)\/(?!\/)/)
    .at(-1)!
    .replace(/^(\$\w+\$|top)$/, '');

export interface Gap extends Pick<Draft, 'answer' | 'also'> {
  /** Gaps of one group are blanked together. */
  group?: string;
  hint?: string;
}

/** How much of a text on either side of a gap is looked at. */
const REACH = 20;

/** An entry for each gap in a text. Its clue is its sentence, with the other gaps filled in. */
export function gapEntries(pieces: (string | Gap)[]): Omit<Draft, 'line'>[] {
  if (pieces.length > 2 * LIMITS.entries) throw new ListError('list-too-long');
  return pieces.flatMap((gap, at) => {
    if (typeof gap === 'string') return [];
    const text = (from: number, to: number): string =>
      pieces
        .slice(Math.max(0, from), to)
        .map((piece) =>
          typeof piece === 'string'
            ? piece
            : gap.group && piece.group === gap.group
              ? BLANK
              : (piece.answer ?? ''),
        )
        .map((piece) => (from < at ? piece.slice(-300) : piece.slice(0, 300)))
        .join('');
    let [before, after] = [text(at - REACH, at), text(at + 1, at + REACH)];
    // A short text is kept whole, since its other sentences may be the question.
    if (before.length + after.length > 160)
      [before, after] = [before.replace(/^.*[.!?。] /s, ''), after.replace(/(?<=[.!?。]) .*/s, '')];
    return {
      answer: gap.answer,
      also: gap.also,
      clue: `${before}${BLANK}${after}${gap.hint ? ` (${gap.hint})` : ''}`,
    };
  });
}

/** Splits a text at a pattern that captures each gap. */
export const withGaps = (text: string, pattern: RegExp, gapOf: (inside: string) => Gap): (string | Gap)[] =>
  text.split(pattern).map((piece, at) => (at % 2 ? gapOf(piece) : piece));
