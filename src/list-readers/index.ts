import { checkReading } from '../lists/check';
import type { ListResult } from '../lists/entry';
import { offersOf } from './offers';
import { readAnyList, type ImportOptions, type ListData } from './read';
import { Judge } from './judge';

export type { Assumed, Column, Entry, ListResult, Problem } from '../lists/entry';
export type { ImportOptions, ListData };

/** Another likely reading of a list. */
export interface Alternative extends ListResult {
  /** Give it in `prefer` to take this reading. */
  id: string;
  /** How it reads the list, in English. */
  label: string;
}

export interface ImportResult extends ListResult {
  alternatives: Alternative[];
}

/** Each costs a reading of the whole list. */
const MAX_ALTERNATIVES = 6;

/** Reads a word list in any supported form. Rejects, with a `code` and a message, where nothing can be played. */
export async function importList(data: ListData, options: ImportOptions = {}): Promise<ImportResult> {
  const read = async (judge: Judge): Promise<ListResult> =>
    checkReading(await readAnyList(data, options, judge));
  const judge = new Judge({ prefer: options.prefer });
  const best = await read(judge);
  const alternatives: Alternative[] = [];
  const offers = options.asGame ? [] : offersOf(judge);
  for (const { id, label, prefer } of offers.slice(0, MAX_ALTERNATIVES)) {
    // A reading with nothing to play is no alternative.
    const other = await read(new Judge({ prefer })).catch(() => undefined);
    if (other) alternatives.push({ id, label, ...other });
  }
  return { ...best, alternatives };
}
