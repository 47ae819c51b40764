// A child's one code: her progress, and a result code for each piece of new work. This is a stored format.
import { hash32 } from '../core/hash';
import { LEARNED, starsOf } from '../games/fill-blanks/ways/learn/standing';
import { listId, SIZES } from '../results/format';
import { writeCode, type CodeFields } from '../results/write';
import { idOf, type PackedActivity, type PackedPage } from './page';
import type { Progress } from './progress';
import { MAX_PROGRESS_LENGTH, packProgress, PROGRESS_PREFIX, unpackProgress } from './progress-text';
import { openLessons, starsIn, type Standing } from './standing';
import { listOf, wordsOf } from './words';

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

export const hasNewWork = (standing: Standing): boolean =>
  standing.progress.results.some(({ wasSent }) => !wasSent) ||
  openLessons(standing).some((lesson) =>
    wordsOf(standing.page, lesson).some(({ key }) => standing.progress.news[key]),
  );

/** With `everything`, it also has what was handed in before. */
export function childsCode(standing: Standing, everything?: boolean): string {
  const { page, player, progress, today } = standing;
  const games = progress.results.flatMap(({ code, wasSent }) => (wasSent && !everything ? [] : code));
  const lessons = openLessons(standing).flatMap((lesson) => {
    const played = lessonResult(standing, lesson, everything);
    return played ? resultCode(standing, lesson, played) : [];
  });
  const own = packProgress(progress, today, { page: pageId(page), player, games: games.length });
  return [own, ...games, ...lessons, END].join('-');
}

export type CodeProblem = 'codeMissing' | 'codeDamaged' | 'codeNewer' | 'codeOfOtherPage' | 'codeOfOneGame';

function readOne(page: PackedPage, code: string): { player: string; progress: Progress } | CodeProblem {
  const [own, ...parts] = code.split('-');
  if (!own.startsWith(PROGRESS_PREFIX)) return 'codeNewer';
  const found = parts.at(-1) === END && unpackProgress(own);
  if (!found || !found.player) return 'codeDamaged';
  if (found.page !== pageId(page)) return 'codeOfOtherPage';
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
