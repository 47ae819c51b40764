// Where groups do different activities in place of each other, those share one column on screen and on paper.
import { indexBy, mean } from '../../core/collections';
import type { Groups } from '../people/groups';
import type { Person } from '../people/identify';
import type { Column } from './table';

/** One task of the class, such as week 3's test. Any activity that is on no class page is a slot by itself. */
export interface Slot extends Pick<Column, 'time' | 'kind' | 'average' | 'missing' | 'unsure'> {
  id: string;
  title: string;
  /** Those that concern any of these pupils. */
  columns: Column[];
}

/** More than one only for a child who changed her group. */
export const playedIn = ({ columns }: Slot, person: Person): Column[] =>
  columns.filter(({ work }) => work.has(person));

export function averageOf(columns: Pick<Column, 'work'>[], kind: Column['kind']): number | undefined {
  const counted = columns.flatMap(({ work }) => [...work.values()].map((one) => one.counted));
  return kind === 'oneGame'
    ? undefined
    : mean(counted.flatMap((one) => (one.kind === kind ? one.score : [])));
}

/** Where every group has one of these to do, a child is missing it although her group is not known. */
function isForEveryGroup(columns: Column[], groups: Groups): boolean {
  const due = columns.flatMap(({ assignment, isDue }) => (isDue && assignment.placement) || []);
  return (
    due.length > 0 && groups.onPage(due[0].page).every((name) => due.some(({ group }) => group === name))
  );
}

function slotOf(id: string, all: Column[], people: Person[], groups: Groups): Slot | [] {
  const unsure = new Set(people.filter((one) => all.some((column) => column.unsure.has(one))));
  const played = all.filter(({ work }) => work.size);
  if (!played.length && !unsure.size) return [];
  const { placement } = all[0].assignment;
  const hasNothing = (one: Person): boolean => !unsure.has(one) && !played.some(({ work }) => work.has(one));
  const own = all.map((column) => ({ ...column, missing: new Set([...column.missing].filter(hasNothing)) }));
  const ungrouped = new Set(
    placement?.group && isForEveryGroup(all, groups)
      ? people.filter((one) => one.classId && hasNothing(one) && !groups.at(one, placement.page))
      : [],
  );
  const columns = own.filter(
    (column) => column.work.size || column.missing.size || people.some((one) => column.unsure.has(one)),
  );
  const { kind, time, assignment } = played[0] ?? columns[0];
  return {
    ...{ id, columns, unsure, kind, time },
    title: placement?.group ? placement.slotTitle : assignment.title,
    average: averageOf(columns, kind),
    missing: new Set(
      people.filter((one) => ungrouped.has(one) || columns.some(({ missing }) => missing.has(one))),
    ),
  };
}

/** Those in which any of these pupils has a result, newest first. A class page's are in the order in which they open. */
export const slotsOf = (columns: Column[], people: Person[], groups: Groups): Slot[] =>
  [...indexBy(columns, ({ assignment }) => [assignment.placement?.slot ?? assignment.id])]
    .reverse()
    .flatMap(([id, alike]) => slotOf(id, alike, people, groups))
    .sort((a, b) => (b.time ?? Infinity) - (a.time ?? Infinity) || 0);
