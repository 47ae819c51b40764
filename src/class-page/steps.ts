// What a step of the game in play does to the child's progress.
import { hash32 } from '../core/hash';
import type { SessionContext } from '../host/session/context';
import { playedWords, type Played as PlayedTurn } from '../words/puzzle';
import { wordKey } from '../words/saved';
import type { WordList } from '../words/word-list';
import { resultCode, type Played } from './code';
import { idOf, type PackedActivity } from './page';
import { scoreIn, withMiss, withResult, withScore, withTurn, type Progress, type Turn } from './progress';
import type { Standing } from './standing';

const wordsIn = ({ play }: SessionContext): { list: WordList; played: PlayedTurn[] } =>
  play.snapshot.context as never;

/** Every turn of the lesson in play so far. */
export const turnsIn = (session: SessionContext): Turn[] =>
  (session.game.learning?.(session.play.snapshot)?.changes ?? []).map((change, at) => {
    const { misses, hinted, tries = [] } = wordsIn(session).played[at];
    return { ...change, misses, hinted, tries };
  });

export const withTurns = (progress: Progress, turns: Turn[], time: number): Progress =>
  turns.reduce((all, turn) => withTurn(all, turn, time), progress);

/** A wrong letter is part of a guessing game. A wrong spelling, or a lost word, is a miss. */
const isMiss = ({ solved, tries = [] }: PlayedTurn): boolean => !solved || tries.length > 0;

/** For a finished game that is no lesson. It gives `played` where this result is now the one that counts. */
export function withEnding(
  standing: Standing,
  activity: PackedActivity,
  session: SessionContext,
  seconds: number,
): { progress: Progress; played?: Played } {
  const { id = '', percent } = session.finished!.result;
  const before = scoreIn(standing.progress, idOf(activity));
  const score = activity.isGraded ? percent! : 100;
  const scored = withScore(
    standing.progress,
    activity.kind === 'test' ? [idOf(activity), score, seconds] : [idOf(activity), score],
  );
  // A team match, or a game without words, is nobody's result.
  if (percent === null) return { progress: scored };

  const { list, played: turns } = wordsIn(session);
  const items = playedWords(list, turns);
  const played = {
    items,
    ...session.game.playedGame?.(session.play.snapshot),
    percent,
    seconds,
    salt: hash32(id),
  };
  const missed = new Set(turns.filter(isMiss).map(({ entry }) => wordKey(list, entry)));
  const progress = [...missed].reduce((all, word) => withMiss(all, word, seconds), scored);
  const counts = before === undefined || (activity.kind !== 'test' && score >= before);
  return {
    progress: withResult(progress, resultCode(standing, activity, played)),
    ...(counts && { played }),
  };
}
