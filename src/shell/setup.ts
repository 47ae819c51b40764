import {
  attributeName,
  readSettings,
  SettingError,
  SHELL_FIELDS,
  type Fields,
} from '../games/shared/settings';
import type { ScoreStore } from '../scores/store';
import type { Failure, GameHost } from './game';

export interface ShellSettings {
  player?: string;
  seed?: string;
  storage?: 'local' | 'memory' | 'scorm';
  storageKey?: string;
  colorScheme?: 'light' | 'dark' | 'auto';
  sound?: boolean;
}

const isStore = (value: unknown): value is ScoreStore =>
  ['record', 'list', 'clear'].every(
    (method) => typeof (value as Record<string, unknown> | null)?.[method] === 'function',
  );

export const customStore = ({ storage }: GameHost): ScoreStore | undefined =>
  isStore(storage) ? storage : undefined;

export function readFrom<Settings>(host: GameHost, fields: Fields<Settings>): Partial<Settings> {
  return readSettings(fields, (property) => {
    const value = (host as unknown as Record<string, unknown>)[property];
    if (isStore(value)) return undefined;
    // Stencil reads any text of a boolean attribute as true, `keep-going="no"` too.
    const attribute = value === true ? host.getAttribute(attributeName(property)) : null;
    return attribute && attribute !== 'false' ? attribute : value;
  });
}

export const readShellSettings = (host: GameHost): ShellSettings =>
  readFrom<ShellSettings>(host, SHELL_FIELDS);

export function failureOf(error: unknown): Failure {
  if (!(error instanceof SettingError)) throw error;
  const values = { name: error.attribute, value: error.value };
  return { code: 'bad-attribute', reason: { key: 'badAttribute', values }, takes: error.takes };
}
