import { FIELDS as FILL_BLANKS_FIELDS } from '../games/fill-blanks/settings';
import { FIELDS as THROWS_FIELDS } from '../games/rock-paper-scissors/settings';
import { anyText, attributeName, SHELL_FIELDS, type Field } from '../games/shared/settings';
import { LIST_FIELDS } from '../games/shared/word-settings';
import { FIELDS as WHEEL_FIELDS } from '../games/wheel-of-fortune/settings';
import { languageTag, primaryLanguage } from '../letters/language';

/** A game with its settings, ready to be handed out. */
export interface Activity {
  /** A game's tag name. */
  game: string;
  title: string;
  /** Attribute names with their text values. */
  attributes: Record<string, string>;
}

export const LONGEST_TITLE = 200;

const COMMON = { ...SHELL_FIELDS, lang: anyText, uiLang: anyText };
const WORDS = { ...COMMON, ...LIST_FIELDS, phrases: anyText };

/** The fields of each game, by property name. */
export const GAME_FIELDS = new Map<string, Record<string, Field<unknown>>>([
  ['wheel-of-fortune', { ...WORDS, ...WHEEL_FIELDS }],
  ['fill-blanks', { ...WORDS, ...FILL_BLANKS_FIELDS }],
  ['rock-paper-scissors', { ...COMMON, ...THROWS_FIELDS }],
]);

export const attributesOf = (game: string): string[] =>
  Object.keys(GAME_FIELDS.get(game) ?? {}).map(attributeName);

/** The locale file that an activity's interface would use. */
export const localeOf = ({ attributes }: Activity): string =>
  primaryLanguage(languageTag(attributes['ui-lang'] || attributes.lang));
