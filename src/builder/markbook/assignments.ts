// Tells the markbook what it needs of each activity, such as which old word has become which new one.
import { wayIn } from '../../games/fill-blanks/advice';
import { reversed } from '../../games/fill-blanks/direction/rules';
import type { Markbook } from '../../markbook/book';
import { cached, memoized } from '../../markbook/collections';
import type { Assignment, Assignments, GivenWord, ListWord } from '../../markbook/marking/assignment';
import type { Strictness } from '../../markbook/marking/spelling';
import { listId } from '../../results/format';
import { hasCapital } from '../../words/marking';
import { labelOf, liveActivities, type Activities, type Activity, type Handout } from '../library/activity';
import { versionOf } from '../library/handouts';
import { isRespelling, pairRows } from '../words/pairing';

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

const clueAnswers = (word: ListWord): string[] =>
  [reversed(word, 0)].flat().flatMap(({ answer, also = [] }) => [answer, ...also]);

/** As in a test, where capitals then count unless `match-case` says otherwise. */
const mixesCapitals = (answers: string[]): boolean =>
  answers.some(hasCapital) && answers.some((answer) => /^\P{L}*\p{Ll}/u.test(answer));

const known = new WeakMap<Activity, Assignment>();

export const assignmentOf = (activity: Activity): Assignment =>
  cached(known, activity, () => {
    const { id, options } = activity;
    const isOn = (name: string): boolean => (options[name] ?? 'false') !== 'false';
    const words = wordsIn(versionOf(activity));
    const way = wayIn((name) => (isOn(name) ? options[name] : undefined));
    function strictnessFor(answerOf: (word: ListWord) => string): Strictness {
      const isUsual = way === 'test' && !options['match-case']?.trim();
      const countsCapitals = isUsual
        ? mixesCapitals(words.map(answerOf))
        : !!options['match-case']?.trim() && isOn('match-case');
      return { ignoresAccents: isOn('ignore-accents'), countsCapitals };
    }
    return {
      ...{ id, words, title: labelOf(activity), lang: options.lang },
      versions: versionsOf(activity, words),
      isLesson: way === 'learn',
      isSpelled: way === 'spell' || way === 'test',
      strictness: [
        strictnessFor(({ answer }) => answer),
        strictnessFor((word) => clueAnswers(word)[0] ?? ''),
      ],
      isLenient: isOn('ignore-accents') || options['match-case'] === 'false',
      clueAnswers,
      keepsGoing: way === 'test' || options['keep-going'] !== 'false',
      rounds: Number(options.rounds) || undefined,
    };
  });

/** The activities that have results, and are not in the bin. */
export const assignmentsOf = memoized(
  (activities: Activities, results: Markbook['activities']): Assignments =>
    new Map(
      liveActivities(activities)
        .filter(({ id }) => results[id]?.results.length)
        .map((activity) => [activity.id, assignmentOf(activity)]),
    ),
);
