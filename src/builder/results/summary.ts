// A class's results as a table of pupils by words.
import type { Activity } from '../library/activity';
import { versionOf } from '../library/handouts';
import { attemptsOf, type Attempt } from './attempts';
import { likelyMerges, pupilsOf, type Pupil } from './names';
import type { PupilData } from './pupil-data';

export interface WordFacts {
  word: string;
  played: number;
  missed: number;
  helped: number;
  /** Each with how many pupils wrote it, commonest first. */
  misspellings: [text: string, count: number][];
}

export interface Summary {
  /** Those with a result, by name. */
  pupils: (Pupil & { counted: Attempt })[];
  missing: Pupil[];
  merges: ReturnType<typeof likelyMerges>;
  /** The words that were played, in the list's order. Those that have left the list come last. */
  words: WordFacts[];
  /** The words that gave anyone trouble, hardest first. */
  hardest: WordFacts[];
  average: number;
  attempts: number;
  /** How many attempts are of a version of the list that the library does not have. */
  unresolved: number;
}

const PICKS: Record<string, (attempts: Attempt[]) => Attempt> = {
  first: (attempts) => attempts[0],
  latest: (attempts) => attempts.at(-1)!,
  best: (attempts) => attempts.reduce((best, one) => (one.percent > best.percent ? one : best)),
};

/** Where new words were typed over the old ones, a pupil's games with the new ones are those that count. */
function ofThisList(attempts: Attempt[], answers: Set<string>): Attempt[] {
  if (attempts.length === 1) return attempts;
  const current = attempts.filter(
    ({ words }) => !words || [...words.keys()].filter((word) => answers.has(word)).length * 2 >= words.size,
  );
  return current.length ? current : attempts;
}

function wordFacts(counted: Attempt[], order: string[]): WordFacts[] {
  const none = (word: string): WordFacts & { tries: Map<string, number> } => ({
    word,
    played: 0,
    missed: 0,
    helped: 0,
    misspellings: [],
    tries: new Map(),
  });
  const all = new Map(order.map((word) => [word, none(word)]));
  for (const { words = [] } of counted)
    for (const [word, { mark, tries }] of words) {
      if (!all.has(word)) all.set(word, none(word));
      const facts = all.get(word)!;
      facts.played++;
      if (mark !== 'right') facts[mark]++;
      if (tries.length)
        for (const text of new Set(tries.map((one) => one.toLowerCase())))
          facts.tries.set(text, (facts.tries.get(text) ?? 0) + 1);
    }
  return [...all.values()]
    .filter(({ played }) => played)
    .map(({ tries, ...facts }) => ({ ...facts, misspellings: [...tries].sort((a, b) => b[1] - a[1]) }));
}

function summarise(activity: Activity, data: PupilData, lang: string): Summary {
  const attempts = attemptsOf(activity, data);
  const { compare } = new Intl.Collator(lang, { numeric: true });
  const all = pupilsOf(attempts, data.aliases, data.classList).sort(
    (a, b) => Number(!a.name) - Number(!b.name) || compare(a.name, b.name),
  );
  const pick = Object.hasOwn(PICKS, data.counting) ? PICKS[data.counting] : PICKS.first;
  const version = versionOf(activity);
  const answers = new Set(version.labels ?? version.words);
  const pupils = all.flatMap((one) =>
    one.attempts.length ? { ...one, counted: pick(ofThisList(one.attempts, answers)) } : [],
  );
  const counted = pupils.map((one) => one.counted);
  const words = wordFacts(counted, [...answers]);
  return {
    pupils,
    missing: all.filter((one) => !one.attempts.length),
    merges: likelyMerges(all),
    words,
    hardest: words
      .filter(({ missed, helped }) => missed || helped)
      .sort(
        (a, b) =>
          b.missed / b.played - a.missed / a.played ||
          b.missed - a.missed ||
          b.helped / b.played - a.helped / a.played,
      ),
    average: Math.round(counted.reduce((sum, { percent }) => sum + percent, 0) / counted.length) || 0,
    attempts: attempts.length,
    unresolved: attempts.filter(({ words }) => !words).length,
  };
}

let latest: { from: unknown[]; summary: Summary } | undefined;

export function summaryOf(activity: Activity, data: PupilData, lang: string): Summary {
  const from = [data, activity.handouts, activity.rows, activity.mixesCategories, lang];
  if (!latest?.from.every((value, at) => value === from[at]))
    latest = { from, summary: summarise(activity, data, lang) };
  return latest.summary;
}

/** The words that a quarter of those who played them missed. Where there are none, those that anyone missed. */
export function missedByClass({ hardest }: Summary): string[] {
  const missed = hardest.filter(({ missed }) => missed);
  const common = missed.filter(({ missed, played }) => missed * 4 >= played);
  return (common.length ? common : missed).map(({ word }) => word);
}

export const missedIn = ({ words = new Map() }: Attempt): string[] =>
  [...words].filter(([, { mark }]) => mark === 'missed').map(([word]) => word);
