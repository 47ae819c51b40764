import { saveTextFile } from '../browser/download';
import { safeLocalStorage, SafeStorage } from '../browser/safe-storage';
import { announceWrite, watchTabs } from '../browser/tabs';
import { HAS_PLATFORM } from '../core/features';
import { Preferences } from '../scores/preferences';
import { storeOn, type BuiltInStore } from '../scores/stores';
import { scormSession, type ScormSession } from '../scorm/session';

/** A built-in store, with the preferences that are kept beside it. */
export interface StorageArea {
  storage: SafeStorage;
  store: BuiltInStore;
  preferences: Preferences;
}

/** Everything that the host needs from the browser. The unit tests pass their own. */
export interface Environment {
  local: StorageArea;
  memory: StorageArea;
  prefersReducedMotion(): boolean;
  findPlatform(): ScormSession | null;
  announceWrite: typeof announceWrite;
  watchTabs: typeof watchTabs;
  saveTextFile: typeof saveTextFile;
}

export const storageAreaOn = (storage: SafeStorage): StorageArea => ({
  storage,
  store: storeOn(storage),
  preferences: new Preferences(storage),
});

export const browserEnvironment: Environment = {
  local: storageAreaOn(safeLocalStorage()),
  memory: storageAreaOn(new SafeStorage()),
  prefersReducedMotion: () => matchMedia('(prefers-reduced-motion: reduce)').matches,
  findPlatform: () => (HAS_PLATFORM ? scormSession(window) : null),
  announceWrite,
  watchTabs,
  saveTextFile,
};
