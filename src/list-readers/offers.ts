import type { Message } from '../locales/translate';
import { idOf, labelOf, type Choice, type Judge } from './judge';

/** A reading that was close, and not taken. */
export interface Offer {
  id: string;
  /** How it reads the list, in English. */
  label: string;
  /** The same for translating, and how the reading that was taken does. */
  other: Message<Choice['kind']>;
  taken: Message<Choice['kind']>;
  /** The `prefer` option that takes it. */
  prefer: string[];
}

const messageOf = ({ kind, values }: Choice): Offer['taken'] => ({ key: kind, values });

export function offersOf({ doubts }: Judge, prefer: string[] = []): Offer[] {
  const offers = doubts.map(([taken, other]) => ({
    id: idOf(other),
    label: labelOf(other),
    other: messageOf(other),
    taken: messageOf(taken),
    prefer: [...prefer.filter((id) => id !== idOf(taken)), idOf(other)],
  }));
  return [...new Map(offers.map((offer) => [offer.id, offer])).values()];
}
