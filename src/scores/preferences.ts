import { readVersioned, storageItemKey, type SafeStorage } from '../browser/safe-storage';

const VERSION = 1;

type Name = 'player' | 'avatar' | 'muted' | 'reading' | 'unfinished';

const read = (text: string | null): { value?: unknown } | undefined => readVersioned(text, VERSION);

/** Small choices that a device remembers. `owner` is whose they are: a table's, a player's or everyone's. */
export class Preferences {
  constructor(private readonly storage: SafeStorage) {}

  get(name: Name, owner = ''): string {
    const value = read(this.storage.get(storageItemKey(name, owner)))?.value;
    return typeof value === 'string' ? value : '';
  }

  set(name: Name, value: string, owner = ''): void {
    this.storage.update(storageItemKey(name, owner), read, () =>
      value ? JSON.stringify({ version: VERSION, value }) : null,
    );
  }
}
