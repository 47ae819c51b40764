// Decides, from the config, what must be loaded before a game can run.
import type { Failure, LoadedList } from '../core/game';
import { failureOf, type Config } from './config';
import type { HostContext } from './context';

/** For an exception in a game or a list reader, which is a fault of this library. */
export const CRASH: Failure = { code: 'internal', reason: { key: 'crashed' }, canRetry: true };

/** The words' language. One that is only inherited is not followed once play has begun. */
export function listLang({ config, list, session }: HostContext): string {
  if (config.list!.isBuiltIn) return 'en';
  const goesOn =
    session?.hasPlayed &&
    !session.isExpired &&
    session.configKey === config.key &&
    list?.request === config.list;
  return config.ownLang ?? (goesOn ? list!.lang : config.lang);
}

export function needsList(context: HostContext): boolean {
  const { config, list } = context;
  return (
    !!config.list && !config.failure && (list?.request !== config.list || list.lang !== listLang(context))
  );
}

export const loadedList = ({ list }: HostContext): LoadedList | undefined =>
  list && 'input' in list.outcome ? list.outcome : undefined;

/** Why the game cannot start, given a list that is up to date. */
export function failureIn(context: HostContext): Failure | undefined {
  const { game, config, list } = context;
  if (context.session?.hasCrashed && !needsSession(context)) return config.failure ?? CRASH;
  if (config.failure || !list) return config.failure;
  if ('code' in list.outcome) return list.outcome;
  try {
    game.list!.validate(list.outcome, config.settings);
    return undefined;
  } catch (error) {
    return failureOf(error);
  }
}

export function needsSession(context: HostContext): boolean {
  const { session, config } = context;
  return session?.configKey !== config.key || session.isExpired || session.list !== loadedList(context);
}

export const usesOldStore = (context: HostContext): boolean =>
  !context.config.failure && !needsSession(context) && context.session!.store !== context.config.store;

/** Whether a new config asks for anything but the game that is on screen. */
export function changesGame(context: HostContext, config: Config): boolean {
  const before = context.config;
  if (before.failure || config.failure)
    return JSON.stringify(before.failure) !== JSON.stringify(config.failure);
  return (
    before.key !== config.key ||
    before.list !== config.list ||
    (!!config.list && listLang(context) !== listLang({ ...context, config })) ||
    // An observer that comes late must see the game's actor from its creation.
    (!before.inspect && !!config.inspect)
  );
}

/** The game whose start was last emitted is still the one that the attributes ask for. */
export const isGameUnderWay = (context: HostContext): boolean =>
  !!context.session?.hasEmittedStart && !needsList(context) && !needsSession(context);
