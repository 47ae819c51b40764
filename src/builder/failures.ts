// The failures and problems of the layers below, as messages that can be translated.
import type { Offer } from '../list-readers/offers';
import { IMPORT_NOTES, IMPORT_REFUSALS, ImportError } from '../list-readers/refusal';
import type { Problem } from '../lists/entry';
import { ListError } from '../lists/refusal';
import { problemTexts, refusalTexts } from '../lists/texts';
import { fromPupilTexts, MessageError, msg, verbatim, type TeacherMessage } from '../locales/teacher';
import { PackingError } from '../publish/packing';
import type { ResultProblem } from '../results/find';

type PascalCase<Code extends string> = Code extends `${infer First}-${infer Rest}`
  ? `${Capitalize<First>}${PascalCase<Rest>}`
  : Capitalize<Code>;

/** The key of a library's text comes from its code: `list` and `zip-damaged` give `listZipDamaged`. */
export const keyOfCode = <Prefix extends string, Code extends string>(
  prefix: Prefix,
  code: Code,
): `${Prefix}${PascalCase<Code>}` =>
  `${prefix}-${code}`.replace(/-(.)/g, (_, first: string) =>
    first.toUpperCase(),
  ) as `${Prefix}${PascalCase<Code>}`;

const LIST_TEXTS = { ...problemTexts, ...IMPORT_NOTES, ...IMPORT_REFUSALS };

/** The builder has its own words for the first three, and only a program can cause the last. */
export const UNTRANSLATED_CODES = ['ambiguous', 'repeat', 'hidden', 'not-a-list'] as const;

type ListCode = Exclude<keyof typeof LIST_TEXTS, (typeof UNTRANSLATED_CODES)[number]>;

const isListCode = (code: string): code is ListCode =>
  Object.hasOwn(LIST_TEXTS, code) && !UNTRANSLATED_CODES.some((other) => other === code);

export function messageOfError(error: unknown): TeacherMessage {
  if (error instanceof MessageError) return error.reason;
  if (error instanceof ListError || error instanceof PackingError) return fromPupilTexts(error.reason);
  if (error instanceof ImportError && isListCode(error.code)) return msg(keyOfCode('list', error.code));
  return verbatim(error instanceof Error ? error.message : String(error));
}

export function messageOfProblem({ code, message, values }: Problem): TeacherMessage {
  if (code === 'hidden') return msg('hiddenLeftOut');
  if (isListCode(code)) return msg(keyOfCode('list', code), values);
  // The refusal of a master list's file comes without its values.
  const isWhole = (refusalTexts as Record<string, string>)[code] === message;
  return isWhole ? fromPupilTexts({ key: code }) : verbatim(message);
}

export const messageOfReading = ({ key, values }: Offer['taken']): TeacherMessage =>
  msg(keyOfCode('reading', key), values);

export const messageOfCodeProblem = ({ code }: ResultProblem): TeacherMessage => msg(keyOfCode('code', code));

export const aboutFile = (name: string, text: TeacherMessage): TeacherMessage =>
  name ? msg('aboutFile', { name, text }) : text;

/** The first few names, for a message. Pasted text has none. */
export const listed = (names: string[], most = 5): string =>
  names
    .slice(0, most)
    .map((name) => name || '…')
    .join(', ') + (names.length > most ? '…' : '');
