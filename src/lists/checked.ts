import type { Entry } from './entry';

/** Reads a list that has been checked already, and written as a JSON array of answers and entries. */
export const checkedEntries = (json: string): Entry[] =>
  (JSON.parse(json) as (string | Entry)[]).map((item) =>
    typeof item === 'string' ? { answer: item } : item,
  );
