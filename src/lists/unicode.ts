/** UTF-16 is known by its byte order mark, or else by where the small high bytes of its letters fall. */
function utf16Of(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, 4000);
  let lean = 0;
  for (let at = 0; at + 1 < sample.length; at += 2) {
    // White space weighs most, since some Han letters have a small low byte.
    const weight = (low: number, high: number): number => (high > 8 ? 0 : !high && low <= 32 ? 8 : 1);
    lean += weight(sample[at], sample[at + 1]) - weight(sample[at + 1], sample[at]);
  }
  // One stray NUL in a text of some length is no evidence.
  if (Math.abs(lean) * 50 <= sample.length || (Math.abs(lean) <= 8 && sample.length > 40)) return undefined;
  return lean > 0 ? 'utf-16le' : 'utf-16be';
}

export interface Decoded {
  text: string;
  encoding: string;
}

/** Reads UTF-8 or UTF-16, with or without a byte order mark, and otherwise the code page. */
export function decodeText(bytes: Uint8Array, codePage = 'windows-1252'): Decoded {
  const hasUtf8Mark = bytes[0] === 0xef && bytes[1] === 0xbb;
  const encoding = utf16Of(bytes) ?? 'utf-8';
  try {
    const fatal = encoding === 'utf-8' && !hasUtf8Mark;
    return { text: new TextDecoder(encoding, { fatal }).decode(bytes), encoding };
  } catch {
    // Unless it streams, Node 20 reads Windows-1252 as Latin-1, and loses œ and the curly quotes.
    const decoder = new TextDecoder(codePage);
    return { text: decoder.decode(bytes, { stream: true }) + decoder.decode(), encoding: codePage };
  }
}
