// From a class page's file, zip or link back to a page and its lists, with the same keys.
import { fingerprint } from '../../core/hash';
import { indexBy, unique } from '../../core/collections';
import { isObject } from '../../merge';
import type { ClassPage, PageActivity } from '../../publish/activity';
import { byId, newActivity, type Activity } from '../library/activity';
import { handedOut } from '../library/handouts';
import { DESTINATIONS } from '../output/destinations';
import { fromPublished } from '../output/published';
import { withPurpose } from '../output/purposes';
import type { MediaCache } from '../storage/media';
import {
  addDays,
  daysBetween,
  onOrBefore,
  schoolWeek,
  weekAround,
  weekdayOf,
  teachingWeeks,
} from './calendar';
import { canBeLearned, partKey, purposeFor, slotsOf, suffixOf } from './parts';
import {
  MAX_WEEKS,
  PART_WAYS,
  withPlan,
  type Calendar,
  type Item,
  type Page,
  type PartWay,
  type Way,
} from './plan';
import { FILE_PLAN_VERSION, pageHandedOut } from './published';
import { sanitizePlan } from './sanitize';

export interface Reopened {
  page: Page;
  lists: Activity[];
}

/** One of the file's activities, as the part that it was. */
interface Found {
  activity: PageActivity;
  key: string;
  list: string;
  way: PartWay;
  isTest: boolean;
  /** A program gave it its key. */
  isForeign: boolean;
}

function partIn(pageKey: string, activity: PageActivity): Found {
  const key = activity.attributes['storage-key'];
  const list = key.split('/').slice(0, -2).join('/');
  const way = PART_WAYS.find((one) => key.startsWith(partKey(pageKey, list, one)));
  const isTest = (activity.attributes.test ?? 'false') !== 'false';
  const own = way ? { list, way } : { list: fingerprint(`${pageKey}\n${key}`), way: 'own' as const };
  return { activity, key, isTest, isForeign: !way, ...own };
}

const commonest = <Value>(values: Value[]): Value | undefined =>
  [...indexBy(values, (value) => [value])].sort(([, a], [, b]) => b.length - a.length)[0]?.[0];

/** A link has only each activity's date. A week in which nothing opens was a holiday. */
function calendarOf(found: Found[]): Calendar {
  const daysOf = (isTest: boolean): string[] =>
    found.flatMap((one) => (one.isTest === isTest && one.activity.opens) || []);
  const days = unique([...daysOf(false), ...daysOf(true)]).sort();
  const [learnDay, testDay] = [false, true].map((isTest) =>
    commonest(daysOf(isTest).map(weekdayOf).reverse()),
  );
  const usual = schoolWeek(learnDay === 0 || learnDay === 6 ? learnDay : 1);
  const calendar: Calendar = {
    weekStart: usual.weekStart,
    learnDay: learnDay ?? usual.learnDay,
    testDay: testDay ?? usual.testDay,
    start: daysOf(false).length || !days.length ? (days[0] ?? '') : onOrBefore(days[0], usual.learnDay),
    holidays: [],
  };
  const starts = unique(days.map((day) => onOrBefore(day, calendar.weekStart)));
  const holidays = starts.slice(1).flatMap((next, at) => {
    if (daysBetween(starts[at], next) === 7) return [];
    const from = addDays(starts[at], 7);
    return { id: from, from, to: weekAround(addDays(next, -7), calendar).to };
  });
  return { ...calendar, holidays };
}

async function listFrom(parts: Found[], group: string, media: MediaCache): Promise<Activity> {
  const { activity, way, list: key } = parts[0];
  const { autostart, ...attributes } = activity.attributes;
  const played = await fromPublished({ ...activity, attributes }, media);
  const list = way === 'own' ? played : withPurpose(played, purposeFor());
  const suffix = suffixOf(list, way);
  return handedOut({
    ...list,
    title: suffix && list.title.endsWith(suffix) ? list.title.slice(0, -suffix.length) : list.title,
    storageKey: `${list.game}:${key}`,
    group,
    options: { ...list.options, ...(way === 'learn' && { speak: played.options.speak }) },
  });
}

export async function fromClassPage(given: ClassPage, media: MediaCache): Promise<Reopened> {
  const { title, storageKey = title, handIn = '', destination } = given;
  const found = given.activities.map((activity) => partIn(storageKey, activity));
  const byList = [...indexBy(found, ({ list }) => [list]).values()];
  const lists: Activity[] = [];
  for (const parts of byList) lists.push(await listFrom(parts, title, media));

  const carried = isObject(given.plan) && given.plan.version === FILE_PLAN_VERSION ? given.plan : undefined;
  const ways = byList.map((parts): Way => (parts.length > 1 ? 'learnAndTest' : parts[0].way));
  const way = commonest(ways.filter((_, at) => canBeLearned(lists[at])));
  const rules = sanitizePlan(carried ?? { ...calendarOf(found), way });
  const last = found
    .map(({ activity }) => activity.opens ?? '')
    .sort()
    .at(-1);
  const weeks = last ? teachingWeeks(rules, Math.min(MAX_WEEKS, daysBetween(rules.start, last) / 7 + 2)) : [];
  const items = byList.map((parts, at): Item => {
    const [{ activity, list, key, isForeign }] = parts;
    const stated: unknown = Array.isArray(carried?.weeks) && carried.weeks[found.indexOf(parts[0])];
    const { group = '', opens = '' } = activity;
    const dated = opens ? Math.max(1, weeks.findLastIndex(({ learn }) => learn <= opens) + 1) : 0;
    return {
      ...{ id: list, group, week: typeof stated === 'number' ? stated : dated, isLeftOut: false },
      ...(canBeLearned(lists[at]) && ways[at] !== rules.way && { way: ways[at] }),
      ...(isForeign && { keys: { own: key } }),
    };
  });
  const planned: Page = {
    ...newActivity(),
    ...{ title, storageKey, form: handIn },
    options: { ...lists[0]?.options, 'hand-in': handIn },
    destination: DESTINATIONS.find(({ id }) => id === destination)?.id ?? 'file',
    plan: sanitizePlan({ ...rules, items }),
  };

  // A date that the plan does not give becomes the list's own.
  const dates = new Map(slotsOf(planned, byId(lists)).map(({ id, opens }) => [id, opens]));
  const exact = planned.plan.items.map((item, at) => {
    const own = byList[at].filter(({ key, activity }) => dates.get(key) !== (activity.opens ?? ''));
    const opens = Object.fromEntries(own.map((part) => [part.way, part.activity.opens ?? '']));
    return own.length ? { ...item, opens } : item;
  });
  return { page: pageHandedOut(withPlan(planned, { items: exact }), byId(lists)), lists };
}
