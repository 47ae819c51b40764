import { readVersioned } from '../browser/safe-storage';
import { fingerprint } from '../core/hash';

/** Version 1 has no `id` and no `untouched`, and its `game` has no letters that were typed but not checked. */
const VERSION = 2;

/** An unfinished game. This is a stored format. */
export interface SavedGame {
  /** The fingerprint of the words and options that it was played with. */
  fits: string;
  /** Becomes the id of the game's result, in whichever tab it ends. A game gets it with its first move. */
  id?: string;
  /** The player has made no move yet. */
  untouched?: boolean;
  /** What the game's `save` returned. */
  game: object;
}

const checksumOf = (game: object): string => fingerprint(JSON.stringify(game) ?? '');

export const writeSavedGame = ({ fits, id, untouched, game }: SavedGame): string =>
  JSON.stringify({
    version: VERSION,
    fits,
    ...(untouched ? { untouched } : { id }),
    check: checksumOf(game),
    game,
  });

/** Returns undefined for a text that is damaged, or from a newer version. */
export function readSavedGame(text: string | null): SavedGame | undefined {
  const saved = readVersioned<SavedGame & { check: string }>(text, 1, VERSION);
  return saved && saved.check === checksumOf(saved.game)
    ? { ...saved, id: saved.id ?? saved.check }
    : undefined;
}
