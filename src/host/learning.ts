// Says where a learning game's levels are kept, and when they need storing.
import type { LevelsJob } from './actors/levels';
import type { HostContext, Session } from './context';
import { storeSlot } from './save-slot';
import { platformOf, saveNameOf, storageAreaOf } from './session';

const keyOf = ({ config, game, session }: HostContext): string =>
  `${config.storageKey ?? `${game.tag}:${session!.list?.lastingName}`}:learned`;

export const levelsOwnerOf = (context: HostContext): string => `${keyOf(context)}\n${saveNameOf(context)}`;

/** The changes of the game so far, unless they have been handed over. A platform gets them with the grade. */
export function unsentLevels(
  context: HostContext,
): { job: LevelsJob; sent: NonNullable<Session['sentLevels']> } | undefined {
  const { game, config, environment } = context;
  const { snapshot, isInspected, sentLevels, id } = context.session!;
  const [changes, player] = [game.learning?.(snapshot)?.changes, saveNameOf(context)];
  if (!changes || !player || isInspected || platformOf(context)) return undefined;
  const owner = levelsOwnerOf(context);
  const sent = { key: `${owner} ${id} ${changes.length}`, store: config.store };
  if (sent.key === sentLevels?.key && sent.store === sentLevels.store) return undefined;
  const canKeep = !!config.store?.saveProgress && !!config.store.loadProgress;
  const store = canKeep
    ? config.store!
    : config.store
      ? environment.memory.store
      : storageAreaOf(context).store;
  return { sent, job: { owner, changes, slot: storeSlot(environment, store, keyOf(context), player) } };
}
