// Adds a backup to the library. It overwrites nothing unasked.
import { copyOf, twinOf, type Activities, type Activity } from '../library/activity';
import type { AllPupilData, PupilData } from '../results/pupil-data';
import type { Backup } from '../storage/backup';
import type { Settings } from '../storage/database';
import { isEqual, merge } from '../../merge';
import { splitRecords } from '../storage/records';

type Texts = Record<string, string | undefined>;

const contentOf = ({ game, title, rows, options, mixesCategories }: Activity): object => ({
  ...{ game, title, options, mixesCategories },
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

const joinedPupilData = (now: PupilData, old: PupilData): PupilData => ({
  ...now,
  results: merge([], now.results, old.results),
  aliases: { ...old.aliases, ...now.aliases },
  practice: { ...old.practice, ...now.practice },
  classList: now.classList || old.classList,
});

export interface Library {
  activities: Activities;
  pupilData: AllPupilData;
  settings: Settings;
}

/** Only what changes. Where an activity's words or options differ, the backup's becomes a copy, titled by `mark`. */
export function restore(
  backup: Backup,
  { activities, pupilData, settings }: Library,
  takesOld: boolean,
  mark: (title: string) => string,
): Library {
  const back: Library = {
    activities: {},
    pupilData: {},
    settings: joined(settings as Texts, backup.settings, takesOld),
  };
  const oldPupilData = splitRecords(backup.records).pupilData;
  for (const [old, now] of pairs(backup, activities)) {
    const { id } = now ?? old;
    const [mine, theirs] = [back.pupilData[id] ?? pupilData[id], oldPupilData[old.id]];
    const data = mine && theirs ? joinedPupilData(mine, theirs) : (mine ?? theirs);
    if (!isEqual(data, mine)) back.pupilData[id] = data;
    const isSame = !now || isEqual(contentOf(now), contentOf(old));
    const next = now && {
      ...now,
      ...(isSame && joined(placesOf(now), placesOf(old), takesOld)),
      handouts: merge([], now.handouts, old.handouts),
      isDeleted: now.isDeleted && old.isDeleted,
    };
    if (!next || !isEqual(next, now) || id in back.pupilData) back.activities[id] = next ?? old;
    const copy = { ...copyOf(old), title: mark(old.title), address: old.address };
    const isCopy = (other: Activity): boolean =>
      !other.isDeleted && isEqual(contentOf(other), contentOf(copy));
    if (!isSame && !old.isDeleted && !Object.values(activities).some(isCopy)) back.activities[copy.id] = copy;
  }
  return back;
}
