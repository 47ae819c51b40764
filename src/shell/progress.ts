import { fingerprint } from '../games/shared/hash';
import { readVersioned } from '../scores/shelf';
import { answerOf } from './patience';

const VERSION = 1;

interface SavedGame {
  /** The fingerprint of the list and settings. */
  fits: string;
  /** The fingerprint of `game`, which shows up damage. */
  check: string;
  game: object;
}

/** Where one player's unfinished game is kept. */
export interface Slot {
  load(): Promise<string | null | undefined> | string | null | undefined;
  save(text: string | null): Promise<void> | void;
}

const checkOf = (game: object): string => fingerprint(JSON.stringify(game) ?? '');

export const writeSavedGame = (game: object, fits: string): string =>
  JSON.stringify({ version: VERSION, fits, check: checkOf(game), game });

export function readSavedGame(text: string): SavedGame | undefined {
  const saved = readVersioned<SavedGame>(text, VERSION);
  return saved && saved.check === checkOf(saved.game) ? saved : undefined;
}

/** Looks for a player's saved game, offers it, and from then on keeps it up to date. */
export class Progress {
  /** The saved game, until the player has taken or refused it. */
  offer?: object;
  notice?: 'savedChanged' | 'savedUnreadable' | 'progressNotSaved';
  private isOpen = false;
  private unreadable?: string;
  private latest: string | null = null;
  private isWriting = false;

  constructor(
    private readonly slot: Slot,
    private readonly fits: string,
    private readonly onChange: () => void,
  ) {}

  async look(): Promise<void> {
    try {
      const text = (await answerOf(() => this.slot.load())) || null;
      const saved = text && readSavedGame(text);
      if (saved && saved.fits === this.fits) this.offer = saved.game;
      else if (saved) this.notice = 'savedChanged';
      else if (text) [this.notice, this.unreadable] = ['savedUnreadable', text];
      this.latest = text;
      this.isOpen = true;
    } catch {
      // What could not be read must not be overwritten, so nothing is saved.
      this.notice = 'progressNotSaved';
    }
  }

  /** `evenIfSame` is for a slot that sends more than the game itself. */
  keep(game: object | null, evenIfSame = false): void {
    if (!this.isOpen || this.offer) return;
    const text = game && writeSavedGame(game, this.fits);
    if (text === this.latest && !evenIfSame) return;
    this.latest = text;
    void this.write();
  }

  discard(): void {
    this.offer = undefined;
    this.keep(null);
  }

  removeUnreadable(): void {
    this.unreadable = this.notice = undefined;
    this.keep(null, true);
  }

  /** One write at a time, so that a slow store cannot end up with an older game. */
  private async write(): Promise<void> {
    if (this.isWriting) return;
    const text = this.latest;
    try {
      const writing = this.slot.save(this.unreadable ?? text);
      this.isWriting = !!writing;
      if (writing) await answerOf(() => writing);
      if (this.notice === 'progressNotSaved') this.notice = undefined;
    } catch {
      this.notice = 'progressNotSaved';
      this.onChange();
    }
    this.isWriting = false;
    if (text !== this.latest) await this.write();
  }
}
