// What the teacher says of who is who. Each statement goes into the register, so it holds for later results too.
import { tidyName } from '../../scores/rows';
import {
  mapActivities,
  mapPupils,
  mapResults,
  pupilIn,
  withRegister,
  type Markbook,
  type Pupil,
  type StoredResult,
} from '../book';
import { unique } from '../../core/collections';
import { allResults, identify, nameOn, type Person } from './identify';
import { fits, keyOf } from './names';

/** The pupil that each of some results must have, by the result's id. */
type Owners = Map<string, string>;

export const ownersOf = (people: Person[], idOf = ({ id }: Person) => id): Owners =>
  new Map(people.flatMap((one) => allResults(one).map(({ id }) => [id, idOf(one)])));

/** Gives a result to its pupil by id, where its name and address would not. */
export function withOwners(book: Markbook, wanted: Owners): Markbook {
  const now = ownersOf([...identify(book).values()]);
  return mapResults(book, (result) => {
    const pupil = wanted.get(result.id);
    return pupil && pupil !== now.get(result.id) ? { ...result, pupil } : result;
  });
}

export const newPupil = (id: string, name: string, classId = '', group = ''): Pupil => ({
  ...{ id, name: tidyName(name), classId, group },
  addresses: [],
  aliases: [],
});

export const withPupils = (book: Markbook, added: Pupil[]): Markbook =>
  withRegister(book, { pupils: [...book.register.pupils, ...added] });

const withAliases = (pupil: Pupil, names: string[]): Pupil => ({
  ...pupil,
  aliases: [...new Map([...names, ...pupil.aliases].map((name) => [keyOf(name), name])).values()].filter(
    Boolean,
  ),
});

const withoutAlias = (pupil: Pupil, keys: Set<string>): Pupil =>
  pupil.aliases.some((name) => keys.has(keyOf(name)))
    ? { ...pupil, aliases: pupil.aliases.filter((name) => !keys.has(keyOf(name))) }
    : pupil;

/** Puts a stranger in the register under `newId`. Gives the book, and the pupil's id there. */
export function enlisted(book: Markbook, person: Person, newId: string): [Markbook, string] {
  if (!person.isStranger) return [book, person.id];
  const pupil = { ...newPupil(newId, person.name), addresses: person.addresses };
  // The register's pupil would otherwise take the results of namesakes that were kept apart.
  return [
    withOwners(
      withPupils(book, [pupil]),
      ownersOf([person], () => newId),
    ),
    newId,
  ];
}

/**
 * All results of `from` become those of `into`, and so will later ones with that name or address.
 * A stranger who stands for one result passes on the name only where `always` says so.
 */
export function merged(book: Markbook, from: Person, into: Person, newId: string, always = false): Markbook {
  const [listed, id] = enlisted(book, into, newId);
  const isKnownByName = always || (!from.isOneResult && !(from.isStranger && from.addresses.length));
  const names = isKnownByName ? [from.name, ...from.aliases] : [];
  const keys = new Set(names.map(keyOf));
  const pupils = mapPupils(listed, (pupil) => {
    if (pupil.id === from.id) return undefined;
    if (pupil.id !== id) return always ? withoutAlias(pupil, keys) : pupil;
    const own = always ? names : names.filter((name) => keyOf(name) !== keyOf(pupil.name));
    return { ...withAliases(pupil, own), addresses: unique([...pupil.addresses, ...from.addresses]) };
  });
  const moved = mapActivities(pupils, ({ audience }) =>
    pupilIn(audience) === from.id ? { audience: { pupil: id } } : {},
  );
  return withOwners(
    moved,
    ownersOf([from, into], () => id),
  );
}

/** Gives one result of `from` to another pupil. Where its name fits both, later results with that name are asked about. */
export function split(
  book: Markbook,
  result: StoredResult,
  from: Person,
  into: Person,
  newIds: string[],
): Markbook {
  const name = nameOn(result);
  const [withTarget, id] = enlisted(book, into, newIds[0]);
  const isNamesake = !result.address && fits(name, into.name) && allResults(from).length > 1;
  if (!isNamesake) return withOwners(withTarget, new Map([[result.id, id]]));
  const [listed, fromId] = enlisted(withTarget, from, newIds[1]);
  const shared = mapPupils(listed, (pupil) =>
    pupil.id === id || pupil.id === fromId ? withAliases(pupil, [name]) : pupil,
  );
  return withOwners(shared, ownersOf([from, into], (one) => (one === from ? fromId : id)).set(result.id, id));
}

/** Takes a name or an address from a pupil, with the results that came under it. */
export function parted(book: Markbook, id: string, text: string): Markbook {
  const keys = new Set([keyOf(text)]);
  const without = mapPupils(book, (pupil) =>
    pupil.id === id
      ? { ...withoutAlias(pupil, keys), addresses: pupil.addresses.filter((address) => address !== text) }
      : pupil,
  );
  return mapResults(without, (result) =>
    result.pupil === id && (result.address === text || keys.has(keyOf(nameOn(result))))
      ? { ...result, pupil: undefined }
      : result,
  );
}

export type PupilChange = Partial<Pick<Pupil, 'name' | 'classId' | 'group' | 'isLeftOut'>>;

export function withPupilChange(
  book: Markbook,
  person: Person,
  change: PupilChange,
  newId: string,
): Markbook {
  const [listed, id] = enlisted(book, person, newId);
  const [old, name] = [keyOf(person.name), tidyName(change.name ?? '') || person.name];
  const isTyped = keyOf(name) !== old && !person.isOneResult;
  const changed = mapPupils(listed, (pupil) => {
    // Results still come under the old name. A namesake keeps a claim to them.
    const claiming = isTyped && keyOf(pupil.name) === old ? withAliases(pupil, [person.name]) : pupil;
    return pupil.id === id ? { ...claiming, ...change, name } : claiming;
  });
  return withOwners(
    changed,
    ownersOf([person], () => id),
  );
}

/** A name that was merged into one pupil is asked about again, once a new pupil fits it too. Past results stay. */
export function withNamesakesApart(before: Markbook, after: Markbook): Markbook {
  const old = new Set(before.register.pupils.map(({ id }) => id));
  const added = after.register.pupils.filter(({ id }) => !old.has(id));
  const aliases = before.register.pupils.flatMap((pupil) => pupil.aliases);
  const keys = new Set(aliases.filter((alias) => added.some(({ name }) => fits(alias, name))).map(keyOf));
  if (!keys.size) return after;
  const owners = [...identify(before).values()].filter((one) => withoutAlias(one, keys) !== one);
  return withOwners(
    mapPupils(after, (pupil) => (old.has(pupil.id) ? withoutAlias(pupil, keys) : pupil)),
    ownersOf(owners),
  );
}
