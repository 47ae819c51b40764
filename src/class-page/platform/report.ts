// The teacher's report on a platform: a line for each activity that the pupil has played.
import type { Connection } from '../../scorm/api';
import { InteractionWriter, type ReportedWord } from '../../scorm/interactions';
import type { State } from '../../scorm/state';
import { lessonResult, resultCode, type Played } from '../code';
import { idOf, type PackedActivity } from '../page';
import { scoreIn } from '../progress';
import type { Standing } from '../standing';
import { wordsOf } from '../words';
import { MAX_LINE_LENGTH, writeLine } from './report-line';

interface Line extends ReportedWord {
  /** What stands in for a response that this browser does not have. */
  fallback: () => string;
}

export function responseOf(standing: Standing, activity: PackedActivity, played?: Played): string {
  const percent = activity.isGraded ? (scoreIn(standing.progress, idOf(activity)) ?? 0) : undefined;
  const withTries = (count: number): string => {
    const items = played!.items.map((item) => ({ ...item, tries: count ? item.tries?.slice(-count) : [] }));
    return writeLine(percent, activity.title, resultCode(standing, activity, { ...played!, items }));
  };
  const whole = played && [5, 1, 0].map(withTries).find(({ length }) => length <= MAX_LINE_LENGTH);
  return whole ?? writeLine(percent, activity.title);
}

/** A lesson's line replaces that of her last visit, so it also tells of the words that are still missed from then. */
export function lessonResponse(
  standing: Standing,
  lesson: PackedActivity,
  always?: boolean,
): string | undefined {
  const played = lessonResult(standing, lesson, always);
  if (!played) return undefined;
  const { progress, page } = standing;
  const earlier = wordsOf(page, lesson).flatMap(({ key }) =>
    key in progress.missed && !progress.news[key]
      ? [[key, { time: played.seconds, misses: 1, hinted: false, tries: [] }] as const]
      : [],
  );
  const news = { ...Object.fromEntries(earlier), ...progress.news } as typeof progress.news;
  return responseOf(
    standing,
    lesson,
    lessonResult({ ...standing, progress: { ...progress, news } }, lesson, true),
  );
}

/** `responses` are those that were written in this browser, by the activity's id. */
export function linesOf(standing: Standing, responses: Record<number, string>): Line[] {
  const activities = new Map(standing.page.activities.map((one) => [idOf(one), one]));
  return standing.progress.scores.map(([id, percent]) => {
    const activity = activities.get(id);
    return {
      id: `activity-${id}`,
      answer: activity?.title ?? '',
      isRight: percent === 100,
      response: responses[id],
      fallback: () =>
        !activity
          ? `${percent}%`
          : (activity.kind === 'learn' && lessonResponse(standing, activity, true)) ||
            responseOf(standing, activity),
    };
  });
}

/**
 * A line of an earlier visit stays as the platform has it. One that the platform lacks gets its fallback: a lesson that
 * opens with stars from another list, a game without words, or a line whose commit was lost.
 */
export class LineWriter extends InteractionWriter {
  constructor(
    private readonly connection: Connection,
    private readonly kept: State,
  ) {
    super(connection, kept);
  }

  override write(lines: ReportedWord[], fingerprint: string, isDone: boolean): boolean {
    const known = this.kept.fits === fingerprint ? (this.kept.declared ?? 0) : 0;
    const { isRespelled } = this.kept;
    const filled = (lines as Line[]).map((line, at) => {
      const response = line.response ?? (at < known ? undefined : line.fallback());
      if (response && at < known)
        this.connection.set(`interactions.${at}.id`, line.id + (isRespelled ? '.' : ''));
      return { ...line, response: response && response + (isRespelled ? ' ' : '') };
    });
    return super.write(filled, fingerprint, isDone);
  }
}
