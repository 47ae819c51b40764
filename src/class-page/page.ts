// A class page as it is published. This is a stored format.
import { activityId } from '../results/format';
import { foldName } from '../scores/rows';

export interface PackedActivity {
  game: string;
  title: string;
  /** Without `phrases`. They always have `lang` and `storage-key`. */
  attributes: Record<string, string>;
  /** Its place in the page's `lists`. A game without words has none. */
  list?: number;
  group?: string;
  /** A date such as 2027-01-07. */
  opens?: string;
  kind?: 'learn' | 'test';
  /** It gives a percent. Any other is only done or not. */
  isGraded?: boolean;
  /** Each word's place in the list and its key, where the list is not simply asked as it stands. */
  asked?: [index: number, key: string][];
}

export interface PackedPage {
  title: string;
  /** Names the children's progress. */
  storageKey: string;
  handIn?: string;
  /** Checked JSON. Activities with the same words share one. */
  lists: string[];
  activities: PackedActivity[];
  /** It is in a zip, so a learning platform keeps the progress. */
  isScorm?: boolean;
  /** The teacher looks at it as this group would on that date. */
  preview?: { group?: string; today: string };
  /** The builder's own. */
  destination?: string;
  plan?: unknown;
}

/** The same number as in its result codes. */
export const idOf = ({ game, attributes }: PackedActivity): number =>
  activityId(attributes['storage-key'], game);

/** The groups, in the order in which they first appear. The publisher gives each one spelling. */
export const groupsOf = ({ activities }: PackedPage): string[] => [
  ...new Set(activities.flatMap(({ group }) => group ?? [])),
];

/** The page's own spelling of a child's group. A page with one group needs no choice. */
export function groupIn(page: PackedPage, chosen = ''): string | undefined {
  const groups = groupsOf(page);
  return groups.length > 1 ? groups.find((group) => foldName(group) === foldName(chosen)) : (groups[0] ?? '');
}

/** A group's activities, opened or not. */
export const activitiesFor = ({ activities }: PackedPage, group?: string): PackedActivity[] =>
  activities.filter((activity) => !activity.group || activity.group === group);
