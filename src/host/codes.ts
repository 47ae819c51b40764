// Makes a finished word game's result code, and says where codes are kept.
import { hash32 } from '../core/hash';
import { activityId, listId } from '../results/format';
import type { KeptCode } from '../results/log';
import { writeCode } from '../results/write';
import { ANONYMOUS, foldName } from '../scores/rows';
import type { CodesEvent } from './actors/codes';
import type { HostContext } from './context';
import { isNameless, storageAreaOf } from './session';

export const handInOf = ({ config }: HostContext): string | undefined =>
  config.settings.handIn as string | undefined;

/** A page with a store of its own has chosen where children's results go. The browser keeps only one to hand in. */
export function openCodes(context: HostContext): CodesEvent {
  const { storage } =
    context.config.store && !handInOf(context) ? context.environment.memory : storageAreaOf(context);
  return { type: 'OPEN', place: { storage, table: context.session!.tableKey } };
}

/** The kept code of the result on screen. */
export function currentCode({ session, codes }: HostContext): KeptCode | undefined {
  return session!.result && codes?.context.kept.find(({ id }) => id === session!.result!.id);
}

/** The code of the session's result. A team match has none, since it is no one pupil's. */
export function codeFor(context: HostContext): KeptCode | undefined {
  const { game, session } = context;
  const { id = '', player, percent } = session!.result!;
  if (!game.playedWords || percent === null) return undefined;
  const { answers, items } = game.playedWords(session!.snapshot);
  // A name that is added afterwards makes a new code for the same moment.
  const time = currentCode(context)?.time ?? Date.now();
  const code = writeCode({
    activity: activityId(session!.tableKey, game.tag),
    list: listId(answers),
    seconds: Math.floor(time / 1000),
    salt: hash32(id),
    percent,
    player: isNameless(player) ? '' : player,
    items,
  });
  return { id, code, player, percent, time, isDue: !!handInOf(context) };
}

/** The player's own codes. Until they start to play, also anyone's that waits: it may be theirs, under a mistyped name. */
export function ownCodes({ session, codes }: HostContext): KeptCode[] {
  const { player, hasPlayed } = session!;
  const own = foldName(player || ANONYMOUS);
  return (codes?.context.kept ?? []).filter(
    (kept) => foldName(kept.player) === own || (kept.isDue && !hasPlayed),
  );
}
