import { LIMITS } from './entry';
import { ListError } from './refusal';

// eslint-disable-next-line no-control-regex -- control characters are what gives a binary file away
export const NOT_TEXT = /[\0-\x08\x0e-\x19]|^%PDF-|^\{\\rtf/;

export const isZip = (data: string | Uint8Array): boolean =>
  data[0] === 0x50 && data[1] === 0x4b && (data[2] as number) < 9;

export const maxBytes = (data: string | Uint8Array): number =>
  isZip(data) ? LIMITS.packageBytes : LIMITS.bytes;

/** A text, a document and a folder each have their own limit. */
export const tooBig = (limit = LIMITS.bytes): ListError =>
  new ListError('list-too-big', { limit: limit / 2 ** 20 });

export function checkSize(data: string | Uint8Array): void {
  const mayGrow = typeof data === 'string' && data.length <= LIMITS.bytes && data.length * 3 > LIMITS.bytes;
  if ((mayGrow ? new TextEncoder().encode(data) : data).length > maxBytes(data)) throw tooBig(maxBytes(data));
}

/** A list's text, with `\n` for every kind of line end. */
export function cleanText(text: string): string {
  if (NOT_TEXT.test(text)) throw new ListError('list-not-text');
  return (
    text
      .replace(/^\ufeff+/, '')
      .replace(/\r\n?|[\u2028\u2029]/g, '\n')
      // A word processor puts no-break spaces around dashes and colons, and a chat puts a fence around a list.
      .replace(/[\u00a0\u202f]/g, ' ')
      .replace(/^ *```\w* *$/gm, '')
  );
}
