import { graphemes } from '../../letters/graphemes';

const MIN_KEYS = 20;

/** A short list in a script with no built-in alphabet would offer just its own letters. Their neighbours join them. */
export function withDecoys(keys: string[]): string[] {
  if (keys.length >= MIN_KEYS) return keys;
  const all = new Set(keys);
  for (const step of [1, -1, 2, -2, 3, -3]) {
    for (const key of keys) {
      const [first, ...rest] = [...key];
      const code = first.codePointAt(0)!;
      const decoy = String.fromCodePoint(code + step) + rest.join('');
      const isAlike =
        (code + step) >> 7 === code >> 7 && /^\p{Lo}/u.test(decoy) && decoy === decoy.normalize('NFKC');
      if (all.size < MIN_KEYS && isAlike && graphemes(decoy).length === 1) all.add(decoy);
    }
  }
  return [...all].sort();
}
