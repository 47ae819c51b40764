import { playerName, type Option } from '../../../core/options';
import { foldName } from '../../../scores/rows';

export const teams: Option<string[]> = {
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
