import type { Failure, ListLoader, ListRequest, LoadedList } from '../core/game';
import { fingerprint, listId } from '../core/hash';
import { OptionError, readOptions, type PropertyReader } from '../core/options';
import { languageTag } from '../letters/language';
import { checkedEntries } from '../lists/checked';
import { MEDIA, type Entry } from '../lists/entry';
import { LIST_OPTIONS, type WordSettings } from './options';
import { builtInLists, categoryIndex, prepareList, type WordList } from './word-list';

export interface WordsRequest extends ListRequest {
  /** The `phrases` property, and the same as text. */
  phrases?: string | object;
  text?: string;
  src?: string;
  /** The page's address when `src` or `phrases` was set. A later `pushState` does not move the list. */
  baseUrl: string;
  columns?: string;
  strictAccents?: boolean;
}

export type ReadList = Failure | { entries: Entry[]; problems?: string };

/** A module replaces `read`. Without it, `phrases` is JSON that the publisher has checked. */
export const reader = {
  read: (
    wanted: WordsRequest & { address?: string; lang: string; signal: AbortSignal },
  ): ReadList | Promise<ReadList> => ({
    entries: checkedEntries(wanted.text!),
  }),
};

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
  const { src, ...options } = readOptions<WordsRequest>(LIST_OPTIONS, (name) =>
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
  return isSame('columns', 'strictAccents') ? previous! : { ...next, baseUrl: previous!.baseUrl };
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
export function wordListLoader(tag: string): ListLoader<WordsRequest> {
  async function load(
    wanted: WordsRequest,
    pageLang: string,
    signal: AbortSignal,
  ): Promise<LoadedList | Failure> {
    const { text, src, baseUrl, columns, strictAccents = false } = wanted;
    const lang = languageTag(pageLang);
    const address = src && absolute(src, baseUrl);
    const builtIn = wanted.isBuiltIn && builtInLists[tag];
    const result: ReadList = builtIn
      ? { entries: builtIn() }
      : await reader.read({ ...wanted, address, lang, signal });
    if ('reason' in result) return result;
    const { entries } = result;
    for (const entry of entries)
      for (const medium of MEDIA) entry[medium] &&= absolute(entry[medium], address || baseUrl);
    // A mended clue or a moved picture leaves saved games playable.
    const words = entries.map(({ answer, category = '' }) => `${category}\t${answer}`).join('\n');
    return {
      id: listId(entries.map(({ answer }) => answer)),
      name: address || (text === undefined ? 'builtin' : fingerprint(text)),
      // Words in `phrases` have no name of their own, so the page stands for them.
      lastingName: address || (text === undefined ? 'builtin' : baseUrl.split(/[?#]/)[0]),
      variant: `${strictAccents} ${columns ?? ''}`,
      fingerprint: fingerprint(words),
      fingerprintV1: fingerprint(`${lang} ${strictAccents} ${words}`),
      input: { list: prepareList(entries, lang, strictAccents) },
      problems: result.problems,
    };
  }
  return { options: LIST_OPTIONS, request, load, validate };
}
