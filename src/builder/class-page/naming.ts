// Finds the week and the group in titles such as “Week 3 – Red”, “red_wk3” and “14 January: Group B”.
import { withoutAccents } from '../../letters/spelling';
import { indexBy, unique } from '../../core/collections';
import { COLOUR, GROUP_WORD, hasDate, namesPart, NUMBER_WORDS } from '../../list-readers/term/names';
import type { Activity } from '../library/activity';
import { numbersIn, WORDLESS } from '../library/titles';

export const SEPARATOR = /\s+[-–—/]\s+|\s*[:,;|()]\s*/;
/** Weeks are counted afresh in each of these. */
const TERM =
  /^#\d|^\d\. halbjahr|^(half[ -])?(term|quarter|module|autumn|fall|winter|spring|summer|unit|unite|unidade?|einheit|periode|trimestre|halbjahr|(ال)?(فصل|وحدة))(?!\p{L})/u;

export const plain = (text: string): string => withoutAccents(text).toLowerCase().trim();

const looksLikeGroup = (segment: string): boolean =>
  GROUP_WORD.test(plain(segment)) || COLOUR.test(plain(segment));

/** Arabic and Persian digits end in their value. */
const withWesternDigits = (text: string): string =>
  text.replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));

const SPELT_WEEK = new RegExp(`(?<=\\bweek )(${NUMBER_WORDS.join('|')})\\b`, 'i');

const withWeekNumber = (text: string): string =>
  text.replace(SPELT_WEEK, (word) => String(NUMBER_WORDS.indexOf(word.toLowerCase()) + 1));

const trimmed = (text: string): string => text.replace(/^[\s._–—-]+|[\s._#-]+$/g, '');

export interface Name {
  /** Equal for the lists of one week. Empty where the title names none. */
  week: string;
  /** Where the week is numbered: the number, and the term in which it counts. */
  number?: number;
  term: string;
  /** The rest of the title, in pieces. One of them may be a group. */
  others: string[];
}

export function readName(title: string): Name {
  const segments = withWeekNumber(withWesternDigits(title)).split(SEPARATOR).map(trimmed).filter(Boolean);
  const numbers = segments.flatMap((segment) =>
    numbersIn(segment)
      .filter(({ rank, start }) => rank < WORDLESS || !(hasDate(segment) || isCounted(segment, start)))
      .map((number) => ({ ...number, segment })),
  );
  const best = Math.min(...numbers.map(({ rank }) => rank));
  const found = best < Infinity ? numbers.findLast(({ rank }) => rank === best) : undefined;
  const date = found && best < WORDLESS ? undefined : segments.find(hasDate);
  const rest = segments.flatMap((segment) => {
    if (date || segment !== found?.segment) return hasDate(segment) ? [] : segment;
    return [segment.slice(0, found.start), segment.slice(found.end)].map(trimmed).filter(Boolean);
  });
  const term = plain(rest.filter((segment) => TERM.test(plain(segment))).join());
  const others = rest.filter((segment) => !TERM.test(plain(segment)));
  if (date || !found) return { week: plain(date ?? ''), term, others };
  return { week: `${term} ${found.value}`, number: found.value, term, others };
}

/** The number is a group's, as in “Group 2”. */
const isCounted = (segment: string, at: number): boolean =>
  GROUP_WORD.test(plain(/\p{L}*\s*$/u.exec(segment.slice(0, at))![0]));

/** A list that was split from a file has the file's name before its own. A page leaves that out, unless it says the week. */
export function shortTitle({ title, group }: Activity): string {
  const prefix = `${group} – `;
  if (!group || !title.startsWith(prefix)) return title.trim();
  const rest = title.slice(prefix.length).trim();
  return readName(rest).week || !readName(group).week ? rest : title.trim();
}

/** The groups among these names: what comes back week after week, beside another such thing. `known` are certain. */
export function groupsIn(names: Name[], known: string[] = []): string[] {
  const bySegment = indexBy(names, ({ others }) => others.map(plain));
  const weekCount = (some: Name[]): number => unique(some.map((name) => name.week || name)).length;
  const isOneWeek = weekCount(names) === 1;
  const scoreOf = (segment: string): number => {
    const having = bySegment.get(plain(segment))!;
    if (having.length === names.length) return 0;
    if (looksLikeGroup(segment)) return Infinity;
    // “Challenge words” beside the groups' lists are for everyone.
    if (namesPart(segment) && names.some(({ others }) => others.some(looksLikeGroup))) return 0;
    return weekCount(having) > 1 || isOneWeek ? weekCount(having) : 0;
  };
  const picks = names.map(({ others }) => {
    const best = Math.max(0, ...others.map(scoreOf));
    return best ? others.findLast((segment) => scoreOf(segment) === best) : undefined;
  });
  const byWeek = indexBy([...names.keys()], (at) => (picks[at] ? [names[at].week] : []));
  const areSideBySide = [...byWeek.values()].some((some) => new Set(some.map((at) => picks[at])).size > 1);
  const found = [...known, ...(areSideBySide ? picks.filter((pick) => pick !== undefined) : [])];
  return found.filter((group, at) => found.findIndex((other) => plain(other) === plain(group)) === at);
}

/** Which of the groups a name has, or none. */
export const groupOf = ({ others }: Name, groups: string[]): string =>
  groups.find((group) => others.some((segment) => plain(segment) === plain(group))) ?? '';

/** The weeks that these names have, in order: by term as they come, and in each by number, so 10 follows 9. */
export function weeksIn(names: Name[]): string[] {
  const dated = names.filter(({ week }) => week);
  const terms = unique(dated.map(({ term }) => term));
  if (dated.every(({ number }) => number !== undefined))
    dated.sort((a, b) => terms.indexOf(a.term) - terms.indexOf(b.term) || a.number! - b.number!);
  return unique(dated.map(({ week }) => week));
}
