// Says where a session's game is saved, and what is saved.
import { HAS_PLATFORM } from '../core/features';
import { fingerprint } from '../core/hash';
import type { Lookup } from './actors/saved-game';
import type { HostContext } from './context';
import { storeSlot } from './save-slot';
import { readSavedGame, writeSavedGame } from './saved-game-format';
import { hasGrade, isGraded, platformOf, tableOf } from './session';

const fingerprintOf = (...parts: unknown[]): string => fingerprint(JSON.stringify(parts));

/** Identifies the options. Each set of options has its own slot, so two games on one list both resume. */
const optionsHashOf = ({ game, config, session }: HostContext): string =>
  fingerprintOf(
    Object.entries(config.settings)
      .filter(([name]) => !game.options[name].isCosmetic)
      .sort(),
    config.seed,
    session!.list && [session!.list.variant, config.ownLang],
  );

export const fitsOf = (context: HostContext): string =>
  fingerprintOf(context.session!.list?.fingerprint, optionsHashOf(context));

/** A graded game goes on after its package was replaced, with the words that are still in the list. */
export const isPortable = (context: HostContext, saved: object): boolean =>
  isGraded(context) && hasGrade(context) && !!context.game.isPortable?.(saved);

export function lookupFor(context: HostContext, owner: string): Lookup {
  const { config, session, environment } = context;
  const fitsV1 = [config.given, config.settings].map((settings) =>
    fingerprintOf(session!.list?.fingerprintV1 ?? '', config.seed, Object.entries(settings).sort()),
  );
  const fits = [fitsOf(context), ...fitsV1];
  const platform = platformOf(context);
  if (HAS_PLATFORM && platform) {
    // The platform actor saves the game, together with the grade.
    const text = isGraded(context) ? platform.savedGame : null;
    const saved = readSavedGame(text);
    if (saved && isPortable(context, saved.game)) fits.push(saved.fits);
    return { fits, slot: { load: () => Promise.resolve(text), save: () => Promise.resolve() } };
  }
  const { store, key } = tableOf(context);
  return {
    fits,
    slot: storeSlot(environment, store, `${key}:${optionsHashOf(context)}`, owner),
    slotV1: storeSlot(environment, store, key, owner),
  };
}

/** The game as it stands. The text is null where there is nothing to continue. */
export function savedText(context: HostContext): { text: string | null; isUntouched: boolean } {
  const { snapshot, id } = context.session!;
  const saved = context.game.save(snapshot);
  const game = saved && isGraded(context) ? (context.game.toPortable?.(saved, snapshot) ?? saved) : saved;
  const isUntouched = !isGraded(context) && context.game.isUntouched(snapshot);
  return {
    text: game && writeSavedGame({ fits: fitsOf(context), id, untouched: isUntouched, game }),
    isUntouched,
  };
}
