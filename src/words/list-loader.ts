import { voiceFor, voicesListed } from '../browser/speech';
import { HAS_READERS } from '../core/features';
import type { Failure, ListLoader, ListRequest, LoadedList } from '../core/game';
import { fingerprint } from '../core/hash';
import { flag, OptionError, readOptions, type PropertyReader } from '../core/options';
import { languageTag } from '../letters/language';
import { checkedEntries } from '../lists/checked';
import type { Entry, ListResult } from '../lists/entry';
import { loadList } from '../lists/load';
import { namesFiles, parseColumns } from '../lists/names';
import { describeProblem, ListError } from '../lists/refusal';
import { LIST_OPTIONS, type WordSettings } from './options';
import { categoryIndex, prepareList, type WordList } from './word-list';

const MAX_PROBLEMS_LISTED = 100;

interface WordsRequest extends ListRequest {
  /** The `phrases` property, and the same as text. */
  phrases?: string | object;
  text?: string;
  src?: string;
  /** The page's address when `src` or `phrases` was set. A later `pushState` does not move the list. */
  baseUrl: string;
  columns?: string;
  strictAccents?: boolean;
  speak?: boolean;
}

const describe = ({ problems }: Pick<ListResult, 'problems'>): string =>
  problems.slice(0, MAX_PROBLEMS_LISTED).map(describeProblem).join('\n') +
  (problems.length > MAX_PROBLEMS_LISTED ? `\n…and ${problems.length - MAX_PROBLEMS_LISTED} more.` : '');

function absolute(address: string, base: string): string {
  try {
    return new URL(address, base).href;
  } catch {
    return address;
  }
}

function textOf(phrases: string | object | undefined): string | undefined {
  try {
    return typeof phrases === 'object' ? JSON.stringify(phrases) : phrases?.toString();
  } catch {
    throw new OptionError('phrases', '{…}', { key: 'takesText' });
  }
}

function request(valueOf: PropertyReader, baseUrl: string, previous?: WordsRequest): WordsRequest {
  const { src, ...options } = readOptions<WordsRequest>({ ...LIST_OPTIONS, speak: flag }, (name) =>
    name === 'phrases' ? undefined : valueOf(name),
  );
  const phrases = (valueOf('phrases') ?? undefined) as WordsRequest['phrases'];
  const given = phrases === previous?.phrases ? previous?.text : textOf(phrases);
  // An empty `phrases` is an empty list, unless there is a `src` to play.
  const hasEmptySrc = !src && given === undefined && typeof valueOf('src') === 'string';
  const source = hasEmptySrc ? { src: '' } : src && !given?.trim() ? { src } : { text: given };
  const next = {
    ...options,
    ...source,
    phrases,
    baseUrl,
    isBuiltIn: source.src === undefined && given === undefined,
  };
  const isSame = (...fields: (keyof WordsRequest)[]): boolean =>
    !!previous && fields.every((field) => (next as WordsRequest)[field] === previous[field]);
  if (!isSame('text', 'src')) return next;
  return isSame('columns', 'strictAccents', 'speak') ? previous! : { ...next, baseUrl: previous!.baseUrl };
}

async function readList(
  wanted: WordsRequest,
  lang: string,
  builtIn: () => Entry[],
  signal: AbortSignal,
): Promise<Failure | { entries: Entry[]; problems?: string }> {
  const { text, phrases, src, baseUrl, columns } = wanted;
  const address = src && absolute(src, baseUrl);
  try {
    if (src === '') throw new ListError('list-no-address');
    if (!address || !namesFiles(columns)) parseColumns(columns);
    if (!address && text === undefined) return { entries: builtIn() };
    const value = typeof phrases === 'object' ? phrases : undefined;
    const result = await loadList({ text, value, address, columns, lang }, signal, () =>
      Promise.reject(new ListError('list-needs-readers', { name: 'list-readers.js' })),
    );
    return { entries: result.entries, problems: describe(result) };
  } catch (error) {
    if (!(error instanceof ListError)) throw error;
    return { code: error.code, reason: error.reason, details: describe(error), canRetry: !!address };
  }
}

function validate({ input }: LoadedList, { category }: Partial<WordSettings>): void {
  const { list } = input as { list: WordList };
  if (!category || categoryIndex(list, category) >= 0) return;
  const choices = list.categories
    .slice(0, 20)
    .map(({ name }) => name)
    .join(', ');
  const takes = choices ? { key: 'takesOneOf', values: { choices } } : { key: 'takesCategory' };
  throw new OptionError('category', category, takes);
}

/** Gets a word game its list: from `phrases`, from `src`, or else the built-in one. */
export function wordListLoader(builtIn: () => Entry[]): ListLoader<WordsRequest> {
  async function load(
    wanted: WordsRequest,
    pageLang: string,
    signal: AbortSignal,
  ): Promise<LoadedList | Failure> {
    const { text, src, baseUrl, columns, strictAccents = false, speak } = wanted;
    const lang = languageTag(pageLang);
    const address = src && absolute(src, baseUrl);
    const voices = speak && voicesListed();
    const result: Failure | { entries: Entry[]; problems?: string } = HAS_READERS
      ? await readList(wanted, lang, builtIn, signal)
      : { entries: checkedEntries(text!) };
    if ('reason' in result) return result;
    await voices;
    const { entries } = result;
    for (const entry of entries) {
      entry.image &&= absolute(entry.image, address || baseUrl);
      entry.audio &&= absolute(entry.audio, address || baseUrl);
    }
    // A mended clue or a moved picture leaves saved games playable.
    const words = entries.map(({ answer, category = '' }) => `${category}\t${answer}`).join('\n');
    return {
      name: address || (text === undefined ? 'builtin' : fingerprint(text)),
      // Words in `phrases` have no name of their own, so the page stands for them.
      lastingName: address || (text === undefined ? 'builtin' : baseUrl.split(/[?#]/)[0]),
      variant: `${strictAccents} ${columns ?? ''}`,
      fingerprint: fingerprint(words),
      fingerprintV1: fingerprint(`${lang} ${strictAccents} ${words}`),
      input: {
        list: prepareList(entries, lang, strictAccents),
        ...(speak && { hasVoice: !!voiceFor(lang) }),
      },
      problems: result.problems,
    };
  }
  return { options: LIST_OPTIONS, request, load, validate };
}
