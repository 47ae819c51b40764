// Sends each result that was brought in to its activity.
import { titleInReport } from '../../class-page/platform/report-line';
import { unpackProgress } from '../../class-page/progress-text';
import { msg } from '../../locales/teacher';
import { EMPTY_MARKBOOK, NO_RESULTS, resultsOf, type Markbook, type StoredResult } from '../../markbook/book';
import { cached } from '../../core/collections';
import type { Delivery, Problem, Stray } from '../../markbook/intake/intake';
import { fromCode, fromReport } from '../../markbook/intake/results';
import type { ListWord } from '../../markbook/marking/assignment';
import { activityId } from '../../results/format';
import { foldName } from '../../scores/rows';
import { isPart, withParts, type Part } from '../class-page/parts';
import { isPage } from '../class-page/plan';
import { aboutFile, messageOfCodeProblem } from '../failures';
import type { Activities, Activity } from '../library/activity';
import { labelsOf } from '../library/handouts';
import { destinationOf } from '../output/destinations';
import type { Report } from './moodle';
import type { FileResults } from './read-results';
import { reviewRows } from '../words/review';
import { assignmentOf } from './assignments';

/** The lists whose order a report's columns may have: each version whole, and the one category that is played. */
function poolsOf(activity: Activity): ListWord[][] {
  const { entries, categories } = reviewRows(activity.rows);
  const chosen = categories.find(({ name }) => name === activity.options.category);
  const labels = labelsOf(entries);
  return [
    ...(chosen ? [chosen.members.map((at) => ({ answer: entries[at].answer, label: labels[at] }))] : []),
    ...[...assignmentOf(activity).versions.values()].reverse(),
  ];
}

/** The activity that has a report's words, and could have been its package. Having its attempts already settles a tie. */
function ownerOf(
  report: Report,
  activities: Activity[],
  book: Markbook,
  openId: string,
): Activity | undefined {
  const { title, columns, attempts } = report;
  const known = columns.filter((word) => word !== undefined);
  const [first] = attempts.slice(0, 1).map((attempt) => fromReport({ ...attempt, items: [] }));
  const scores = activities.flatMap((activity): [Activity, number][] => {
    const pools = poolsOf(activity);
    const words = new Set(pools.flat().map(({ answer }) => answer));
    const hasTitle = foldName(activity.title) === foldName(title);
    const share = known.length
      ? known.filter((word) => words.has(word)).length / known.length
      : Number(hasTitle);
    const hasLength = pools.some(({ length }) => length === columns.length);
    const wasPackage = destinationOf(activity).output === 'zip' && activity.handouts.length > 0;
    if (share < 0.5 || !(hasTitle || hasLength || wasPackage)) return [];
    const hasAttempt = resultsOf(book, activity.id).results.some(
      ({ id, date }) => id === first?.id && date === first.date,
    );
    const signs = [hasAttempt, hasTitle, hasLength, wasPackage, !activity.isDeleted, activity.id === openId];
    return [[activity, signs.reduce((score, sign, at) => score + Number(sign) / 2 ** (at + 1), share)]];
  });
  return scores.sort((a, b) => b[1] - a[1])[0]?.[0];
}

function resultsIn({ columns, attempts }: Report, activity: Activity): StoredResult[] {
  const pool = poolsOf(activity).find(
    (words) =>
      words.length === columns.length && columns.every((word, at) => !word || word === words[at].answer),
  );
  return attempts.map(({ cells, ...attempt }) => ({
    ...fromReport({
      ...attempt,
      items: cells.map(({ word, column, solved, tries }) => ({
        word: pool?.[column].label ?? word ?? columns[column] ?? `#${column + 1}`,
        solved,
        tries,
      })),
    }),
    // A lesson's report has a column for each word to learn.
    ...(assignmentOf(activity).isLesson && { kind: 'learn', total: columns.length }),
  }));
}

