/** FNV-1a over UTF-16 code units. Storage keys, seeds and saved games depend on it: it must never change. */
export function hash32(text: string, start = 0x811c9dc5): number {
  let hash = start;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

/** Identifies a list by its answers, in order. A result code has 20 bits for it. */
export const listId = (answers: string[]): number => hash32(answers.join('\n')) % 2 ** 20;

/** Two hashes with different starts, so that two lists practically never share a key. */
export const fingerprint = (text: string): string =>
  `${hash32(text).toString(36)}-${hash32(text, 1).toString(36)}`;
