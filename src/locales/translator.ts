import { languageTag, primaryLanguage } from '../letters/language';
import { locales } from './registry';
import { fill, type Table, type Translate } from './translate';

export interface Translator<Texts> {
  t: Translate<Texts>;
  lang: string;
  dir: 'ltr' | 'rtl';
}

/** Translates into the wanted language where its locale is loaded, and otherwise gives English. */
export function createTranslator<Texts>(
  wanted: string,
  english: Table,
  overrides?: Partial<Table>,
): Translator<Texts> {
  const tag = languageTag(wanted);
  const table = locales.tables.get(tag) ?? locales.tables.get(primaryLanguage(tag));
  const lang = table ? tag : 'en';
  return {
    t: (key, values) => fill(overrides?.[key] ?? table?.[key] ?? english[key], values, lang),
    lang,
    dir: /^(ar|he|fa|ur|yi|ps)\b/.test(lang) ? 'rtl' : 'ltr',
  };
}
