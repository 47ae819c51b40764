export const toBase64Url = (bytes: Uint8Array): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');

/** Throws where the text is not base64url. */
export function fromBase64Url(text: string): Uint8Array {
  const units = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  // `Uint8Array.from` takes several times as long, and a class page's start waits for this.
  const bytes = new Uint8Array(units.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = units.charCodeAt(at);
  return bytes;
}
