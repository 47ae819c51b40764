// Whose each result is. It is worked out afresh from the register, so the order in which things came does not matter.
import { foldName } from '../../scores/rows';
import { pupilIn, UNSURE, type Markbook, type Pupil, type Register, type StoredResult } from '../book';
import { cached, indexBy, unique } from '../../core/collections';
import { fits, isFullName, isTestPupil, keyOf, NameIndex, neatestFirst } from './names';

/** A pupil of the register, or a stranger: someone who is known only from results. */
export interface Person extends Pupil {
  isStranger?: boolean;
  /** This stranger stands for one result, whose name is missing or fits several pupils. */
  isOneResult?: boolean;
  /** Whom a stranger may be. */
  candidates: Person[];
  /** By the activity's id. */
  results: Map<string, StoredResult[]>;
}

export type People = Map<string, Person>;

export const allResults = ({ results }: Person): StoredResult[] => [...results.values()].flat();

/** The name that a result goes by. The form's decides, unless it is only a part of what the pupil typed. */
export const nameOn = ({ name, formName }: StoredResult): string =>
  !formName || (formName !== name && !isFullName(formName) && fits(formName, name)) ? name : formName;

const longest = (names: string[]): string => names.reduce((a, b) => (b.length > a.length ? b : a), '');

/** The people that a result may be of, and whether that is certain. */
type Match = { people: Person[]; isCertain?: boolean };

class Matcher {
  readonly people: People;
  private readonly byAddress: Map<string, Person[]>;
  private readonly byAlias: Map<string, Person[]>;
  private readonly byName: Map<string, Person[]>;
  private readonly listed: NameIndex<Person>;
  private readonly strangersByName = new Map<string, Person[]>();
  private readonly strangers: NameIndex<Person>;
  private readonly matches = new Map<string, Match>();
  private readonly classNames: Map<string, string>;

  constructor({ pupils, classes }: Register, unplaced: StoredResult[]) {
    this.classNames = new Map(classes.map(({ id, name }) => [id, foldName(name)]));
    const listed = pupils.map((pupil): Person => ({
      ...pupil,
      // Another tab may have deleted the class while this one added to it.
      classId: this.classNames.has(pupil.classId) ? pupil.classId : '',
      candidates: [],
      results: new Map(),
    }));
    this.people = new Map(listed.map((one) => [one.id, one]));
    this.byAddress = indexBy(listed, ({ addresses }) => addresses);
    this.byAlias = indexBy(listed, ({ aliases }) => aliases.map(keyOf));
    this.byName = indexBy(listed, ({ name }) => [keyOf(name)]);
    this.listed = new NameIndex(listed.filter(({ isLeftOut }) => !isLeftOut));
    this.meetAddresses(unplaced.filter(({ address }) => address && !this.byAddress.has(address)));
    const names = unique(unplaced.filter(({ address }) => !this.byAddress.has(address!)).map(nameOn));
    for (const name of names.sort(neatestFirst))
      if (name && !this.named(name).length && !this.strangersByName.has(keyOf(name)))
        this.addStranger(`=${keyOf(name)}`, name);
    const strangers = [...this.people.values()].filter(({ isStranger }) => isStranger);
    this.strangers = new NameIndex(strangers);
    for (const one of strangers) if (!one.candidates.length) one.candidates = this.candidatesFor(one);
  }

  ownerOf(result: StoredResult, madeFor?: string): Person {
    const { id, name, formName, address, className, pupil } = result;
    if (this.people.has(pupil!)) return this.people.get(pupil!)!;
    const { people, isCertain } = cached(
      this.matches,
      `${name}\n${formName}\n${address}\n${className}\n${madeFor}`,
      () => this.match(result, madeFor),
    );
    if (isCertain && pupil !== UNSURE) return people[0];
    const stranger = this.stranger(`#${id}`, nameOn(result));
    const others = people.flatMap((one) => (one.id.startsWith('=') && isCertain ? one.candidates : one));
    return Object.assign(stranger, { isOneResult: true, candidates: others });
  }

  private stranger(id: string, name: string): Person {
    return cached(this.people, id, () => ({
      ...{ id, name, classId: '', group: '', addresses: [], aliases: [] },
      ...{ isStranger: true, candidates: [], results: new Map() },
    }));
  }

  private addStranger(id: string, name: string): Person {
    const stranger = this.stranger(id, name);
    cached(this.strangersByName, keyOf(name), () => []).push(stranger);
    return stranger;
  }

  /** The pupils of the register who have exactly this name. */
  private named(name: string): Person[] {
    return this.byAlias.get(keyOf(name)) ?? this.byName.get(keyOf(name)) ?? [];
  }

