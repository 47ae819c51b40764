// An activity's stored results, with their words.
import { listId } from '../../results/format';
import { readCode, type Result } from '../../results/read';
import { ANONYMOUS } from '../../scores/rows';
import type { Activity } from '../library/activity';
import { versionOf } from '../library/handouts';
import type { PupilData, StoredResult } from './pupil-data';

/** `helped` is right after a wrong spelling or a hint. */
export type Mark = 'right' | 'helped' | 'missed';

export interface Outcome {
  mark: Mark;
  tries: string[];
}

export interface Attempt {
  id: string;
  /** Empty where no name was given. */
  player: string;
  percent: number;
  /** A code has the time. A platform's report has the attempt's number, and its date as text. */
  time?: number;
  number?: number;
  date?: string;
  /** By word. Absent where the library does not have that version of the list. */
  words?: Map<string, Outcome>;
}

const decoded = new Map<string, Result | undefined>();

export function rememberResults(results: Result[]): void {
  for (const result of results) decoded.set(result.code, result);
}

function resultOf(code: string): Result | undefined {
  if (!decoded.has(code)) decoded.set(code, readCode(code));
  return decoded.get(code);
}

type Versions = Map<number, { words: string[]; labels: string[] }>;

/** Every version of the list that pupils may have, by its id in a code. The current one is last. */
export const versionsOf = (activity: Activity): Versions =>
  new Map(
    [...activity.handouts, versionOf(activity)].map(({ words, labels = words }) => [
      listId(words),
      { words, labels },
    ]),
  );

type Turn = { word?: string; solved: boolean; hinted?: boolean; tries: string[] };

/** A word that came several times counts as it last went, with all its wrong spellings. */
function outcomesOf<Item extends Turn>(
  items: Item[],
  wordOf: (item: Item) => string | undefined,
): Map<string, Outcome> {
  const words = new Map<string, Outcome>();
  for (const item of items) {
    const word = wordOf(item);
    if (word === undefined) continue;
    const before = words.get(word);
    const tries = before ? [...new Set([...before.tries, ...item.tries])] : item.tries;
    const wasHelped = item.hinted || tries.length > 0 || (before && before.mark !== 'right');
    words.set(word, { mark: !item.solved ? 'missed' : wasHelped ? 'helped' : 'right', tries });
  }
  return words;
}

function attemptOf(stored: StoredResult, versions: Versions): Attempt | undefined {
  if ('items' in stored) {
    const { items, ...facts } = stored;
    return { ...facts, words: outcomesOf(items, ({ word }) => word) };
  }
  const result = resultOf(stored.id);
  if (!result) return undefined;
  const { player, percent, time, items } = result;
  const answers = versions.get(result.list)?.labels;
  const words = answers && outcomesOf(items, ({ index }) => answers[index]);
  return { id: stored.id, player: player === ANONYMOUS ? '' : player, percent, time, words };
}

const gameOf = (result: Result): string => JSON.stringify({ ...result, code: 0, player: 0 });

/** A game that was handed in with no name, and again with one, counts once. */
export function withoutNamelessTwins(stored: StoredResult[]): StoredResult[] {
  const results = stored.map((one) => ('items' in one ? undefined : resultOf(one.id)));
  const isNameless = (result?: Result): result is Result => result?.player === ANONYMOUS;
  const moments = new Set(results.filter(isNameless).map(({ time }) => time));
  const named = new Set(
    results.flatMap((one) => (one && one.player !== ANONYMOUS && moments.has(one.time) ? gameOf(one) : [])),
  );
  return stored.filter((_, at) => !isNameless(results[at]) || !named.has(gameOf(results[at])));
}

/** Oldest first. */
export function attemptsOf(activity: Activity, { results }: PupilData): Attempt[] {
  const versions = versionsOf(activity);
  return results
    .flatMap((stored) => attemptOf(stored, versions) ?? [])
    .sort((a, b) => (a.time ?? a.number!) - (b.time ?? b.number!));
}
