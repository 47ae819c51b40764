// How well a player knows each word of a list. Its text is a stored format.
import { readVersioned } from '../browser/safe-storage';

const VERSION = 1;

/** By a word's four-character key. A word that is missing is at 0. */
export type Levels = Record<string, number>;

/** A turn that took a word from one level to another. Storing it twice, or late, does no harm. */
export interface LevelChange {
  word: string;
  from: number;
  to: number;
  isMiss: boolean;
}

export function withChanges(levels: Levels, changes: LevelChange[]): Levels {
  const changed = { ...levels };
  for (const { word, from, to, isMiss } of changes) {
    const level = changed[word] ?? 0;
    // A miss says nothing of a word that has climbed higher elsewhere.
    changed[word] = !isMiss ? Math.max(level, to) : level > from ? level : Math.min(level, to);
  }
  return changed;
}

/** Five characters a word: its key, then its level. */
export const packLevels = (levels: Levels): string =>
  Object.entries(levels)
    .map(([word, level]) => (level ? word + level : ''))
    .sort()
    .join('');

export const unpackLevels = (text = ''): Levels =>
  Object.fromEntries((text.match(/.{5}/g) ?? []).map((mark) => [mark.slice(0, 4), Number(mark[4])]));

export const writeLevels = (levels: Levels): string =>
  JSON.stringify({ version: VERSION, levels: packLevels(levels) });

/** Returns undefined for a text that is damaged, or from a newer version. */
export function readLevels(text: string | null): Levels | undefined {
  if (!text) return {};
  const { levels } = readVersioned<{ levels: unknown }>(text, VERSION) ?? {};
  return typeof levels === 'string' && /^([\w-]{4}[0-3])*$/.test(levels) ? unpackLevels(levels) : undefined;
}
