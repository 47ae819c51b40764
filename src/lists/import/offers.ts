import { idOf, labelOf, type Judge } from '../judge';

/** A reading that was close, and not taken. */
export interface Offer {
  id: string;
  /** How it reads the list, and how the reading that was taken does, in English. */
  label: string;
  taken: string;
  /** The `prefer` option that takes it. */
  prefer: string[];
}

export function offersOf({ doubts }: Judge, prefer: string[] = []): Offer[] {
  const offers = doubts.map(([taken, other]) => ({
    id: idOf(other),
    label: labelOf(other),
    taken: labelOf(taken),
    prefer: [...prefer.filter((id) => id !== idOf(taken)), idOf(other)],
  }));
  return [...new Map(offers.map((offer) => [offer.id, offer])).values()];
}
