import { languageTag } from '../letters/language';
import { checkSize, cleanText, isZip } from '../lists/clean';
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

/** A list's text from any encoding. */
export function decodeList(data: string | Uint8Array, lang?: string): { text: string; encoding?: string } {
  checkSize(data);
  const tag = languageTag(lang);
  if (isZip(data)) throw new ListError('list-not-text');
  const decoded =
    typeof data === 'string'
      ? { text: data }
      : decodeText(data, CODE_PAGES.find(([languages]) => languages.test(tag))?.[1]);
  return { ...decoded, text: cleanText(decoded.text) };
}
