// Reads a stored plan. Whatever can be used of a damaged one is kept.
import { isObject, type Fields } from '../../merge';
import { isDay, schoolWeek, WEEK_STARTS } from './calendar';
import { MAX_WEEKS, PART_WAYS, WAYS, type Item, type Plan } from './plan';

const textOr = (value: unknown): string => (typeof value === 'string' ? value : '');
const dayOr = (value: unknown): string => (isDay(value) ? value : '');
const oneOf = <Value>(values: readonly Value[], value: unknown): Value | undefined =>
  values.find((one) => one === value);
const upTo = (most: number, value: unknown): number | undefined =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) <= most
    ? (value as number)
    : undefined;

const itemsIn = (value: unknown): (Fields & { id: string })[] =>
  Array.isArray(value)
    ? value.filter((item): item is Fields & { id: string } => isObject(item) && typeof item.id === 'string')
    : [];

const byWay = (value: Fields, isValid: (text: unknown) => boolean): Item['opens'] =>
  Object.fromEntries(PART_WAYS.flatMap((way) => (isValid(value[way]) ? [[way, value[way] as string]] : [])));

export function sanitizePlan(stored: Fields): Plan {
  const usual = schoolWeek(oneOf(WEEK_STARTS, stored.weekStart) ?? WEEK_STARTS[0]);
  return {
    start: dayOr(stored.start),
    weekStart: usual.weekStart,
    learnDay: upTo(6, stored.learnDay) ?? usual.learnDay,
    testDay: upTo(6, stored.testDay) ?? usual.testDay,
    holidays: itemsIn(stored.holidays).map(({ id, from, to, before }) => ({
      id,
      from: dayOr(from),
      to: dayOr(to),
      ...(Number.isInteger(before) && +before! > 0 && +before! <= MAX_WEEKS && { before: +before! }),
    })),
    way: oneOf(WAYS, stored.way) ?? WAYS[0],
    items: itemsIn(stored.items).map(({ id, group, week, isLeftOut, way, opens, keys }) => ({
      id,
      group: textOr(group),
      week: upTo(MAX_WEEKS, week) ?? 0,
      isLeftOut: isLeftOut === true,
      ...(oneOf(WAYS, way) && { way: oneOf(WAYS, way) }),
      ...(isObject(opens) && { opens: byWay(opens, (day) => day === '' || isDay(day)) }),
      ...(isObject(keys) && { keys: byWay(keys, (key) => !!textOr(key)) }),
    })),
    given: itemsIn(stored.given).map(({ id, list, way, group, opens, isWithdrawn }) => ({
      id,
      list: textOr(list),
      way: oneOf(PART_WAYS, way) ?? 'own',
      group: textOr(group),
      opens: dayOr(opens),
      isWithdrawn: isWithdrawn === true,
    })),
    givenVersion: textOr(stored.givenVersion),
  };
}
