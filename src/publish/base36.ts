// Digits and capitals take 5.5 bits each in a QR code, where base64 takes 8, and no chat program reads them as markup.

/** Nine bytes fit in fourteen digits, with almost nothing to spare. */
const [BYTES, DIGITS] = [9, 14];

export function toBase36(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += BYTES) {
    const group = bytes.subarray(at, at + BYTES);
    const value = group.reduce((sum, byte) => sum * 256n + BigInt(byte), 0n);
    text += value.toString(36).padStart(Math.ceil((group.length * DIGITS) / BYTES), '0');
  }
  return text.toUpperCase();
}

export function fromBase36(text: string): Uint8Array {
  const bytes = new Uint8Array(Math.floor((text.length * BYTES) / DIGITS));
  for (let at = 0; at < bytes.length; at += BYTES) {
    const start = (at / BYTES) * DIGITS;
    let value = [...text.slice(start, start + DIGITS)].reduce(
      (sum, digit) => sum * 36n + BigInt(parseInt(digit, 36)),
      0n,
    );
    for (let last = Math.min(at + BYTES, bytes.length) - 1; last >= at; last--, value /= 256n)
      bytes[last] = Number(value % 256n);
  }
  return bytes;
}
