import { oneOf, wholeNumber, type Options } from '../../core/options';

export interface RockPaperScissorsSettings {
  variant: 'classic' | 'energy';
  bestOf: number;
  opponent: 'random' | 'learning';
}

export const OPTIONS: Options<RockPaperScissorsSettings> = {
  variant: oneOf('classic', 'energy'),
  bestOf: {
    read: (text) => (+text % 2 ? wholeNumber(1, 9999).read(text) : undefined),
    takes: { key: 'takesOdd' },
    default: 1,
  },
  opponent: oneOf('random', 'learning'),
};
