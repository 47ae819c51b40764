// A platform may lose a commit without a word, or let another device write over it. So this browser keeps a copy.
import { readVersioned, storageItemKey, type SafeStorage } from '../../browser/safe-storage';
import { merged } from '../merge';
import { scoreIn, withScore, type Progress } from '../progress';

const VERSION = 1;
/** Copies of other attempts go after this, since pupils share computers for years. */
const KEPT_MS = 60 * 86_400_000;

/** This is a stored format. */
export interface Copy {
  progress: Progress;
  /** The report's lines and the unfinished games, by the activity's id. */
  responses: Record<number, string>;
  games: Record<number, string>;
}

/** Only the platform's state has the attempt's number. So no other pupil gets the copy, and a deleted attempt stays deleted. */
const itemOf = (attempt: number): string => storageItemKey('attempt', String(attempt));

const readItem = (storage: SafeStorage, item: string): (Copy & { time: number }) | undefined =>
  readVersioned(storage.get(item), VERSION);

export const writeCopy = (storage: SafeStorage, attempt: number, copy: Copy): void =>
  storage.set(itemOf(attempt), JSON.stringify({ version: VERSION, time: Date.now(), ...copy }));

export function removeOldCopies(storage: SafeStorage): void {
  for (const item of storage.keys(storageItemKey('attempt')))
    if (Date.now() - (readItem(storage, item)?.time ?? Infinity) > KEPT_MS) storage.set(item, null);
}

/** What the platform has, with whatever it lost of this browser's work. */
export function withCopy(storage: SafeStorage, attempt: number, stored: Progress): Copy {
  const copy = readItem(storage, itemOf(attempt));
  if (!copy?.progress) return { progress: stored, responses: {}, games: {} };
  const { progress, responses, games } = copy;
  if (progress.time >= stored.time)
    return { progress: merged(stored, { ...progress, news: {}, results: [] }), responses, games };
  // She has played elsewhere since, so the platform is right about all that it has.
  const lost = Object.entries(responses).filter(([id]) => scoreIn(stored, +id) === undefined);
  return { progress: progress.scores.reduce(withScore, stored), responses: Object.fromEntries(lost), games };
}
