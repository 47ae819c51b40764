// Makes a page of lists, and gives each new list its week and its group.
import { indexBy, unique } from '../../core/collections';
import { activityLike, byId, newId, type Activities, type Activity } from '../library/activity';
import { applyCommand } from '../library/commands';
import { destinationOf } from '../output/destinations';
import { hasList } from '../output/published';
import { markOf, purposeOf, withPurpose } from '../output/purposes';
import { reviewRows } from '../words/review';
import { endsOf, teachingWeeks, weekAround } from './calendar';
import { groupOf, groupsIn, plain, readName, shortTitle, weeksIn } from './naming';
import { canBeLearned, purposeFor } from './parts';
import {
  groupsOf,
  isPage,
  keyOf,
  MAX_GROUP_LENGTH,
  MAX_WEEKS,
  placedOn,
  withPlan,
  type Calendar,
  type Holiday,
  type Item,
  type Page,
} from './plan';

export const categoriesOf = ({ rows }: Pick<Activity, 'rows'>): string[] =>
  reviewRows(rows).categories.map(({ name }) => name);

/** Its categories are weeks or groups, and not the topics of one lesson. `known` are names that other lists have too. */
export function holdsSeveral(list: Pick<Activity, 'rows'>, known: string[]): boolean {
  const [categories, others] = [categoriesOf(list), new Set(known.map(plain))];
  const names = categories.map(readName);
  return (
    categories.length > 1 &&
    (weeksIn(names).length > 1 ||
      groupsIn(names).length > 1 ||
      categories.some((name) => others.has(plain(name))))
  );
}

/** A list that was read from a file takes the open activity's game, which may have been a wheel. */
export const asWordList = (list: Activity): Activity =>
  canBeLearned(list) ? list : withPurpose(list, purposeFor());

/** Lists that differ in their purpose, as “Week 1 – Learn” and “Week 1 – Test” do, are not two groups. */
function ofUsualPurpose(lists: Activity[]): Activity[] {
  const byPurpose = [...indexBy(lists, (list) => [purposeOf(list).id]).values()];
  return byPurpose.sort((a, b) => b.length - a.length)[0] ?? [];
}

/**
 * The page with these lists too. One that was left out comes back to its place. Those that are `moved` are on the
 * page already, and their titles now name another week than they do in `activities`.
 */
export function withLists(
  page: Page,
  lists: Activity[],
  activities: Activities,
  moved: Activity[] = [],
): Page {
  const wanted = new Map(lists.filter((list) => !isPage(list)).map((list) => [keyOf(list), list]));
  const kept = page.plan.items.map((item) => (wanted.has(item.id) ? { ...item, isLeftOut: false } : item));
  const fresh = [
    ...[...wanted].flatMap(([key, list]) => (kept.some(({ id }) => id === key) ? [] : list)),
    ...moved,
  ];
  const old = placedOn(page, activities);
  const all = [...old.map(({ list }) => list), ...fresh];
  const names = new Map(all.map((list) => [list, readName(shortTitle(list))]));
  const groups = groupsIn(
    ofUsualPurpose(all).map((list) => names.get(list)!),
    groupsOf(kept),
  );
  const [weekIn, groupIn] = [
    (list: Activity): string => names.get(list)!.week,
    (list: Activity): string => groupOf(names.get(list)!, groups),
  ];

  // With a “Week 1” of its own, it is the next term, and all of it follows.
  const placeIn = (list: Activity): string => [weekIn(list), groupIn(list), purposeOf(list).id].join('\n');
  const taken = new Set(
    old.flatMap(({ list }) => (moved.some(({ id }) => id === list.id) ? [] : placeIn(list))),
  );
  const isNextTerm = fresh.some((list) => weekIn(list) && taken.has(placeIn(list)));
  const weeks = new Map(isNextTerm ? [] : old.map(({ item, list }) => [weekIn(list), item.week]));
  let last = Math.max(0, ...old.map(({ item }) => item.week));
  for (const week of weeksIn(fresh.map((list) => names.get(list)!)))
    if (!weeks.has(week)) weeks.set(week, ++last);

  const items: Item[] = [...kept];
  const hasWeeks = all.some(canBeLearned);
  for (const list of [...fresh.filter(weekIn), ...fresh.filter((one) => !weekIn(one))]) {
    // The teacher may have renamed the group since.
    const fellow = groupIn(list) && old.findLast((one) => groupIn(one.list) === groupIn(list));
    const group = ((fellow && fellow.item.group) || groupIn(list)).slice(0, MAX_GROUP_LENGTH);
    const before = items.filter((item) => !group || !item.group || item.group === group);
    const isExtra = !hasList(list) || (hasWeeks && !canBeLearned(list));
    const next = isExtra ? 0 : 1 + Math.max(0, ...before.map(({ week }) => week));
    const week = Math.min(weekIn(list) ? weeks.get(weekIn(list))! : next, MAX_WEEKS);
    const at = items.findIndex(({ id }) => id === keyOf(list));
    if (at < 0) items.push({ id: keyOf(list), group, week, isLeftOut: false });
    else items[at] = { ...items[at], week, opens: undefined };
  }
  return withPlan(page, { items });
}

