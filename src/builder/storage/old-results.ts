// Up to version 4, each activity had its own results, class list and merged names. They become one markbook.
import { fingerprint } from '../../core/hash';
import { EMPTY_MARKBOOK, EMPTY_REGISTER, mapPupils, NO_RESULTS, withRegister } from '../../markbook/book';
import type { ActivityResults, Counting, Markbook, Pupil, StoredResult } from '../../markbook/book';
import { indexBy } from '../../core/collections';
import { pupilsIn, readClassList, tableIn } from '../../markbook/intake/class-list';
import { joinMarkbooks } from '../../markbook/intake/join';
import { fromCode, fromReport } from '../../markbook/intake/results';
import { enrolled } from '../../markbook/people/enrolment';
import { newPupil } from '../../markbook/people/merging';
import { fits, keyOf } from '../../markbook/people/names';
import { countingIn, itemsIn, textsIn } from '../../markbook/stored';
import { isObject, type Fields } from '../../merge';
import { readCode } from '../../results/read';
import type { Activity } from '../library/activity';
import { joinTitles } from '../library/titles';
import { textFields } from './sanitize';

export interface OldResults {
  results: StoredResult[];
  /** `#` and the id of each result that was deleted. */
  removed: string[];
  counting: Counting;
  /** The name that a name (`=` and its key) or one result (`#` and its id) was merged into. */
  aliases: Record<string, string>;
  classList: string;
  /** The name of the pupil for whom an activity was made, by its id. */
  practice: Record<string, string>;
}

/** A code was kept as it came, as its own id. */
function resultIn(stored: Fields & { id: string }): StoredResult | [] {
  const { id, player, date } = textFields(stored);
  if (player === undefined || date === undefined) {
    const result = readCode(id);
    return result ? fromCode(result) : [];
  }
  const items = (Array.isArray(stored.items) ? stored.items : [])
    .filter(isObject)
    .map(({ word, solved, tries }) => ({ word: String(word), solved: !!solved, tries: textsIn(tries) }));
  const [number, percent] = [Number(stored.number) || 1, Number(stored.percent) || 0];
  return fromReport({ id, player, date, number, percent, items });
}

export const readOldResults = (stored: Fields): OldResults => ({
  results: itemsIn(stored.results).flatMap(resultIn),
  removed: textsIn(stored.removedResults),
  counting: countingIn(stored.counting) ?? 'first',
  aliases: textFields(stored.aliases),
  classList: textFields(stored).classList ?? '',
  practice: textFields(stored.practice),
});

const listOf = ({ classList }: OldResults): ReturnType<typeof pupilsIn> =>
  pupilsIn(readClassList(tableIn(classList)));

/** The name that a key ends at, through any merges. */
function mergedName({ aliases }: OldResults, start: string): string | undefined {
  let name: string | undefined;
  for (let [key, seen] = [start, new Set()]; aliases[key] && !seen.has(key); key = `=${keyOf(name)}`) {
    seen.add(key);
    name = aliases[key];
  }
  return name;
}

/** Version 3 put the pupil's name in the title of an activity that was made of their missed words, and so had no source. */
export function moveNamesFromTitles(all: Map<string, OldResults>, activities: Activity[]): void {
  for (const parent of activities) {
    const data = all.get(parent.id)!;
    const words = new Set([
      ...parent.handouts.flatMap((one) => one.words),
      ...parent.rows.map((row) => row.answer),
    ]);
    const made = activities.filter(
      (one) => one !== parent && !one.sources.length && one.rows.some(({ answer }) => words.has(answer)),
    );
    const people = made.length ? [...data.results, ...listOf(data)] : [];
    const names = new Set([...people.map(({ name }) => name), ...Object.values(data.aliases)].map(keyOf));
    // A copy's title ends in brackets.
    const nameIn = (part: string): string | undefined =>
      [part, part.replace(/ \([^()]*\)$/, '')].find((name) => name && names.has(keyOf(name)));
    for (const activity of made) {
      const parts = activity.title.split(' – ');
      const own = parent.title.trim() ? 1 : 0;
      const name = parts.slice(own).map(nameIn).find(Boolean);
      if (!name) continue;
      data.practice[activity.id] = name;
      const title = joinTitles(...parts.filter((part, at) => at < own || !nameIn(part)));
      for (const version of [activity, ...activity.lastHandout]) version.title = title;
    }
  }
}

