// Where a class page keeps progress. platform/keeper.ts has the other place.
import { readVersioned, storageItemKey } from '../browser/safe-storage';
import type { Environment, StorageArea } from '../host/environment';
import type { SessionNews } from '../host/module';
import { storeSlot, type SaveSlot } from '../host/saving/slot';
import { foldName } from '../scores/rows';
import type { PackedActivity, PackedPage } from './page';
import { NO_PROGRESS, type Progress } from './progress';
import type { Played } from './code';
import type { Standing } from './standing';

const VERSION = 1;

/** A step of the game in play. */
export interface Step {
  activity: PackedActivity;
  news: SessionNews;
  /** The game has just ended, and its score counts. */
  played?: Played;
}

export interface Keeper {
  /** The `storage` of the games, for a child's small choices. */
  storage: 'local' | 'memory';
  /** Whether progress will be there at the next visit. */
  lasts(): boolean;
  /** Who was here last, or is signed in. */
  player(): string;
  remember(player: string): void;
  /** Returns undefined where it is damaged, or from a newer version. That is never written over. */
  read(player: string): Progress | undefined;
  write(standing: Standing, step?: Step): void;
  removeUnreadable?(player: string): void;
  /** Where an activity's unfinished game is. */
  slot(activity: PackedActivity, player: string): SaveSlot;
}

function readProgress(text: string | null): Progress | undefined {
  if (!text) return NO_PROGRESS;
  const progress = readVersioned<Progress>(text, VERSION);
  const isWhole =
    progress &&
    [progress.levels, progress.missed, progress.sentLessons, progress.news].every(Boolean) &&
    [progress.scores, progress.results].every(Array.isArray);
  return isWhole ? progress : undefined;
}

/** Keeps each child's progress under her name, in the browser or in memory. */
export function browserKeeper(
  { storageKey }: PackedPage,
  environment: Environment,
  { storage, store, preferences }: StorageArea,
  lasts: boolean,
): Keeper {
  const itemOf = (player: string): string => storageItemKey('class', storageKey, foldName(player));
  return {
    storage: lasts && storage === environment.local.storage ? 'local' : 'memory',
    lasts: () => lasts && !storage.isFailing,
    player: () => preferences.get('player', storageKey),
    remember: (player) => preferences.set('player', player, storageKey),
    read: (player) => readProgress(storage.get(itemOf(player))),
    write: ({ player, progress }) =>
      storage.update(itemOf(player), readProgress, () => JSON.stringify({ version: VERSION, ...progress })),
    removeUnreadable: (player) => storage.set(itemOf(player), storage.get(itemOf(player))),
    slot: ({ attributes }, player) =>
      storeSlot(environment, store, `${attributes['storage-key']}:class`, player),
  };
}