/** The name that these lists share: of the file that they came from, or of their group in the library. */
function sharedTitle(lists: Activity[]): string | undefined {
  const [title, ...others] = new Set(lists.filter(canBeLearned).map(({ group }) => group.trim()));
  return others.length ? undefined : title;
}

/** The weeks before which the lists' files have a holiday, and the page has none. */
export function weeksAfterMissingHolidays(page: Page, activities: Activities): number[] {
  const stated = placedOn(page, activities).flatMap(({ item, list }) =>
    list.sources.flatMap(({ only, notes }) =>
      (notes?.problems ?? [])
        .filter(({ code, values }) => code === 'holiday' && only?.endsWith(String(values?.before)))
        .map(() => item.week),
    ),
  );
  const days = teachingWeeks(page.plan, Math.max(0, ...stated));
  const hasHoliday = (week: number): boolean =>
    page.plan.holidays.some((holiday) => {
      const [from, to] = endsOf(holiday) ?? [];
      return !!from && from < days[week - 1].learn && to! > days[week - 2].learn;
    });
  return unique(stated)
    .filter((week) => week > 1 && week <= days.length && !hasHoliday(week))
    .sort((a, b) => a - b);
}

/** A holiday of one week, where that week of the page would have been. */
export const holidayBefore = (week: number, { plan }: Page): Holiday => ({
  id: newId(),
  before: week,
  ...weekAround(teachingWeeks(plan, week)[week - 1].learn, plan),
});

const withHolidays = (page: Page, activities: Activities): Page =>
  weeksAfterMissingHolidays(page, activities).reduce(
    (sofar, week) => withPlan(sofar, { holidays: [...sofar.plan.holidays, holidayBefore(week, sofar)] }),
    page,
  );

/** A new page. It goes where its first list would have gone, with the same form. */
export function pageOf(lists: Activity[], untitled: string, calendar: Calendar): Page {
  const [model] = lists;
  const { form, options } = lists.find((list) => list.options['hand-in']) ?? model;
  const hasOwnWays = lists.some((list) => canBeLearned(list) && markOf(purposeOf(list)));
  const page: Page = {
    ...activityLike(withPurpose(model, purposeFor())),
    title: sharedTitle(lists) || untitled,
    group: '',
    form,
    options: { ...model.options, 'hand-in': options['hand-in'] ?? '' },
    destination: destinationOf(model).output === 'snippet' ? 'file' : model.destination,
    plan: { ...calendar, way: hasOwnWays ? 'own' : 'learnAndTest', items: [], given: [], givenVersion: '' },
  };
  return withHolidays(withLists(page, lists, {}), byId(lists));
}

/** Makes a list of each week and group, where one activity has several. `groups` are those of the page. */
export function splitForPage(
  chosen: Activity[],
  groups: string[],
  splitsAny: boolean,
): { lists: Activity[]; changes: Activities } {
  const changes: Activities = {};
  const lists = chosen.flatMap((list) => {
    const known = [...groups, ...chosen.filter((other) => other !== list).flatMap(categoriesOf)];
    const isSplit = splitsAny
      ? hasList(list) && categoriesOf(list).length > 1
      : canBeLearned(list) && holdsSeveral(list, known);
    if (!isSplit) return list;
    const { changes: split, made } = applyCommand('split', [list], String);
    const parts = made!.map((part) => withPurpose(part, purposeFor()));
    Object.assign(changes, split, byId(parts));
    return parts;
  });
  return { lists, changes };
}
