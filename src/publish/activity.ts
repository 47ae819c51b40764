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

export interface PageActivity extends Activity {
  /** Without one, it is for everyone. */
  group?: string;
  /** The day from which it shows, as `2027-01-07`, by the child's own clock. */
  opens?: string;
}

/** Many activities behind one menu. */
export interface ClassPage {
  title: string;
  activities: PageActivity[];
  /** Names the children's progress. By default the title does. */
  storageKey?: string;
  /** As the attribute `hand-in`. By default, that of the first activity which has one. */
  handIn?: string;
  /** Where the builder made it for, and how, so that it opens again with the same steps. */
  destination?: string;
  plan?: unknown;
}

export const MAX_TITLE_LENGTH = 200;

/** A day of the calendar, written as 2027-01-07. */
export const isDate = (text: string): boolean =>
  /^20\d\d-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text);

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
