// Deletes results and pupils. What stays of them is hashes and ids, from which no name can be read.
import {
  mapActivities,
  mapped,
  mapResults,
  pupilIn,
  UNSURE,
  withRegister,
  type ActivityResults,
  type Markbook,
  type StoredResult,
} from '../book';
import { unique } from '../../core/collections';
import { allResults, identify, nameOn, type Person } from './identify';
import { fits, isFullName, keyOf } from './names';

/** A report's id is a hash of a name and an address. Cut to 20 bits, it fits countless names. */
const traceOf = ({ id, number }: StoredResult): string => (number ? id.slice(-4) : id);

/** Earlier releases kept the whole id. */
export const removalOf = ({ removed }: ActivityResults, result: StoredResult): string | undefined =>
  removed[traceOf(result)] ?? removed[result.id];

export function withoutTraces(
  { removed }: ActivityResults,
  results: StoredResult[],
): ActivityResults['removed'] {
  const traces = new Set(results.flatMap((result) => [result.id, traceOf(result)]));
  return Object.fromEntries(Object.entries(removed).filter(([trace]) => !traces.has(trace)));
}

export const withoutResults = (book: Markbook, gone: Set<StoredResult>, kind: 'result' | 'pupil'): Markbook =>
  mapActivities(book, ({ results, removed }) => {
    const traces = results
      .filter((result) => gone.has(result))
      .map((result) => [traceOf(result), kind] as const);
    if (!traces.length) return {};
    return {
      results: results.filter((result) => !gone.has(result)),
      removed: { ...removed, ...Object.fromEntries(traces) },
    };
  });

/** These people, and the strangers who can only be one of them. */
export function withLikelySelves(book: Markbook, people: Person[]): Person[] {
  const leaving = new Set(people);
  const mustBe = ({ name, addresses }: Person, pupil: Person): boolean =>
    leaving.has(pupil) && fits(name, pupil.name) && !(addresses.length && pupil.addresses.length);
  const selves = [...identify(book).values()].filter(
    (one) => one.candidates.length && one.candidates.every((pupil) => mustBe(one, pupil)),
  );
  return unique([...people, ...selves]);
}

/** Every name under which these people are known. */
export const namesOf = (people: Person[]): string[] =>
  unique(people.flatMap((one) => [one.name, ...one.aliases])).filter(Boolean);

export function withoutPeople(book: Markbook, people: Person[], classId = ''): Markbook {
  const leaving = new Set(withLikelySelves(book, people));
  const staying = [...identify(book).values()].filter((one) => !leaving.has(one));
  const doubtful = new Set(
    staying
      .filter(({ candidates }) => candidates.length > 1 && candidates.some((one) => leaving.has(one)))
      .flatMap(allResults),
  );
  // One child may have typed another's name, or used another's address.
  const kept = new Set(staying.flatMap((one) => [keyOf(one.name), ...one.addresses]));
  const marks = [...leaving].flatMap((one) => [
    ...namesOf([one]).filter(isFullName).map(keyOf),
    ...one.addresses,
  ]);
  const borrowed = new Set(marks.filter((mark) => !kept.has(mark)));
  const owners = new Map(staying.flatMap((one) => allResults(one).map((result) => [result, one] as const)));
  function scrubbed(result: StoredResult): StoredResult {
    const { name, formName = '', address = '' } = result;
    const owner = owners.get(result)!;
    if (![keyOf(name), keyOf(formName), address].some((mark) => borrowed.has(mark)))
      return doubtful.has(result) ? { ...result, pupil: UNSURE } : result;
    return {
      ...result,
      name: borrowed.has(keyOf(nameOn(result))) || borrowed.has(keyOf(name)) ? owner.name : name,
      formName: undefined,
      address: borrowed.has(address) ? undefined : result.address,
      pupil: owner.isStranger ? result.pupil : owner.id,
    };
  }
  const rest = mapResults(withoutResults(book, new Set([...leaving].flatMap(allResults)), 'pupil'), scrubbed);
  const ids = [...[...leaving].flatMap(({ id, isStranger }) => (isStranger ? [] : id)), classId].filter(
    Boolean,
  );
  const deleted = { ...book.register.deleted, ...Object.fromEntries(ids.map((id) => [id, true as const])) };
  return withoutDeleted(withRegister(rest, { deleted }));
}

/** A tab that had not heard of a deletion may have changed the same pupil, and a merge keeps what was changed. */
export function withoutDeleted(book: Markbook): Markbook {
  const { register } = book;
  const isDeleted = (id = ''): boolean => Object.hasOwn(register.deleted, id);
  const kept = <Item extends { id: string }>(items: Item[]): Item[] =>
    mapped(items, (item) => (isDeleted(item.id) ? undefined : item));
  const [pupils, classes] = [kept(register.pupils), kept(register.classes)];
  const isSame = pupils === register.pupils && classes === register.classes;
  return mapActivities(isSame ? book : withRegister(book, { pupils, classes }), (data) => ({
    results: mapped(data.results, (result) =>
      isDeleted(result.pupil) || (!result.number && data.removed[result.id]) ? undefined : result,
    ),
    audience: isDeleted(pupilIn(data.audience)) ? undefined : data.audience,
  }));
}

/** It rises whenever a pupil or a class is deleted. */
export const countDeletions = ({ register, activities }: Markbook): number =>
  Object.values(activities).reduce(
    (sum, { removed }) => sum + Object.values(removed).filter((kind) => kind === 'pupil').length,
    Object.keys(register.deleted).length,
  );
