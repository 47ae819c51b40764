import { foldName } from '../../scores/rows';
import { flag, playerName, wholeNumber, type Field, type Fields } from '../shared/settings';
import type { Wedge } from '../shared/signals';
import { WORD_FIELDS, type WordSettings } from '../shared/word-settings';

export interface WheelSettings extends WordSettings {
  turns: number;
  vowelCost: number;
  suddenDeath: boolean;
  wedges: Wedge[];
  teams?: string[];
  graded: boolean;
}

export const DEFAULTS: WheelSettings = {
  inOrder: false,
  turns: 5,
  vowelCost: 0,
  suddenDeath: false,
  wedges: [500, 300, 800, 'free', 400, 600, 200, 'miss', 700, 350, 1000, 'bankrupt', 250, 900, 450, 150],
  graded: false,
};

const MOST_WEDGES = 36;

function money(least: number): Field<number> {
  const field = wholeNumber(least, 1_000_000);
  return { ...field, read: (text) => field.read(text.replace('$', '')) };
}

const wedges: Field<Wedge[]> = {
  read(text) {
    const list = text
      .toLowerCase()
      .split(',')
      .map((word) => word.trim())
      .filter(Boolean)
      .map((word) => (/^(free|miss|bankrupt)$/.test(word) ? word : money(1).read(word)));
    const isWheel = list.length <= MOST_WEDGES && list.every(Boolean) && list.some(Number);
    return isWheel ? (list as Wedge[]) : undefined;
  },
  takes: { key: 'takesWedges' },
};

const teams: Field<string[]> = {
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

export const FIELDS: Fields<WheelSettings> = {
  ...WORD_FIELDS,
  turns: wholeNumber(1, 99),
  vowelCost: money(0),
  suddenDeath: flag,
  wedges,
  teams,
  graded: flag,
};
