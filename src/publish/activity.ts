import { languageTag, primaryLanguage } from '../letters/language';

/** A game with its settings, ready to be handed out. */
export interface Activity {
  /** A game's tag name. */
  game: string;
  title: string;
  /** Attribute names with their text values. */
  attributes: Record<string, string>;
  /** Where the builder made it for, so that it opens again with the same steps. */
  destination?: string;
  /** Set by the publisher: there is no list to read, since `phrases` is checked JSON or the game has no words. */
  isRead?: boolean;
}

export const MAX_TITLE_LENGTH = 200;

/** The locale file for a language: its region's own, such as `pt-BR`, or else its language's. */
export function localeFor(lang: string | undefined, exists: (locale: string) => boolean): string | undefined {
  const tag = languageTag(lang);
  return [tag, primaryLanguage(tag)].find(exists);
}

/** The locale file that an activity's interface uses. */
export const localeOf = ({ attributes }: Activity, exists: (locale: string) => boolean): string | undefined =>
  localeFor(attributes['ui-lang'] || attributes.lang, exists);

/** With no title, the game's tag is written as words. */
export const titleOf = ({ title, game }: Activity): string =>
  title.trim() || game[0].toUpperCase() + game.slice(1).replaceAll('-', ' ');
