// Today's words: a lesson of what is due from every list so far.
import { LEARNED } from '../games/fill-blanks/ways/learn/standing';
import type { Entry } from '../lists/entry';
import { MAX_WAIT_DAYS } from '../scores/levels';
import type { PackedActivity, PackedPage } from './page';
import type { Standing } from './standing';
import { allWords, type Word } from './words';

/** Words can share a lesson only where these attributes are equal. */
const LANGUAGES = ['lang', 'clue-lang', 'direction'];
/** The lesson takes these from the lists that it reviews. */
const MANNERS = 'ui-lang color-scheme scene sound speak ignore-accents strict-accents letter-case'.split(' ');
/** The rest wait until these are done. */
const MAX_WORDS = 20;

export interface Review {
  /** A lesson without a list of its own. */
  activity: PackedActivity;
  /** Whose words it has. */
  sources: PackedActivity[];
}

/** One for each language, and way round, in which these activities have words. */
export function reviewsOf({ storageKey }: PackedPage, activities: PackedActivity[]): Review[] {
  const reviews = new Map<string, Review>();
  for (const source of activities.filter(({ list, attributes }) => list !== undefined && !attributes.teams)) {
    const name = LANGUAGES.map((attribute) => source.attributes[attribute]).join();
    const attributes = { learn: '', autostart: '', 'storage-key': storageKey };
    if (!reviews.has(name))
      reviews.set(name, {
        activity: { game: 'fill-blanks', title: '', kind: 'learn', attributes },
        sources: [],
      });
    const { activity, sources } = reviews.get(name)!;
    sources.push(source);
    for (const attribute of [...LANGUAGES, ...MANNERS])
      if (attribute in source.attributes) activity.attributes[attribute] = source.attributes[attribute];
  }
  return [...reviews.values()];
}

/** The missed words, then the learned ones that have waited longest, then those on their way. A word never begun is not due. */
export function dueWords({ page, progress, today }: Standing, { sources }: Review): Word[] {
  function urgency({ key }: Word): number {
    const { level = 0, due = 0 } = progress.levels[key] ?? {};
    if (key in progress.missed) return Infinity;
    if (level < LEARNED) return Math.sign(level);
    // A date that is further off than any wait came from a clock that was wrong.
    return due <= today || due > today + MAX_WAIT_DAYS ? 2 + Math.abs(today - due) : 0;
  }
  return allWords(page, sources)
    .filter(urgency)
    .sort((a, b) => urgency(b) - urgency(a) || 0);
}

/** Categories would make the lesson ask for one. Where there is no clue, the category was shown in its place. */
export const reviewList = (words: Word[], limit = MAX_WORDS): string =>
  JSON.stringify(
    [...new Map(words.slice(0, limit).map((word) => [word.entry, word])).values()].map(
      ({ entry: { category, ...entry } }): Entry =>
        entry.clue ? entry : { ...entry, note: entry.note ?? category },
    ),
  );
