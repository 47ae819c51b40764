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
export const groupsOf = ({ activities }: { activities: { group?: string }[] }): string[] => [
  ...new Set(activities.flatMap(({ group }) => group || [])),
];

/** Where the work for everyone is as much as any group's own, the groups are extras, and a child may be in none. */
export function groupChoices(activities: { group?: string }[]): string[] {
  const countIn = (name: string): number => activities.filter(({ group = '' }) => group === name).length;
  const groups = groupsOf({ activities });
  return groups.every((group) => countIn(group) <= countIn('')) ? [...groups, ''] : groups;
}

/** The page's own spelling of a child's group. With only one to choose from, she is not asked. */
export function groupIn({ activities }: PackedPage, chosen?: string): string | undefined {
  const groups = groupChoices(activities);
  return groups.length > 1
    ? groups.find((group) => chosen !== undefined && foldName(group) === foldName(chosen))
    : groups[0];
}

/** A group's activities, opened or not. */
export const activitiesFor = ({ activities }: PackedPage, group?: string): PackedActivity[] =>
  activities.filter((activity) => !activity.group || activity.group === group);
