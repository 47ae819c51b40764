import type { Message } from '../locales/translate';
import { MAX_NAME_LENGTH, tidyName } from '../scores/rows';

/** How one attribute is read. */
export interface Option<Value> {
  /** Parses the attribute's text. Returns undefined for a bad value. */
  read(text: string): Value | undefined;
  /** Describes the good values, for the error message. */
  takes: Message;
  default?: Value;
  /** What the attribute means with no value. Without this, it then counts as unset. */
  whenEmpty?: Value;
  /** It changes only the look, so a saved game outlasts a change to it. */
  isCosmetic?: boolean;
  /** For a default that depends on other options. */
  isDefault?(value: Value, settings: Record<string, unknown>): boolean;
}

/** One option for each setting, by property name. */
export type Options<Settings> = { [Name in keyof Settings]-?: Option<NonNullable<Settings[Name]>> };
export type AnyOptions = Record<string, Option<unknown>>;

/** Returns the raw value of an element's property. */
export type PropertyReader = (property: string) => unknown;

export const attributeName = (property: string): string => property.replace(/[A-Z]/g, '-$&').toLowerCase();

export const anyText: Option<string> = { read: (text) => text, takes: { key: 'takesText' } };

export const flag: Option<boolean> = {
  read: (text) => (/^false$/i.test(text) ? false : /^(true)?$/i.test(text) || undefined),
  takes: { key: 'takesFlag' },
  default: false,
};

/** A flag whose default depends on the game, so that `false` is a value of its own. */
export const toggle: Option<boolean> = { ...flag, default: undefined };

export const wholeNumber = (least: number, most: number): Option<number> => ({
  read: (text) => (/^\s*\d+\s*$/.test(text) && +text >= least && +text <= most ? +text : undefined),
  takes: { key: 'takesNumber', values: { least, most } },
});

/** The first choice is the default. */
export const oneOf = <Value extends string>(...choices: Value[]): Option<Value> => ({
  read: (text) => choices.find((choice) => choice === text.trim().toLowerCase()),
  takes: { key: 'takesOneOf', values: { choices: choices.join(', ') } },
  default: choices[0],
});

export const playerName: Option<string> = {
  read: (text) => ([...tidyName(text)].length <= MAX_NAME_LENGTH ? tidyName(text) : undefined),
  takes: { key: 'takesName' },
};

/** The options that every game has. The host reads them, and the game's machine never sees them. */
export const HOST_OPTIONS = {
  player: playerName,
  seed: anyText,
  storage: oneOf<string>('local', 'memory'),
  storageKey: anyText,
  colorScheme: oneOf('light', 'dark', 'auto'),
  sound: flag,
};

/** An attribute has a value that its option does not take. */
export class OptionError extends Error {
  constructor(
    readonly attribute: string,
    readonly value: string,
    readonly takes: Message,
  ) {
    super(attribute);
  }
}

/** Parses the options that are set, and adds no defaults. Throws an `OptionError` for a bad value. */
export function readOptions<Settings = Record<string, unknown>>(
  options: AnyOptions,
  valueOf: PropertyReader,
): Partial<Settings> {
  const settings: Record<string, unknown> = {};
  for (const [property, option] of Object.entries<Option<unknown>>(options)) {
    const given = (valueOf(property) ?? undefined) as string | number | boolean | undefined;
    const text = (given === '' && (option.whenEmpty as string)) || String(given);
    const isFlag = option.takes === flag.takes;
    if (given === undefined || (!isFlag && (given === false || !text.trim()))) continue;
    const attribute = attributeName(property);
    const value = option.read(isFlag && text === attribute ? '' : text);
    if (value === undefined) throw new OptionError(attribute, text.slice(0, 60), option.takes);
    if (value !== false || option !== flag) settings[property] = value;
  }
  return settings as Partial<Settings>;
}

export function withDefaults<Settings>(options: Options<Settings>, given?: Partial<Settings>): Settings {
  const defaults = Object.entries<Option<unknown>>(options).flatMap(([name, option]) =>
    'default' in option ? [[name, option.default] as const] : [],
  );
  return { ...Object.fromEntries(defaults), ...given } as Settings;
}

/** Drops the settings that only repeat their default, so that `turns="5"` and no `turns` are the same game. */
export function withoutDefaults(
  options: AnyOptions,
  given: Record<string, unknown>,
): Record<string, unknown> {
  const isDefault = (option: Option<unknown>, value: unknown): boolean =>
    option.isDefault?.(value, given) ?? JSON.stringify(value) === JSON.stringify(option.default);
  return Object.fromEntries(
    Object.entries(given).filter(([name, value]) => !isDefault(options[name], value)),
  );
}
