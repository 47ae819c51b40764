import { flag, wholeNumber, type Options } from '../../core/options';
import { WORD_OPTIONS, type WordSettings } from '../../words/options';

/** The game's own settings. Its modules add theirs. */
export interface FillBlanksSettings extends WordSettings {
  misses?: number;
  keepGoing: boolean;
  autostart: boolean;
  hints: number;
  hideLength: boolean;
  ignoreAccents: boolean;
}

export const OPTIONS: Options<FillBlanksSettings> = {
  ...WORD_OPTIONS,
  misses: wholeNumber(0, 99),
  keepGoing: flag,
  autostart: flag,
  hints: { ...wholeNumber(0, 99), default: 0 },
  hideLength: flag,
  ignoreAccents: flag,
};
