import teacherTexts from 'virtual:teacher-texts';
import { classTexts } from '../class-page/texts';
import { GAMES } from '../games';
import { languageTag, primaryLanguage } from '../letters/language';
import type { TeacherKey, TeacherMessage, TeacherValues } from '../locales/teacher';
import type { Table } from '../locales/translate';
import { createTranslator, type Translator } from '../locales/translator';
import { linkTexts } from '../publish/texts';
import { handoutTexts } from './texts';

export type Translate = (text: TeacherKey | TeacherMessage, values?: TeacherValues) => string;

const TABLES = new Map(Object.entries(teacherTexts));

export const LANGUAGES = [...TABLES.keys()];

export const TEACHER_ENGLISH: Table = { ...teacherTexts.en, verbatim: '{text}' };

/** The builder shows some of the pupils' texts, such as why a list cannot be played. */
export const PUPIL_ENGLISH = Object.assign(
  { ...linkTexts, noGroup: classTexts.noGroup },
  ...GAMES.map(({ definition }) => definition.texts),
) as Table;

/** The first of the wanted languages that the builder speaks, with its region. */
export const chooseLanguage = (wanted: readonly (string | undefined)[]): string =>
  wanted
    .flatMap((tag) => (tag ? languageTag(tag) : []))
    .find((tag) => TABLES.has(tag) || TABLES.has(primaryLanguage(tag))) ?? 'en';

const forTeachers = (lang: string): Translator<Table> =>
  createTranslator(lang, TEACHER_ENGLISH, undefined, TABLES);

export const forPupils = (lang = 'en'): Translator<typeof handoutTexts> =>
  createTranslator(lang, handoutTexts);

export const directionOf = (lang: string): 'ltr' | 'rtl' => forTeachers(lang).dir;

export function translator(wanted?: string): Translate {
  const teacher = forTeachers(chooseLanguage([wanted]));
  const pupil = createTranslator<Table>(teacher.lang, PUPIL_ENGLISH);
  const t: Translate = (text, given) => {
    const { key, values = {} } = typeof text === 'string' ? { key: text, values: given } : text;
    const filled = Object.fromEntries(
      Object.entries(values).map(([name, value]) => [name, typeof value === 'object' ? t(value) : value]),
    );
    const name = key.replace(/^pupil:/, '');
    const [{ t: translate }, english] = name === key ? [teacher, TEACHER_ENGLISH] : [pupil, PUPIL_ENGLISH];
    // A stored message can outlive its text.
    return Object.hasOwn(english, name) ? translate(name, filled) : name;
  };
  return t;
}
