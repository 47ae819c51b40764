import { flag, wholeNumber, type Fields } from '../shared/settings';
import { WORD_FIELDS, type WordSettings } from '../shared/word-settings';

export interface FillBlanksSettings extends WordSettings {
  misses?: number;
  keepGoing: boolean;
  autostart: boolean;
  hints: number;
  speak: boolean;
  spell: boolean;
}

export const DEFAULTS: FillBlanksSettings = {
  inOrder: false,
  keepGoing: false,
  autostart: false,
  hints: 0,
  speak: false,
  spell: false,
};

export const FIELDS: Fields<FillBlanksSettings> = {
  ...WORD_FIELDS,
  misses: wholeNumber(0, 99),
  keepGoing: flag,
  autostart: flag,
  hints: wholeNumber(0, 99),
  speak: flag,
  spell: flag,
};
