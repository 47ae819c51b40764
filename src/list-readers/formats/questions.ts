// What the quiz formats share: the right option is the answer, and the question its clue.
import { LIMITS, type Draft, type Reading } from '../../lists/entry';
import { ListError } from '../../lists/refusal';
import { note } from '../refusal';

export const BLANK = '____';

/** A category's name is tidied again for each of its entries, so a long one must be cut. */
export const shortName = (name?: string): string | undefined => name?.slice(0, LIMITS.clue);

export const readingOf = (drafts: Draft[], problems: Reading['problems'] = []): Reading => ({
  drafts: drafts.map((draft) => (draft.category ? { ...draft, category: shortName(draft.category) } : draft)),
  problems,
  assumed: { columns: [] },
});

export interface Question {
  line: number;
  category?: string;
  drafts: Omit<Draft, 'line'>[];
}

/** Refuses a list that is too long before the rest of it is read. */
export function addQuestion(questions: Question[], question: Question): void {
  if (questions.push(question) > LIMITS.entries) throw new ListError('list-too-long');
}

/** A question with no right answer, such as an essay or a true-or-false one, is reported, and so is such a gap. */
export function readQuestions(questions: Question[]): Reading {
  const isAnswered = ({ answer }: Gap): boolean => !!answer?.trim();
  return readingOf(
    questions.flatMap(({ line, category, drafts }) =>
      drafts.filter(isAnswered).map((draft) => ({ ...draft, line, category })),
    ),
    questions
      .filter(({ drafts }) => !drafts.length || !drafts.every(isAnswered))
      .map((question) => note('no-right-answer', question.line)),
  );
}

interface Option {
  text: string;
  weight: number;
}

type Answers = Pick<Draft, 'answer' | 'also' | 'wrong'>;

/** The options with the highest weight are right, where that is above nothing. One with part of the marks is not wrong. */
export function rightOptions(options: Option[]): Answers {
  const best = options.reduce((most, { weight }) => Math.max(most, weight), 0);
  const right = options.filter(({ text, weight }) => best && weight === best && text.trim());
  const [answer, ...also] = new Set(right.map(({ text }) => text.trim()));
  return { answer, also, wrong: options.filter(({ weight }) => weight <= 0).map(({ text }) => text) };
}

/**
 * In a short answer, `*` stands for any letters, and `\*` for a star. Answers with no wildcard come first.
 * `*Paris*` gives Paris, and `colo*r` nothing.
 */
export function rightShortAnswers(options: Option[]): Answers {
  const patterns = options.map(({ text, weight }) => ({ parts: text.split(/(?<!\\)\*/), weight }));
  return rightOptions(
    patterns
      .sort((a, b) => Number(a.parts.length > 1) - Number(b.parts.length > 1))
      .map(({ parts, weight }) => {
        const [text = '', more] = parts.filter((part) => part.trim());
        return { text: more ? '' : text.replaceAll('\\*', '*'), weight };
      }),
  );
}

/** Moodle's `$course$/top/Science/Cells` is the category Cells. A slash in a name is doubled. */
export const categoryIn = (path: string): string =>
  path
    .trim()
    .split(/(?<!\/)\/(?!\/)/)
    .at(-1)!
    .replace(/^(\$\w+\$|top)$/, '')
    .replaceAll('//', '/');

export interface Gap extends Answers {
  /** Gaps of one group are blanked together. */
  group?: string;
  hint?: string;
}

/** How much of a text on either side of a gap is looked at. */
const REACH = 20;

/** An entry for each gap in a text. Its clue is its sentence, with the other gaps filled in. */
export function gapEntries(pieces: (string | Gap)[]): Omit<Draft, 'line'>[] {
  if (pieces.filter((piece) => typeof piece !== 'string').length > LIMITS.entries)
    throw new ListError('list-too-long');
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
      wrong: gap.wrong,
      clue: `${before}${BLANK}${after}${gap.hint ? ` (${gap.hint})` : ''}`,
    };
  });
}

/** Splits a text at a pattern that captures each gap. */
export const withGaps = (text: string, pattern: RegExp, gapOf: (inside: string) => Gap): (string | Gap)[] =>
  text.split(pattern, 2 * LIMITS.entries + 3).map((piece, at) => (at % 2 ? gapOf(piece) : piece));
