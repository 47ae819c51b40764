// Which of a pupil's attempts at one activity counts.
import type { Counting, StoredResult } from '../book';
import { unique } from '../../core/collections';
import type { Attempt, Marker, Outcome, Word } from './attempts';

/** One pupil's work on one activity. */
export interface Work {
  /** Oldest first. */
  attempts: Attempt[];
  counted: Attempt;
}

const KINDS: Attempt['kind'][] = ['scored', 'lesson', 'oneGame'];

/** Where new words were typed over the old ones, a pupil's games with the new ones are those that count. */
function ofThisList(attempts: Attempt[]): Attempt[] {
  const current = attempts.filter(
    ({ words }) =>
      !words || [...words.keys()].filter(({ order }) => order < Infinity).length * 2 >= words.size,
  );
  return current.length ? current : attempts;
}

/** A lesson's code has only its own game's misspellings, so those of earlier games join them. */
function withEarlierTries(counted: Attempt, attempts: Attempt[]): Attempt {
  const earlier = attempts.slice(0, attempts.indexOf(counted));
  const words = new Map<Word, Outcome>();
  for (const { words: played = [] } of [...earlier, counted])
    for (const [word, outcome] of played) {
      const tries = unique([...(words.get(word)?.tries ?? []), ...outcome.tries]);
      words.set(word, {
        ...outcome,
        tries,
        mark: outcome.mark === 'learning' && tries.length ? 'missed' : outcome.mark,
      });
    }
  // A word that the counted game does not list has no star.
  for (const [word, outcome] of words)
    if (!counted.words!.has(word))
      words.set(word, { ...outcome, stars: 0, mark: outcome.tries.length ? 'missed' : 'learning' });
  return { ...counted, words };
}

export function workOf(results: StoredResult[], marker: Marker, counting: Counting): Work {
  const attempts = results
    .map((result) => marker.attemptOf(result))
    .sort(({ result: a }, { result: b }) =>
      a.number && b.number ? a.number - b.number : (a.time ?? 0) - (b.time ?? 0),
    );
  if (attempts.length === 1) return { attempts, counted: attempts[0] };
  const current = ofThisList(attempts);
  const kind = KINDS.find((one) => current.some((attempt) => attempt.kind === one));
  const pool = current.filter((attempt) => attempt.kind === kind);
  // A lesson adds up over its games, so its first says nothing.
  if (kind !== 'scored') {
    const best = pool.reduce((a, b) => (counting !== 'best' || b.score >= a.score ? b : a));
    return { attempts, counted: kind === 'lesson' && best.words ? withEarlierTries(best, pool) : best };
  }
  const best = pool.reduce((a, b) => (b.score > a.score ? b : a));
  return { attempts, counted: { first: pool[0], best, latest: pool.at(-1)! }[counting] };
}
