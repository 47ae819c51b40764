// Takes back a class page that was handed out.
import { isEqual, merge } from '../../merge';
import { partKey, partWaysOf, plannedParts, playedAs, wayOf } from '../class-page/parts';
import {
  besides,
  withEarlier,
  isPage,
  keyOf,
  listOf,
  placedOn,
  PART_WAYS,
  withPlan,
  type Item,
  type Page,
} from '../class-page/plan';
import { publishedPart, toClassPage } from '../class-page/published';
import type { Reopened } from '../class-page/reopening';
import { byId, copyOf, twinOf, type Activities, type Activity } from '../library/activity';

const ownerOf = ({ page }: Reopened, activities: Activities): Page | undefined =>
  twinOf(page, Object.values(activities).filter(isPage)) as Page | undefined;

/** The file's lists that the library has with other words or options, each with the library's. */
function changedLists({ page, lists }: Reopened, activities: Activities): Map<Activity, Activity> {
  const pairs = placedOn(page, byId(lists)).flatMap((placed) => {
    const own = listOf(placed.item.id, activities);
    const played = (list: Activity): unknown[] =>
      partWaysOf(wayOf(page, placed)).map((way) => {
        const { options, ...rest } = playedAs(list, way);
        const part = { ...rest, options: { ...options, 'hand-in': page.options['hand-in'] } };
        return publishedPart({ ...part, title: '', destination: page.destination }, (ref) => ref);
      });
    return own && !isEqual(played(own), played(placed.list)) ? [[placed.list, own] as const] : [];
  });
  return new Map(pairs);
}

/** Titles and groups do not count: an older one may hold the name of a pupil. */
function hasSamePlan(owner: Page, { page, lists }: Reopened, activities: Activities): boolean {
  const planOf = (one: Page, library: Activities): unknown => {
    const parts = plannedParts(one, library);
    const groups = parts.map(({ onPage }) => onPage.group);
    const places = parts.map(({ storageKey, onPage }) => [
      storageKey,
      [onPage.opens, onPage.group && groups.indexOf(onPage.group)],
    ]);
    return [Object.fromEntries(places), toClassPage(one, library, () => undefined).handIn];
  };
  return isEqual(planOf(owner, activities), planOf(page, byId(lists)));
}

/** The pages and lists of which these files have another version. */
export const otherPageVersions = (pages: Reopened[], activities: Activities): Activity[] =>
  pages.flatMap((reopened) => {
    const [owner, changed] = [ownerOf(reopened, activities), changedLists(reopened, activities)];
    if (!owner) return [...changed.values()];
    return changed.size || !hasSamePlan(owner, reopened, activities) ? owner : [];
  });

/** A list that is kept beside hers has a key of its own, but the page plays it under the old ones. */
const movedTo = (copy: Activity, item: Item, { storageKey }: Page): Item => ({
  ...item,
  id: keyOf(copy),
  keys: {
    ...Object.fromEntries(PART_WAYS.map((way) => [way, partKey(storageKey, item.id, way)])),
    ...item.keys,
  },
});

/** What the file touches, with its page last. Another version updates the library's, or becomes a copy. */
export function withPage(
  reopened: Reopened,
  activities: Activities,
  updates: boolean,
  mark: (title: string) => string,
): Activity[] {
  const [owner, changed] = [ownerOf(reopened, activities), changedLists(reopened, activities)];
  let { page } = reopened;
  const lists = reopened.lists.flatMap((list): Activity[] => {
    const own = listOf(keyOf(list), activities);
    if (!own) return [list];
    // Pupils' codes from the file are the owner's either way.
    const known = { ...own, handouts: merge([], own.handouts, list.handouts), isDeleted: false };
    if (!changed.has(list)) return [known];
    const { game, storageKey, rows, options, mixesCategories } = list;
    if (updates) return [{ ...known, game, storageKey, rows, options, mixesCategories, sources: [] }];
    const copy = { ...copyOf(list), group: mark(list.group), handouts: owner ? [] : list.handouts };
    page = withPlan(page, {
      items: page.plan.items.map((item) => (item.id === keyOf(list) ? movedTo(copy, item, page) : item)),
      given: page.plan.given.map((slot) =>
        slot.list === keyOf(list) ? { ...slot, list: keyOf(copy) } : slot,
      ),
    });
    return [known, copy];
  });
  if (!owner) return [...lists, page];

  const inFile = reopened.page.plan;
  const isSame = !changed.size && hasSamePlan(owner, reopened, { ...activities, ...byId(lists) });
  const kept = { ...owner, plan: withEarlier(owner.plan, inFile), isDeleted: false };
  if (isSame) return [...lists, kept];
  if (!updates) return [...lists, kept, { ...copyOf(page), title: mark(owner.title) }];
  const plan = {
    ...inFile,
    items: [
      ...inFile.items,
      ...besides(owner.plan.items, inFile.items).map((item) => ({ ...item, isLeftOut: true })),
    ],
  };
  const options = { ...owner.options, 'hand-in': page.options['hand-in'] };
  return [...lists, { ...kept, form: page.form, options, plan: withEarlier(plan, owner.plan) }];
}
