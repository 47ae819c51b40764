// Keeps progress on a learning platform, and sends it the one grade and a line of the report for each activity.
import { generatorFor } from '../../core/chance';
import type { Environment } from '../../host/environment';
import { writeSavedGame } from '../../host/saving/format';
import { storeSlot } from '../../host/saving/slot';
import { SIZES } from '../../results/format';
import { unpackLevels } from '../../scores/levels';
import { ANONYMOUS, clipName } from '../../scores/rows';
import type { Report, ScormSession } from '../../scorm/session';
import { MAX_STATE_LENGTH, writeState } from '../../scorm/state';
import type { Keeper, Step } from '../keeper';
import { idOf, type PackedActivity } from '../page';
import { NO_PROGRESS, scoreIn, type Progress } from '../progress';
import { packProgress, unpackProgress } from '../progress-text';
import { gradeOf, openLessons, ownActivities, type Standing } from '../standing';
import { allWords } from '../words';
import { removeOldCopies, withCopy, writeCopy } from './copy';
import { lessonResponse, linesOf, LineWriter, responseOf } from './report';

/** What the state's own fields take. */
const ROOM = MAX_STATE_LENGTH - 100;

/** A single lesson that this page has replaced leaves its stars. */
const storedIn = ({
  levels = '',
  isUnreadable,
}: ScormSession): { id?: number; progress: Progress } | undefined =>
  isUnreadable
    ? undefined
    : levels.startsWith('CGP')
      ? unpackProgress(levels)
      : { progress: { ...NO_PROGRESS, levels: unpackLevels(levels) } };

/** What she did on earlier versions of the page, or in another group, goes only where there is no room for it. */
function progressText(standing: Standing, attempt: number): string {
  const { page, progress, today } = standing;
  const pack = (kept: Progress): string => packProgress(kept, today, { id: attempt, player: '', games: 0 });
  const whole = pack(progress);
  if (whole.length <= ROOM) return whole;
  const own = ownActivities(standing);
  const keys = allWords(page, own).map(({ key }) => key);
  const withOwnWords: Progress = {
    ...progress,
    levels: Object.fromEntries(keys.map((key) => [key, progress.levels[key]])),
    missed: Object.fromEntries(Object.entries(progress.missed).filter(([key]) => keys.includes(key))),
  };
  const shorter = pack(withOwnWords);
  const scores = progress.scores.filter(([id]) => own.some((one) => idOf(one) === id));
  return shorter.length <= ROOM ? shorter : pack({ ...withOwnWords, scores });
}

/** A saved game that says whose it is, and sheds detail where the progress leaves little room. */
function savedBeside(levels: string, { activity, news: { session } }: Step): string | null {
  const { game, play, fingerprint } = session;
  const saved = game.save(play.snapshot);
  // The game makes room for whatever it is given, counted as if in base64.
  const padded = saved && { ...saved, padding: levels.slice(levels.length / 4) };
  const portable = padded && {
    ...(game.grading?.toPortable(padded, play.snapshot) ?? padded),
    padding: undefined,
  };
  const text = writeSavedGame({ fits: fingerprint, id: play.id, game: portable });
  return portable && JSON.stringify({ ...(JSON.parse(text) as object), of: idOf(activity) });
}

const ownerOf = (saved: string | null): number | undefined =>
  (JSON.parse(saved ?? '{}') as { of?: number }).of;

/** The state has room for one unfinished game. A first try at a test keeps that place until it is finished. */
function gameToKeep(
  { page, progress }: Standing,
  levels: string,
  held: string | null,
  step?: Step,
): string | null {
  const isFirstTry = (one: PackedActivity): boolean =>
    one.kind === 'test' && scoreIn(progress, idOf(one)) === undefined;
  if (!step || step.activity.kind === 'learn' || step.news.text === undefined) return held;
  const { activity, news } = step;
  const { game, play, finished } = news.session;
  const holder = page.activities.find((one) => idOf(one) === ownerOf(held));
  if (finished) return holder === activity ? null : held;
  const yields = holder !== activity && holder && isFirstTry(holder) && !isFirstTry(activity);
  return yields || game.isUntouched(play.snapshot) ? held : savedBeside(levels, step);
}

export function platformKeeper(
  environment: Environment,
  visit: ScormSession,
  send: (report: Report) => void,
): Keeper {
  const { storage } = environment.local;
  const stored = storedIn(visit);
  const attempt = stored?.id ?? generatorFor(undefined) % SIZES.activity;
  const copy = withCopy(storage, attempt, stored?.progress ?? NO_PROGRESS);
  const { responses, games } = copy;
  let progress = stored && copy.progress;
  let levels = '';
  removeOldCopies(storage);

  function write(standing: Standing, step?: Step): void {
    if (!levels || standing.progress !== progress) {
      levels = progressText(standing, attempt);
      for (const lesson of openLessons(standing)) {
        const response = lessonResponse(standing, lesson);
        if (response) responses[idOf(lesson)] = response;
      }
    }
    if (step?.played) responses[idOf(step.activity)] = responseOf(standing, step.activity, step.played);
    progress = standing.progress;
    if (!stored) return;
    if (step?.news.session.finished) delete games[idOf(step.activity)];
    else if (step?.news.text && step.activity.kind !== 'learn') games[idOf(step.activity)] = step.news.text;
    if (visit.isGrading && visit.freshFor) writeCopy(storage, attempt, { progress, responses, games });
    const game = gameToKeep(standing, levels, visit.savedGame, step);
    const session = step?.news.session;
    send({
      levels,
      game: writeState({ game, levels }).length <= ROOM ? game : null,
      fingerprint: 'class',
      grade: {
        percent: progress.scores.length ? gradeOf(standing).percent : undefined,
        words: linesOf(standing, responses),
        Writer: LineWriter,
      },
      done: false,
      isRunning: true,
      isPlay: session?.hasPlayed,
      canWait: !step?.news.signals.length && session?.game.grading?.isTyping(session.play.snapshot),
    });
  }

  return {
    storage: 'memory',
    lasts: () => true,
    player: () => clipName(visit.learner) || ANONYMOUS,
    remember() {},
    read: () => progress,
    write,
    slot(activity, player) {
      const own = storeSlot(
        environment,
        environment.memory.store,
        activity.attributes['storage-key'],
        player,
      );
      const held = ownerOf(visit.savedGame) === idOf(activity) ? visit.savedGame : null;
      return { ...own, load: async () => (await own.load()) ?? held ?? games[idOf(activity)] ?? null };
    },
  };
}
