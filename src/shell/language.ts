import { languageTag, primaryLanguage } from '../letters/language';
import { locales } from '../locales/registry';
import { fill, type Table, type Translate } from '../locales/translate';

/** The `lang` of an element or of the nearest one around it, through shadow roots too. */
export function inheritedLang(element: Element | undefined): string {
  if (!element) return '';
  return (
    element.closest('[lang]')?.getAttribute('lang') ??
    inheritedLang((element.getRootNode() as ShadowRoot).host)
  );
}

export interface Interface<Texts> {
  t: Translate<Texts>;
  lang: string;
  dir: 'ltr' | 'rtl';
}

/** The interface in the wanted language where its locale is loaded, and otherwise in English. */
export function interfaceIn<Texts>(
  wanted: string,
  english: Table,
  overrides?: Partial<Table>,
): Interface<Texts> {
  const tag = languageTag(wanted);
  const table = locales.tables.get(tag) ?? locales.tables.get(primaryLanguage(tag));
  const lang = table ? tag : 'en';
  return {
    t: (key, values) => fill(overrides?.[key] ?? table?.[key] ?? english[key], values, lang),
    lang,
    dir: /^(ar|he|fa|ur|yi|ps)\b/.test(lang) ? 'rtl' : 'ltr',
  };
}
