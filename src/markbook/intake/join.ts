// Adds new results, or a backup's markbook, to the teacher's own. What she has deleted is held back.
import { isEqual } from '../../merge';
import { foldName } from '../../scores/rows';
import {
  EMPTY_REGISTER,
  mapActivities,
  mapped,
  mapPupils,
  mapResults,
  NO_RESULTS,
  pupilIn,
  resultsOf,
  withRegister,
  type ActivityResults,
  type Markbook,
  type Pupil,
  type Register,
  type StoredResult,
} from '../book';
import { indexBy, unique } from '../../core/collections';
import { removalOf, withoutTraces } from '../people/deletion';
import { allResults, identify, type Person } from '../people/identify';
import { withNamesakesApart } from '../people/merging';
import { keyOf } from '../people/names';

export interface Joined {
  book: Markbook;
  /** How many results each activity gained, by its id. */
  added: [id: string, count: number][];
  repeats: number;
  /** How many results and pupils were left out because the teacher had deleted them. */
  heldBack: { results: number; pupils: number };
  /** The deleted children among those, as the given markbook names them. */
  deleted: Person[];
}

const gameOf = ({ time, list, items }: StoredResult): string => `${time} ${list} ${items}`;

/** A game that was handed in with no name, and again with one, counts once. */
function withoutNamelessTwins(results: StoredResult[]): StoredResult[] {
  const moments = new Set(results.flatMap(({ name, time, number }) => (name || number ? [] : time)));
  const named = new Set(results.filter(({ name, time }) => name && moments.has(time)).map(gameOf));
  return mapped(results, (result) => (!result.name && named.has(gameOf(result)) ? undefined : result));
}

/** A lesson's score in a report can rise while its cells stay empty. */
const stateOf = ({ percent, items }: StoredResult): string => `${percent} ${items}`;

/** A report's attempt may have gone on since the last download. Each of Moodle's formats writes its date differently. */
function joinedResult(own: StoredResult, other: StoredResult): StoredResult {
  const hasGoneOn = stateOf(own) !== stateOf(other) && (other.time ?? Infinity) >= (own.time ?? 0);
  const { items, percent, time, date, total } = hasGoneOn ? other : own;
  const next = { ...other, ...own, items, percent, time, date, ...(total && { total }) };
  return isEqual(next, own) ? own : next;
}

export function joinedResults(own: ActivityResults, other: ActivityResults): ActivityResults {
  const all = new Map(own.results.map((result) => [result.id, result]));
  for (const result of other.results)
    all.set(result.id, all.has(result.id) ? joinedResult(all.get(result.id)!, result) : result);
  const results = withoutNamelessTwins([...all.values()]);
  const next: ActivityResults = {
    results,
    removed: withoutTraces({ ...own, removed: { ...other.removed, ...own.removed } }, results),
    corrections: { ...other.corrections, ...own.corrections },
    acceptedClues: { ...other.acceptedClues, ...own.acceptedClues },
    counting: own.counting ?? other.counting,
    audience: own.audience ?? other.audience,
  };
  return isEqual(next, own) ? own : next;
}

/** The own id for each class and pupil that the other register knows under another. */
function sharedIds(own: Register, other: Register): Map<string, string> {
  const ids = new Map<string, string>();
  const known = new Set([...own.classes, ...own.pupils].map(({ id }) => id));
  const byName = indexBy(own.pupils, ({ name }) => [keyOf(name)]);
  const namesakes = ({ name }: Pupil): Pupil[] => byName.get(keyOf(name)) ?? [];
  for (const { id, name } of other.classes.filter((one) => !known.has(one.id))) {
    const members = other.pupils.filter(({ classId }) => classId === id);
    const shared = (classId: string): number =>
      members.filter((member) => namesakes(member).some((one) => one.classId === classId)).length;
    const twin = own.classes.find((one) =>
      name && one.name ? foldName(name) === foldName(one.name) : shared(one.id) * 2 > members.length,
    );
    if (twin) ids.set(id, twin.id);
  }
  const taken = new Set(other.pupils.map(({ id }) => id));
  for (const pupil of other.pupils.filter(({ id }) => !known.has(id))) {
    const classId = ids.get(pupil.classId) ?? pupil.classId;
    const twins = namesakes(pupil).filter(
      (one) => !taken.has(one.id) && (!classId || one.classId === classId),
    );
    if (twins.length === 1) taken.add(ids.set(pupil.id, twins[0].id).get(pupil.id)!);
  }
  return ids;
}

function withIds(book: Markbook, ids: Map<string, string>): Markbook {
  if (!ids.size) return book;
  const own = (id: string): string => ids.get(id) ?? id;
  const { classes, pupils } = book.register;
  const renamed = withRegister(book, {
    classes: classes.map((one) => ({ ...one, id: own(one.id) })),
    pupils: pupils.map((one) => ({ ...one, id: own(one.id), classId: own(one.classId) })),
  });
  return mapActivities(renamed, ({ results, audience }) => ({
    results: mapped(results, (one) => (ids.has(one.pupil!) ? { ...one, pupil: own(one.pupil!) } : one)),
    audience:
      audience &&
      ('pupil' in audience
        ? { pupil: own(audience.pupil) }
        : { ...audience, classId: own(audience.classId) }),
  }));
}

