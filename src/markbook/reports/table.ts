// A class as a table of pupils by activities.
import { pupilIn, resultsOf, type Audience, type Counting, type Markbook } from '../book';
import { mean, memoized } from '../../core/collections';
import type { Assignment, Assignments, Placement } from '../marking/assignment';
import { markerFor, type Attempt, type Marker } from '../marking/attempts';
import { workOf, type Work } from '../marking/counting';
import { groupsIn, type Groups } from '../people/groups';
import { identify, type Person } from '../people/identify';
import { averageOf, slotsOf, type Slot } from './slots';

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
  /** When the class did it: the middle one of the pupils' first attempts. On a class page, the day that it opens. */
  time?: number;
  /** It has opened, and has not been taken back. */
  isDue: boolean;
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
  groups: string[];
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
  /** The same columns, as they are drawn. */
  slots: Slot[];
  /** Those of the whole class. */
  groups: string[];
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

/** The pupils of a table, and what is known around them. */
interface Setting {
  people: Person[];
  strangers: Person[];
  groups: Groups;
  /** The start of the day. */
  today: number;
}

function isSetFor(person: Person, groups: Groups, placement?: Placement, audience?: Audience): boolean {
  if (placement?.group) return groups.at(person, placement.page, placement.opens) === placement.group;
  if (!audience) return true;
  return 'pupil' in audience
    ? audience.pupil === person.id
    : audience.classId !== person.classId || groups.of(person).includes(audience.group);
}

function columnOf(
  book: Markbook,
  assignment: Assignment,
  { people, strangers, groups, today }: Setting,
): Column {
  const { id, placement } = assignment;
  const isDue = !placement?.isWithdrawn && (placement?.opens ?? 0) <= today;
  const data = resultsOf(book, id);
  const [marker, counting] = [markerFor(assignment, data), data.counting ?? book.register.counting];
  const work = new Map<Person, Work>();
  for (const one of people)
    if (one.results.has(id)) work.set(one, workOf(one.results.get(id)!, marker, counting));
  const all = [...work.values()];
  const times = all.flatMap(({ attempts }) => attempts[0].result.time ?? []).sort((a, b) => a - b);
  const unsure = new Set(strangers.flatMap(({ results, candidates }) => (results.has(id) ? candidates : [])));
  // Those in no class are not one class, so none of them is missing.
  const absent = people.filter(
    (one) => isDue && one.classId && !work.has(one) && isSetFor(one, groups, placement, data.audience),
  );
  const [, commonest] = (['scored', 'lesson', 'oneGame'] as const)
    .map((one) => [all.filter(({ counted }) => counted.kind === one).length, one] as const)
    .reduce((a, b) => (b[0] > a[0] ? b : a));
  const kind = !all.length && assignment.isLesson ? 'lesson' : commonest;
  return {
    ...{ assignment, marker, counting, work, unsure, kind, isDue },
    audience: data.audience,
    time: placement?.opens ?? times[(times.length - 1) >> 1],
    missing: new Set(absent.filter((one) => !unsure.has(one))),
    average: averageOf([{ work }], kind),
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
    today: number,
  ): Table => {
    const { compare } = new Intl.Collator(lang, { numeric: true });
    const groups = groupsIn(book, assignments);
    const people = membersOf(book, classId)
      .filter((one) => !group || groups.of(one).includes(group))
      .sort((a, b) => Number(!a.name) - Number(!b.name) || compare(a.name, b.name));
    const strangers = [...identify(book).values()].filter(({ candidates }) => candidates.length);
    const setting = { people, strangers, groups, today };
    const every = [...assignments.values()].map((assignment) => columnOf(book, assignment, setting));
    const shown = slotsOf(every, people, groups).filter(({ time = Infinity }) => time >= since);
    const slots = shown.filter((slot) => !pupilIn(slot.columns[0].audience));
    const [all, columns] = [shown, slots].map((some) => some.flatMap((slot) => slot.columns));
    const scored = columns.filter(({ kind }) => kind === 'scored');
    const scores = people.map((person) => columns.flatMap((column) => scoreIn(column, person) ?? []));
    return {
      rows: people.map((person, at) => ({
        person,
        groups: groups.of(person),
        average: mean(scores[at]),
        missing: slots.filter(({ missing }) => missing.has(person)).length,
        slip: slipOf(person, scored),
      })),
      columns,
      slots,
      groups: groups.inClass(classId),
      practices: all.filter(({ audience }) => pupilIn(audience)),
      hasUnplaced: shown.some(({ unsure }) => unsure.size),
      average: mean(scores.flat()),
    };
  },
);

export const tableOf = (book: Markbook, assignments: Assignments, scope: Scope, lang: string): Table =>
  tableFor(
    book,
    assignments,
    lang,
    scope.classId,
    scope.group ?? '',
    scope.since ?? 0,
    new Date().setHours(0, 0, 0, 0),
  );
