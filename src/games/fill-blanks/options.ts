import { HAS_LEARNING } from '../../core/features';
import { flag, oneOf, wholeNumber, type Options } from '../../core/options';
import { WORD_OPTIONS, type WordSettings } from '../../words/options';

export interface FillBlanksSettings extends WordSettings {
  misses?: number;
  keepGoing: boolean;
  autostart: boolean;
  hints: number;
  speak: boolean;
  spell: boolean;
  hideLength: boolean;
  scramble: boolean;
  learn: boolean;
  scene: 'bear' | 'rocket' | 'garden';
}

export const OPTIONS: Options<FillBlanksSettings> = {
  ...WORD_OPTIONS,
  misses: wholeNumber(0, 99),
  keepGoing: flag,
  autostart: flag,
  hints: { ...wholeNumber(0, 99), default: 0 },
  speak: flag,
  spell: flag,
  hideLength: flag,
  scramble: flag,
  learn: flag,
  scene: { ...oneOf('bear', 'rocket', 'garden'), isCosmetic: true },
};

// A declaration, since the minifier sees through no arrow function here.
export function isLearning(settings: FillBlanksSettings): boolean {
  return HAS_LEARNING && settings.learn;
}
