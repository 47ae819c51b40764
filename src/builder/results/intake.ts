// Sends each result that was brought in to its activity.
import { phrase, type Phrase } from '../../locales/phrase';
import { activityId } from '../../results/format';
import type { Result } from '../../results/read';
import { foldName } from '../../scores/rows';
import { aboutFile } from '../failures';
import type { Draft, Drafts, ReportedAttempt, StoredResult } from '../library/draft';
import { handedOut } from '../library/handouts';
import { isEqual } from '../library/merge';
import { reviewRows } from '../words/review';
import { versionsOf } from './attempts';
import type { Report } from './moodle';
import type { FileResults } from './read-results';

/** What came of the results that were last brought in. It is not stored. */
export interface Intake {
  /** How many each activity got, by its id. */
  added: [id: string, count: number][];
  repeats: number;
  /** Codes of activities that the library does not have. They are tried again at the next drop. */
  strays: Result[];
  problems: { file: string; line?: number; text?: string; reason: Phrase }[];
}

/** The lists whose order a report's columns may have: each version whole, and the one category that is played. */
function poolsOf(draft: Draft): string[][] {
  const { entries, categories } = reviewRows(draft.rows);
  const chosen = categories.find(({ name }) => name === draft.options.category);
  return [
    ...(chosen ? [chosen.members.map((at) => entries[at].answer)] : []),
    ...[...versionsOf(draft).values()].reverse(),
  ];
}

/** The activity with most of a report's words. Its title, and then being open, settle a tie. */
function ownerOf({ title, columns }: Report, drafts: Draft[], openId: string): Draft | undefined {
  const known = columns.filter((word) => word !== undefined);
  const scored = drafts.map((draft) => {
    const words = new Set(poolsOf(draft).flat());
    const hasTitle = foldName(draft.title) === foldName(title);
    const share = known.length
      ? known.filter((word) => words.has(word)).length / known.length
      : Number(hasTitle);
    const score =
      share + Number(hasTitle) / 4 + Number(draft.id === openId) / 8 - Number(draft.isDeleted) / 2;
    return { draft, score: share < 0.5 ? -1 : score };
  });
  return scored.filter(({ score }) => score >= 0).sort((a, b) => b.score - a.score)[0]?.draft;
}

function attemptsIn({ columns, attempts }: Report, draft: Draft): ReportedAttempt[] {
  const pool = poolsOf(draft).find(
    (words) =>
      words.length === columns.length && columns.every((word, at) => (word ?? words[at]) === words[at]),
  );
  return attempts.map(({ cells, ...attempt }) => ({
    ...attempt,
    items: cells.map(({ word, column, solved, tries }) => ({
      word: word ?? columns[column] ?? pool?.[column] ?? `#${column + 1}`,
      solved,
      tries,
    })),
  }));
}

/** A later report replaces the attempts that it has too. The list is noted, so that the codes outlast its next edit. */
export function withResults(draft: Draft, results: StoredResult[]): { draft: Draft; added: number } {
  const all = new Map(draft.results.map((one) => [one.id, one]));
  // Each of Moodle's formats writes the date in its own way.
  const isKnown = (one: StoredResult): boolean =>
    isEqual({ ...all.get(one.id), date: 0 }, { ...one, date: 0 });
  const fresh = results.filter((one) => !isKnown(one) && all.set(one.id, one));
  if (!fresh.length) return { draft, added: 0 };
  return {
    draft: { ...handedOut(draft), results: [...all.values()], isDeleted: false },
    added: fresh.length,
  };
}

export function takeIn(
  files: FileResults[],
  waiting: Result[],
  drafts: Drafts,
  openId: string,
): { changed: Draft[]; intake: Intake } {
  const all = Object.values(drafts).sort((a, b) => Number(a.isDeleted) - Number(b.isDeleted));
  const parcels = new Map<Draft, StoredResult[]>();
  const parcelFor = (draft: Draft): StoredResult[] =>
    parcels.get(draft) ?? parcels.set(draft, []).get(draft)!;
  const owners = new Map<string, Draft | undefined>();
  const strays = new Map<string, Result>();
  for (const result of [...waiting, ...files.flatMap(({ results }) => results)]) {
    const { activity, list, code } = result;
    const key = `${activity} ${list}`;
    if (!owners.has(key)) {
      // A game's older file, dropped back in, is a second activity with the same key.
      const own = all.filter(({ storageKey, game }) => activityId(storageKey, game) === activity);
      const moved = all.find((draft) => !own.length && draft.results.some(({ id }) => id === code));
      owners.set(key, own.find((draft) => versionsOf(draft).has(list)) ?? own[0] ?? moved);
    }
    if (owners.get(key)) parcelFor(owners.get(key)!).push({ id: code });
    else strays.set(code, result);
  }

  const problems: Intake['problems'] = [];
  for (const { name: file, reports, results, problems: found } of files) {
    for (const { line, text, message } of found) problems.push({ file, line, text, reason: phrase(message) });
    if (!reports.length && !results.length && !found.length)
      problems.push({
        file,
        reason: phrase('There is no result code or Moodle report in this. A code starts with CGR1.'),
      });
    for (const report of reports) {
      const owner = ownerOf(report, all, openId);
      if (owner) for (const attempt of attemptsIn(report, owner)) parcelFor(owner).push(attempt);
      else
        problems.push({
          file,
          reason: aboutFile(
            report.title,
            phrase(
              'No activity in your library has this report’s words. Drop the game’s zip here, and then the report again.',
            ),
          ),
        });
    }
  }

  const taken = [...parcels].map(([draft, results]) => ({
    ...withResults(draft, results),
    sent: results.length,
  }));
  return {
    changed: taken.map(({ draft }) => draft),
    intake: {
      added: taken.map(({ draft, added }) => [draft.id, added]),
      repeats: taken.reduce((sum, { sent, added }) => sum + sent - added, 0),
      strays: [...strays.values()],
      problems,
    },
  };
}