/** Each result stays with the pupil that had it. The same data always gives the same ids, which hold no name. */
function markbookOf(id: string, old: OldResults, usual: Counting): Markbook {
  let count = 0;
  const newId = (): string => fingerprint(`${id} ${count++}`);
  const list = listOf(old);
  const { register } = list.length ? enrolled(EMPTY_MARKBOOK, list, newId).book : EMPTY_MARKBOOK;
  const pupils = [...register.pupils];
  const byName = indexBy(pupils, ({ name }) => [keyOf(name)]);
  /** Undefined for a name that two pupils of the list have. */
  function pupilNamed(name: string): Pupil | undefined {
    if (!byName.has(keyOf(name))) byName.set(keyOf(name), [pupils[pupils.push(newPupil(newId(), name)) - 1]]);
    const [pupil, namesake] = byName.get(keyOf(name))!;
    return namesake ? undefined : pupil;
  }
  const typed = new Map(old.results.map(({ name }) => [`=${keyOf(name)}`, name]));
  for (const key of Object.keys(old.aliases).filter((one) => one.startsWith('=')))
    pupilNamed(mergedName(old, key) ?? '')?.aliases.push(typed.get(key) ?? key.slice(1));
  const results = old.results.map((result) => {
    const merged = mergedName(old, `#${result.id}`) ?? mergedName(old, `=${keyOf(result.name)}`);
    const pupil = (merged || byName.has(keyOf(result.name))) && pupilNamed(merged ?? result.name);
    return pupil ? { ...result, pupil: pupil.id } : result;
  });
  const made = Object.entries(old.practice).flatMap(([activity, name]): [string, ActivityResults][] => {
    const pupil = pupilNamed(mergedName(old, `=${keyOf(name)}`) ?? name);
    return pupil ? [[activity, { ...NO_RESULTS, audience: { pupil: pupil.id } }]] : [];
  });
  const own: ActivityResults = {
    ...NO_RESULTS,
    results,
    removed: Object.fromEntries(old.removed.map((key) => [key.slice(1), 'result'])),
    counting: results.length && old.counting !== usual ? old.counting : undefined,
  };
  return { register: { ...register, pupils }, activities: { ...Object.fromEntries(made), [id]: own } };
}

/** Class lists that share most of their names become one class. The commonest way to count becomes the markbook's. */
export function withOldResults(book: Markbook, all: Map<string, OldResults>): Markbook {
  const countings = indexBy(all.values(), ({ results, counting }) => (results.length ? [counting] : []));
  const [commonest] = [...countings].sort((a, b) => b[1].length - a[1].length)[0] ?? ['first'];
  const isNew = book.register === EMPTY_REGISTER;
  const counting = isNew ? commonest : book.register.counting;
  const joined = [...all]
    .sort(([a, one], [b, other]) => Number(!one.classList) - Number(!other.classList) || (a < b ? -1 : 1))
    .reduce((sum, [id, old]) => joinMarkbooks(sum, markbookOf(id, old, counting)).book, book);
  if (!isNew) return joined;
  // A merge held for one activity then. It holds for all only where the name fits nobody else.
  const isOwn = (alias: string, { id }: Pupil): boolean =>
    !joined.register.pupils.some((other) => other.id !== id && fits(alias, other.name));
  const next = mapPupils(joined, (pupil) => ({
    ...pupil,
    aliases: pupil.aliases.filter((alias) => isOwn(alias, pupil)),
  }));
  return joined.register === EMPTY_REGISTER && counting === 'first'
    ? joined
    : withRegister(next, { counting });
}
