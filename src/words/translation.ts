// A translation as people write it, such as "big, large (adj.)".
const BRACKETS = /\s*[([（][^)\]）]*[)\]）]/g;

export const withoutBrackets = (text: string): string => text.replace(BRACKETS, '').trim();

/** Its meanings. A comma inside a sentence, or one that its `word` has too, parts none. */
export function meaningsOf(translation: string, word = ''): string[] {
  const whole = withoutBrackets(translation);
  const separator = word.includes(',') || /[.!?]$/.test(whole) ? /;| \/ / : /[;,،](?!\d)|\/(?= ?\p{L}{2})/u;
  return whole.split(separator).flatMap((text) => text.trim() || []);
}
