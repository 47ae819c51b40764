// Only the keys of the teachers' texts are here, so any layer can name one without carrying it.
import type english from '../../locales/en/teacher.json';
import type { Message } from './translate';

type WithoutPlural<Name> = Name extends `${infer Key}_${Intl.LDMLPluralRule}` ? Key : Name;

/** A key of locales/en/teacher.json. */
export type TeacherKey = WithoutPlural<keyof typeof english>;

export type TeacherValues = NonNullable<TeacherMessage['values']>;

/** A text for a teacher, kept as data so that it follows a change of language. A value may be another one. */
export type TeacherMessage = Message<
  TeacherKey | 'verbatim' | `pupil:${string}`,
  string | number | TeacherMessage
>;

export const msg = (key: TeacherKey, values?: TeacherValues): TeacherMessage => ({
  key,
  ...(values && { values }),
});

/** A text that is shown as it is in every language, such as a title. */
export const verbatim = (text: string): TeacherMessage => ({ key: 'verbatim', values: { text } });

/** One of the pupils' texts, shown to a teacher. */
export const fromPupilTexts = ({ key, values }: Message): TeacherMessage => ({
  key: `pupil:${key}`,
  ...(values && { values }),
});

/** A failure that can be told in the teacher's language. One that a program can catch needs its `english` too. */
export class MessageError extends Error {
  constructor(
    readonly reason: TeacherMessage,
    english: string = reason.key,
  ) {
    super(english);
  }
}
