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
  hasLooked = false;
  /** Settles when the store has everything that it was given. */
  writing?: Promise<void>;
  /** What could not be read must not be overwritten, so nothing is saved until this is true. */
  private mayWrite = false;
  /** This game as it was last saved. A saved game of other settings is not ours to remove. */
  private latest: string | null = null;

  constructor(
    private readonly slot: Slot,
    readonly fits: string,
    private readonly onChange: () => void,
  ) {}

  async look(): Promise<void> {
    try {
      const text = await answerOf(() => this.slot.load());
      const saved = text ? readSavedGame(text) : undefined;
      if (saved?.fits === this.fits) [this.offer, this.latest] = [saved.game, text!];
      else if (text) this.notice = saved ? 'savedChanged' : 'savedUnreadable';
      this.mayWrite = !text || !!saved;
    } catch {
      this.notice = 'progressNotSaved';
    }
    this.hasLooked = true;
  }

  keep(game: object | null): void {
    const text = game && writeSavedGame(game, this.fits);
    if (!this.mayWrite || this.offer || text === this.latest) return;
    this.latest = text;
    this.writing ??= this.write();
  }

  discard(): void {
    this.offer = undefined;
    this.keep(null);
  }

  removeUnreadable(): void {
    [this.mayWrite, this.notice] = [true, undefined];
    this.writing ??= this.write();
  }

  /** One write at a time, so that a slow store cannot end up with an older game. */
  private async write(): Promise<void> {
    for (let text; text !== this.latest;) {
      text = this.latest;
      const isSaved = await answerOf(() => this.slot.save(this.latest)).then(
        () => true,
        () => false,
      );
      if (isSaved === (this.notice === 'progressNotSaved')) {
        this.notice = isSaved ? undefined : 'progressNotSaved';
        this.onChange();
      }
    }
    this.writing = undefined;
  }
}
