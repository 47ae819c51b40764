import { fingerprint } from '../games/shared/hash';
import { anyText, flag, SettingError } from '../games/shared/settings';
import { categoryIndex, prepareList, type WordList } from '../games/shared/word-list';
import { LIST_FIELDS } from '../games/shared/word-settings';
import { languageTag } from '../letters/language';
import { checkReading } from '../lists/check';
import { decodeList } from '../lists/decode';
import type { Entry, ListResult } from '../lists/entry';
import { fetchList } from '../lists/fetch';
import { parseColumns, namesFiles } from '../lists/headers';
import { readData } from '../lists/json';
import { describeProblem, ListError } from '../lists/refusal';
import { readText } from '../lists/text';
import type { Failure, Material, Source, SourceOwner } from './game';
import { inheritedLang } from './language';
import { readFrom } from './setup';
import { voiceFor, voicesListed } from './speech';

const FIELDS = { ...LIST_FIELDS, category: anyText, speak: flag };
const MOST_PROBLEMS_LISTED = 100;

interface Wanted {
  text?: string;
  /** The list as an array or an object, whose JSON is `text`. */
  data?: object;
  address?: string;
  columns?: string;
  lang: string;
  strictAccents?: boolean;
  speak?: boolean;
}

type ListMaterial = Material & { input: { list: WordList } };

const describe = ({ problems }: Pick<ListResult, 'problems'>): string =>
  problems.slice(0, MOST_PROBLEMS_LISTED).map(describeProblem).join('\n') +
  (problems.length > MOST_PROBLEMS_LISTED ? `\n…and ${problems.length - MOST_PROBLEMS_LISTED} more.` : '');

function absolute(address: string, base: string): string {
  try {
    return new URL(address, base).href;
  } catch {
    return address;
  }
}

function jsonOf(data: object): string {
  try {
    return JSON.stringify(data);
  } catch {
    throw new SettingError('phrases', '{…}', { key: 'takesText' });
  }
}

/** Gets a word game its list: from `phrases`, from `src`, or the built-in one. */
export class ListSource implements Source {
  private phrases: { value?: unknown; text?: string } = {};
  private wanted?: { text?: string; rest: string };
  private state?: ListMaterial | Failure;
  private loading?: AbortController;

  constructor(
    private readonly owner: SourceOwner,
    private readonly builtIn: () => Entry[],
  ) {}

  read(): Material | Failure | undefined {
    const { host } = this.owner;
    const { src, category, ...options } = readFrom(host, FIELDS);
    const value = (host as { phrases?: string | object | null }).phrases ?? undefined;
    if (value !== this.phrases.value) {
      this.phrases = { value, text: typeof value === 'object' ? jsonOf(value) : value?.toString() };
    }
    // An empty `phrases` is an empty list, unless there is a `src` to play.
    const text = src && !this.phrases.text?.trim() ? undefined : this.phrases.text;
    const address = text === undefined && src ? absolute(src, document.baseURI) : undefined;
    // The built-in words are English, whatever the page's language.
    const lang = text === undefined && !address ? 'en' : languageTag(inheritedLang(host));

    const rest = JSON.stringify([address, lang, options]);
    if (this.wanted?.rest !== rest || this.wanted.text !== text) {
      this.wanted = { text, rest };
      this.load({ ...options, text, data: typeof value === 'object' ? value : undefined, address, lang });
    }
    const list = this.state && 'input' in this.state && this.state.input.list;
    if (list && category && categoryIndex(list, category) < 0) {
      const choices = list.categories
        .slice(0, 20)
        .map(({ name }) => name)
        .join(', ');
      throw new SettingError(
        'category',
        category,
        choices ? { key: 'takesOneOf', values: { choices } } : { key: 'takesCategory' },
      );
    }
    return this.state;
  }

  cancel(): void {
    if (!this.state) this.wanted = undefined;
    this.loading?.abort();
  }

  private load(wanted: Wanted): void {
    this.loading?.abort();
    this.state = undefined;
    try {
      if (!wanted.address || !namesFiles(wanted.columns)) parseColumns(wanted.columns);
      const result = wanted.address ? undefined : this.readInline(wanted);
      if (result && !wanted.speak) this.state = this.materialOf(result, wanted);
      else void this.loadLater(wanted, result);
    } catch (error) {
      this.state = this.failureOf(error);
    }
  }

  private async loadLater(wanted: Wanted, inline?: ListResult): Promise<void> {
    const { signal } = (this.loading = new AbortController());
    try {
      const [result] = await Promise.all([
        inline ?? fetchList(wanted.address!, wanted, signal),
        wanted.speak && voicesListed(),
      ]);
      if (signal.aborted) return;
      this.state = this.materialOf(result, wanted);
    } catch (error) {
      if (signal.aborted) return;
      this.state = this.failureOf(error);
      this.state.retry = () => (this.wanted = undefined);
    }
    this.owner.sync();
    this.owner.redraw();
  }

  private readInline({ text, data, columns }: Wanted): ListResult {
    if (text === undefined) return { entries: this.builtIn(), problems: [], assumed: { columns: [] } };
    const decoded = decodeList(text).text;
    return checkReading(data ? readData(data) : readText(decoded, { columns }));
  }

  private materialOf(
    result: ListResult,
    { text, address, lang, strictAccents, speak }: Wanted,
  ): ListMaterial {
    if (result.problems.length) this.owner.reportError('list-problems', describe(result));
    const { entries } = result;
    for (const entry of entries) entry.image &&= absolute(entry.image, address ?? document.baseURI);
    const list = prepareList(entries, lang, strictAccents);
    // A mended clue or a moved picture leaves saved games playable.
    const words = entries.map(({ answer, category = '' }) => `${category}\t${answer}`).join('\n');
    return {
      name: address ?? (text === undefined ? 'builtin' : fingerprint(text)),
      fingerprint: fingerprint(`${lang} ${!!strictAccents} ${words}`),
      input: { list, ...(speak && { hasVoice: !!voiceFor(lang) }) },
    };
  }

  private failureOf(error: unknown): Failure {
    if (!(error instanceof ListError)) throw error;
    return { code: error.code, reason: error.reason, details: describe(error) };
  }
}
