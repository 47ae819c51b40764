import { phrase, type Phrase } from '../locales/phrase';
import { idOf, labelOf, type Choice, type Judge } from './judge';
import { readingTexts } from './reading-texts';

/** A reading that was close, and not taken. */
export interface Offer {
  id: string;
  /** How it reads the list, in English. */
  label: string;
  /** The same for translating, and how the reading that was taken does. */
  other: Phrase;
  taken: Phrase;
  /** The `prefer` option that takes it. */
  prefer: string[];
}

const phraseOf = ({ kind, values }: Choice): Phrase => phrase(readingTexts[kind], values);

export function offersOf({ doubts }: Judge, prefer: string[] = []): Offer[] {
  const offers = doubts.map(([taken, other]) => ({
    id: idOf(other),
    label: labelOf(other),
    other: phraseOf(other),
    taken: phraseOf(taken),
    prefer: [...prefer.filter((id) => id !== idOf(taken)), idOf(other)],
  }));
  return [...new Map(offers.map((offer) => [offer.id, offer])).values()];
}
