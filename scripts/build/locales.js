import { readdirSync } from 'node:fs';
import { inRoot, readText } from '../project.js';

export const LOCALES = readdirSync(inRoot('locales'));

/** A language's texts for pupils, from i18next's format into that of src/locales/translate.ts. */
export function translationOf(lang) {
  const table = {};
  for (const [name, text] of Object.entries(JSON.parse(readText('locales', lang, 'pupil.json')))) {
    const [key, plural] = name.split('_');
    const form = text.replace(/\{\{(\w+)\}\}/g, '{$1}');
    table[key] = plural ? { ...table[key], [plural]: form } : form;
  }
  return table;
}

export const localeModule = (lang) => `import { addLocale } from './src/locales/registry.ts';
  addLocale('${lang}', ${JSON.stringify(translationOf(lang))});`;
