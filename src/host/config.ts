import type { InspectionEvent, Observer } from 'xstate';
import type { Failure, GameDefinition, ListRequest } from '../core/game';
import {
  HOST_OPTIONS,
  OptionError,
  readOptions,
  withoutDefaults,
  type PropertyReader,
} from '../core/options';
import type { Table } from '../locales/translate';
import type { ScoreStore } from '../scores/store';

export type Inspect = Observer<InspectionEvent> | ((event: InspectionEvent) => void);

/** What the page says about an element, besides its properties. */
export interface PageInfo {
  baseUrl: string;
  /** The element's own `lang` attribute. */
  ownLang?: string;
  /** Its own `lang`, or else the one that it inherits. */
  lang: string;
}

/** An element's attributes and properties, parsed. */
export interface Config extends Omit<PageInfo, 'baseUrl'> {
  /** Changes when the attributes ask for another game. The list is compared apart. */
  key: string;
  /** Set where an attribute has a bad value. The fields that could not be read keep their last good values. */
  failure?: Failure;
  /** The game's options as the page wrote them. */
  given: Record<string, unknown>;
  /** The same, without those that only repeat a default. */
  settings: Record<string, unknown>;
  list?: ListRequest;
  player?: string;
  seed?: string;
  /** `local`, `memory`, or what a module has added. */
  storage: string;
  /** The page's own store. `storage` is then `local`, for the preferences. */
  store?: ScoreStore;
  storageKey?: string;
  /** A published page has found that the browser's storage may be gone by the next visit. */
  isTemporary?: boolean;
  colorScheme?: string;
  sound?: boolean;
  uiLang?: string;
  strings?: Partial<Table>;
  inspect?: Inspect;
}

export const NO_CONFIG: Config = { key: '', lang: '', given: {}, settings: {}, storage: 'local' };

export function failureOf(error: unknown): Failure {
  if (!(error instanceof OptionError)) throw error;
  const values = { name: error.attribute, value: error.value };
  return { code: 'bad-attribute', reason: { key: 'badAttribute', values }, takes: error.takes };
}

function storeIn(value: unknown): ScoreStore | undefined {
  if (!value || typeof value === 'string') return undefined;
  const name = ['record', 'list', 'clear'].find(
    (method) => typeof (value as Record<string, unknown>)[method] !== 'function',
  );
  if (name) throw new OptionError('storage', '{…}', { key: 'takesStore', values: { name } });
  return value as ScoreStore;
}

export function readConfig(
  game: GameDefinition,
  valueOf: PropertyReader,
  { baseUrl, ownLang, lang }: PageInfo,
  previous: Config,
): Config {
  const config: Config = {
    ...previous,
    failure: undefined,
    ownLang,
    lang,
    uiLang: valueOf('uiLang') as Config['uiLang'],
    strings: valueOf('strings') as Config['strings'],
    inspect: valueOf('inspect') as Config['inspect'],
    isTemporary: valueOf('isTemporary') as Config['isTemporary'],
  };
  try {
    const store = storeIn(valueOf('storage'));
    const own = readOptions<Config>(HOST_OPTIONS, (name) =>
      store && name === 'storage' ? undefined : valueOf(name),
    );
    for (const name in HOST_OPTIONS) Object.assign(config, { [name]: own[name as keyof Config] });
    config.storage ??= 'local';
    config.store = store;
    config.given = readOptions(game.options, valueOf);
    config.settings = withoutDefaults(game.options, config.given);
    config.list = game.list?.request(valueOf, baseUrl, previous.list);
    config.key = JSON.stringify([config.settings, own.player, own.seed, config.storage, own.storageKey]);
  } catch (error) {
    config.failure = failureOf(error);
  }
  return config;
}
