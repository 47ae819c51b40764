import { withoutAccents } from '../../letters/spelling';
import { foldName } from '../../scores/rows';

/** The form in which two ways to type one spelling are equal. */
export const spellingOf = (text: string): string =>
  foldName(text.normalize('NFKC').replace(/ß/g, '\0'))
    .replace(/[’‘ʼ]/g, "'")
    .replace(/\p{Pd}/gu, '-')
    .replace(/^[¿¡]|[.!?]+$/g, '');

export interface Strictness {
  ignoresAccents: boolean;
  countsCapitals: boolean;
}

const capitalsOf = (text: string): string =>
  (text.normalize().match(/\p{L}/gu) ?? []).map((letter) => Number(letter !== letter.toLowerCase())).join('');

/** Where accents are ignored, one may be left off, but not added or changed. */
export function spells(
  typed: string,
  wanted: string,
  { ignoresAccents, countsCapitals }: Strictness,
): boolean {
  if (countsCapitals && capitalsOf(typed) !== capitalsOf(wanted)) return false;
  const [given, right] = [spellingOf(typed), spellingOf(wanted)];
  if (given === right) return true;
  const letters = [...right];
  return (
    ignoresAccents &&
    given.length === right.length &&
    [...given].every((letter, at) => letter === letters[at] || letter === withoutAccents(letters[at] ?? ''))
  );
}
