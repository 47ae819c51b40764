import { GAMES } from '../games';
import { languageTag, primaryLanguage } from '../letters/language';
import type { Phrase } from '../locales/phrase';
import { locales } from '../locales/registry';
import { fill, type Table, type Text } from '../locales/translate';
import { TRANSLATIONS } from './translations';

export type Translate = (text: string | Phrase, values?: Phrase['values']) => string;

export const LANGUAGES = ['en', ...Object.keys(TRANSLATIONS)];

/** The key of each of the games' English texts. The builder shows some of them, and uses their translations. */
const GAME_KEYS = new Map(
  GAMES.flatMap(({ definition }) => Object.entries(definition.texts).map(([key, text]) => [text, key])),
);

/** The first of the wanted languages that the builder speaks, with its region. */
export const chooseLanguage = (wanted: readonly (string | undefined)[]): string =>
  wanted
    .flatMap((tag) => (tag ? languageTag(tag) : []))
    .find((tag) => LANGUAGES.includes(primaryLanguage(tag))) ?? 'en';

export const directionOf = (lang: string): 'ltr' | 'rtl' => (primaryLanguage(lang) === 'ar' ? 'rtl' : 'ltr');

function english(text: string): Text {
  const [one, other] = text.split('|');
  return other && text.includes('{count}') ? { one, other } : text;
}

export function translator(wanted?: string): Translate {
  const lang = chooseLanguage([wanted]);
  const own: Table | undefined = TRANSLATIONS[primaryLanguage(lang)];
  const games = locales.tables.get(lang) ?? locales.tables.get(primaryLanguage(lang));
  const t: Translate = (given, more) => {
    const { text, values = {} } = typeof given === 'string' ? { text: given, values: more } : given;
    const filled = Object.entries(values).map(
      ([name, value]) => [name, typeof value === 'object' ? t(value) : value] as const,
    );
    const form =
      (own && Object.hasOwn(own, text) ? own[text] : games?.[GAME_KEYS.get(text)!]) ?? english(text);
    return fill(form, Object.fromEntries(filled), lang);
  };
  return t;
}
