import { foldName } from '../../scores/rows';
import { flag, playerName, wholeNumber, type Option, type Options } from '../../core/options';
import type { Wedge } from './moves';
import { WORD_OPTIONS, type WordSettings } from '../../words/options';

export interface WheelSettings extends WordSettings {
  turns: number;
  vowelCost: number;
  solveBonus: number;
  suddenDeath: boolean;
  wedges: Wedge[];
  teams?: string[];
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

const teams: Option<string[]> = {
  read(text) {
    const names = text
      .split(/[,،，]/)
      .filter((name) => name.trim())
      .map((name) => playerName.read(name) ?? '');
    const areDistinct = new Set(names.map(foldName)).size === names.length;
    return names.length >= 2 && names.length <= 6 && names.every(Boolean) && areDistinct ? names : undefined;
  },
  takes: { key: 'takesTeams' },
};

export const OPTIONS: Options<WheelSettings> = {
  ...WORD_OPTIONS,
  rounds: {
    ...WORD_OPTIONS.rounds,
    isDefault: (rounds, given) => rounds === ((given.teams as string[])?.length ?? 1),
  },
  turns: { ...wholeNumber(1, 99), default: 5 },
  vowelCost: { ...money(0), default: 0 },
  solveBonus: { ...money(0), default: 0 },
  suddenDeath: flag,
  wedges,
  teams,
  graded: flag,
};
