// Tells the markbook where each part of a class page stands, and which parts share a column of its table.
import { indexBy, unique } from '../../core/collections';
import type { Placement } from '../../markbook/marking/assignment';
import { foldName } from '../../scores/rows';
import { SEPARATOR } from '../class-page/naming';
import type { Part } from '../class-page/parts';
import { keyOf, type Page } from '../class-page/plan';
import type { Activities } from '../library/activity';

/** A title's pieces, without its group. */
function piecesOf({ title, onPage }: Part): string[] {
  const group = foldName(onPage.group).split(' ');
  return title.split(SEPARATOR).flatMap((piece) => {
    const words = piece.split(' ');
    const at = words.findLastIndex((_, start) =>
      group.every((word, next) => word === foldName(words[start + next] ?? '')),
    );
    return (at < 0 ? words : words.toSpliced(at, group.length)).join(' ') || [];
  });
}

/** “Week 3 – Red – Test” and “Week 3 – Blue – Test” give “Week 3 – Test”. */
function commonTitle(parts: Part[]): string {
  const [first, ...others] = parts.map(piecesOf);
  const common = first.filter((piece) => others.every((pieces) => pieces.includes(piece)));
  return (others.length && common.join(' – ')) || unique(parts.map(({ title }) => title)).join(' / ');
}

/** Each group's first test of one day shares a slot, and so does its second. Without dates, the week decides. */
function slotsOf({ id: page, plan }: Page, parts: Part[], activities: Activities): Map<string, Part[]> {
  const weeks = new Map(plan.items.map(({ id, week }) => [id, week]));
  const counts = new Map<string, number>();
  return indexBy(parts, ({ id, game, onPage: { group, opens, way, listId } }) => {
    if (!group) return [id];
    const kind = [page, opens || weeks.get(keyOf(activities[listId])), game, way].join(' ');
    const own = `${kind} ${foldName(group)}`;
    return [`${kind} ${counts.set(own, (counts.get(own) ?? 0) + 1).get(own)}`];
  });
}

/** For the parts of one page, by id. */
export function placementsOf(page: Page, parts: Part[], activities: Activities): Map<string, Placement> {
  return new Map(
    [...slotsOf(page, parts, activities)].flatMap(([slot, alike]) => {
      const slotTitle = commonTitle(alike);
      return alike.map(({ id, onPage: { group, opens, isWithdrawn } }): [string, Placement] => [
        id,
        {
          ...{ page: page.id, group, isWithdrawn, slot, slotTitle },
          opens: opens ? Date.parse(`${opens}T00:00`) : undefined,
        },
      ]);
    }),
  );
}
