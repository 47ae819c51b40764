// Results belong to a class page's parts, while the library has only their lists.
import { isPart, withParts } from '../class-page/parts';
import type { Activities, Activity } from '../library/activity';

/** The id of the library's activity that has the words of this activity or part. */
export function listIdOf(id: string, activities: Activities): string {
  const one = withParts(activities)[id];
  return one && isPart(one) ? one.onPage.listId : id;
}

/** The other activities and parts that play the same list. */
export const alikeOf = (id: string, activities: Activities): string[] =>
  Object.keys(withParts(activities)).filter(
    (other) => other !== id && listIdOf(other, activities) === listIdOf(id, activities),
  );

/** What must be out of the bin for these results to show: a part's list and its page. */
export function recordsOf(id: string, activities: Activities): Activity[] {
  const one = withParts(activities)[id];
  if (!one) return [];
  return isPart(one) ? [activities[one.onPage.listId], activities[one.onPage.pageId]] : [one];
}
