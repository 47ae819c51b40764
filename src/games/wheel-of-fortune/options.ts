import { flag, wholeNumber, type Option, type Options } from '../../core/options';
import { lineUpOf } from './line-up';
import type { Wedge } from './moves';
import { WORD_OPTIONS, type WordSettings } from '../../words/options';

export interface WheelSettings extends WordSettings {
  turns: number;
  vowelCost: number;
  solveBonus: number;
  suddenDeath: boolean;
  wedges: Wedge[];
  graded: boolean;
}

const MAX_WEDGES = 36;

function money(least: number): Option<number> {
  const field = wholeNumber(least, 1_000_000);
  return { ...field, read: (text) => field.read(text.replace('$', '')) };
}

const wedges: Option<Wedge[]> = {
  read(text) {
    const list = text
      .toLowerCase()
      .split(',')
      .map((word) => word.trim())
      .filter(Boolean)
      .map((word) => (/^(free|miss|bankrupt)$/.test(word) ? word : money(1).read(word)));
    const isWheel = list.length <= MAX_WEDGES && list.every(Boolean) && list.some(Number);
    return isWheel ? (list as Wedge[]) : undefined;
  },
  takes: { key: 'takesWedges' },
  default: [500, 300, 800, 'free', 400, 600, 200, 'miss', 700, 350, 1000, 'bankrupt', 250, 900, 450, 150],
};

export const OPTIONS: Options<WheelSettings> = {
  ...WORD_OPTIONS,
  rounds: { ...WORD_OPTIONS.rounds, isDefault: (rounds, given) => rounds === lineUpOf(given).size(given) },
  turns: { ...wholeNumber(1, 99), default: 5 },
  vowelCost: { ...money(0), default: 0 },
  solveBonus: { ...money(0), default: 0 },
  suddenDeath: flag,
  wedges,
  graded: flag,
};
