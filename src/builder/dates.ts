// The locale in which dates are shown. Plain English would give every teacher the American order.
import { primaryLanguage } from '../letters/language';

/** Where a browser set to American English is likely to be an American's. UTC says nothing of the place. */
const MONTH_FIRST = /^(America\/|US\/|Pacific\/(Honolulu|Guam)|Asia\/Manila|(Etc\/)?UTC)/;

/** `lang` is the builder's language, and `languages` are the browser's. */
export function dateLocale(
  lang: string,
  languages: readonly string[],
  timeZone = new Intl.DateTimeFormat().resolvedOptions().timeZone,
): string {
  if (!/^en(-US)?$/.test(lang)) return lang;
  const isOtherFirst = primaryLanguage(languages[0] ?? 'en') !== 'en';
  const regional = languages.find((tag) => /^en-[A-Z]{2}$/.test(tag)) ?? 'en-US';
  if (regional !== 'en-US') return regional;
  return isOtherFirst || !MONTH_FIRST.test(timeZone) ? 'en-GB' : 'en-US';
}
