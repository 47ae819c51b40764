// A term's file that is dropped again, corrected or longer, or that is added to a class page.
import { isEqual } from '../../merge';
import { plain, readName, shortTitle } from '../class-page/naming';
import { asWordList, holdsSeveral, withLists } from '../class-page/placing';
import { groupsOf, isPage, listOf, livePages, type Page } from '../class-page/plan';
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

const sharesOf = (a: Activity, b: Activity): number[] => [
  keptShare(a.rows, b.rows),
  keptShare(b.rows, a.rows),
];

/** One may have many more words than the other. */
const areAlike = (a: Activity, b: Activity): boolean => Math.max(...sharesOf(a, b)) >= 0.5;

const haveSameWords = (a: Activity, b: Activity): boolean => Math.min(...sharesOf(a, b)) >= 0.5;

const weekOf = (list: Activity): string => readName(shortTitle(list)).week;

const areOtherWeeks = (a: Activity, b: Activity): boolean =>
  !!weekOf(a) && !!weekOf(b) && weekOf(a) !== weekOf(b);

/** What a list is called on the page, and in its file. A heading with no week, such as “Red”, is in many files. */
const namesOf = (list: Activity): string[] =>
  [
    shortTitle(list),
    ...list.sources.map(({ only = '', name = '' }) => (readName(only).week ? only : `${name} ${only}`)),
  ]
    .map(plain)
    .filter(Boolean);

function piecesOf(file: ReadSource, page: Page, own: Activity[], model: Activity): Piece[] {
  const whole = withReading({ ...activityLike(model), group: '', title: titleFor(file) }, file);
  const isOnPageWhole = own.some(
    (list) => reviewRows(list.rows).categories.length > 1 && areAlike(list, whole),
  );
  if (
    isOnPageWhole ||
    !holdsSeveral(whole, [
      ...groupsOf(page.plan.items),
      ...own.map(shortTitle),
      ...own.flatMap(({ sources }) => sources.flatMap(({ only }) => only ?? [])),
    ])
  )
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
  // A heading may have changed, or the weeks were numbered afresh. But a file for one week may revise an earlier one.
  const isOneWeek = new Set(pieces.map(({ list }) => weekOf(list))).size === 1;
  const hasNamesakes = pairs.size > 0;
  pairBy((fresh, old) => haveSameWords(fresh, old) && !(isOneWeek && areOtherWeeks(fresh, old)));
  const namesakes = pieces.filter(({ list }) => own.some((old) => shareName(list, old)));
  // With no name to go by, most of the page must be in the file.
  if (pairs.size * 2 < (hasNamesakes ? namesakes : own).length) return new Map();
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

/** A title that came from a heading follows that heading. */
function retitled(old: Activity, { list }: Piece): Activity {
  const [was, now] = [shortTitle(old), shortTitle(list)];
  const isHeading = !old.sources.length || old.sources.some(({ only }) => only === was);
  if (!isHeading || was === now || !weekOf(list)) return old;
  return { ...old, title: old.title.slice(0, old.title.lastIndexOf(was)) + now };
}

function updateOf(page: Page, { lists, activity }: Dropped, activities: Activities): TermUpdate {
  // A list in the bin is paired too, or it would come back as a new one.
  const own = page.plan.items.flatMap(({ id }) => listOf(id, activities) ?? []).filter(hasList);
  const model = asWordList(own[0] ?? activity);
  const update: TermUpdate = { page, isVersion: false, corrected: [], added: [] };
  const paired = new Set<Activity>();
  for (const file of lists) {
    const pieces = piecesOf(file, page, own, model);
    const pairs = pairsOf(
      pieces,
      own.filter((list) => !paired.has(list)),
    );
    for (const piece of pieces) {
      const old = pairs.get(piece);
      if (!old) {
        update.added.push(piece.list);
        continue;
      }
      paired.add(old);
      const next = updated(retitled(old, piece), piece.reading);
      const [before, after] = [old, next].map(({ title, rows }) => [title, reviewRows(rows).entries]);
      if (!old.isDeleted && !isEqual(before, after)) update.corrected.push(next);
    }
  }
  return { ...update, isVersion: paired.size > 0 };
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
export function withTerm({ page, corrected, added }: TermUpdate, activities: Activities): Activity[] {
  const moved = corrected.filter((list) => areOtherWeeks(list, activities[list.id]));
  const staying = corrected.filter((list) => !moved.includes(list));
  return [...corrected, ...added, withLists(page, added, { ...activities, ...byId(staying) }, moved)];
}
