// How well a player knows each word of a list. Its text is a stored format.
import { readVersioned } from '../browser/safe-storage';

const VERSION = 2;
/** No word waits longer than this to come back. */
export const MAX_WAIT_DAYS = 35;

export interface Level {
  /** Up to 3, its stars. Each right review adds one, up to 7. */
  level: number;
  /** The day on which a word with three stars comes back, counted from 1970 by the player's calendar. */
  due?: number;
}

/** By a word's four-character key. A word that is missing is at 0. */
export type Levels = Record<string, Level | undefined>;

/** A turn that took a word from one level to another. Storing it twice, or late, does no harm. */
export interface LevelChange extends Level {
  word: string;
  from: number;
  isMiss: boolean;
}

export function withChanges(levels: Levels, changes: LevelChange[]): Levels {
  const changed = { ...levels };
  for (const { word, from, isMiss, level, due } of changes) {
    const old = changed[word]?.level ?? 0;
    // A miss says nothing of a word that has climbed higher elsewhere. At the top, a review moves only the date.
    const holds = isMiss ? old <= from && level < old : level > old || (due && level === old && from === old);
    if (holds) changed[word] = { level, due };
  }
  return changed;
}

/** Five characters a word: its key, then its level. The words that are due on a day follow that day in base 36, and `_`. */
export function packLevels(levels: Levels): string {
  const words = Object.entries(levels).filter(([, known]) => known?.level) as [string, Level][];
  const latest = words.reduce((day, [, { due = 0 }]) => Math.max(day, due), 0);
  const byDay = new Map<number, string[]>();
  for (const [word, { level, due = 0 }] of words) {
    // An earlier day has passed, and leaving it out keeps the text within a platform's limit.
    const day = due < latest - MAX_WAIT_DAYS ? 0 : due;
    if (!byDay.has(day)) byDay.set(day, []);
    byDay.get(day)!.push(word + level);
  }
  return [...byDay]
    .sort(([a], [b]) => a - b)
    .map(([day, marks]) => (day ? `${day.toString(36).padStart(4, '0')}_` : '') + marks.sort().join(''))
    .join('');
}

export function unpackLevels(text = ''): Levels {
  const levels: Levels = {};
  let due: number | undefined;
  for (const [, key, level] of text.matchAll(/(.{4})(.)/g)) {
    if (level === '_') due = parseInt(key, 36);
    else levels[key] = { level: Number(level), due };
  }
  return levels;
}

export const writeLevels = (levels: Levels): string =>
  JSON.stringify({ version: VERSION, levels: packLevels(levels) });

/** Returns undefined for a text that is damaged, or from a newer version. Version 1 has no days, so its learned words are due. */
export function readLevels(text: string | null): Levels | undefined {
  if (!text) return {};
  const { levels } = readVersioned<{ levels: unknown }>(text, 1, VERSION) ?? {};
  return typeof levels === 'string' && /^([\w-]{4}[0-7_])*$/.test(levels) ? unpackLevels(levels) : undefined;
}
