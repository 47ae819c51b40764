// The names under which a game's scores and saved games are stored. They are part of those formats.
import { fingerprint } from '../../core/hash';
import type { SessionInput } from '../session/context';

type Game = Pick<SessionInput, 'game' | 'config' | 'list'>;

export const hashOf = (...parts: unknown[]): string => fingerprint(JSON.stringify(parts));

export const tableKeyOf = ({ game, config, list }: Game): string =>
  config.storageKey ?? `${game.tag}:${list?.name ?? 'builtin'}`;

export const optionsHashOf = ({ game, config, list }: Game): string =>
  hashOf(
    Object.entries(config.settings)
      .filter(([name]) => !game.options[name].isCosmetic)
      .sort(),
    config.seed,
    list && [list.variant, config.ownLang],
  );

/** Identifies the words and the options. */
export const fingerprintOf = (game: Game): string => hashOf(game.list?.fingerprint, optionsHashOf(game));

/** Each list has its own slot, and so has each set of options. */
export const slotKeyOf = (game: Game): string => `${tableKeyOf(game)}:${fingerprintOf(game)}`;
