import { oneOf, type Option } from '../../../core/options';

export type Strength = 'easy' | 'medium' | 'hard';

const strength = oneOf<Strength>('easy', 'medium', 'hard');

export const rival: Option<Strength> = {
  // A framework writes `true` for an attribute with no value.
  read: (text) => strength.read(text === 'true' ? 'medium' : text),
  takes: strength.takes,
  whenEmpty: 'medium',
};
