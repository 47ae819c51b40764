import { fill, type Message, type Values } from '../locales/translate';
import { scoreErrorTexts } from './texts';

/** Scores that cannot be read. Nothing of them is used. */
export class ScoreFileError extends Error {
  /** The message as data, for translating. */
  readonly reason: Message;

  constructor(
    readonly code: keyof typeof scoreErrorTexts,
    readonly line = 1,
    values?: Values,
  ) {
    super(fill(scoreErrorTexts[code], { line, ...values }));
    this.reason = { key: code, values: { line, ...values } };
  }
}
