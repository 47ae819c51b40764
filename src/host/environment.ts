import { safeLocalStorage, SafeStorage } from '../browser/safe-storage';
import { announceWrite, watchTabs } from '../browser/tabs';
import { Preferences } from '../scores/preferences';
import { storeOn, type BuiltInStore } from '../scores/stores';
import type { Config } from './config';
import type { Seats } from './saving/seats';

/** A built-in store, with the preferences that are kept beside it. */
export interface StorageArea {
  storage: SafeStorage;
  store: BuiltInStore;
  preferences: Preferences;
}

/** Everything that the host needs from the page. The unit tests pass their own. */
export interface Environment {
  window: Window;
  local: StorageArea;
  memory: StorageArea;
  seats: Seats;
  announceWrite: typeof announceWrite;
  watchTabs: typeof watchTabs;
}

export const storageAreaOn = (storage: SafeStorage): StorageArea => ({
  storage,
  store: storeOn(storage),
  preferences: new Preferences(storage),
});

/** Only `local` uses the browser's storage: a signed-in learner must never meet what another child left there. */
export const storageAreaOf = ({
  config,
  environment,
}: {
  config: Config;
  environment: Environment;
}): StorageArea => (config.storage === 'local' ? environment.local : environment.memory);

export const browserEnvironment: Environment = {
  window: globalThis as unknown as Window,
  local: storageAreaOn(safeLocalStorage()),
  memory: storageAreaOn(new SafeStorage()),
  seats: new Map(),
  announceWrite,
  watchTabs,
};
