import { withoutAccents } from '../../letters/spelling';
import { foldName } from '../../scores/rows';
import type { Activity } from './activity';

const fold = (text: string): string => withoutAccents(foldName(text));

const texts = new WeakMap<Activity, string>();

function textOf(activity: Activity): string {
  const { title, group, rows } = activity;
  if (!texts.has(activity))
    texts.set(
      activity,
      fold(
        [title, group, ...rows.map(({ answer, clue, category }) => [answer, clue, category].join(' '))].join(
          ' ',
        ),
      ),
    );
  return texts.get(activity)!;
}

/** The activities that have every word of the search, by group. “Week 2” comes before “Week 10”. */
export function findActivities(
  activities: Activity[],
  search: string,
  lang: string,
  pupils: Record<string, string> = {},
): [group: string, activities: Activity[]][] {
  const words = fold(search).split(' ').filter(Boolean);
  const collator = new Intl.Collator(lang, { numeric: true });
  const found = activities
    .filter((activity) =>
      words.every(
        (word) => textOf(activity).includes(word) || fold(pupils[activity.id] ?? '').includes(word),
      ),
    )
    .sort((a, b) => collator.compare(a.group.trim(), b.group.trim()) || collator.compare(a.title, b.title));
  const groups = new Map<string, Activity[]>();
  for (const activity of found) {
    const group = activity.group.trim();
    groups.set(group, [...(groups.get(group) ?? []), activity]);
  }
  return [...groups];
}
