// What cells look like, beyond what the grammar asks. These are signs that readings are scored by.
export * from '../lists/shape';

/** The start of a long text is enough to find its form. */
export const SAMPLE_LINES = 400;

export const SMALL = /^\P{L}*\p{Ll}/u;
/** A letter of another script than the Latin one. */
export const NOT_LATIN = /(?!\p{sc=Latin})\p{L}/u;
export const NOT_ASCII = /(?![a-z])\p{L}/iu;
export const NUMBER = /^[-+]?\d[\d.,\s]*%?$/;

/** The name of a list within a larger one, as in “Week 1 – Red group”. */
export const nested = (...names: (string | undefined)[]): string | undefined =>
  [...new Set(names.flatMap((name) => name?.trim() || []))].join(' – ') || undefined;

/** Only some words show their language, as by an accent. That six of them fall on one side by chance is unlikely. */
export function areOneSided(sides: string[][], sign: RegExp): boolean {
  const counts = sides.map((texts) => texts.filter((text) => sign.test(text.slice(0, 200))).length);
  return Math.max(...counts) >= 6 + 10 * Math.min(...counts);
}

export const median = (numbers: number[]): number => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** How often each text comes. */
export function countsOf(texts: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  return counts;
}

/** Each text with its count, the most frequent first. */
export const byFrequency = (texts: string[]): [string, number][] =>
  [...countsOf(texts)].sort((a, b) => b[1] - a[1]);

export function groupsOf<Item>(items: Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>(items.map((item) => [keyOf(item), []]));
  for (const item of items) groups.get(keyOf(item))!.push(item);
  return [...groups.values()];
}

const SCRIPTS = ['Latin', 'Cyrillic', 'Greek', 'Arabic', 'Hebrew', 'Hangul', 'Thai', 'Devanagari'].map(
  (name) => [name, new RegExp(`\\p{sc=${name}}`, 'u')] as const,
);

/** The script of a text's first letter. Japanese and Chinese count as one, with any that is not listed. */
export function scriptOf(text: string): string | undefined {
  const letter = /\p{L}/u.exec(text.slice(0, 200))?.[0];
  return letter && (SCRIPTS.find(([, script]) => script.test(letter))?.[0] ?? 'other');
}

const SERIES =
  /^(unit[eé]?|week|lesson|chapter|list[ae]?|year|grade|part|set|group|term|level|day|unidade?|semana|tema|le[çc]on|lecci[oó]n|li[çc][aã]o|semaine|chapitre|groupe|grupo|gruppe|lektion|kapitel|woche|einheit|settimana|lezione|lekce|lekcja|lecke|hoofdstuk|kapitola|rozdział|урок|(ال)?([اأ]سبوع|درس|وحدة|مجموعة)) ?\p{Nd}+(?![\p{L}\p{Nd}])|^第.{1,3}[课課周週章]/iu;

/** It starts like “Week 3” or “Leçon 2”. */
export const isSectionName = (text: string): boolean => SERIES.test(text.trim().slice(0, 100));

/** The items from each one that `starts` up to the next. The first run may start otherwise. */
export function runsOf<Item>(items: Item[], starts: (item: Item) => boolean): Item[][] {
  const runs: Item[][] = [];
  for (const item of items) {
    if (!runs.length || starts(item)) runs.push([]);
    runs.at(-1)!.push(item);
  }
  return runs;
}
