import type { Translate } from '../translate';

/** The line after a list of notes that was cut short. Nothing where none was left out. */
export const moreNotes = (t: Translate, count: number): string | false =>
  count > 0 && t('moreNotes', { count });
