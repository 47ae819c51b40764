// What cells look like. These are the signs that readings are scored by.

/** Signs are counted in so many rows. */
export const SAMPLE_ROWS = 200;

export const share = <Item>(items: Item[], test: (item: Item, at: number) => unknown): number =>
  items.length && items.filter(test).length / items.length;

export const mostly = (texts: string[], pattern: RegExp): boolean =>
  share(texts.slice(0, SAMPLE_ROWS), (text) => pattern.test(text.slice(0, 500))) >= 0.8;

export const wordCount = (text: string): number => text.slice(0, 500).trim().split(/\s+/).length;

export const meanWords = (texts: string[]): number =>
  texts.slice(0, SAMPLE_ROWS).reduce((sum, text, _, { length }) => sum + wordCount(text) / length, 0);

export const distinct = (texts: string[]): number => new Set(texts).size;

export const SMALL = /^\P{L}*\p{Ll}/u;
export const CAPITAL = /^\P{L}*\p{Lu}/u;
export const QUESTION = /[?？؟]$|___/;
/** A letter of another script than the Latin one. */
export const NOT_LATIN = /(?!\p{sc=Latin})\p{L}/u;
export const NUMBER = /^[-+]?\d[\d.,\s]*%?$/;
export const BULLET = /^\s*(?:\(?\p{Nd}+(?:[.)、](?!\p{Nd})|- )\s*|\p{L}\) +|[-*–>]\s+|[•◦▪·●☐□]\s*)/u;

/** The name of a list within a larger one, as in “Week 1 – Red group”. */
export const nested = (...names: (string | undefined)[]): string | undefined =>
  [...new Set(names.flatMap((name) => name?.trim() || []))].join(' – ') || undefined;
