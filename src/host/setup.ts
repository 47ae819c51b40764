// Decides, from the config, what must be loaded before a game can run.
import type { Failure, LoadedList } from '../core/game';
import { failureOf, type Config } from './config';
import type { HostContext } from './context';

/** The words' language. One that is only inherited is not followed once play has begun. */
export function listLang({ config, list, session }: HostContext): string {
  if (config.list!.isBuiltIn) return 'en';
  const goesOn = session?.hasPlayed && session.configKey === config.key && list?.request === config.list;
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
  return session?.configKey !== config.key || session.list !== loadedList(context);
}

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
