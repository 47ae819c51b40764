// Reads the files of locales/, which have i18next's v4 format, into that of src/locales/translate.ts.
import { existsSync, readdirSync } from 'node:fs';
import { inRoot, readText } from '../project.js';

export const AUDIENCES = ['pupil', 'teacher'];
const PLURALS = ['zero', 'one', 'two', 'few', 'many', 'other'];

export const fileOf = (lang, audience) => `locales/${lang}/${audience}.json`;

function isLanguageTag(name) {
  try {
    return new Intl.Locale(name).baseName === name;
  } catch {
    return false;
  }
}

/** The languages besides English that have a folder. */
export const LANGUAGES = readdirSync(inRoot('locales'), { withFileTypes: true }).flatMap((entry) => {
  if (!entry.isDirectory() || entry.name === 'en') return [];
  if (isLanguageTag(entry.name)) return entry.name;
  throw new Error(`locales/${entry.name} is not named by a language tag. Rename it, as in sv or pt-BR.`);
});

/** A file's JSON. A language may lack either file. */
export function readLocale(lang, audience) {
  const file = fileOf(lang, audience);
  try {
    return existsSync(inRoot(file)) ? JSON.parse(readText(file)) : {};
  } catch (error) {
    throw new Error(`${file} is not valid JSON: ${error.message}`, { cause: error });
  }
}

/** `balloons_few` is the form `few` of the text `balloons`. */
export function splitName(name) {
  const [, key = name, plural] = new RegExp(`^(.+)_(${PLURALS.join('|')})$`).exec(name) ?? [];
  return { key, plural };
}

const COUNTS = Array.from({ length: 200 }, (_, count) => count);

/** The forms that a language's small whole numbers take. French has `many` only for millions, and Polish `other` for fractions. */
export function usualPlurals(lang) {
  const rules = new Intl.PluralRules(lang);
  return [...new Set(COUNTS.map((count) => rules.select(count)))];
}

/** A counted text without the forms that repeat `other`, or nothing where it is unfinished. */
function countedText(forms, plurals) {
  // Weblate may leave `other` empty, and put its text in `many`.
  const other = forms.other ?? forms.many;
  if (!plurals.every((plural) => (plural === 'other' ? other : forms[plural]))) return undefined;
  const own = Object.entries(forms).filter(([, form]) => form !== other);
  return own.length ? { ...Object.fromEntries(own), other } : other;
}

/** The finished texts of a file's JSON. Translation sites write an empty string for an unfinished one. */
export function tableOf(json, lang) {
  const [table, counted] = [{}, {}];
  for (const [name, text] of Object.entries(json)) {
    if (typeof text !== 'string' || !text.trim()) continue;
    const { key, plural } = splitName(name);
    const form = text.replace(/\{\{(\w+)\}\}/g, '{$1}');
    if (plural) counted[key] = { ...counted[key], [plural]: form };
    else table[key] = form;
  }
  const plurals = usualPlurals(lang);
  for (const [key, forms] of Object.entries(counted)) {
    const text = countedText(forms, plurals);
    if (text) table[key] = text;
  }
  return table;
}

/** A language's texts. A region, such as pt-BR, takes those that it lacks from its language. */
export const translationOf = (lang, audience = 'pupil') =>
  Object.assign(
    ...[...new Set([lang.split('-')[0], lang])].map((one) => tableOf(readLocale(one, audience), one)),
  );

/** Each language's texts for an audience, where it has any. */
const translationsFor = (audience, languages) =>
  Object.fromEntries(
    languages
      .map((lang) => [lang, translationOf(lang, audience)])
      .filter(([, table]) => Object.keys(table).length),
  );

export const pupilTexts = () => translationsFor('pupil', LANGUAGES);
export const teacherTexts = () => translationsFor('teacher', ['en', ...LANGUAGES]);

/** The languages that have a `locales/<lang>.js`. */
export const LOCALES = Object.keys(pupilTexts());

export const localeModule = (lang) => `import { addLocale } from './src/locales/registry.ts';
  addLocale('${lang}', ${JSON.stringify(translationOf(lang))});`;
