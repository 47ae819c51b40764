// Sends each result that was brought in to its activity.
import { msg, type TeacherMessage } from '../../locales/teacher';
import { activityId } from '../../results/format';
import type { Result } from '../../results/read';
import { foldName } from '../../scores/rows';
import { aboutFile } from '../failures';
import { messageOfCodeProblem } from '../failures';
import type { Draft, Drafts, ReportedAttempt, StoredResult } from '../library/draft';
import { handedOut } from '../library/handouts';
import { isEqual } from '../library/merge';
import { destinationOf } from '../output/destinations';
import { reviewRows } from '../words/review';
import { versionsOf, withoutNamelessTwins } from './attempts';
import type { Report } from './moodle';
import { keyOfResult } from './names';
import type { FileResults } from './read-results';

/** What came of the results that were last brought in. It is not stored. */
export interface Intake {
  /** How many each activity got, by its id. */
  added: [id: string, count: number][];
  repeats: number;
  /** How many were left out because the teacher had deleted them. */
  removed: number;
  /** Codes of activities that the library does not have. They are tried again at the next drop. */
  strays: Result[];
  problems: { file: string; line?: number; text?: string; name?: string; reason: TeacherMessage }[];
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

/** The activity that has a report's words, and could have been its package. Having its attempts already settles a tie. */
function ownerOf({ title, columns, attempts }: Report, drafts: Draft[], openId: string): Draft | undefined {
  const known = columns.filter((word) => word !== undefined);
  const scores = new Map(
    drafts.flatMap((draft): [Draft, number][] => {
      const pools = poolsOf(draft);
      const words = new Set(pools.flat());
      const hasTitle = foldName(draft.title) === foldName(title);
      const share = known.length
        ? known.filter((word) => words.has(word)).length / known.length
        : Number(hasTitle);
      const hasLength = pools.some(({ length }) => length === columns.length);
      const wasPackage = destinationOf(draft).output === 'zip' && draft.handouts.length > 0;
      if (share < 0.5 || !(hasTitle || hasLength || wasPackage)) return [];
      const hasAttempt = draft.results.some(
        (one) => 'date' in one && one.id === attempts[0]?.id && one.date === attempts[0].date,
      );
      const signs = [hasAttempt, hasTitle, hasLength, wasPackage, !draft.isDeleted, draft.id === openId];
      return [[draft, signs.reduce((score, sign, at) => score + Number(sign) / 2 ** (at + 1), share)]];
    }),
  );
  return [...scores].sort((a, b) => b[1] - a[1])[0]?.[0];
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
  const fresh = new Set(results.filter((one) => !isKnown(one) && all.set(one.id, one)));
  const kept = withoutNamelessTwins([...all.values()]);
  const added = kept.filter((one) => fresh.has(one)).length;
  return { draft: added ? { ...handedOut(draft), results: kept, isDeleted: false } : draft, added };
}

/** A code with no name takes the one that stood beside it. */
function withNames(draft: Draft, names: Map<string, string>): Draft {
  const found = names.size
    ? draft.results.flatMap(({ id }) => (names.has(id) ? [[keyOfResult(id), names.get(id)!]] : []))
    : [];
  return found.length
    ? { ...draft, aliases: { ...(Object.fromEntries(found) as Draft['aliases']), ...draft.aliases } }
    : draft;
}

export function takeIn(
  files: FileResults[],
  waiting: Result[],
  drafts: Drafts,
  openId: string,
): { changed: Draft[]; intake: Intake } {
  const all = Object.values(drafts).sort(
    (a, b) => Number(a.isDeleted) - Number(b.isDeleted) || b.results.length - a.results.length,
  );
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
  for (const { name: file, reports, results, names, problems: found } of files) {
    for (const problem of found) {
      const { line, text } = problem;
      problems.push({ file, line, text, name: names.get(text), reason: messageOfCodeProblem(problem) });
    }
    if (!reports.length && !results.length && !found.length)
      problems.push({
        file,
        reason: msg('noResultsFound'),
      });
    for (const report of reports) {
      const owner = ownerOf(report, all, openId);
      if (owner) for (const attempt of attemptsIn(report, owner)) parcelFor(owner).push(attempt);
      else
        problems.push({
          file,
          reason: aboutFile(report.title, msg('reportMatchesNothing')),
        });
    }
  }

  const names = new Map(files.flatMap((file) => [...file.names]));
  // Pasting a deleted code by itself is the way to have it back.
  const isAskedFor = files.length === 1 && !files[0].name && files[0].results.length === 1;
  const taken = [...parcels].map(([draft, sent]) => {
    const removed = new Set(isAskedFor ? [] : draft.removedResults);
    const results = removed.size ? sent.filter(({ id }) => !removed.has(keyOfResult(id))) : sent;
    const { draft: next, added } = withResults(draft, results);
    return {
      draft: withNames(next, names),
      added,
      repeats: results.length - added,
      removed: sent.length - results.length,
    };
  });
  const total = (count: 'repeats' | 'removed'): number => taken.reduce((sum, one) => sum + one[count], 0);
  return {
    changed: taken.map(({ draft }) => draft),
    intake: {
      added: taken.map(({ draft, added }) => [draft.id, added]),
      repeats: total('repeats'),
      removed: total('removed'),
      strays: [...strays.values()],
      problems,
    },
  };
}
