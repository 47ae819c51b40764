// From a page in the library to the form that is published, and what the library notes when it is handed out.
import { fingerprint } from '../../core/hash';
import { msg, type TeacherMessage } from '../../locales/teacher';
import { resultsOf, type Markbook } from '../../markbook/book';
import { cached, memoized } from '../../core/collections';
import type { Activity as Published, ClassPage, PageActivity } from '../../publish/activity';
import { aboutFile } from '../failures';
import type { Activities, Activity } from '../library/activity';
import { destinationOf } from '../output/destinations';
import { obstacleOf, toPublished, type Resolve } from '../output/published';
import { today } from './calendar';
import { partId, plannedParts, slotsOf, type Part } from './parts';
import { keyOf, livePages, placedOn, withPlan, type Page } from './plan';

/** Of the plan that a file carries. It has what the activities' own dates do not tell. */
export const FILE_PLAN_VERSION = 1;

/** The page sets these itself. */
const PAGE_OWN = ['hand-in', 'storage', 'autostart'];

/** A platform collects the results itself. */
const handInOf = (page: Page): string =>
  (destinationOf(page).output !== 'zip' && page.options['hand-in']) || '';

export function publishedPart(part: Activity, resolve: Resolve): Published {
  const published = toPublished(part, resolve);
  const own = Object.entries(published.attributes).filter(([name]) => !PAGE_OWN.includes(name));
  return { ...published, attributes: Object.fromEntries(own) };
}

export function toPageActivity(part: Part, resolve: Resolve): PageActivity {
  const { group, opens } = part.onPage;
  return { ...publishedPart(part, resolve), ...(group && { group }), ...(opens && { opens }) };
}

export function toClassPage(page: Page, activities: Activities, resolve: Resolve): ClassPage {
  const { items, given, givenVersion, ...rules } = page.plan;
  const handIn = handInOf(page);
  const played = placedOn(page, activities).flatMap(({ item }) => (item.isLeftOut ? [] : item));
  const weekOf = new Map(played.map(({ id, week }) => [id, week]));
  return {
    title: page.title.trim(),
    storageKey: page.storageKey,
    destination: page.destination,
    ...(handIn && { handIn }),
    activities: plannedParts(page, activities).map((part) => toPageActivity(part, resolve)),
    plan: {
      version: FILE_PLAN_VERSION,
      ...rules,
      weeks: slotsOf(page, activities).map(({ list }) => weekOf.get(list)),
    },
  };
}

const versions = new WeakMap<Part, string>();

const partVersion = (part: Part): string =>
  cached(versions, part, () => fingerprint(JSON.stringify(toPageActivity(part, (ref) => ref))));

/** It changes with anything that pupils would get. */
export const pageVersion = memoized((page: Page, activities: Activities): string =>
  fingerprint(
    JSON.stringify([page.title.trim(), handInOf(page), plannedParts(page, activities).map(partVersion)]),
  ),
);

/** Why it cannot be played at all. */
export const unplayable = memoized((page: Page, activities: Activities): TeacherMessage | undefined => {
  const parts = plannedParts(page, activities);
  if (!parts.length) return msg('planIsEmpty');
  const bad = parts.find(obstacleOf);
  return bad && aboutFile(bad.title, obstacleOf(bad)!);
});

/** Notes that pupils may now have this version. What an earlier one had stays, for its results. */
export function pageHandedOut(page: Page, activities: Activities): Page {
  const slots = slotsOf(page, activities);
  const now = new Set(slots.map(({ id }) => id));
  const earlier = page.plan.given.flatMap((slot) => (now.has(slot.id) ? [] : { ...slot, isWithdrawn: true }));
  return withPlan(page, { given: [...slots, ...earlier], givenVersion: pageVersion(page, activities) });
}

/** A page has handed this list out, but no pupil has seen it yet. So other words may still take its place. */
export function opensLater(list: Activity, activities: Activities, book: Markbook): boolean {
  const slots = livePages(activities).flatMap(({ plan }) =>
    plan.given.filter((slot) => slot.list === keyOf(list)),
  );
  const hasResults = [list.id, ...slots.map(partId)].some((id) => resultsOf(book, id).results.length);
  return !hasResults && slots.length > 0 && slots.every(({ opens }) => opens > today());
}
