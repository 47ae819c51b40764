// Takes a deleted child's name out of the titles that the teacher gave her activities.
import { pupilIn, resultsOf, type Markbook } from '../../markbook/book';
import { unique } from '../../core/collections';
import { namesOf } from '../../markbook/people/deletion';
import { identify, type Person } from '../../markbook/people/identify';
import { isFullName, keyOf, partsOf } from '../../markbook/people/names';
import { isEqual } from '../../merge';
import { withPlanTexts } from '../class-page/plan';
import { byId, type Activities, type Activity } from '../library/activity';

const [START, END] = ['(?<![\\p{L}\\p{N}])', '(?![\\p{L}\\p{N}])'];
const FOR = '(?:for|pour|für|para) ';
const OWNS = "['’]s";
const GAP = '[-–—:,(/]';
/** These are written with no spaces between words. */
const UNSPACED = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]{2,}$/u;

const wordsIn = (name: string): string[] => name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
const anyOf = (patterns: string[]): string =>
  `(?:${patterns.sort((a, b) => b.length - a.length).join('|') || '(?!)'})`;

/** “Sam Taylor”, “Taylor, Sam” and “sam_taylor”. */
function fullPatterns(name: string): string[] {
  const words = wordsIn(name);
  if (UNSPACED.test(name)) return [name];
  const orders = [words, [...words.slice(-1), ...words.slice(0, -1)]];
  return isFullName(name) ? orders.map((order) => `${START}${order.join('[^\\p{L}\\p{N}]{1,2}')}${END}`) : [];
}

const tidied = (title: string): string =>
  title
    .replace(/\(\s*\)/g, '')
    .replace(/(\s*[-–—:,/]\s*)(?:[-–—:,/]\s*)+/g, '$1')
    .replace(/^[-–—:,/\s]+|[-–—:,/\s]+$/g, '')
    .replace(/\s+/g, ' ');

function withTitles(activity: Activity, scrub: (text: string) => string): Activity {
  const scrubbed = <Version extends Pick<Activity, 'title' | 'sources'>>(version: Version): Version => ({
    ...version,
    title: scrub(version.title),
    sources: version.sources.map((source) =>
      source.name ? { ...source, name: scrub(source.name) } : source,
    ),
  });
  const lastHandout = activity.lastHandout.map(scrubbed) as Activity['lastHandout'];
  return withPlanTexts({ ...scrubbed(activity), group: scrub(activity.group), lastHandout }, scrub);
}

export interface Scrubbed {
  changes: Activities;
  /** The name is still somewhere in these, such as in a clue, which only the teacher can reword. */
  mentions: Activity[];
}

/** A first name may be a word too, as in “Summer term”. It goes only where it is surely the child's. */
export function withoutNames(activities: Activities, book: Markbook, people: Person[]): Scrubbed {
  const ids = new Set(people.map(({ id }) => id));
  const staying = [...identify(book).values()].filter(({ id }) => !ids.has(id));
  const shared = new Set(staying.flatMap(({ name }) => [keyOf(name), ...partsOf(name)]));
  const names = namesOf(people);
  const firsts = unique(names.flatMap((name) => wordsIn(name).slice(0, 1))).filter(
    ({ length }) => length > 1,
  );
  const first = (some: string[]): string => `${START}${anyOf(some)}${END}`;
  const full = anyOf(names.filter((name) => !shared.has(keyOf(name))).flatMap(fullPatterns));
  const own = first(firsts.filter((name) => !shared.has(keyOf(name))));
  const anywhere = (name: string): RegExp => new RegExp(`(?:${START}${FOR})?${name}(?:${OWNS})?`, 'giu');
  const usual = [
    anywhere(full),
    new RegExp(
      `${START}${FOR}${own}(?! \\p{L})|${own}${OWNS}|(?<=(?:^|${GAP})\\s*)${own}(?=\\s*(?:$|\\)|${GAP}\\s))`,
      'gu',
    ),
  ];
  const theirs = [anywhere(anyOf(names.flatMap(fullPatterns))), anywhere(first([...firsts]))];
  const all = Object.values(activities).map((activity) => {
    const patterns = ids.has(pupilIn(resultsOf(book, activity.id).audience)!) ? theirs : usual;
    return withTitles(activity, (text) => {
      const rest = patterns.reduce((sum, pattern) => sum.replace(pattern, ''), text);
      return rest === text ? text : tidied(rest);
    });
  });
  const [hasFull, hasFirst] = [new RegExp(full, 'iu'), new RegExp(own, 'u')];
  const textOf = (activity: Activity): string => JSON.stringify(activity).replace(/\\[nt]/g, ' ');
  return {
    changes: byId(all.filter((activity) => !isEqual(activity, activities[activity.id]))),
    mentions: all.filter((activity) => hasFirst.test(activity.title) || hasFull.test(textOf(activity))),
  };
}
