// Finds and converts older saved games. Each game's `migrate` converts its own part.
import type { SessionInput } from '../session/context';
import { readSavedGame, writeSavedGame } from './format';
import { fingerprintOf, hashOf, optionsHashOf, tableKeyOf } from './keys';
import type { SaveSlot } from './slot';

/** An older text in today's form, and any other text as it is. */
export function migrated(session: SessionInput, text: string | null): string | null {
  const { game, config, list } = session;
  const first = readSavedGame(text, 1);
  if (!first) {
    const second = readSavedGame(text, 2);
    return second ? writeSavedGame(second) : text;
  }
  // Version 1 has no id, and its fingerprint may count an option that only repeats its default.
  const isThisGame = [config.given, config.settings].some(
    (settings) =>
      first.fits === hashOf(list?.fingerprintV1 ?? '', config.seed, Object.entries(settings).sort()),
  );
  const fits = isThisGame ? fingerprintOf(session) : first.fits;
  return writeSavedGame({ fits, id: first.check, game: game.migrate?.(first.game!) ?? first.game });
}

/** A slot that also finds the game under its older keys, and empties those once it has been written. */
export function withOlderKeys(
  session: SessionInput,
  slot: SaveSlot,
  slotAt: (key: string) => SaveSlot,
): SaveSlot {
  // Version 2 had one slot for all lists, and version 1 one for all options too.
  const older = [`${tableKeyOf(session)}:${optionsHashOf(session)}`, tableKeyOf(session)].map(slotAt);
  /** Where they hold this game. They are asked only until they have answered. */
  let held: [slot: SaveSlot, text: string | null][] | undefined;
  const read = async (one: SaveSlot): Promise<[SaveSlot, string | null]> => [
    one,
    migrated(session, await one.load()),
  ];
  return {
    ...slot,
    async load() {
      const [own, found] = await Promise.all([slot.load(), held ?? Promise.all(older.map(read))]);
      held ??= found.filter(([, text]) => readSavedGame(text)?.fits === fingerprintOf(session));
      return own ?? held[0]?.[1] ?? null;
    },
    async save(text) {
      const saving = slot.save(text);
      // A game leaves its old key only once it is safe under the new one.
      if (text) await saving;
      await Promise.all([saving, ...(held ?? []).map(([one]) => one.save(null))]);
      held &&= [];
    },
  };
}
