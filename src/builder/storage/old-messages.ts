// Version 3 stored a message as its English text, `{ text, values }`, with `one|other` for a plural.
import { verbatim, type TeacherMessage } from '../../locales/teacher';
import { fill, type Table, type Values } from '../../locales/translate';
import { PUPIL_ENGLISH, TEACHER_ENGLISH, translator } from '../translate';

interface OldMessage {
  text: string;
  values?: Record<string, string | number | OldMessage>;
}

/** The fields of a source's notes that hold a message. */
const FIELDS = ['refusal', 'taken', 'other'];

const isOld = (value: unknown): value is OldMessage => typeof (value as OldMessage | null)?.text === 'string';

const keyIn = (table: Table, english: string): string | undefined =>
  Object.entries(table).find(
    ([, text]) => english === (typeof text === 'object' ? `${text.one}|${text.other}` : text),
  )?.[0];

function upgraded({ text, values: old }: OldMessage): TeacherMessage {
  const entries = Object.entries(old ?? {}).map(
    ([name, value]) => [name, isOld(value) ? upgraded(value) : value] as const,
  );
  const pupilKey = keyIn(PUPIL_ENGLISH, text);
  const key = keyIn(TEACHER_ENGLISH, text) ?? (pupilKey && `pupil:${pupilKey}`);
  if (key) return { key, ...(old && { values: Object.fromEntries(entries) }) } as TeacherMessage;
  // A text that has been reworded since stays in English.
  const [one, other] = text.includes('{count}') ? text.split('|') : [text];
  const values: Values = Object.fromEntries(
    entries.map(([name, value]) => [name, typeof value === 'object' ? translator()(value) : value]),
  );
  return verbatim(fill({ one, other: other ?? one }, values));
}

/** A copy of stored data in which every old message has its key. */
export const withMessageKeys = <Stored>(stored: Stored): Stored =>
  JSON.parse(JSON.stringify(stored), (field, value: unknown) =>
    FIELDS.includes(field) && isOld(value) ? upgraded(value) : value,
  ) as Stored;
