// How each word went for a class, by the attempts that count.
import { cached } from '../../core/collections';
import type { Placement } from '../marking/assignment';
import type { Word } from '../marking/attempts';
import type { Column, Table } from './table';

export interface WordFacts {
  word: Word;
  played: number;
  missed: number;
  helped: number;
  /** Every wrong spelling, once for each pupil who wrote it. */
  tries: string[];
}

const factsByColumn = new WeakMap<Column, WordFacts[]>();

/** The words that were played, in the list's order. */
export const wordsIn = (column: Column): WordFacts[] =>
  cached(factsByColumn, column, () => {
    const all = new Map<Word, WordFacts>();
    for (const { counted } of column.work.values())
      counted.words?.forEach(({ mark, tries }, word) => {
        const facts =
          all.get(word) ?? all.set(word, { word, played: 0, missed: 0, helped: 0, tries: [] }).get(word)!;
        facts.played++;
        if (mark === 'missed' || mark === 'helped') facts[mark]++;
        if (mark !== 'right') facts.tries.push(...(tries.length > 1 ? new Set(tries) : tries));
      });
    return [...all.values()].sort((a, b) => a.word.order - b.word.order || 0);
  });

/** Each with how many pupils wrote it, commonest first. */
export function misspellingsOf({ tries }: Pick<WordFacts, 'tries'>): [text: string, count: number][] {
  const counts = new Map<string, [string, number]>();
  for (const text of tries) cached(counts, text.toLowerCase(), (): [string, number] => [text, 0])[1]++;
  return [...counts.values()].sort((a, b) => b[1] - a[1]);
}

/** One pupil more is taken to have known it, so that “1 of 1” does not come before “18 of 28”. */
const difficulty = ({ missed, played }: WordFacts): number => missed / (played + 1);

/** The words that gave anyone trouble, hardest first. */
export const hardest = (words: WordFacts[]): WordFacts[] =>
  words
    .filter(({ missed, helped }) => missed || helped)
    .sort((a, b) => difficulty(b) - difficulty(a) || b.helped / b.played - a.helped / a.played);

const areApart = (a?: Placement, b?: Placement): boolean =>
  !!a?.group && !!b?.group && a.page === b.page && a.group !== b.group;

const joined = (a: WordFacts, b: WordFacts): WordFacts => ({
  word: b.missed > a.missed ? b.word : a.word,
  played: a.played + b.played,
  missed: a.missed + b.missed,
  helped: a.helped + b.helped,
  tries: [...a.tries, ...b.tries],
});

const hardestByTable = new WeakMap<Table, WordFacts[]>();

/**
 * Of all the table's activities. A word that came again counts as it went the last time that most of them had it.
 * The groups of a class page are different children, so theirs add up.
 */
export const hardestOf = (table: Table): WordFacts[] =>
  cached(hardestByTable, table, () => {
    const latest = new Map<string, { facts: WordFacts; placement?: Placement }[]>();
    for (const column of table.columns) {
      const { placement } = column.assignment;
      for (const facts of wordsIn(column)) {
        const known = latest.get(facts.word.key) ?? [];
        const others = known.filter((one) => areApart(one.placement, placement));
        const played = known.reduce((sum, one) => sum + (others.includes(one) ? 0 : one.facts.played), 0);
        if (played * 2 < facts.played) latest.set(facts.word.key, [...others, { facts, placement }]);
      }
    }
    return hardest([...latest.values()].map((all) => all.map(({ facts }) => facts).reduce(joined)));
  });
