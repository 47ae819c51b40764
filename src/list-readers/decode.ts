// The one place where a user's file of unknown encoding becomes text.
import { analyse, type Match } from 'chardet';
import { languageTag, primaryLanguage } from '../letters/language';
import { checkSize, cleanText, isZip } from '../lists/clean';
import { ListError } from '../lists/refusal';

/** chardet takes half a second a megabyte. */
const SAMPLE_BYTES = 64_000;
/** chardet's confidence in an encoding that is merely possible. */
const POSSIBLE = 10;

const scriptOf = (lang = 'en'): string | undefined => new Intl.Locale(lang).maximize().script;

/** chardet ranks by the letter runs of prose, and a word list has few, so the list's language chooses among its matches. */
function bestMatch(matches: Match[], tag: string): Match {
  const likely = matches.filter(({ confidence }) => confidence > POSSIBLE);
  const unicode = likely.find(({ name }) => /^(ASCII|UTF-8|UTF-16)/.test(name));
  // chardet has one language for each other alphabet, such as Russian for Ukrainian.
  const notLatin = matches.filter(({ lang }) => scriptOf(lang) !== 'Latn');
  const own = matches.filter(
    (match) =>
      match.lang === primaryLanguage(tag) ||
      (notLatin.includes(match) && scriptOf(match.lang) === scriptOf(tag)),
  );
  return (
    unicode ??
    own.find(({ name }) => name.startsWith('windows')) ??
    own[0] ??
    // The list always has ASCII, which TextDecoder reads as Windows-1252.
    matches.find((match) => (match === likely[0] && notLatin.includes(match)) || match.name === 'ASCII')!
  );
}

export function decodeText(bytes: Uint8Array, lang?: string): { text: string; encoding: string } {
  const { name, confidence } = bestMatch(analyse(bytes.subarray(0, SAMPLE_BYTES)), languageTag(lang));
  // A file that starts in plain ASCII may go on in UTF-8.
  const decoder = new TextDecoder(name === 'ASCII' && confidence ? 'utf-8' : name);
  // Unless it streams, Node 20 reads Windows-1252 as Latin-1, and loses œ and the curly quotes.
  return { text: decoder.decode(bytes, { stream: true }) + decoder.decode(), encoding: decoder.encoding };
}

/** A list's cleaned text. */
export function decodeList(data: string | Uint8Array, lang?: string): { text: string; encoding?: string } {
  checkSize(data);
  if (isZip(data)) throw new ListError('list-not-text');
  const decoded = typeof data === 'string' ? { text: data } : decodeText(data, lang);
  return { ...decoded, text: cleanText(decoded.text) };
}
