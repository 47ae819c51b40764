import type { Table } from '../../locales/translate';
import ar from './ar';
import de from './de';
import es from './es';
import fr from './fr';
import pt from './pt';

/** The builder's texts, by their English. They are apart from the games' locales, which pupils download. */
export const TRANSLATIONS: Record<string, Table> = { ar, de, es, fr, pt };
