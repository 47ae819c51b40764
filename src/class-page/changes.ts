// How each event changes the page's context. Progress is read afresh before a change, since another tab may have played.
import { dayOf } from '../games/fill-blanks/ways/learn/standing';
import { clipName } from '../scores/rows';
import { dayOfDate } from './calendar';
import type { ClassPageContext, ClassPageEvent } from './context';
import type { Step } from './keeper';
import { idOf, type PackedPage } from './page';
import { merged } from './merge';
import { NO_PROGRESS, scoreIn, type Progress } from './progress';
import { withLessonScores } from './standing';
import { withEnding, withTurns } from './steps';

type Change = Partial<ClassPageContext>;

export const todayOn = ({ preview }: PackedPage): number =>
  preview ? dayOfDate(preview.today) : dayOf(new Date());

const now = (): number => Math.floor(Date.now() / 1000);

export function reread(context: ClassPageContext, player = context.player): Change {
  const { keeper, page } = context;
  const stored = player ? keeper.read(player) : NO_PROGRESS;
  const fresh = { player, today: todayOn(page), progress: stored ?? NO_PROGRESS };
  return {
    ...fresh,
    progress: withLessonScores({ ...context, ...fresh }),
    isUnreadable: !stored || (player === context.player && context.isUnreadable),
  };
}

/** Changes her progress, and gives what the keeper is to write. */
export function changed(context: ClassPageContext, change: (progress: Progress) => Progress): Change {
  const fresh = { ...context, ...reread(context) };
  return { ...fresh, progress: withLessonScores({ ...fresh, progress: change(fresh.progress) }) };
}

export function afterStep(context: ClassPageContext, event: ClassPageEvent): [Change, Step] {
  const { news, turns } = event as ClassPageEvent & { type: 'STEP' };
  const { activity } = context.chosen!;
  const step: Step = { activity, news };
  const hasEnded = activity.kind !== 'learn' && news.signals.some(({ type }) => type === 'end');
  const isTry = activity.kind === 'test' && !news.session.finished;
  if (isTry) return [{ firstTry: scoreIn(context.progress, idOf(activity)) }, step];
  if (!turns.length && !hasEnded) return [{}, step];
  const time = now();
  const change = changed(context, (before) => {
    if (!hasEnded) return { ...withTurns(before, turns, time), time };
    const { progress, played } = withEnding({ ...context, progress: before }, activity, news.session, time);
    step.played = played;
    return { ...progress, time };
  });
  return [{ ...change, hasUntakenWork: true }, step];
}

/** A code brings its child's work into whatever this device has of hers. */
export function restored(
  context: ClassPageContext,
  { player, progress }: Pick<ClassPageContext, 'player' | 'progress'>,
): Change {
  const hers = { ...context, ...reread(context, clipName(player)) };
  return { ...changed(hers, (own) => merged(own, progress)), status: 'restored' };
}
