// The one place where a user's file of unknown encoding becomes text.
import { analyse } from 'chardet';
import { languageTag } from '../letters/language';
import { checkSize, cleanText, isZip } from '../lists/clean';
import { ListError } from '../lists/refusal';

/** chardet takes half a second a megabyte. */
const SAMPLE_BYTES = 64_000;
/** chardet's confidence in an encoding that is merely possible. */
const POSSIBLE = 10;

/** Excel saves CSV in the code page of its language. A word list has too few letter runs for chardet to tell these apart. */
const CODE_PAGES = Object.entries({
  'windows-1250': /^(pl|cs|sk|hu|sl|hr|bs|ro|sq|sr-Latn)\b/,
  'windows-1251': /^(ru|uk|be|bg|sr|mk|kk|ky|mn)\b/,
  'windows-1253': /^el\b/,
  'windows-1254': /^(tr|az)\b/,
  'windows-1255': /^(he|yi)\b/,
  'windows-1256': /^(ar|fa|ur)\b/,
  'windows-1257': /^(et|lv|lt)\b/,
  'windows-1258': /^vi\b/,
  'windows-874': /^th\b/,
  shift_jis: /^ja\b/,
  'euc-kr': /^ko\b/,
  big5: /^zh-(Hant|TW|HK|MO)/,
  gbk: /^zh\b/,
});

/** What Windows-1252 makes of letters such as ł, ą, ż, ľ and ı. */
const NOT_WESTERN = /[a-z][³¹¿¼¾][a-z]|[çþðý][a-z]*ý[^ð]/;

function encodingOf(bytes: Uint8Array, lang: string): string {
  // Up to here, the file is the same in every encoding.
  const start = bytes.findIndex((byte) => byte > 127);
  if (start < 0) return 'utf-8';
  const matches = analyse(bytes.subarray(start, start + SAMPLE_BYTES)).filter(
    ({ confidence }) => confidence > POSSIBLE,
  );
  const unicode = matches.find(({ name }) => /^UTF-(8|16)/.test(name));
  const stated = CODE_PAGES.find(([, languages]) => languages.test(lang))?.[0];
  const known = unicode?.name ?? stated;
  if (known) return known;
  // chardet takes Italian for Central European, so it is believed only about another alphabet, or where the words cannot be Western.
  const foreign = matches
    .slice(0, 1)
    .find((match) => new Intl.Locale(match.lang ?? 'en').maximize().script !== 'Latn');
  const isWestern = !NOT_WESTERN.test(
    new TextDecoder('latin1').decode(bytes.subarray(0, start + SAMPLE_BYTES)),
  );
  const other = isWestern ? undefined : matches.find(({ name }) => /125[047]|8859-[29]/.test(name));
  return (foreign ?? other)?.name ?? 'windows-1252';
}

export function decodeText(bytes: Uint8Array, lang?: string): { text: string; encoding: string } {
  const decoder = new TextDecoder(encodingOf(bytes, languageTag(lang)));
  // Unless it streams, Node 20 reads Windows-1252 as Latin-1, and loses œ and the curly quotes.
  return { text: decoder.decode(bytes, { stream: true }) + decoder.decode(), encoding: decoder.encoding };
}

// eslint-disable-next-line no-control-regex -- these are what is looked for
const STRAY_CONTROL = /[\x01-\x08\x0e-\x19]/;

/** A list's cleaned text. */
export function decodeList(data: string | Uint8Array, lang?: string): { text: string; encoding?: string } {
  checkSize(data);
  if (isZip(data)) throw new ListError('list-not-text');
  const decoded = typeof data === 'string' ? { text: data } : decodeText(data, lang);
  // Some editors leave a control character behind. A picture or a PDF has many.
  const pieces = decoded.text.split(STRAY_CONTROL, 5);
  const isStray = pieces.length < 5 && pieces.length < decoded.text.length / 200;
  return { ...decoded, text: cleanText(isStray ? pieces.join('') : decoded.text) };
}
