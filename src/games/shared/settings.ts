import type { Message } from '../../locales/translate';
import { LONGEST_NAME, tidyName } from '../../scores/rows';

/** How one attribute is read: `read` gives undefined for a bad value, and `takes` says what is good. */
export interface Field<Value> {
  read(text: string): Value | undefined;
  takes: Message;
}

export type Fields<Settings> = { [Name in keyof Settings]-?: Field<NonNullable<Settings[Name]>> };

export const attributeName = (property: string): string => property.replace(/[A-Z]/g, '-$&').toLowerCase();

export const anyText: Field<string> = { read: (text) => text, takes: { key: 'takesText' } };

export const flag: Field<boolean> = {
  read: (text) => (/^false$/i.test(text) ? false : /^(true)?$/i.test(text) || undefined),
  takes: { key: 'takesFlag' },
};

export const wholeNumber = (least: number, most: number): Field<number> => ({
  read: (text) => (/^\s*\d+\s*$/.test(text) && +text >= least && +text <= most ? +text : undefined),
  takes: { key: 'takesNumber', values: { least, most } },
});

export const oneOf = <Value extends string>(...choices: Value[]): Field<Value> => ({
  read: (text) => choices.find((choice) => choice === text.trim().toLowerCase()),
  takes: { key: 'takesOneOf', values: { choices: choices.join(', ') } },
});

export const playerName: Field<string> = {
  read: (text) => ([...tidyName(text)].length <= LONGEST_NAME ? tidyName(text) : undefined),
  takes: { key: 'takesName' },
};

/** The attributes of every game that the shell reads itself. */
export const SHELL_FIELDS = {
  player: playerName,
  seed: anyText,
  storage: oneOf('local', 'memory', 'scorm'),
  storageKey: anyText,
  colorScheme: oneOf('light', 'dark', 'auto'),
  sound: flag,
};

/** An attribute's value that its field does not take. */
export class SettingError extends Error {
  constructor(
    readonly attribute: string,
    readonly value: string,
    readonly takes: Message,
  ) {
    super(attribute);
  }
}

/** The settings that are given, without their defaults. Throws a `SettingError` for a bad one. */
export function readSettings<Settings>(
  fields: Fields<Settings>,
  valueOf: (property: string) => unknown,
): Partial<Settings> {
  const settings: Record<string, unknown> = {};
  for (const [property, field] of Object.entries<Field<unknown>>(fields)) {
    const given = (valueOf(property) ?? false) as string | number | boolean;
    const text = String(given);
    if (given === false || (field !== flag && !text.trim())) continue;
    const attribute = attributeName(property);
    const value = field.read(field === flag && text === attribute ? '' : text);
    if (value === undefined) throw new SettingError(attribute, text.slice(0, 60), field.takes);
    if (value !== false) settings[property] = value;
  }
  return settings as Partial<Settings>;
}
