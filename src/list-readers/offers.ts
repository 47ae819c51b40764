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
  /** It gives other words, and looks as much like a word list. Otherwise what was taken is only an assumption. */
  isDoubt: boolean;
  /** The `prefer` option that takes it. */
  prefer: string[];
}

const messageOf = ({ kind, values }: Choice): Offer['taken'] => ({ key: kind, values });

export function offersOf({ offers: calls, options: { prefer = [] } }: Judge): Offer[] {
  const offers = calls
    .toSorted((a, b) => Number(a.isDoubt) - Number(b.isDoubt))
    .map(({ taken, other, isDoubt }) => ({
      isDoubt,
      id: idOf(other),
      label: labelOf(other),
      other: messageOf(other),
      taken: messageOf(taken),
      prefer: [...prefer.filter((id) => id !== idOf(taken)), idOf(other)],
    }));
  return [...new Map(offers.map((offer) => [offer.id, offer])).values()].sort(
    (a, b) => Number(b.isDoubt) - Number(a.isDoubt),
  );
}
