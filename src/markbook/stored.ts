// Reads the markbook's stored records. Whatever can be used of a damaged one is kept.
import { isObject, type Fields } from '../merge';
import {
  COUNTINGS,
  type ActivityResults,
  type Audience,
  type Counting,
  type Pupil,
  type Register,
  type StoredResult,
} from './book';

const isText = (value: unknown): value is string => typeof value === 'string';
const text = (value: unknown): string => (isText(value) ? value : '');

export const textsIn = (value: unknown): string[] => (Array.isArray(value) ? value.filter(isText) : []);

export const itemsIn = (value: unknown): (Fields & { id: string })[] =>
  Array.isArray(value)
    ? value.filter((item): item is Fields & { id: string } => isObject(item) && isText(item.id))
    : [];

/** The fields of an object for which `read` gives a value. */
function fieldsIn<Value>(value: unknown, read: (field: unknown) => Value | undefined): Record<string, Value> {
  const fields = Object.entries(isObject(value) ? value : {}).map(([name, field]) => [name, read(field)]);
  return Object.fromEntries(fields.filter(([, field]) => field !== undefined)) as Record<string, Value>;
}

export const countingIn = (value: unknown): Counting | undefined => COUNTINGS.find((one) => one === value);

const pupilIn = (stored: Fields & { id: string }): Pupil => ({
  id: stored.id,
  name: text(stored.name),
  classId: text(stored.classId),
  group: text(stored.group),
  addresses: textsIn(stored.addresses),
  aliases: textsIn(stored.aliases),
  ...(!!stored.isLeftOut && { isLeftOut: true }),
});

export const readRegister = (stored: Fields): Register => ({
  classes: itemsIn(stored.classes).map(({ id, name }) => ({ id, name: text(name) })),
  pupils: itemsIn(stored.pupils).map(pupilIn),
  counting: countingIn(stored.counting) ?? 'first',
  deleted: fieldsIn(stored.deleted, () => true as const),
});

const OPTIONAL_TEXTS = ['formName', 'address', 'className', 'pupil', 'date'] as const;
const OPTIONAL_NUMBERS = ['time', 'version', 'list', 'number', 'total', 'restarts'] as const;
/** A `Date` takes no more. */
const MAX_NUMBER = 8.64e15;

function resultIn(stored: Fields & { id: string }): StoredResult {
  const result: StoredResult = {
    id: stored.id,
    name: text(stored.name),
    percent: Math.max(0, Math.min(100, Number(stored.percent) || 0)),
    items: text(stored.items),
  };
  for (const name of OPTIONAL_TEXTS) if (isText(stored[name])) result[name] = stored[name];
  for (const name of OPTIONAL_NUMBERS) {
    const value = stored[name];
    if (typeof value === 'number' && value >= 0 && value < MAX_NUMBER) result[name] = value;
  }
  if (stored.kind === 'learn' || stored.kind === 'test') result.kind = stored.kind;
  if (stored.overruled) result.overruled = fieldsIn(stored.overruled, Boolean);
  return result;
}

function audienceIn(stored: unknown): Audience | undefined {
  if (!isObject(stored)) return undefined;
  return isText(stored.pupil)
    ? { pupil: stored.pupil }
    : { classId: text(stored.classId), group: text(stored.group) };
}

export const readActivityResults = (stored: Fields): ActivityResults => ({
  results: itemsIn(stored.results).map(resultIn),
  removed: fieldsIn(stored.removed, (kind) => (kind === 'pupil' ? kind : 'result')),
  corrections: fieldsIn(stored.corrections, (label) => (isText(label) ? label : undefined)),
  acceptedClues: fieldsIn(stored.acceptedClues, textsIn),
  counting: countingIn(stored.counting),
  audience: audienceIn(stored.audience),
});
