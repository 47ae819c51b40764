// What cells look like, beyond what the grammar asks. These are signs that readings are scored by.
export * from '../lists/shape';

export const SMALL = /^\P{L}*\p{Ll}/u;
/** A letter of another script than the Latin one. */
export const NOT_LATIN = /(?!\p{sc=Latin})\p{L}/u;
export const NUMBER = /^[-+]?\d[\d.,\s]*%?$/;

/** The name of a list within a larger one, as in “Week 1 – Red group”. */
export const nested = (...names: (string | undefined)[]): string | undefined =>
  [...new Set(names.flatMap((name) => name?.trim() || []))].join(' – ') || undefined;
