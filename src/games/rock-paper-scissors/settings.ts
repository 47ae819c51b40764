import { oneOf, wholeNumber, type Fields } from '../shared/settings';

export interface RockPaperScissorsSettings {
  variant: 'classic' | 'energy';
  bestOf: number;
}

export const DEFAULTS: RockPaperScissorsSettings = { variant: 'classic', bestOf: 1 };

export const FIELDS: Fields<RockPaperScissorsSettings> = {
  variant: oneOf('classic', 'energy'),
  bestOf: {
    read: (text) => (+text % 2 ? wholeNumber(1, 9999).read(text) : undefined),
    takes: { key: 'takesOdd' },
  },
};
