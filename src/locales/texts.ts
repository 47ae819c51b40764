import type { fillBlanksTexts } from '../games/fill-blanks/texts';
import type { rockPaperScissorsTexts } from '../games/rock-paper-scissors/texts';
import type { wheelTexts } from '../games/wheel-of-fortune/texts';
import type { WordTexts } from '../ui/words/texts';
import type { Table } from './translate';

type English = WordTexts & typeof wheelTexts & typeof fillBlanksTexts & typeof rockPaperScissorsTexts;

/** A whole interface language. Reports of single rows are for authors, and stay in English. */
export type Locale = Table<keyof English>;
