import { languageTag } from '../letters/language';
import { LIMITS } from '../lists/entry';
import { ListError } from '../lists/refusal';
import { decodeText } from '../lists/unicode';

const CODE_PAGES: [languages: RegExp, encoding: string][] = [
  [/^(pl|cs|sk|hu|sl|hr|bs|ro|sq|sr-Latn)\b/, 'windows-1250'],
  [/^(ru|uk|be|bg|sr|mk|kk|ky|mn)\b/, 'windows-1251'],
  [/^el\b/, 'windows-1253'],
  [/^(tr|az)\b/, 'windows-1254'],
  [/^(he|yi)\b/, 'windows-1255'],
  [/^(ar|fa|ur)\b/, 'windows-1256'],
  [/^(et|lv|lt)\b/, 'windows-1257'],
  [/^vi\b/, 'windows-1258'],
  [/^th\b/, 'windows-874'],
  [/^ja\b/, 'shift_jis'],
  [/^ko\b/, 'euc-kr'],
  [/^zh-(Hant|TW|HK|MO)/, 'big5'],
  [/^zh\b/, 'gbk'],
];

export const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] < 9;

export function checkSize(data: string | Uint8Array): void {
  const mayGrow = typeof data === 'string' && data.length <= LIMITS.bytes && data.length * 3 > LIMITS.bytes;
  if ((mayGrow ? new TextEncoder().encode(data) : data).length > LIMITS.bytes)
    throw new ListError('list-too-big');
}

/** A list's text, with `\n` for every kind of line end. */
export function decodeList(data: string | Uint8Array, lang?: string): { text: string; encoding?: string } {
  checkSize(data);
  const tag = languageTag(lang);
  if (typeof data !== 'string' && isZip(data)) throw new ListError('list-needs-builder');
  const decoded =
    typeof data === 'string'
      ? { text: data }
      : decodeText(data, CODE_PAGES.find(([languages]) => languages.test(tag))?.[1]);
  // eslint-disable-next-line no-control-regex -- control characters are what gives a binary file away
  if (/[\0-\x08\x0e-\x19]|^%PDF-|^\{\\rtf/.test(decoded.text)) throw new ListError('list-not-text');
  const text = decoded.text
    .replace(/^\ufeff+/, '')
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    // A word processor puts no-break spaces around dashes and colons, and a chat puts a fence around a list.
    .replace(/[\u00a0\u202f]/g, ' ')
    .replace(/^ *```\w* *$/gm, '');
  return { ...decoded, text };
}
