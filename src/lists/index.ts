import { checkReading } from './check';
import type { ListResult } from './entry';
import { readAnyList, type ImportOptions, type ListData } from './import/read';

export type { Assumed, Column, Entry, ListResult, Problem } from './entry';
export type { ImportOptions, ListData };

/** Reads a word list in any supported form. Rejects, with a `code` and a message, where nothing can be played. */
export async function importList(data: ListData, options: ImportOptions = {}): Promise<ListResult> {
  return checkReading(await readAnyList(data, options));
}
