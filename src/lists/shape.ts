// What cells look like.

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

export const CAPITAL = /^\P{L}*\p{Lu}/u;
export const QUESTION = /[?？؟]$|___/;
export const BULLET = /^\s*(?:\(?\p{Nd}+(?:[.)、](?!\p{Nd})|- )\s*|\p{L}\) +|[-*–>]\s+|[•◦▪·●☐□]\s*)/u;
export const SECTION =
  /\b(unit|week|lesson|chapter|list|year|grade|part|set|group|term|unidad|semana|tema|le[çc]on|semaine|chapitre|lektion|kapitel|woche|unidade)e? ?\d/i;
export const SENTENCE = /[.!]$|___/;
export const INSTRUCTION =
  /\b(learn|practi[sc]e|words?|spell\w*|test|write|copy|remember|please|homework|apprenez|lerne|aprende)\b/i;
