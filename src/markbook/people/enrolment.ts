// Adds a class list to the register. A pupil who is there already is brought up to date, and nobody is removed.
import { foldName } from '../../scores/rows';
import { withRegister, type Markbook, type Pupil } from '../book';
import { indexBy, unique } from '../../core/collections';
import { newPupil, withNamesakesApart } from './merging';
import { keyOf } from './names';

export interface ListedPupil {
  name: string;
  address: string;
  className: string;
  group: string;
}

export interface Enrolled {
  book: Markbook;
  /** The first pupil's class. */
  classId: string;
  added: number;
}

/** Those whose class has no name join the class `usual`, or else a new one. */
export function enrolled(
  book: Markbook,
  list: ListedPupil[],
  newId: () => string,
  usual = newId(),
): Enrolled {
  const classes = [...book.register.classes];
  function classIdOf(name: string): string {
    const known = classes.find((one) => (name ? foldName(one.name) === foldName(name) : one.id === usual));
    return (known ?? classes[classes.push({ id: name ? newId() : usual, name }) - 1]).id;
  }
  const pupils = new Map(book.register.pupils.map((pupil) => [pupil.id, pupil]));
  const free = new Set(book.register.pupils.filter(({ isLeftOut }) => !isLeftOut));
  const [byName, byAddress] = [
    indexBy(free, ({ name }) => [keyOf(name)]),
    indexBy(free, (one) => one.addresses),
  ];
  const sharing = indexBy(list, ({ address }) => [address]);
  function knownAs({ name, address }: ListedPupil, classId: string): Pupil | undefined {
    const [namesakes, holders] = [byName.get(keyOf(name)) ?? [], byAddress.get(address) ?? []];
    return [
      ...namesakes.filter((one) => holders.includes(one)),
      // Twins may share an address, and so may a brother in another class.
      ...holders.filter(
        (one) => one.classId === classId && holders.length + sharing.get(address)!.length === 2,
      ),
      ...namesakes.filter((one) => [classId, ''].includes(one.classId) && !(address && one.addresses.length)),
    ].find((one) => free.has(one));
  }
  for (const entry of list) {
    const classId = classIdOf(entry.className);
    const known = knownAs(entry, classId) ?? newPupil(newId(), entry.name);
    free.delete(known);
    const addresses = unique([...known.addresses, entry.address]).filter(Boolean);
    pupils.set(known.id, { ...known, classId, group: entry.group || known.group, addresses });
  }
  const classId = classIdOf(list[0].className);
  return {
    book: withNamesakesApart(book, withRegister(book, { classes, pupils: [...pupils.values()] })),
    classId,
    added: pupils.size - book.register.pupils.length,
  };
}
