export type Values = Record<string, string | number>;

/** A text with `{name}` gaps, its plural forms (chosen by `count`), or a function of the values. */
export type Text =
  string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string }) | ((values: Values) => string);

export type Table<Keys extends string = string> = Record<Keys, Text>;
/** A translation of a table of English texts. */
export type Translation<Texts> = Table<keyof Texts & string>;
export type Translate<Texts> = (key: keyof Texts & string, values?: Values) => string;

/** A text, kept as data so that it follows a change of language. */
export interface Message<Key extends string = string, Value = Values[string]> {
  key: Key;
  values?: Record<string, Value>;
}

const pluralRules = new Map<string, Intl.PluralRules>();

// English is spelled out so that an English game starts without loading Intl's data.
function pluralOf(count: number, lang: string): Intl.LDMLPluralRule {
  if (lang === 'en') return count === 1 ? 'one' : 'other';
  if (!pluralRules.has(lang)) pluralRules.set(lang, new Intl.PluralRules(lang));
  return pluralRules.get(lang)!.select(count);
}

const numberFormats = new Map<string, Intl.NumberFormat>();

export function formatNumber(value: number, lang: string): string {
  if (lang === 'en' && Number.isInteger(value)) return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
  if (!numberFormats.has(lang)) numberFormats.set(lang, new Intl.NumberFormat(lang));
  return numberFormats.get(lang)!.format(value);
}

export function fill(text: Text, values: Values = {}, lang = 'en'): string {
  if (typeof text === 'function') return text(values);
  const form = typeof text === 'string' ? text : (text[pluralOf(Number(values.count), lang)] ?? text.other);
  return form.replace(/\{(\w+)\}/g, (gap, name: string) => {
    const value = values[name] ?? gap;
    if (typeof value === 'number') return formatNumber(value, lang);
    // Isolated, a name that runs the other way cannot reorder the sentence around it.
    return /[\u0590-\u08ff]/.test(form + value) ? `\u2068${value}\u2069` : value;
  });
}
