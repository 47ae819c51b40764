// The files of locales/, which have i18next's v4 format.
import { existsSync, readdirSync } from 'node:fs';
import { inRoot, readText } from '../project.js';

/** The languages besides English that have a file for this audience: `pupil` or `teacher`. */
export const languagesOf = (audience) =>
  readdirSync(inRoot('locales')).filter(
    (lang) => lang !== 'en' && existsSync(inRoot('locales', lang, `${audience}.json`)),
  );

export const LOCALES = languagesOf('pupil');

/** A language's texts, in the format of src/locales/translate.ts. */
export function translationOf(lang, audience = 'pupil') {
  const table = {};
  for (const [name, text] of Object.entries(JSON.parse(readText('locales', lang, `${audience}.json`)))) {
    const [key, plural] = name.split('_');
    const form = text.replace(/\{\{(\w+)\}\}/g, '{$1}');
    table[key] = plural ? { ...table[key], [plural]: form } : form;
  }
  return table;
}

export const localeModule = (lang) => `import { addLocale } from './src/locales/registry.ts';
  addLocale('${lang}', ${JSON.stringify(translationOf(lang))});`;

/** The teachers' texts, by language. */
export const teacherTexts = () =>
  Object.fromEntries(['en', ...languagesOf('teacher')].map((lang) => [lang, translationOf(lang, 'teacher')]));
