// The days on which a page's weeks open. A day is a text such as `2027-01-07`, and has no time zone.
import { DAY_MS } from '../../class-page/calendar';
import { isDate } from '../../publish/activity';
import type { Calendar, Holiday } from './plan';

const SCHOOL_DAYS = 5;
/** With fewer school days than this before its test, a list gets the next week too. */
const DAYS_TO_LEARN = 2;

/** The first days of the school weeks that are offered: Monday, Sunday and Saturday. */
export const WEEK_STARTS = [1, 0, 6];

/** The regions whose school week starts on Sunday. */
const SUNDAY_FIRST = /-(BD|BH|DZ|EG|IL|IQ|JO|KW|LY|MV|NP|OM|PS|QA|SA|SD|SY)\b/;

/** A year that is still being typed, such as 0202, is no day yet. */
export const isDay = (text: unknown): text is string => typeof text === 'string' && isDate(text);

export const addDays = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

export const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY_MS;

export const weekdayOf = (day: string): number => new Date(day).getUTCDay();

const daysUntil = (from: number, to: number): number => (to - from + 7) % 7;

const onOrAfter = (day: string, weekday: number): string => addDays(day, daysUntil(weekdayOf(day), weekday));

export const onOrBefore = (day: string, weekday: number): string => onOrAfter(addDays(day, -6), weekday);

/** By the teacher's own clock. */
export const today = (): string => new Date().toLocaleDateString('sv');

/** Learning from its first day, and the test on its last. */
export const schoolWeek = (weekStart: number): Pick<Calendar, 'weekStart' | 'learnDay' | 'testDay'> => ({
  weekStart,
  learnDay: weekStart,
  testDay: (weekStart + SCHOOL_DAYS - 1) % 7,
});

/** It starts with the next school week. `languages` are the browser's. */
export function newCalendar(languages: readonly string[], from = today()): Calendar {
  const weekStart = SUNDAY_FIRST.test(languages.find((tag) => tag.includes('-')) ?? '') ? 0 : 1;
  return { ...schoolWeek(weekStart), start: onOrAfter(from, weekStart), holidays: [] };
}

/** The school week that a day is in, as a holiday's ends. */
export function weekAround(day: string, { weekStart }: Calendar): Omit<Holiday, 'id'> {
  const from = onOrBefore(day, weekStart);
  return { from, to: [addDays(from, SCHOOL_DAYS - 1), day].sort()[1] };
}

/** A holiday with one end only is that day. */
export function endsOf({ from, to }: Holiday): [first: string, last: string] | undefined {
  const ends = [from, to].filter(isDay).sort();
  return ends.length ? [ends[0], ends.at(-1)!] : undefined;
}

export interface Week {
  learn: string;
  test: string;
}

/**
 * The first `count` teaching weeks. Learning that would start in a holiday starts after it, and a test that would fall
 * in one comes before it.
 */
export function teachingWeeks(calendar: Calendar, count: number): Week[] {
  const { start, weekStart, learnDay, testDay } = calendar;
  if (!isDay(start)) return [];
  const holidays = calendar.holidays.map(endsOf).filter((ends) => !!ends);
  const isTaught = (weekday: number): boolean =>
    daysUntil(weekStart, weekday) < SCHOOL_DAYS || weekday === learnDay || weekday === testDay;
  const isSchoolDay = (day: string): boolean =>
    isTaught(weekdayOf(day)) && !holidays.some(([from, to]) => from <= day && day <= to);
  const usualGap = daysUntil(learnDay, testDay) || 7;
  const usualDays = Array.from({ length: usualGap }, (_, at) => (learnDay + at) % 7).filter(isTaught).length;
  const needed = Math.min(DAYS_TO_LEARN, usualDays);

  const weeks: Week[] = [];
  let day = start;
  while (weeks.length < count) {
    const days: string[] = [];
    for (; ; day = addDays(day, 1)) {
      if (isSchoolDay(day)) days.push(day);
      if (weekdayOf(day) === testDay && days.length > needed) break;
    }
    weeks.push({ learn: days[0], test: days.at(-1)! });
    day = onOrAfter(day, learnDay);
  }
  return weeks;
}

/** Its holidays, with each that is tied to a week just before that week. */
export function movedHolidays(calendar: Calendar): Holiday[] {
  const tied = calendar.holidays.filter(({ before }) => before).sort((a, b) => a.before! - b.before!);
  const holidays = calendar.holidays.filter(({ before }) => !before);
  for (const holiday of tied) {
    const week = teachingWeeks({ ...calendar, holidays }, holiday.before!).at(-1);
    holidays.push({ ...holiday, ...(week && weekAround(week.learn, calendar)) });
  }
  return calendar.holidays.map(({ id }) => holidays.find((moved) => moved.id === id)!);
}
