// Joins a session to a visit from a learning platform.
import type { Config } from '../../host/config';
import type { Account, SessionNews } from '../../host/module';
import { readSavedGame } from '../../host/saving/format';
import { migrated } from '../../host/saving/migration';
import { ANONYMOUS, clipName } from '../../scores/rows';
import type { Report, ScormSession } from '../../scorm/session';
import { MAX_GRADED_WORDS } from '../../scorm/state';

export function accountOf(visit: ScormSession, owner: object, { player = ANONYMOUS }: Config): Account {
  const counts = (): boolean => visit.isGrading && visit.owner === owner;
  return {
    player: clipName(visit.learner) || player,
    counts,
    input: ({ grading }) => ({
      ...(visit.levels && grading?.inputFrom?.(visit.levels)),
      ...(counts() && { maxWords: MAX_GRADED_WORDS, isOldAttempt: visit.isOld }),
    }),
    slot() {
      const text = counts() ? visit.savedGame : null;
      return {
        load: () => Promise.resolve(text),
        // The game itself goes with the grade. A slot that holds an unreadable one is written only to remove it.
        save: () => Promise.resolve(void (visit.mayReplaceGame ||= counts())),
      };
    },
  };
}

/** What the platform is to be told after a step, if anything. */
export function reportOf(visit: ScormSession, { session, signals, text }: SessionNews): Report | undefined {
  const { game, play, finished, account, hasPlayed, fingerprint } = session;
  // Until the pupil plays, the platform keeps the saved game that it gave at the launch.
  if (!account || text === undefined || !(text || finished) || (!hasPlayed && visit.savedGame))
    return undefined;
  const done = !!finished && !game.learning?.(play.snapshot);
  const { savedGame, mayReplaceGame } = visit;
  const isUnreadable = !mayReplaceGame && savedGame && !readSavedGame(migrated(session, savedGame));
  return {
    levels: game.grading?.levelsOf?.(play.snapshot),
    game: isUnreadable ? undefined : done ? null : text,
    fingerprint,
    grade: game.grading?.grade(play.snapshot),
    done,
    isPlay: !!hasPlayed,
    canWait: !signals.length && game.grading?.isTyping(play.snapshot),
  };
}
