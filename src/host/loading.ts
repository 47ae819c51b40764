// What must be loaded before a session can run, and whether the session on screen will still do.
import type { AnyActorRef } from 'xstate';
import type { LoadedList } from '../core/game';
import { failureOf, type Config } from './config';
import { CRASH, type HostContext } from './context';
import { slotKeyOf } from './saving/keys';
import { takeSeat } from './saving/seats';
import type { SessionContext, SessionInput } from './session/context';

export interface Loaded extends Pick<HostContext, 'list' | 'failure'> {
  /** Where a new session is needed. */
  session?: SessionInput;
}

export const sessionOf = ({ session }: HostContext): SessionContext | undefined =>
  session?.getSnapshot().context;

/** The words' language. One that is only inherited is not followed once play has begun. */
function listLang(config: Config, context: HostContext): string {
  const [{ list }, session] = [context, sessionOf(context)];
  if (config.list?.isBuiltIn) return 'en';
  const goesOn = session?.hasPlayed && session.config.key === config.key && list?.request === config.list;
  return config.ownLang ?? (list && goesOn ? list.lang : config.lang);
}

/** Whether a new config asks for anything but the game that is on screen. */
export function changesGame(context: HostContext, config: Config): boolean {
  const before = context.config;
  const asks = (one: Config): string =>
    JSON.stringify(one.failure ?? [one.key, one.list && listLang(one, context)]);
  return (
    asks(before) !== asks(config) ||
    before.list !== config.list ||
    // An observer that comes late must see the game's actor from its creation.
    (!before.inspect && !!config.inspect)
  );
}

/** Whether the session is of the game that the attributes ask for. */
export function hasCurrentSession(context: HostContext): boolean {
  const [{ config, list }, session] = [context, sessionOf(context)];
  return (
    session?.config.key === config.key && list?.request === config.list && list?.outcome === session.list
  );
}

export async function load(
  context: HostContext,
  actorNamed: (name: string) => AnyActorRef | undefined,
  signal: AbortSignal,
): Promise<Loaded> {
  const { game, config, modules } = context;
  const old = sessionOf(context);
  const [request, lang] = [config.list, listLang(config, context)];
  let { list } = context;
  if (config.failure) return { list, failure: config.failure };
  if (request && (list?.request !== request || list.lang !== lang)) {
    const outcome = await game.list!.load(request, lang, signal).catch((error: unknown) => {
      console.error(error);
      return CRASH;
    });
    list = { request, lang, outcome };
  }
  if (list && 'code' in list.outcome) return { list, failure: list.outcome };
  const loaded = { ...context, session: undefined, list: list?.outcome as LoadedList | undefined };
  try {
    game.list?.validate(loaded.list!, config.settings);
  } catch (error) {
    return { list, failure: failureOf(error) };
  }
  signal.throwIfAborted();
  const slotKey = slotKeyOf(loaded);
  const isSameSlot = old && slotKeyOf(old) === slotKey && old.config.player === config.player;
  const seat = takeSeat(context, slotKey, isSameSlot ? old.seat : 0);
  if (seat === old?.seat && hasCurrentSession({ ...context, list })) return { list };

  const prepared = await Promise.all(
    modules.map(async (module) =>
      module.prepare?.(config, lang, module.actor && actorNamed(module.actor.name)),
    ),
  );
  const session: SessionInput = {
    ...loaded,
    seat,
    account: prepared.find((one) => one?.account)?.account,
    adjust: prepared.find((one) => one?.adjust)?.adjust,
    extraInput: Object.assign({}, ...prepared.map((one) => one?.input)) as object,
    // A name that was given on screen holds for as long as the `player` attribute stays what it was.
    chosenName: old?.config.player === config.player ? old?.chosenName : undefined,
  };
  return { list, session };
}