  /** Gives each address that the register lacks to the one pupil whose it must be, or to a stranger of its own. */
  private meetAddresses(results: StoredResult[]): void {
    const claims = [...indexBy(results, ({ address }) => [address!])].flatMap(([address, sent]) => {
      const names = unique(sent.map(nameOn)).filter(Boolean).sort(neatestFirst);
      const name = longest(names);
      const owners = new Set(names.flatMap((one) => this.named(one)));
      // Twins may share a parent's address, and a whole class the teacher's.
      const isShared = names.some(
        (one) => !fits(one, name) && !(owners.size === 1 && this.named(one).length),
      );
      if (isShared && (owners.size !== 1 || names.some((one) => !this.mayBe(one, [...owners][0])))) return [];
      const local = address.split('@')[0].replace(/\d+$/, '');
      const [spelled, sure] = [isFullName(local) ? this.named(local) : [], this.matchName(name)];
      const pupils = spelled.length === 1 ? spelled : isShared ? [...owners] : sure;
      return { address, name: name || local, pupils };
    });
    const claimants = indexBy(claims, ({ pupils }) => (pupils.length === 1 ? pupils : []));
    for (const { address, name, pupils } of claims) {
      const isOnly = pupils.length === 1 && claimants.get(pupils[0])!.length === 1;
      const owner =
        isOnly && !pupils[0].addresses.length
          ? pupils[0]
          : Object.assign(this.addStranger(`@${address}`, name), {
              addresses: [address],
              candidates: pupils,
            });
      this.byAddress.set(address, [owner]);
    }
  }

  private mayBe(name: string, person: Person): boolean {
    return fits(name, person.name) || this.named(name).includes(person);
  }

  /** The pupils with exactly this name. A first name alone is also that of every pupil whose name has it. */
  private matchName(name: string): Person[] {
    const exact = this.named(name);
    if (!exact.length || isFullName(name) || this.byAlias.has(keyOf(name))) return exact;
    return unique([...exact, ...this.listed.fuller(name)]);
  }

  private candidatesFor(stranger: Person): Person[] {
    const { name, addresses } = stranger;
    const listed = [this.listed.fuller(name), this.listed.shorter(name)].find(({ length }) => length);
    if (listed) return listed;
    // Of two spellings of one name, the plainer is offered to the other.
    const isFuller = (one: Person, than: Person): boolean =>
      fits(than.name, one.name) && (!fits(one.name, than.name) || keyOf(one.name) > keyOf(than.name));
    const fuller = this.strangers
      .fuller(name)
      .filter((one) => isFuller(one, stranger) && !(addresses.length && one.addresses.length));
    return fuller.filter((one) => !fuller.some((other) => isFuller(other, one)));
  }

  private match(result: StoredResult, madeFor?: string): Match {
    const [name, holders] = [nameOn(result), this.byAddress.get(result.address!)];
    if (!this.byAlias.has(keyOf(result.name)) && isTestPupil(result.name))
      return {
        people: [Object.assign(this.stranger('test', result.name), { isLeftOut: true })],
        isCertain: true,
      };
    if (holders) {
      const own = holders.length > 1 ? holders.filter((one) => this.mayBe(name, one)) : holders;
      return { people: own.length ? own : holders, isCertain: own.length === 1 };
    }
    const [listed, strangers] = [this.matchName(name), this.strangersByName.get(keyOf(name)) ?? []];
    const isByName = !listed.length && strangers.length === 1;
    const people = listed.length ? listed : isByName ? strangers[0].candidates : strangers;
    const className = foldName(result.className ?? '');
    const narrowed = people.filter(
      ({ id, classId }) => id === madeFor || (className && this.classNames.get(classId) === className),
    );
    if (narrowed.length === 1) return { people: narrowed, isCertain: true };
    if (isByName && people.length < 2) return { people: strangers, isCertain: true };
    return { people, isCertain: people.length === 1 };
  }
}

/** With this many children's names typed under it, a form's name is that of a shared account, such as the teacher's. */
const SHARERS = 3;

function sharedAccounts({ pupils }: Register, results: StoredResult[]): Set<string | undefined> {
  const listed = new Set(
    pupils.flatMap(({ name, aliases, isLeftOut }) => (isLeftOut ? [] : [name, ...aliases].map(keyOf))),
  );
  const accounts = [...indexBy(results, ({ formName }) => (formName ? [formName] : []))].filter(
    ([account, sent]) => {
      const others = unique(sent.map(({ name }) => name)).filter((name) => name && !fits(name, account));
      return !listed.has(keyOf(account)) && unique(others.map(keyOf)).length >= SHARERS;
    },
  );
  return new Set(accounts.map(([account]) => account));
}

function peopleIn({ register, activities }: Markbook): People {
  const ids = new Set(register.pupils.map(({ id }) => id));
  const all = Object.values(activities).flatMap(({ results }) => results);
  const unplaced = all.filter(
    ({ pupil, name, address }) => !ids.has(pupil!) && !(address && isTestPupil(name)),
  );
  const shared = sharedAccounts(register, all);
  const seen = (result: StoredResult): StoredResult =>
    shared.has(result.formName) ? { ...result, formName: undefined } : result;
  const matcher = new Matcher(register, unplaced.map(seen));
  for (const [id, { results, audience }] of Object.entries(activities))
    for (const result of results)
      cached(matcher.ownerOf(seen(result), pupilIn(audience)).results, id, () => []).push(result);
  const isThere = ({ isStranger, results }: Person): boolean => !isStranger || results.size > 0;
  const people = [...matcher.people.values()].filter(isThere);
  for (const one of people) one.candidates = one.candidates.filter(isThere);
  return new Map(people.map((one) => [one.id, one]));
}

const known = new WeakMap<Markbook, People>();

export const identify = (book: Markbook): People => cached(known, book, () => peopleIn(book));

/** The strangers that the teacher should place. With no class yet, a name of its own is no question. */
export const questionsIn = (book: Markbook): Person[] =>
  [...identify(book).values()].filter(
    ({ isStranger, isLeftOut, isOneResult, candidates }) =>
      isStranger && !isLeftOut && (isOneResult || candidates.length || book.register.classes.length),
  );
