// Days as the teacher reads them.
import { addDays, daysBetween, today } from '../../class-page/calendar';
import type { View } from '../../view';

const A_SUNDAY = '2023-01-01';

const formatOf = ({ dateLang }: View, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat(dateLang(), { ...options, timeZone: 'UTC' });

/** Gives a function that writes “Thu 7 Jan”. A day that is far off gets its year, which may be a slip. */
export function dayWriter(view: View): (day: string) => string {
  const format = formatOf(view, { weekday: 'short', day: 'numeric', month: 'short' });
  const withYear = formatOf(view, { dateStyle: 'medium' });
  return (day) => (Math.abs(daysBetween(today(), day)) > 300 ? withYear : format).format(new Date(day));
}

/** From Sunday. */
export function weekdayNames(view: View): string[] {
  const format = formatOf(view, { weekday: 'long' });
  return Array.from({ length: 7 }, (_, at) => format.format(new Date(addDays(A_SUNDAY, at))));
}