/** The part whose score a class page's report has without a code. A lesson's percent does not tell what is learned. */
function partFor(
  line: Report['lines'][0],
  parts: Part[],
  pageTitle: string,
  activities: Activities,
): Activity | undefined {
  const named = parts.filter(({ title }) => foldName(titleInReport(title)) === foldName(line.title));
  const own =
    named.length > 1
      ? named.filter(({ onPage }) => foldName(activities[onPage.pageId].title) === foldName(pageTitle))
      : named;
  return own.length === 1 && !assignmentOf(own[0]).isLesson ? own[0] : undefined;
}

function problemsIn({ name: file, reports, results, senders, copies, problems }: FileResults): Problem[] {
  const isEmpty = !reports.length && !results.length && !problems.length;
  return [
    ...problems.map((problem) => {
      const { line, text } = problem;
      const { formName, address } = senders.get(text) ?? {};
      const name = formName ?? address ?? unpackProgress(text)?.player;
      return { file, line, text, name, reason: messageOfCodeProblem(problem) };
    }),
    ...copies.map(([text, { formName, address }]) => ({
      ...{ file, text, name: address ?? formName },
      reason: msg('codeHandedInTwice'),
    })),
    ...(isEmpty ? [{ file, reason: msg('noResultsFound') }] : []),
  ];
}

export const withResults = (book: Markbook, id: string, results: StoredResult[]): Markbook => ({
  ...book,
  activities: {
    ...book.activities,
    [id]: { ...NO_RESULTS, ...book.activities[id], results: [...resultsOf(book, id).results, ...results] },
  },
});

export interface Destinations {
  activities: Activities;
  book: Markbook;
  openId: string;
}

/** `restored` is the markbook of a backup that came with the files. */
export function deliveryOf(
  files: FileResults[],
  waiting: Stray[],
  { activities, book, openId }: Destinations,
  restored = EMPTY_MARKBOOK,
): Delivery {
  const countOf = ({ id }: Activity): number => resultsOf(book, id).results.length;
  const all = Object.values(withParts(activities))
    .filter((one) => !isPage(one))
    .sort((a, b) => Number(a.isDeleted) - Number(b.isDeleted) || countOf(b) - countOf(a));
  const codes = files.flatMap(({ results, senders }) =>
    results.map((one): Stray => ({ activity: one.activity, result: fromCode(one, senders.get(one.code)) })),
  );
  const parcels = new Map<Activity, StoredResult[]>();
  const owners = new Map<string, Activity | null>();
  const strays = new Map<string, Stray>();
  for (const code of [...waiting, ...codes]) {
    const { activity: wanted, result } = code;
    const owner = cached(owners, `${wanted} ${result.list}`, () => {
      // A library from an earlier release may have two activities with one key.
      const own = all.filter(({ storageKey, game }) => activityId(storageKey, game) === wanted);
      const hasIt = ({ id }: Activity): boolean =>
        resultsOf(book, id).results.some((one) => one.id === result.id);
      return (
        own.find((one) => assignmentOf(one).versions.has(result.list!)) ?? own[0] ?? all.find(hasIt) ?? null
      );
    });
    if (owner) cached(parcels, owner, () => []).push(result);
    else strays.set(result.id, code);
  }

  const problems = files.flatMap(problemsIn);
  const [parts, lists] = [all.filter(isPart), all.filter((one) => !isPart(one))];
  /** The report's codes have been filed like any others. */
  function fileScores({ title, lines }: Report, file: string): void {
    for (const line of lines.filter(({ code }) => !code)) {
      const part = partFor(line, parts, title, activities);
      if (part)
        cached(parcels, part, () => []).push(fromReport({ ...line, id: `${line.id} ${part.id}`, items: [] }));
      else problems.push({ file, name: line.player, reason: aboutFile(line.title, msg('reportHasNoCode')) });
    }
  }
  for (const { name: file, reports } of files)
    for (const report of reports) {
      const owner = report.attempts.length ? ownerOf(report, lists, book, openId) : undefined;
      if (owner) parcels.set(owner, [...(parcels.get(owner) ?? []), ...resultsIn(report, owner)]);
      else if (report.lines.length) fileScores(report, file);
      else problems.push({ file, reason: aboutFile(report.title, msg('reportMatchesNothing')) });
    }
  const given = [...parcels].reduce((sum, [{ id }, results]) => withResults(sum, id, results), restored);
  return { given, strays: [...strays.values()], problems };
}
