// Adds a backup to the library. It overwrites nothing unasked.
import { NO_RESULTS, type Markbook } from '../../markbook/book';
import { joinedResults, joinMarkbooks } from '../../markbook/intake/join';
import { withParts } from '../class-page/parts';
import { withEarlier } from '../class-page/plan';
import { copyOf, twinOf, type Activities, type Activity } from '../library/activity';
import { withoutNames } from '../markbook/scrubbing';
import type { Backup } from '../storage/backup';
import type { Settings } from '../storage/database';
import { isEqual, merge } from '../../merge';
import { pick, splitRecords } from '../storage/records';

type Texts = Record<string, string | undefined>;

const contentOf = ({ game, title, rows, options, mixesCategories, plan }: Activity): object => ({
  ...{ game, title, options, mixesCategories },
  plan: plan && { ...plan, given: [], givenVersion: '' },
  rows: rows.map(({ id, source, read, ...entry }) => entry),
});

/** Where an activity is filed and sent. */
const placesOf = ({ destination, address, group }: Activity): Texts => ({ destination, address, group });

const differ = (mine: Texts, old: Texts): boolean =>
  Object.keys(old).some((name) => mine[name] && old[name] && mine[name] !== old[name]);

/** A field that is empty on one side takes the other's. */
const joined = (mine: Texts, old: Texts, takesOld: boolean): Texts =>
  Object.fromEntries(Object.entries(old).filter(([name, text]) => text && (takesOld || !mine[name])));

/** Each of the backup's activities, with the one that stands for it in the library. */
function pairs({ records }: Backup, activities: Activities): [old: Activity, now?: Activity][] {
  const others = Object.values(activities).filter(({ id }) => !(id in records));
  return Object.values(splitRecords(records).activities).map((old) => [
    old,
    activities[old.id] ?? twinOf(old, others),
  ]);
}

/** The activities that the backup has in another place, and whether it has other addresses for the player. */
export const differences = (
  backup: Backup,
  activities: Activities,
  settings: Settings,
): [Activity[], boolean] => [
  pairs(backup, activities).flatMap(([old, now]) =>
    now && isEqual(contentOf(now), contentOf(old)) && differ(placesOf(now), placesOf(old)) ? now : [],
  ),
  differ(settings as Texts, backup.settings),
];

export interface Library {
  activities: Activities;
  book: Markbook;
  settings: Settings;
}

/** The backup's markbook, with its results under the library's ids. */
function markbookIn(backup: Backup, activities: Activities): Markbook {
  const { activities: theirs, book } = splitRecords(backup.records);
  const { register, activities: results } = book;
  // A class page's parts have the same ids in every library.
  const moved = pick(
    results,
    Object.keys(withParts(theirs)).filter((id) => !theirs[id]),
  );
  for (const [old, { id } = old] of pairs(backup, activities))
    if (old.id in results) moved[id] = joinedResults(moved[id] ?? NO_RESULTS, results[old.id]);
  return { register, activities: moved };
}

export interface Restored extends Library {
  /** The backup has pupils or results that the markbook lacks, whether she deleted them or not. */
  hasPupilNews: boolean;
}

/**
 * The activities and settings that change, and the markbook to join to hers. Where an activity's words or options differ,
 * the backup's becomes a copy, titled by `mark`.
 */
export function restore(
  given: Backup,
  { activities, book, settings }: Library,
  takesOld: boolean,
  mark: (title: string) => string,
): Restored {
  const theirs = markbookIn(given, activities);
  const { book: joinedBook, deleted } = joinMarkbooks(book, theirs);
  const back: Restored = {
    activities: {},
    book: theirs,
    settings: joined(settings as Texts, given.settings, takesOld),
    hasPupilNews: !isEqual(joinedBook, book) || deleted.length > 0,
  };
  // Its titles may still name a child who was deleted since.
  const kept = splitRecords(given.records);
  const titles = deleted.length ? withoutNames(kept.activities, kept.book, deleted).changes : {};
  const backup = { ...given, records: { ...given.records, ...titles } };
  for (const [old, now] of pairs(backup, activities)) {
    const { id } = now ?? old;
    const isSame = !now || isEqual(contentOf(now), contentOf(old));
    const next = now && {
      ...now,
      ...(isSame && joined(placesOf(now), placesOf(old), takesOld)),
      handouts: merge([], now.handouts, old.handouts),
      ...(now.plan && old.plan && { plan: withEarlier(now.plan, old.plan) }),
      isDeleted: now.isDeleted && old.isDeleted,
    };
    if (!next || !isEqual(next, now)) back.activities[id] = next ?? old;
    const copy = { ...copyOf(old), title: mark(old.title), address: old.address };
    const isCopy = (other: Activity): boolean =>
      !other.isDeleted && isEqual(contentOf(other), contentOf(copy));
    if (!isSame && !old.isDeleted && !Object.values(activities).some(isCopy)) back.activities[copy.id] = copy;
  }
  return back;
}
