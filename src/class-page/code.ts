// A child's one code: her progress, and a result code for each piece of new work. This is a stored format.
import { hash32, listId } from '../core/hash';
import { LEARNED, starsOf } from '../games/fill-blanks/ways/learn/standing';
import { SIZES } from '../results/format';
import { writeCode, type CodeFields } from '../results/write';
import { byOpening } from './calendar';
import { idOf, type PackedActivity, type PackedPage } from './page';
import type { Progress } from './progress';
import { MAX_PROGRESS_LENGTH, packProgress, PROGRESS_PREFIX, unpackProgress } from './progress-text';
import { openLessons, starsIn, type Standing } from './standing';
import { allWords, listOf, wordsOf } from './words';

/** Shows that the code was copied to its end. */
const END = 'END';
/** A pasted text or a file that is longer holds no code of ours. */
export const MAX_TEXT_LENGTH = 10 * MAX_PROGRESS_LENGTH;

const pageId = ({ storageKey }: PackedPage): number => hash32(storageKey) % SIZES.activity;

/** What a result code tells of the game itself. */
export type Played = Omit<CodeFields, 'activity' | 'list' | 'player'>;

export const resultCode = ({ page, player }: Standing, activity: PackedActivity, played: Played): string =>
  writeCode({
    ...played,
    activity: idOf(activity),
    list: listId(listOf(page, activity).map(({ entry }) => entry.answer)),
    player,
  });

/** A lesson as its stars now stand, wherever they were won. With nothing new in it, there is none unless `always`. */
export function lessonResult(
  standing: Standing,
  lesson: PackedActivity,
  always?: boolean,
): Played | undefined {
  const { levels, news, time } = standing.progress;
  const words = wordsOf(standing.page, lesson);
  const seconds = Math.max(0, ...words.map(({ key }) => news[key]?.time ?? 0));
  const items = words.flatMap(({ key, index, isReversed }) => {
    const stars = starsOf(levels[key]?.level ?? 0);
    const word = {
      misses: 0,
      hinted: false,
      ...news[key],
      index,
      isReversed,
      stars,
      solved: stars === LEARNED,
    };
    return stars || news[key] ? word : [];
  });
  if (!seconds && !(always && items.length)) return undefined;
  const { percent } = starsIn(standing, lesson);
  return { kind: 'learn', total: words.length, items, percent, seconds: seconds || time, salt: 0 };
}

/** A lesson is not begun while her only work in it is on words of earlier ones, unless it has no others. */
function begunLessons(standing: Standing): PackedActivity[] {
  const { levels, news } = standing.progress;
  const earlier = new Set<string>();
  const inOrder = openLessons(standing).sort(byOpening);
  return inOrder.filter((lesson) => {
    const own = wordsOf(standing.page, lesson).filter(({ key }) => !earlier.has(key));
    for (const { key } of own) earlier.add(key);
    return !own.length || own.some(({ key }) => levels[key]?.level || news[key]);
  });
}

/** The result code of each lesson with news, and of one that was never sent because its stars came from other lists. */
function newLessons(standing: Standing): Progress['sentLessons'] {
  const codes: Progress['sentLessons'] = {};
  for (const lesson of begunLessons(standing)) {
    const played = lessonResult(standing, lesson, !(idOf(lesson) in standing.progress.sentLessons));
    if (played) codes[idOf(lesson)] = resultCode(standing, lesson, played);
  }
  return codes;
}

export const hasNewWork = (standing: Standing): boolean =>
  standing.progress.results.some(({ wasSent }) => !wasSent) || Object.keys(newLessons(standing)).length > 0;

/** What the teacher now has is no longer new. `sent` is what the code was made from. */
export function withSent(progress: Progress, sent: Standing): Progress {
  const { results, news } = sent.progress;
  const told = new Set(allWords(sent.page, openLessons(sent)).map(({ key }) => key));
  return {
    ...progress,
    results: progress.results.map((result) =>
      results.some(({ code }) => code === result.code) ? { ...result, wasSent: true } : result,
    ),
    sentLessons: { ...progress.sentLessons, ...newLessons(sent) },
    news: Object.fromEntries(
      Object.entries(progress.news).filter(
        ([word, own]) => !told.has(word) || JSON.stringify(own) !== JSON.stringify(news[word]),
      ),
    ),
  };
}

/** With `everything`, it also has what was handed in before. */
export function childsCode(standing: Standing, everything?: boolean): string {
  const { page, player, progress, today } = standing;
  const games = progress.results.flatMap(({ code, wasSent }) => (wasSent && !everything ? [] : code));
  const fresh = newLessons(standing);
  const lessons = begunLessons(standing).flatMap((lesson) => {
    const code = fresh[idOf(lesson)] ?? (everything && progress.sentLessons[idOf(lesson)]);
    const played = !code && everything && lessonResult(standing, lesson, true);
    return code || (played ? resultCode(standing, lesson, played) : []);
  });
  const own = packProgress(progress, today, { id: pageId(page), player, games: games.length });
  return [own, ...games, ...lessons, END].join('-');
}

export type CodeProblem = 'codeMissing' | 'codeDamaged' | 'codeNewer' | 'codeOfOtherPage' | 'codeOfOneGame';

function readOne(page: PackedPage, code: string): { player: string; progress: Progress } | CodeProblem {
  const [own, ...parts] = code.split('-');
  if (!own.startsWith(PROGRESS_PREFIX)) return 'codeNewer';
  const found = parts.at(-1) === END && unpackProgress(own);
  if (!found || !found.player) return 'codeDamaged';
  if (found.id !== pageId(page)) return 'codeOfOtherPage';
  // Nobody knows whether these reached the teacher, and her markbook counts each once.
  const results = parts
    .slice(0, -1)
    .slice(0, found.games)
    .map((part) => ({ code: part }));
  return { player: found.player, progress: { ...found.progress, results } };
}

/** Finds the latest code in a text, also where a mail has wrapped or quoted it. */
export function readChildsCode(page: PackedPage, text: string): ReturnType<typeof readOne> {
  const joined =
    text.length > MAX_TEXT_LENGTH ? '' : text.replace(/[\s>\p{Cf}]/gu, '').replace(/\p{Pd}/gu, '-');
  const found = (joined.match(/CGP\d[a-zA-Z\d]*(-CGR[a-zA-Z\d]*)*(-END)?/g) ?? []).map((code) =>
    readOne(page, code),
  );
  const whole = found
    .filter((one) => typeof one !== 'string')
    .sort((a, b) => b.progress.time - a.progress.time);
  if (found.length) return whole[0] ?? found[0];
  return joined.includes(`-${END}`)
    ? 'codeDamaged'
    : joined.includes('CGR')
      ? 'codeOfOneGame'
      : 'codeMissing';
}
