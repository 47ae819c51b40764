// A list is edited in one place, and a page may play it in two ways. Each is a part, with its own scores and results.
import { fingerprint } from '../../core/hash';
import { cached, memoized } from '../../core/collections';
import { isEqual } from '../../merge';
import { MAX_TITLE_LENGTH } from '../../publish/activity';
import { byId, labelOf, type Activities, type Activity } from '../library/activity';
import { markOf, purposeOf, PURPOSES, withPurpose } from '../output/purposes';
import { forPupils } from '../translate';
import { reviewRows } from '../words/review';
import { teachingWeeks } from './calendar';
import { shortTitle } from './naming';
import {
  groupNamed,
  groupsOf,
  isPage,
  listOf,
  placedOn,
  type Page,
  type PartWay,
  type Placed,
  type Slot,
  type Way,
} from './plan';

/** It is worked out, and is never put into the library: a change to it belongs to its list. */
export interface Part extends Activity {
  onPage: Pick<Slot, 'way' | 'group' | 'opens' | 'isWithdrawn'> & { pageId: string; listId: string };
}

/** The other ways to play, of which some would override Learn. */
const OTHER_WAYS = ['choose', 'scramble', 'spell'];

export const isPart = (activity: Activity): activity is Part => 'onPage' in activity;

/** The id of the purpose that has this mark, in the game that can be learned and tested. */
export function purposeFor(way?: PartWay): string {
  const { game } = PURPOSES.find((purpose) => markOf(purpose) === 'learn')!;
  return PURPOSES.find((purpose) => purpose.game === game && markOf(purpose) === way)!.id;
}

export const canBeLearned = ({ game }: Activity): boolean => purposeFor().startsWith(`${game} `);

export const wayOf = ({ plan }: Page, { item, list }: Placed): Way =>
  canBeLearned(list) ? (item.way ?? plan.way) : 'own';

export const partWaysOf = (way: Way): PartWay[] => (way === 'learnAndTest' ? ['learn', 'test'] : [way]);

/** It depends on nothing that the teacher can change. */
export const partKey = (pageKey: string, listKey: string, way: PartWay): string =>
  `${listKey}/${fingerprint(pageKey)}/${way}`;

/** The same on every computer, so that results find their part again after a backup. */
export const partId = ({ id }: Slot): string => `part/${id}`;

/** What the page plays, as it is planned now, by week. */
export function slotsOf(page: Page, activities: Activities): Slot[] {
  const placed = placedOn(page, activities).filter(({ item }) => !item.isLeftOut);
  const weeks = teachingWeeks(page.plan, Math.max(0, ...placed.map(({ item }) => item.week)));
  const groups = groupsOf(placed.map(({ item }) => item));
  // What is always open comes last, as a page takes its language from its first activity.
  placed.sort((a, b) => Number(!a.item.week) - Number(!b.item.week) || a.item.week - b.item.week);
  return placed.flatMap(({ item, list }) =>
    partWaysOf(wayOf(page, { item, list })).map((way) => {
      const mark = way === 'own' ? markOf(purposeOf(list)) : undefined;
      const isTest = way === 'test' || mark === 'test';
      // A game's best score must not pass for a test's first try, or a lesson's stars, when the list's purpose changes.
      const ending = mark === 'test' || mark === 'learn' ? `-${mark}` : '';
      return {
        id: item.keys?.[way] ?? partKey(page.storageKey, item.id, way) + ending,
        list: item.id,
        way,
        group: groupNamed(item.group, groups),
        opens: item.opens?.[way] ?? weeks[item.week - 1]?.[isTest ? 'test' : 'learn'] ?? '',
        isWithdrawn: false,
      };
    }),
  );
}

/** The list with the options of that way. A word with no clue must be heard, to be spelled. */
export function playedAs(list: Activity, way: PartWay): Activity {
  if (way === 'own') return list;
  const played = withPurpose(list, purposeFor(way));
  const options = Object.entries(played.options).filter(([name]) => !OTHER_WAYS.includes(name));
  const speaks =
    list.options.speak === 'true' || reviewRows(list.rows).entries.some(({ clue, image }) => !clue && !image);
  return { ...played, options: { ...Object.fromEntries(options), ...(speaks && { speak: 'true' }) } };
}

/** What follows a list's title, in the language of its buttons. */
export const suffixOf = ({ options }: Activity, way: PartWay): string =>
  way === 'own' ? '' : ` – ${forPupils(options['ui-lang']).t(way === 'learn' ? 'kindLearn' : 'kindTest')}`;

function makePart(page: Page, list: Activity, slot: Slot): Part {
  const { way, group, opens, isWithdrawn } = slot;
  const [played, suffix] = [playedAs(list, way), suffixOf(list, way)];
  return {
    ...played,
    id: partId(slot),
    storageKey: slot.id,
    title: (shortTitle(list) || labelOf(list)).slice(0, MAX_TITLE_LENGTH - suffix.length) + suffix,
    options: { ...played.options, 'hand-in': page.options['hand-in'] ?? '' },
    destination: page.destination,
    form: page.form,
    isDeleted: page.isDeleted || list.isDeleted,
    onPage: { pageId: page.id, listId: list.id, way, group, opens, isWithdrawn },
  };
}

const known = new WeakMap<Activity, Map<string, Part>>();

/** A part that has not changed is the same object, since the markbook caches by identity. */
function partsFor(page: Page, activities: Activities, slots: Slot[], kind: string): Part[] {
  return slots.flatMap((slot) => {
    const list = listOf(slot.list, activities);
    if (!list) return [];
    const [parts, part] = [cached(known, list, () => new Map<string, Part>()), makePart(page, list, slot)];
    if (!isEqual(parts.get(kind + slot.id), part)) parts.set(kind + slot.id, part);
    return parts.get(kind + slot.id)!;
  });
}

/** The page's activities, as they would be handed out now. */
export const plannedParts = memoized((page: Page, activities: Activities): Part[] =>
  partsFor(page, activities, slotsOf(page, activities), 'planned'),
);

/** The page's activities as they were handed out, with their lists as they are now. */
export const handedOutParts = (page: Page, activities: Activities): Part[] =>
  partsFor(page, activities, page.plan.given, 'given');

const libraries = new WeakMap<Activities, Activities>();

/** All that can have results: the library's activities, and each part that was handed out. */
export const withParts = (activities: Activities): Activities =>
  cached(libraries, activities, () => {
    const pages = Object.values(activities).filter(isPage);
    return { ...activities, ...byId(pages.flatMap((page) => handedOutParts(page, activities))) };
  });
