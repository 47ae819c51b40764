import { languageTag, primaryLanguage } from '../letters/language';

/** A game with its settings, ready to be handed out. */
export interface Activity {
  /** A game's tag name. */
  game: string;
  title: string;
  /** Attribute names with their text values. */
  attributes: Record<string, string>;
}

export const MAX_TITLE_LENGTH = 200;

/** The locale file that an activity's interface would use. */
export const localeOf = ({ attributes }: Activity): string =>
  primaryLanguage(languageTag(attributes['ui-lang'] || attributes.lang));

/** With no title, the game's tag is written as words. */
export const titleOf = ({ title, game }: Activity): string =>
  title.trim() || game[0].toUpperCase() + game.slice(1).replaceAll('-', ' ');
