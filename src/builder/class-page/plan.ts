// A class page as the library keeps it: an activity that has a plan in place of words. This is a stored format.
import { indexBy } from '../../core/collections';
import { PAGE_LIMITS } from '../../publish/class-page';
import { foldName, tidyName } from '../../scores/rows';
import type { Activities, Activity } from '../library/activity';

/** How a list is played on a page. `own` is with the list's own purpose. */
export const PART_WAYS = ['learn', 'test', 'own'] as const;
export type PartWay = (typeof PART_WAYS)[number];

export const WAYS = ['learnAndTest', ...PART_WAYS] as const;
export type Way = (typeof WAYS)[number];

/** Days are written as `2027-01-07`. Both ends belong to it. */
export interface Holiday {
  id: string;
  from: string;
  to: string;
  /** A file states it only as coming before this week, so it moves with the weeks until the teacher gives it dates. */
  before?: number;
}

/** Weekdays count from Sunday, which is 0. */
export interface Calendar {
  /** With none, everything is open at once. */
  start: string;
  /** The first of the school week's five days. */
  weekStart: number;
  learnDay: number;
  testDay: number;
  holidays: Holiday[];
}

/** A list's place on a page. */
export interface Item {
  /** The list's `keyOf`, which is the same on every computer. */
  id: string;
  /** With none, it is for everyone. */
  group: string;
  /** Counts teaching weeks from 1. With 0, it is always open. */
  week: number;
  isLeftOut: boolean;
  /** Each of these overrides what follows from the plan. */
  way?: Way;
  opens?: Partial<Record<PartWay, string>>;
  /** The storage keys of a page that a program made. */
  keys?: Partial<Record<PartWay, string>>;
}

/** One way of playing one list. */
export interface Slot {
  /** Its storage key. */
  id: string;
  /** Its item's id. */
  list: string;
  way: PartWay;
  group: string;
  opens: string;
  /** An earlier handout had it, and the last one did not. */
  isWithdrawn: boolean;
}

export interface Plan extends Calendar {
  way: Way;
  items: Item[];
  /** All that pupils may have been given. */
  given: Slot[];
  /** The fingerprint of the page as it was last handed out. */
  givenVersion: string;
}

export interface Page extends Activity {
  plan: Plan;
}

export const MAX_GROUP_LENGTH = PAGE_LIMITS.groupName;
export const MAX_WEEKS = 520;

export const isPage = (activity?: Activity): activity is Page => !!activity?.plan;

export const livePages = (activities: Activities): Page[] =>
  Object.values(activities).filter((one): one is Page => isPage(one) && !one.isDeleted);

/** The storage key without the game's tag, so that it outlasts a change of purpose. */
export const keyOf = ({ storageKey, game }: Activity): string => storageKey.replace(`${game}:`, '');

const indexes = new WeakMap<Activities, Map<string, Activity>>();

/** The list that an item names, and rather not one in the bin. */
export function listOf(key: string, activities: Activities): Activity | undefined {
  if (!indexes.has(activities)) {
    const lists = Object.values(activities).filter((one) => !isPage(one));
    lists.sort((a, b) => Number(b.isDeleted) - Number(a.isDeleted));
    indexes.set(activities, new Map(lists.map((list) => [keyOf(list), list])));
  }
  return indexes.get(activities)!.get(key);
}

export interface Placed {
  item: Item;
  list: Activity;
}

/** The page's items whose lists are in the library, and not in its bin. */
export const placedOn = ({ plan }: Page, activities: Activities): Placed[] =>
  plan.items.flatMap((item) => {
    const list = listOf(item.id, activities);
    return list && !list.isDeleted ? { item, list } : [];
  });

/** The lists that pupils get. */
export const listsOn = (page: Page, activities: Activities): Activity[] =>
  placedOn(page, activities).flatMap(({ item, list }) => (item.isLeftOut ? [] : list));

/** The pages that play this list. */
export const pagesWith = (list: Activity, activities: Activities): Page[] =>
  livePages(activities).filter(({ plan }) =>
    plan.items.some(({ id, isLeftOut }) => !isLeftOut && id === keyOf(list)),
  );

/** “red” and “Red” are one group, as they are for pupils. */
export const groupsOf = (items: { group: string }[]): string[] =>
  [...indexBy(items, ({ group }) => (group.trim() ? [foldName(group)] : [])).values()].map(([{ group }]) =>
    tidyName(group),
  );

/** The one of `groups` that has this name, or none. */
export const groupNamed = (name: string, groups: string[]): string =>
  groups.find((group) => foldName(group) === foldName(name)) ?? '';

export const withPlan = (page: Page, change: Partial<Plan>): Page => ({
  ...page,
  plan: { ...page.plan, ...change },
});

export const besides = <Some extends { id: string }>(some: Some[], others: Some[]): Some[] =>
  some.filter(({ id }) => !others.some((other) => other.id === id));

/** Pupils may have another version of the page too, and their results from it need their parts. */
export const withEarlier = (plan: Plan, other: Plan): Plan => ({
  ...plan,
  given: [
    ...plan.given,
    ...besides(other.given, plan.given).map((slot) => ({
      ...slot,
      isWithdrawn:
        slot.isWithdrawn || !plan.items.some(({ id, isLeftOut }) => id === slot.list && !isLeftOut),
    })),
  ],
});

/** Changes each text in a plan that the teacher wrote. Any other activity comes back as it is. */
export function withPlanTexts(activity: Activity, change: (text: string) => string): Activity {
  if (!isPage(activity)) return activity;
  const groups = groupsOf([...activity.plan.items, ...activity.plan.given]);
  // A group that loses its whole name gets a number, or its lists would become everyone's.
  const renamed = (group: string): string =>
    group.trim() && (change(group) || `#${groups.indexOf(groupNamed(group, groups)) + 1}`);
  const changed = <Some extends { group: string }>(all: Some[]): Some[] =>
    all.map((one) => ({ ...one, group: renamed(one.group) }));
  return withPlan(activity, { items: changed(activity.plan.items), given: changed(activity.plan.given) });
}
