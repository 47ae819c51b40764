// Turns a code, or a row of a platform's report, into a stored result.
import { fingerprint } from '../../core/hash';
import { plain } from '../../lists/names';
import type { Result } from '../../results/read';
import { isNameless } from '../../scores/rows';
import type { Sender, StoredResult } from '../book';
import { packItems } from '../items';

/** One attempt of a platform's report. */
export interface ReportedAttempt {
  id: string;
  player: string;
  address?: string;
  /** Counted from 1. */
  number: number;
  /** As the platform wrote it. */
  date: string;
  percent: number;
  items: { word: string; solved: boolean; tries: string[] }[];
}

export const typedName = ({ player }: Result): string => (isNameless(player) ? '' : player);

export function fromCode(result: Result, sender?: Sender): StoredResult {
  const { code, time, version, list, percent, kind, total, restarts } = result;
  const items = result.items.map(({ index, misses, solved, hinted, tries, isReversed, stars }) => ({
    ref: String(index),
    hasMisses: misses > 0,
    ...{ solved, hinted, tries, isReversed, stars },
  }));
  return {
    id: fingerprint(code),
    name: typedName(result),
    ...sender,
    ...{ time, version, list, percent },
    ...(kind && { kind, total, restarts }),
    items: packItems(items),
  };
}

const LANGUAGES = ['en', 'fr', 'de', 'es', 'pt', 'it', 'nl', 'ar'];
let months: Map<string, number> | undefined;

function monthNamed(word: string): number | undefined {
  months ??= new Map(
    LANGUAGES.flatMap((lang) => {
      const names = new Intl.DateTimeFormat(lang, { month: 'long', calendar: 'gregory' });
      return Array.from(
        { length: 12 },
        (_, at) => [plain(names.format(new Date(2001, at, 15))), at] as const,
      );
    }),
  );
  return months.get(plain(word));
}

/** Reads “2026-12-25 19:06” and “Friday, 25 December 2026, 7:06 PM”. In “5/6/26”, the order is not known. */
function timeOf(date: string): number | undefined {
  const [clock = '', hours = 12, minutes = 0, half] = /(\d\d?):(\d\d)(?::\d\d)? ?([ap]m)?/i.exec(date) ?? [];
  const rest = date.replace(clock, '');
  const numeric = /(\d{4})\D{1,2}(\d\d?)\D{1,2}(\d\d?)/.exec(rest);
  const month = numeric
    ? Number(numeric[2]) - 1
    : rest
        .match(/\p{L}+/gu)
        ?.map(monthNamed)
        .find((one) => one !== undefined);
  const [year, day] = numeric ? [numeric[1], numeric[3]] : [/\d{4}/.exec(rest), /\b\d\d?\b/.exec(rest)];
  if (month === undefined || !year || !day) return undefined;
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  return new Date(Number(year), month, Number(day), hour, Number(minutes)).getTime();
}

export function fromReport({
  id,
  player,
  address,
  number,
  date,
  percent,
  items,
}: ReportedAttempt): StoredResult {
  const time = timeOf(date.slice(0, 80));
  return {
    id: fingerprint(id),
    name: player,
    ...(address && { address }),
    ...(!!time && { time }),
    ...{ number, date, percent },
    items: packItems(items.map(({ word, solved, tries }) => ({ ref: word, solved, tries }))),
  };
}
