import { fill, type Message, type Values } from '../locales/translate';
import type { Problem } from './entry';
import { problemTexts, refusalTexts, type ProblemCode, type RefusalCode } from './texts';

/** A list of which nothing can be played. */
export class ListError extends Error {
  readonly reason: Message;

  constructor(
    readonly code: RefusalCode,
    values?: Values,
    /** The rows that were left out, where that is why nothing remains. */
    readonly problems: Problem[] = [],
  ) {
    super([fill(refusalTexts[code], values), ...problems.slice(0, 3).map(describeProblem)].join(' '));
    this.reason = { key: code, values };
  }
}

/** The list readers are a script of their own, with their own `ListError` class and further refusals. */
export function asListError(error: unknown): ListError {
  const { code, reason, problems, message = String(error) } = Object(error) as Partial<ListError>;
  return code && code in refusalTexts
    ? new ListError(code, reason?.values, problems)
    : new ListError('list-unreadable', { cause: message });
}

export function problem(
  code: ProblemCode,
  { line, file }: { line: number; file?: string },
  values?: Values,
): Problem {
  return {
    ...(file && { file }),
    line,
    code,
    message: fill(problemTexts[code], values),
    ...(values && { values }),
  };
}

export const describeProblem = ({ file, line, code, message }: Problem): string =>
  `${file ? `${file}, line` : 'Line'} ${line} (${code}): ${message}`;
