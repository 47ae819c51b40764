// Tells the markbook what it needs of each activity, such as which old word has become which new one.
import type { Marking } from '../../core/listing';
import type { Markbook, StoredResult } from '../../markbook/book';
import { cached, memoized } from '../../core/collections';
import type {
  Assignment,
  Assignments,
  GivenWord,
  ListWord,
  Placement,
} from '../../markbook/marking/assignment';
import type { Strictness } from '../../markbook/marking/spelling';
import { isEqual } from '../../merge';
import { listId } from '../../core/hash';
import { handedOutParts, isPart } from '../class-page/parts';
import { livePages } from '../class-page/plan';
import { labelOf, liveActivities, type Activities, type Activity, type Handout } from '../library/activity';
import { versionOf } from '../library/handouts';
import { listingOf } from '../output/published';
import { isRespelling, pairRows } from '../words/pairing';
import { placementsOf } from './placements';

const wordsIn = ({ words, labels = words, clues, also }: Omit<Handout, 'id'>): ListWord[] =>
  words.map((answer, at) => ({
    label: labels[at],
    answer,
    clue: clues?.[at] || undefined,
    also: also?.[at] ? also[at].split('\n') : undefined,
  }));

function withSuccessors(given: ListWord[], current: ListWord[]): GivenWord[] {
  const rowsOf = (words: ListWord[]): (ListWord & { id: string })[] =>
    words.map((word, at) => ({ ...word, id: String(at) }));
  const pairs = new Map(
    [...pairRows(rowsOf(given), rowsOf(current))].map(([row, was]) => [+was.id, current[+row.id]]),
  );
  // “rist” for “wrist” looks like “rain” for “train”, so only its place tells that it is the same word.
  const taken = new Set(pairs.values());
  for (const [at, { answer }] of given.entries()) {
    const now = current[at];
    const isAlike =
      now && [answer, answer.slice(1)].some((end) => [now.answer, now.answer.slice(1)].includes(end));
    if (isAlike && !pairs.has(at) && !taken.has(now)) pairs.set(at, now);
  }
  const changed = [...pairs].filter(([at, now]) => now.answer !== given[at].answer).length;
  // With most of its words changed, it is another list over the same clues.
  const isRewritten = changed > Math.max(2, given.length / 2);
  return given.map((word, at) => {
    const now = pairs.get(at);
    if (!now || now.answer === word.answer) return { ...word, now };
    const isRespelled = isRespelling(now.answer, word.answer);
    return isRewritten && !isRespelled ? word : { ...word, now, isRespelled };
  });
}

/** Every version of the list that pupils may have, by its id in a code. The current one is last. */
function versionsOf(activity: Activity, current: ListWord[]): Assignment['versions'] {
  const id = listId(current.map(({ answer }) => answer));
  // A handout of an earlier release has no clues, but the last one's rows are kept.
  const last = activity.lastHandout.map((content) => versionOf({ ...activity, ...content }));
  const older = activity.handouts.flatMap((handout) => {
    const own = listId(handout.words);
    const detailed = last.find(({ words }) => !handout.clues && listId(words) === own) ?? handout;
    return own === id ? [] : [[own, withSuccessors(wordsIn(detailed), current)] as const];
  });
  return new Map([...older, [id, current.map((word) => ({ ...word, now: word }))]]);
}

const PLAIN_MARKING: Marking = {
  isLesson: false,
  isSpelled: false,
  keepsGoing: true,
  countsCapitals: () => false,
  clueAnswers: ({ clue }) => (clue ? [clue] : []),
};

const known = new WeakMap<Activity, Assignment>();

export const assignmentOf = (activity: Activity): Assignment =>
  cached(known, activity, () => {
    const { id, options } = activity;
    const isOn = (name: string): boolean => (options[name] ?? 'false') !== 'false';
    const words = wordsIn(versionOf(activity));
    const { countsCapitals, ...marking } =
      listingOf(activity).marking?.({
        option: (name) => (isOn(name) ? options[name] : undefined),
        isSet: (name) => !!options[name]?.trim(),
      }) ?? PLAIN_MARKING;
    const strictnessFor = (answerOf: (word: ListWord) => string): Strictness => ({
      ignoresAccents: isOn('ignore-accents'),
      countsCapitals: countsCapitals(words.map((word) => ({ answer: answerOf(word) }))),
    });
    return {
      ...{ id, words, title: labelOf(activity), lang: options.lang },
      ...marking,
      versions: versionsOf(activity, words),
      strictness: [
        strictnessFor(({ answer }) => answer),
        strictnessFor((word) => marking.clueAnswers(word)[0] ?? ''),
      ],
      isLenient: isOn('ignore-accents') || options['match-case'] === 'false',
      rounds: Number(options.rounds) || undefined,
    };
  });

/** Whether a code of an unknown activity has this one's words. A list's lesson and its test have the same. */
export function couldOwn(activity: Activity, { list, kind }: StoredResult): boolean {
  const { versions, isLesson } = assignmentOf(activity);
  return versions.has(list!) && (!isPart(activity) || isLesson === (kind === 'learn'));
}

const placed = new WeakMap<Activity, Assignment>();

/** It stays the same object while it can, since marks are cached by identity. */
function placedAssignment(part: Activity, placement?: Placement): Assignment {
  if (!isEqual(placed.get(part)?.placement, placement))
    placed.set(part, { ...assignmentOf(part), placement });
  return placed.get(part)!;
}

/** All the parts of each page that has results: a group that has sent none is missing its own. */
const partAssignments = (activities: Activities, hasResults: (one: Activity) => unknown): Assignment[] =>
  livePages(activities).flatMap((page) => {
    const parts = handedOutParts(page, activities).filter(({ isDeleted }) => !isDeleted);
    if (!parts.some(hasResults)) return [];
    const placements = placementsOf(page, parts, activities);
    return parts.map((part) => placedAssignment(part, placements.get(part.id)));
  });

/** The activities and class pages that have results, and are not in the bin. */
export const assignmentsOf = memoized(
  (activities: Activities, results: Markbook['activities']): Assignments => {
    const hasResults = ({ id }: Activity): boolean => results[id]?.results.length > 0;
    const own = liveActivities(activities).filter(hasResults).map(assignmentOf);
    return new Map([...own, ...partAssignments(activities, hasResults)].map((one) => [one.id, one]));
  },
);
