// What follows from a child's progress: her activities, their scores, and her grade.
import { percentOf } from '../core/percent';
import { progressOf, type Progress as Stars } from '../games/fill-blanks/ways/learn/standing';
import { hasOpened } from './calendar';
import { activitiesFor, groupIn, idOf, type PackedActivity, type PackedPage } from './page';
import { scoreIn, withScore, type Progress } from './progress';
import { wordsOf } from './words';

/** A child on a page, on one day. */
export interface Standing {
  page: PackedPage;
  player: string;
  progress: Progress;
  today: number;
}

export const ownActivities = ({ page, progress }: Standing): PackedActivity[] =>
  activitiesFor(page, groupIn(page, progress.group));

export const openActivities = (standing: Standing): PackedActivity[] =>
  ownActivities(standing).filter((activity) => hasOpened(activity, standing.today));

export const openLessons = (standing: Standing): PackedActivity[] =>
  openActivities(standing).filter(({ kind }) => kind === 'learn');

export const starsIn = ({ page, progress }: Standing, lesson: PackedActivity): Stars =>
  progressOf(
    wordsOf(page, lesson).map(({ key, index }) => ({
      level: 0,
      ...progress.levels[key],
      entry: index,
      wait: 0,
    })),
  );

/** A lesson scores the most stars that its words have had, wherever they were won. */
export const withLessonScores = (standing: Standing): Progress =>
  openLessons(standing).reduce((progress, lesson) => {
    const { stars, percent } = starsIn(standing, lesson);
    return stars ? withScore(progress, [idOf(lesson), percent]) : progress;
  }, standing.progress);

export function isDone({ progress }: Standing, activity: PackedActivity): boolean {
  const score = scoreIn(progress, idOf(activity));
  return activity.kind === 'learn' ? score === 100 : score !== undefined;
}

const sumOf = (scores: number[]): number => scores.reduce((sum, score) => sum + score, 0);

/** Her score in each activity. After a change of group, that of the other group's activity in the same place stands in. */
function scoresOf({ page, progress }: Standing, activities: PackedActivity[]): number[] {
  const counts = new Map<string, number>();
  const places = new Map(
    page.activities.map((one) => {
      const place = [!one.group, one.opens, one.kind, one.isGraded].join();
      counts.set(one.group + place, (counts.get(one.group + place) ?? 0) + 1);
      return [one, `${place} ${counts.get(one.group + place)}`];
    }),
  );
  const scoreOf = (one: PackedActivity): number | undefined => scoreIn(progress, idOf(one));
  return activities.map((own) => {
    const alike = page.activities.filter((one) => places.get(one) === places.get(own));
    const best = Math.max(0, ...alike.map((one) => scoreOf(one) ?? 0));
    return own.kind === 'test' ? (scoreOf(own) ?? best) : best;
  });
}

/** The average of the graded activities that she has done. */
export function averageSoFar({ page, progress }: Standing): number {
  const scores = page.activities.flatMap((one) => (one.isGraded ? (scoreIn(progress, idOf(one)) ?? []) : []));
  return percentOf(sumOf(scores), 100 * scores.length);
}

/**
 * The average of all her graded activities, opened or not. An average of the opened ones would stay at 100 for a child
 * who stops coming, since a page sends a grade only while it is open. With none graded, it is the share that is done.
 */
export function gradeOf(standing: Standing): { percent: number; count: number } {
  const own = ownActivities(standing);
  const graded = own.some(({ isGraded }) => isGraded) ? own.filter(({ isGraded }) => isGraded) : own;
  const sum = sumOf(scoresOf(standing, graded));
  const count = graded.length;
  return { percent: percentOf(sum, 100 * count), count };
}
