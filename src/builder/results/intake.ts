// Sends each result that was brought in to its activity.
import { msg, type TeacherMessage } from '../../locales/teacher';
import { activityId } from '../../results/format';
import type { Result } from '../../results/read';
import { foldName } from '../../scores/rows';
import { aboutFile } from '../failures';
import { messageOfCodeProblem } from '../failures';
import type { Activity, Activities } from '../library/activity';
import { handedOut, labelsOf } from '../library/handouts';
import { isEqual } from '../../merge';
import { destinationOf } from '../output/destinations';
import { reviewRows } from '../words/review';
import { versionsOf, withoutNamelessTwins } from './attempts';
import type { Report } from './moodle';
import { keyOfResult } from './names';
import type { FileResults } from './read-results';
import {
  pupilDataOf,
  type AllPupilData,
  type PupilData,
  type ReportedAttempt,
  type StoredResult,
} from './pupil-data';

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
function poolsOf(activity: Activity): { words: string[]; labels: string[] }[] {
  const { entries, categories } = reviewRows(activity.rows);
  const chosen = categories.find(({ name }) => name === activity.options.category);
  const labels = labelsOf(entries);
  return [
    ...(chosen
      ? [
          {
            words: chosen.members.map((at) => entries[at].answer),
            labels: chosen.members.map((at) => labels[at]),
          },
        ]
      : []),
    ...[...versionsOf(activity).values()].reverse(),
  ];
}

/** The activity that has a report's words, and could have been its package. Having its attempts already settles a tie. */
function ownerOf(
  { title, columns, attempts }: Report,
  activities: Activity[],
  pupilData: AllPupilData,
  openId: string,
): Activity | undefined {
  const known = columns.filter((word) => word !== undefined);
  const scores = new Map(
    activities.flatMap((activity): [Activity, number][] => {
      const pools = poolsOf(activity).map((pool) => pool.words);
      const words = new Set(pools.flat());
      const hasTitle = foldName(activity.title) === foldName(title);
      const share = known.length
        ? known.filter((word) => words.has(word)).length / known.length
        : Number(hasTitle);
      const hasLength = pools.some(({ length }) => length === columns.length);
      const wasPackage = destinationOf(activity).output === 'zip' && activity.handouts.length > 0;
      if (share < 0.5 || !(hasTitle || hasLength || wasPackage)) return [];
      const hasAttempt = pupilDataOf(pupilData, activity.id).results.some(
        (one) => 'date' in one && one.id === attempts[0]?.id && one.date === attempts[0].date,
      );
      const signs = [
        hasAttempt,
        hasTitle,
        hasLength,
        wasPackage,
        !activity.isDeleted,
        activity.id === openId,
      ];
      return [[activity, signs.reduce((score, sign, at) => score + Number(sign) / 2 ** (at + 1), share)]];
    }),
  );
  return [...scores].sort((a, b) => b[1] - a[1])[0]?.[0];
}

function attemptsIn({ columns, attempts }: Report, activity: Activity): ReportedAttempt[] {
  const pool = poolsOf(activity).find(
    ({ words }) =>
      words.length === columns.length && columns.every((word, at) => (word ?? words[at]) === words[at]),
  );
  return attempts.map(({ cells, ...attempt }) => ({
    ...attempt,
    items: cells.map(({ word, column, solved, tries }) => ({
      word: pool?.labels[column] ?? word ?? columns[column] ?? `#${column + 1}`,
      solved,
      tries,
    })),
  }));
}

/** A later report replaces the attempts that it has too. */
export function withResults(data: PupilData, results: StoredResult[]): { data: PupilData; added: number } {
  const all = new Map(data.results.map((one) => [one.id, one]));
  // Each of Moodle's formats writes the date in its own way.
  const isKnown = (one: StoredResult): boolean =>
    isEqual({ ...all.get(one.id), date: 0 }, { ...one, date: 0 });
  const fresh = new Set(results.filter((one) => !isKnown(one) && all.set(one.id, one)));
  const kept = withoutNamelessTwins([...all.values()]);
  const added = kept.filter((one) => fresh.has(one)).length;
  return { data: added ? { ...data, results: kept } : data, added };
}

/** A code with no name takes the one that stood beside it. */
function withNames(data: PupilData, names: Map<string, string>): PupilData {
  const found = data.results.flatMap(({ id }) =>
    names.has(id) ? [[keyOfResult(id), names.get(id)!] as const] : [],
  );
  return found.length ? { ...data, aliases: { ...Object.fromEntries(found), ...data.aliases } } : data;
}

/** Returns the activities and the children's data that change. */
export function takeIn(
  files: FileResults[],
  waiting: Result[],
  activities: Activities,
  pupilData: AllPupilData,
  openId: string,
): { activities: Activities; pupilData: AllPupilData; intake: Intake } {
  const dataOf = ({ id }: Activity): PupilData => pupilDataOf(pupilData, id);
  const all = Object.values(activities).sort(
    (a, b) =>
      Number(a.isDeleted) - Number(b.isDeleted) || dataOf(b).results.length - dataOf(a).results.length,
  );
  const parcels = new Map<Activity, StoredResult[]>();
  const parcelFor = (activity: Activity): StoredResult[] =>
    parcels.get(activity) ?? parcels.set(activity, []).get(activity)!;
  const owners = new Map<string, Activity | undefined>();
  const strays = new Map<string, Result>();
  for (const result of [...waiting, ...files.flatMap(({ results }) => results)]) {
    const { activity: wanted, list, code } = result;
    const key = `${wanted} ${list}`;
    if (!owners.has(key)) {
      // A library from an earlier release may have two activities with one key.
      const own = all.filter(({ storageKey, game }) => activityId(storageKey, game) === wanted);
      const moved = all.find(
        (activity) => !own.length && dataOf(activity).results.some(({ id }) => id === code),
      );
      owners.set(key, own.find((activity) => versionsOf(activity).has(list)) ?? own[0] ?? moved);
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
      const owner = ownerOf(report, all, pupilData, openId);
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
  const taken = [...parcels].map(([activity, sent]) => {
    const removed = new Set(isAskedFor ? [] : dataOf(activity).removedResults);
    const results = removed.size ? sent.filter(({ id }) => !removed.has(keyOfResult(id))) : sent;
    const { data, added } = withResults(dataOf(activity), results);
    return {
      // The list is noted, so that the codes outlast its next edit.
      activity: added ? { ...handedOut(activity), isDeleted: false } : activity,
      data: withNames(data, names),
      added,
      repeats: results.length - added,
      removed: sent.length - results.length,
    };
  });
  const total = (count: 'repeats' | 'removed'): number => taken.reduce((sum, one) => sum + one[count], 0);
  return {
    activities: Object.fromEntries(taken.map(({ activity }) => [activity.id, activity])),
    pupilData: Object.fromEntries(taken.map(({ activity, data }) => [activity.id, data])),
    intake: {
      added: taken.map(({ activity, added }) => [activity.id, added]),
      repeats: total('repeats'),
      removed: total('removed'),
      strays: [...strays.values()],
      problems,
    },
  };
}
