// One pupil over time.
import { unique } from '../../core/collections';
import type { Mark, Word } from '../marking/attempts';
import type { Work } from '../marking/counting';
import type { Person } from '../people/identify';
import type { Column, Table } from './table';

export interface Standing {
  word: Word;
  mark: Mark;
  /** The pupil's own wrong spellings of it, in any activity. The latest comes first. */
  tries: string[];
}

export interface Progress {
  /** The activities that the pupil did or is missing from, newest first. */
  entries: { column: Column; title: string; work?: Work }[];
  /** Each word is as it last went, in any attempt. The newest come first. */
  known: Standing[];
  missed: Standing[];
}

/** A class page's work goes by the day that it opens, since a lesson's stars change for weeks after. */
export const timeOf = ({ column, work }: { column: Column; work?: Work }): number | undefined =>
  column.assignment.placement?.opens ?? work?.counted.result.time ?? column.time;

export function progressOf({ slots, practices }: Table, person: Person): Progress {
  const entriesIn = (columns: Column[]): Progress['entries'] =>
    columns
      .filter(({ work, missing }) => work.has(person) || missing.has(person))
      .map((column) => ({ column, title: column.assignment.title, work: column.work.get(person) }));
  const entries = slots
    .flatMap(({ columns, title, missing }): Progress['entries'] => {
      const own = entriesIn(columns);
      // Her group is not known, so neither is the list that she is missing.
      return own.length || !missing.has(person) ? own : [{ column: columns[0], title }];
    })
    .concat(entriesIn(practices))
    .sort((a, b) => (b.column.time ?? Infinity) - (a.column.time ?? Infinity) || 0);
  const attempts = [...entries]
    .reverse()
    .flatMap(({ work }) => work?.attempts ?? [])
    .sort((a, b) => (a.result.time ?? Infinity) - (b.result.time ?? Infinity) || 0);
  const latest = new Map<string, Standing>();
  for (const { words = [], kind } of attempts)
    for (const [word, outcome] of words) {
      const before = latest.get(word.key);
      // In one game of a lesson, a word may only have been unscrambled.
      const isOnItsWay = outcome.mark === 'learning' || (kind === 'oneGame' && outcome.mark === 'right');
      if (isOnItsWay) continue;
      const isAccepted = outcome.changedBy === 'teacher' && outcome.mark === 'right';
      const tries = unique([...(isAccepted ? [] : [...outcome.tries].reverse()), ...(before?.tries ?? [])]);
      latest.delete(word.key);
      latest.set(word.key, { word, mark: outcome.mark, tries });
    }
  const all = [...latest.values()].reverse();
  return {
    entries,
    known: all.filter(({ mark }) => mark === 'right'),
    missed: (['missed', 'helped'] as const).flatMap((wanted) => all.filter(({ mark }) => mark === wanted)),
  };
}
