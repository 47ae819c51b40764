// A term's file that is dropped again, corrected or longer, or that is added to a class page.
import { isEqual } from '../../merge';
import { plain, shortTitle } from '../class-page/naming';
import { asWordList, holdsSeveral, withLists } from '../class-page/placing';
import { groupsOf, isPage, livePages, placedOn, type Page } from '../class-page/plan';
import { activityLike, byId, type Activities, type Activity } from '../library/activity';
import { partsOf } from '../library/commands';
import { keptShare } from '../library/handouts';
import { hasList } from '../output/published';
import { rowsOfCategory, type ReadSource } from '../words/read-source';
import { withReading, withReplacement, withUpdate } from '../words/readings';
import { reviewRows } from '../words/review';
import { titleFor } from './list-title';
import type { Dropped } from './read-drop';

export interface TermUpdate {
  page: Page;
  /** Some of the page's lists came from another version of these files. */
  isVersion: boolean;
  corrected: Activity[];
  added: Activity[];
}

/** One week of one group in a file: as a new list, and as a reading that would update an old one. */
interface Piece {
  list: Activity;
  reading: ReadSource;
}

const likeness = (a: Activity, b: Activity): number =>
  Math.max(keptShare(a.rows, b.rows), keptShare(b.rows, a.rows));

const areAlike = (a: Activity, b: Activity): boolean => likeness(a, b) >= 0.5;

/** What a list is called in its file, and on the page. */
const namesOf = (list: Activity): string[] =>
  [shortTitle(list), ...list.sources.map(({ only, name }) => only ?? name ?? '')].filter(Boolean).map(plain);

function piecesOf(file: ReadSource, page: Page, own: Activity[], model: Activity): Piece[] {
  const whole = withReading({ ...activityLike(model), group: '', title: titleFor(file) }, file);
  const isOnPageWhole = own.some(
    (list) => reviewRows(list.rows).categories.length > 1 && areAlike(list, whole),
  );
  if (isOnPageWhole || !holdsSeveral(whole, [...groupsOf(page.plan.items), ...own.flatMap(namesOf)]))
    return [{ list: { ...whole, group: page.title }, reading: file }];
  return partsOf(whole).map((list, at) => {
    const only = reviewRows(whole.rows).categories[at].name;
    return { list, reading: { source: { ...file.source, only }, rows: rowsOfCategory(file.rows, only) } };
  });
}

/** Pairs by name, and else by words. The next term's file has the same names, but is no version of this one's. */
function pairsOf(pieces: Piece[], own: Activity[]): Map<Piece, Activity> {
  const pairs = new Map<Piece, Activity>();
  const free = new Set(own);
  const names = new Map([...own, ...pieces.map(({ list }) => list)].map((list) => [list, namesOf(list)]));
  const shareName = (a: Activity, b: Activity): boolean =>
    names.get(a)!.some((name) => names.get(b)!.includes(name));
  function pairBy(fits: (fresh: Activity, old: Activity) => boolean): void {
    for (const piece of pieces) {
      const old = !pairs.has(piece) && [...free].findLast((list) => fits(piece.list, list));
      if (old && free.delete(old)) pairs.set(piece, old);
    }
  }
  pairBy((fresh, old) => shareName(fresh, old) && areAlike(fresh, old));
  const namesakes = pieces.filter(({ list }) => own.some((old) => shareName(list, old)));
  if (pairs.size * 2 < namesakes.length) return new Map();
  // A week that revises old words is a new list, so words alone count only where the old one has left the file.
  const hasSameSize = (a: Activity, b: Activity): boolean =>
    keptShare(a.rows, b.rows) >= 0.5 && keptShare(b.rows, a.rows) >= 0.5;
  const alike = pieces.filter(({ list }) => own.some((old) => hasSameSize(list, old)));
  if (alike.length * 2 >= Math.min(pieces.length, own.length) && (pieces.length > 1 || own.length === 1))
    pairBy(hasSameSize);
  pairBy(shareName);
  return pairs;
}

/** A list that came back from a page's own file has no source, so nothing in it is known to be the teacher's edit. */
function updated(old: Activity, reading: ReadSource): Activity {
  if (!old.sources.length) return withReplacement(old, reading);
  const { name } = reading.source;
  const isKnown = old.sources.some((source) => source.name === name);
  const sources = isKnown ? old.sources : old.sources.with(0, { ...old.sources[0], name });
  return withUpdate({ ...old, sources }, reading);
}

function updateOf(page: Page, { lists, activity }: Dropped, activities: Activities): TermUpdate {
  const own = placedOn(page, activities).flatMap(({ list }) => (hasList(list) ? list : []));
  const model = asWordList(own[0] ?? activity);
  const files = lists.map((file) => piecesOf(file, page, own, model));
  const pairs = new Map(files.flatMap((pieces) => [...pairsOf(pieces, own)]));
  const corrected = [...pairs].flatMap(([{ reading }, old]) => {
    const next = updated(old, reading);
    return isEqual(reviewRows(old.rows).entries, reviewRows(next.rows).entries) ? [] : next;
  });
  const added = files.flat().flatMap((piece) => (pairs.has(piece) ? [] : piece.list));
  return { page, isVersion: pairs.size > 0, corrected, added };
}

/** What these files would do to the page that they were dropped on, or else to one that was made from them. */
export function termUpdate(dropped: Dropped, activities: Activities): TermUpdate | undefined {
  if (!dropped.lists.length) return undefined;
  const open = activities[dropped.pageId!];
  if (isPage(open)) return updateOf(open, dropped, activities);
  return livePages(activities)
    .map((page) => updateOf(page, dropped, activities))
    .findLast(({ isVersion }) => isVersion);
}

/** The lists that change, and then the page. */
export const withTerm = ({ page, corrected, added }: TermUpdate, activities: Activities): Activity[] => [
  ...corrected,
  ...added,
  withLists(page, added, { ...activities, ...byId(corrected) }),
];
