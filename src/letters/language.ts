/** A tag that `Intl` accepts, mended where it can be (`pt_BR`), or else English. */
export function languageTag(lang: string | null | undefined): string {
  if (!lang || lang === 'en') return 'en';
  const tag = lang.trim().replaceAll('_', '-');
  for (const candidate of [tag, tag.split('-')[0]]) {
    try {
      // Extensions are dropped: `-u-co-…` would change which letters are the same guess.
      return new Intl.Locale(candidate).baseName || 'en';
    } catch {
      continue;
    }
  }
  return 'en';
}

export const primaryLanguage = (tag: string): string => tag.split('-')[0];
