// The missed words from which the teacher picks the next lesson.
import { indexBy } from '../../core/collections';
import type { Word } from '../marking/attempts';
import type { Person } from '../people/identify';
import { progressOf } from './progress';
import type { Column, Table } from './table';
import { hardestOf, type WordFacts } from './words';

export interface LessonChoices {
  /** Each activity's missed words, newest activity first. */
  weeks: [Column, WordFacts[]][];
  /** The keys of the words that are ticked at first. */
  suggested: string[];
}

const SUGGESTED = 10;

/** For one pupil, the words that are still missed. For a class or a group, all that gave trouble. */
export function lessonChoices(table: Table, person?: Person): LessonChoices {
  const words = person
    ? progressOf(table, person).missed.map(({ word, mark, tries }) => ({
        ...{ word, tries, played: 1 },
        missed: Number(mark === 'missed'),
        helped: Number(mark === 'helped'),
      }))
    : hardestOf(table);
  const byActivity = indexBy(words, ({ word }) => [word.activity]);
  const missed = words.filter((facts) => facts.missed);
  const common = missed.filter((facts) => facts.missed * 4 >= facts.played);
  return {
    weeks: [...table.columns, ...table.practices].flatMap((column): LessonChoices['weeks'] =>
      byActivity.has(column.assignment.id) ? [[column, byActivity.get(column.assignment.id)!]] : [],
    ),
    suggested: (common.length ? common : missed).slice(0, SUGGESTED).map(({ word }) => word.key),
  };
}

export const wordsWith = ({ weeks }: LessonChoices, keys: string[]): Word[] =>
  weeks.flatMap(([, words]) => words.map(({ word }) => word).filter(({ key }) => keys.includes(key)));
