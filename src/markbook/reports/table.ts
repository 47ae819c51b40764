// A class as a table of pupils by activities.
import { pupilIn, resultsOf, type Audience, type Counting, type Markbook } from '../book';
import { mean, memoized, unique } from '../collections';
import type { Assignment, Assignments } from '../marking/assignment';
import { markerFor, type Attempt, type Marker } from '../marking/attempts';
import { workOf, type Work } from '../marking/counting';
import { identify, type Person } from '../people/identify';

/** Whose results are shown. An empty `classId` is everyone who is in no class. */
export interface Scope {
  classId: string;
  group?: string;
  /** Earlier activities are left out. */
  since?: number;
}

export interface Column {
  assignment: Assignment;
  marker: Marker;
  counting: Counting;
  audience?: Audience;
  /** When the class did it: the middle one of the pupils' first attempts. */
  time?: number;
  work: Map<Person, Work>;
  /** Those that it was set for, and who have no result. */
  missing: Set<Person>;
  /** Those who may have one, under a name that the teacher has not placed yet. */
  unsure: Set<Person>;
  /** Most of its counted attempts are of this kind, and `average` is of those. */
  kind: Attempt['kind'];
  average?: number;
}

export interface Row {
  person: Person;
  /** Of the scored activities. A lesson is under way until it is learned, so it has no part in this. */
  average?: number;
  missing: number;
  /** For one who is slipping: the average of the earlier results, and of the latest. */
  slip?: [before: number, now: number];
}

export interface Table {
  /** By name. */
  rows: Row[];
  /** Newest first. */
  columns: Column[];
  /** The activities that were made for one pupil. They are on that pupil's page alone. */
  practices: Column[];
  /** Some results may be these pupils', and are waiting for the teacher to say so. */
  hasUnplaced: boolean;
  average?: number;
}

const RECENT = 2;
const EARLIER = 6;
const FALL = 0.15;

export const scoreIn = ({ work }: Column, person: Person): number | undefined => {
  const counted = work.get(person)?.counted;
  return counted?.kind === 'scored' ? counted.score : undefined;
};

export const membersOf = (book: Markbook, classId: string): Person[] =>
  [...identify(book).values()].filter((one) => one.classId === classId && !one.isLeftOut);

export const classIdsOf = (book: Markbook): string[] => [
  ...book.register.classes.map(({ id }) => id),
  ...(membersOf(book, '').length ? [''] : []),
];

export const groupsOf = (book: Markbook, classId: string): string[] =>
  unique(book.register.pupils.flatMap((one) => (one.classId === classId && one.group) || [])).sort();

function isSetFor({ id, classId, group }: Person, audience?: Audience): boolean {
  if (!audience) return true;
  return 'pupil' in audience
    ? audience.pupil === id
    : audience.classId !== classId || audience.group === group;
}

function columnOf(book: Markbook, assignment: Assignment, people: Person[], strangers: Person[]): Column {
  const { id } = assignment;
  const data = resultsOf(book, id);
  const [marker, counting] = [markerFor(assignment, data), data.counting ?? book.register.counting];
  const work = new Map<Person, Work>();
  for (const one of people)
    if (one.results.has(id)) work.set(one, workOf(one.results.get(id)!, marker, counting));
  const all = [...work.values()];
  const times = all.flatMap(({ attempts }) => attempts[0].result.time ?? []).sort((a, b) => a - b);
  const unsure = new Set(strangers.flatMap(({ results, candidates }) => (results.has(id) ? candidates : [])));
  // Those in no class are not one class, so none of them is missing.
  const absent = people.filter((one) => one.classId && !work.has(one) && isSetFor(one, data.audience));
  const [scores, kind] = (['scored', 'lesson', 'oneGame'] as const)
    .map((one) => [all.flatMap(({ counted }) => (counted.kind === one ? counted.score : [])), one] as const)
    .reduce((a, b) => (b[0].length > a[0].length ? b : a));
  return {
    ...{ assignment, marker, counting, work, unsure, kind },
    audience: data.audience,
    time: times[(times.length - 1) >> 1],
    missing: new Set(absent.filter((one) => !unsure.has(one))),
    average: kind === 'oneGame' ? undefined : mean(scores),
  };
}

/** A fall that the rest of the class shares comes from a harder list, and does not count. */
function slipOf(person: Person, scored: Column[]): Row['slip'] {
  const own = scored.filter((column) => scoreIn(column, person) !== undefined).slice(0, RECENT + EARLIER);
  if (own.length < RECENT * 2) return undefined;
  const means = (score: (column: Column) => number): [number, number] => [
    mean(own.slice(RECENT).map(score))!,
    mean(own.slice(0, RECENT).map(score))!,
  ];
  const [before, now] = means((column) => scoreIn(column, person)!);
  const [classBefore, classNow] = means((column) => {
    const { average, work } = column;
    return work.size > 1 ? (average! * work.size - scoreIn(column, person)!) / (work.size - 1) : NaN;
  });
  return before - now - Math.max(0, classBefore - classNow || 0) >= FALL - 1e-9 ? [before, now] : undefined;
}

const tableFor = memoized(
  (
    book: Markbook,
    assignments: Assignments,
    lang: string,
    classId: string,
    group: string,
    since: number,
  ): Table => {
    const { compare } = new Intl.Collator(lang, { numeric: true });
    const people = membersOf(book, classId)
      .filter((one) => !group || one.group === group)
      .sort((a, b) => Number(!a.name) - Number(!b.name) || compare(a.name, b.name));
    const strangers = [...identify(book).values()].filter(({ candidates }) => candidates.length);
    const all = [...assignments.values()]
      .reverse()
      .map((assignment) => columnOf(book, assignment, people, strangers))
      .filter(
        ({ work, unsure, time = Infinity }) =>
          (work.size || people.some((one) => unsure.has(one))) && time >= since,
      )
      .sort((a, b) => (b.time ?? Infinity) - (a.time ?? Infinity) || 0);
    const columns = all.filter(({ audience }) => !pupilIn(audience));
    const scored = columns.filter(({ kind }) => kind === 'scored');
    const scores = people.map((person) => columns.flatMap((column) => scoreIn(column, person) ?? []));
    return {
      rows: people.map((person, at) => ({
        person,
        average: mean(scores[at]),
        missing: columns.filter(({ missing }) => missing.has(person)).length,
        slip: slipOf(person, scored),
      })),
      columns,
      practices: all.filter(({ audience }) => pupilIn(audience)),
      hasUnplaced: all.some(({ unsure }) => people.some((one) => unsure.has(one))),
      average: mean(scores.flat()),
    };
  },
);

export const tableOf = (book: Markbook, assignments: Assignments, scope: Scope, lang: string): Table =>
  tableFor(book, assignments, lang, scope.classId, scope.group ?? '', scope.since ?? 0);