function joinedRegisters(own: Register, other: Register): Register {
  const theirs = new Map(other.pupils.map((pupil) => [pupil.id, pupil]));
  const claimed = new Set(own.pupils.flatMap(({ aliases, addresses }) => [...aliases, ...addresses]));
  const unclaimed = (texts: string[] = []): string[] => texts.filter((text) => !claimed.has(text));
  const known = new Set([...own.classes, ...own.pupils].map(({ id }) => id));
  const classes = [...own.classes, ...other.classes.filter(({ id }) => !known.has(id))];
  const pupils = own.pupils
    .map((pupil) => ({
      ...pupil,
      aliases: unique([...pupil.aliases, ...unclaimed(theirs.get(pupil.id)?.aliases)]),
      addresses: unique([...pupil.addresses, ...unclaimed(theirs.get(pupil.id)?.addresses)]),
    }))
    .concat(other.pupils.filter(({ id }) => !known.has(id)));
  const present = new Set([...classes, ...pupils].map(({ id }) => id));
  const deleted = Object.entries({ ...other.deleted, ...own.deleted }).filter(([id]) => !present.has(id));
  const counting = isEqual(own, EMPTY_REGISTER) ? other.counting : own.counting;
  const next = { classes, pupils, counting, deleted: Object.fromEntries(deleted) };
  return isEqual(next, own) ? own : next;
}

/** All of both. Where they differ, `own` wins. */
function union(own: Markbook, other: Markbook): Markbook {
  const joined = Object.entries(other.activities)
    .map(([id, data]) => [id, joinedResults(resultsOf(own, id), data)] as const)
    .filter(([, data]) => data !== NO_RESULTS);
  const register = joinedRegisters(own.register, other.register);
  return withNamesakesApart(own, {
    register,
    activities: { ...own.activities, ...Object.fromEntries(joined) },
  });
}

/**
 * No name of a deleted child is kept. Her old results are known by their hashes, and in a later download they carry her
 * name again. So her newer results in the same download are held back too.
 */
function withoutDeletedOf(own: Markbook, other: Markbook): [Markbook, Person[]] {
  const isDeleted = (id = ''): boolean => Object.hasOwn(own.register.deleted, id);
  const removals = new Map(
    Object.entries(other.activities).flatMap(([id, { results }]) =>
      results.flatMap((result) => {
        const data = resultsOf(own, id);
        const kind = removalOf(data, result);
        return kind && !data.results.some((one) => one.id === result.id) ? [[result.id, kind] as const] : [];
      }),
    ),
  );
  const { pupils, classes } = other.register;
  if (!removals.size && ![...pupils, ...classes].some(({ id }) => isDeleted(id))) return [other, []];
  const owned = new Set(Object.values(own.activities).flatMap(({ results }) => results.map(({ id }) => id)));
  const listed = new Set(own.register.pupils.map(({ id }) => id));
  const gone = [...identify(union(own, other)).values()].filter((person) => {
    const ids = allResults(person).map(({ id }) => id);
    const isKnown = listed.has(person.id) || ids.some((id) => owned.has(id)) || person.candidates.length > 0;
    return isDeleted(person.id) || (!isKnown && ids.some((id) => removals.get(id) === 'pupil'));
  });
  const held = new Set([
    ...removals.keys(),
    ...gone.flatMap((one) => [one, ...allResults(one)].map(({ id }) => id)),
  ]);
  const rest = mapPupils(other, (pupil) => (held.has(pupil.id) ? undefined : pupil));
  const taken = mapActivities(
    mapResults(withRegister(rest, { classes: classes.filter(({ id }) => !isDeleted(id)) }), (result) =>
      held.has(result.id) ? undefined : result,
    ),
    ({ audience }) => ({ audience: held.has(pupilIn(audience)!) ? undefined : audience }),
  );
  return [taken, gone];
}

const countOf = ({ activities }: Markbook): number =>
  Object.values(activities).reduce((sum, { results }) => sum + results.length, 0);

/** With `isAskedFor`, what was deleted comes back too. */
export function joinMarkbooks(own: Markbook, given: Markbook, isAskedFor = false): Joined {
  const sent = mapActivities(withIds(given, sharedIds(own.register, given.register)), ({ results }) => ({
    results: withoutNamelessTwins(results),
  }));
  const [taken, deleted] = isAskedFor ? [sent, []] : withoutDeletedOf(own, sent);
  const book = union(own, taken);
  const added = Object.keys(given.activities).map((id): [string, number] => {
    const before = new Map(resultsOf(own, id).results.map((result) => [result.id, stateOf(result)]));
    return [
      id,
      resultsOf(book, id).results.filter((result) => before.get(result.id) !== stateOf(result)).length,
    ];
  });
  return {
    book,
    added,
    deleted,
    repeats: added.reduce((rest, [, count]) => rest - count, countOf(taken)),
    heldBack: {
      results: countOf(sent) - countOf(taken),
      pupils: sent.register.pupils.length - taken.register.pupils.length,
    },
  };
}
