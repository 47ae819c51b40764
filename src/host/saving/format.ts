import { readVersioned } from '../../browser/safe-storage';
import { fingerprint } from '../../core/hash';

export const VERSION = 3;

/** An unfinished game. This is a stored format. */
export interface SavedGame {
  /** The fingerprint of the words and options that it was played with. */
  fits: string;
  /** Becomes the id of the game's result, in whichever tab it ends. A game gets it with its first move. */
  id?: string;
  /** The player has made no move yet. */
  untouched?: boolean;
  /** The game that was in the slot before, so that a tab which still shows that one can say what became of it. */
  before?: { id?: string; dropped?: boolean };
  /** What the game's `save` returned. It is null where there is only `before` to tell. */
  game: object | null;
}

const checksumOf = (game: object | null): string => fingerprint(JSON.stringify(game) ?? '');

export const writeSavedGame = ({ fits, id, untouched, before, game }: SavedGame): string =>
  JSON.stringify({
    version: VERSION,
    fits,
    ...(untouched ? { untouched } : { id }),
    before,
    check: checksumOf(game),
    game,
  });

/** Returns undefined for a text that is damaged, or from another version. */
export function readSavedGame(
  text: string | null,
  version = VERSION,
): (SavedGame & { check: string }) | undefined {
  const saved = readVersioned<SavedGame & { check: string }>(text, version);
  return saved && saved.check === checksumOf(saved.game) ? saved : undefined;
}
