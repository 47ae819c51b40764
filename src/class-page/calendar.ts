// Which activities have opened, week by week. A day is counted from 1970, by the child's own calendar.
import type { PackedActivity } from './page';

export const DAY_MS = 86_400_000;

export const dayOfDate = (date: string): number => Date.parse(date) / DAY_MS;

export const hasOpened = ({ opens }: PackedActivity, today: number): boolean =>
  !opens || dayOfDate(opens) <= today;

/** The undated come first. */
export const byOpening = (
  { opens: one = '' }: PackedActivity,
  { opens: other = '' }: PackedActivity,
): number => (one < other ? -1 : Number(one > other));

/** School weeks start on different days, so take the one on which most new work opens. A test ends its week. */
function startOfWeeks(dated: PackedActivity[]): number {
  const counts = Array<number>(7).fill(0);
  for (const { opens, kind } of dated) counts[dayOfDate(opens!) % 7] += kind === 'test' ? 1 : 3;
  return counts.indexOf(Math.max(...counts));
}

export interface Week {
  /** The day on which its first activity opens, and the day after its last. */
  start: number;
  end: number;
  activities: PackedActivity[];
}

/** The weeks in which something has opened, the latest first. */
export function weeksOf(activities: PackedActivity[], today: number): Week[] {
  const dated = activities.filter(({ opens }) => opens).sort(byOpening);
  const weekday = startOfWeeks(dated);
  const weeks: Week[] = [];
  for (const activity of dated) {
    const start = dayOfDate(activity.opens!);
    const end = start - ((start - weekday) % 7) + 7;
    if (weeks[0]?.end !== end) weeks.unshift({ start, end, activities: [] });
    weeks[0].activities.push(activity);
  }
  // A term that starts late in a week has its first test in the next.
  const hasOnly = ({ activities: own }: Week, wanted: string): boolean =>
    own.every(({ kind }) => kind === wanted);
  for (let at = weeks.length - 2; at >= 0; at--) {
    const [later, earlier] = weeks.slice(at);
    if (hasOnly(later, 'test') && hasOnly(earlier, 'learn'))
      weeks.splice(at, 2, {
        ...later,
        start: earlier.start,
        activities: [...earlier.activities, ...later.activities],
      });
  }
  return weeks
    .filter(({ start }) => start <= today)
    .map((week) => ({ ...week, activities: week.activities.filter((one) => hasOpened(one, today)) }));
}
