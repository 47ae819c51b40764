import { languageTag, primaryLanguage } from '../letters/language';
import { locales } from './registry';
import { fill, type Table, type Translate } from './translate';

export interface Translator<Texts> {
  t: Translate<Texts>;
  lang: string;
  dir: 'ltr' | 'rtl';
}

/** Translates into the wanted language where `tables` has it. A text that it lacks is English, plurals included. */
export function createTranslator<Texts>(
  wanted: string,
  english: Table,
  overrides?: Partial<Table>,
  tables = locales.tables,
): Translator<Texts> {
  const tag = languageTag(wanted);
  const table = tables.get(tag) ?? tables.get(primaryLanguage(tag));
  const lang = table ? tag : 'en';
  return {
    t(key, values) {
      const own = overrides?.[key] ?? table?.[key];
      return own == null ? fill(english[key], values) : fill(own, values, lang);
    },
    lang,
    dir: /^(ar|he|fa|ur|yi|ps|ckb|sd|ug|dv)\b/.test(lang) ? 'rtl' : 'ltr',
  };
}
