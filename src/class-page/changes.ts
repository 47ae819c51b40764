// How each event changes the page's context. Progress is read afresh before a change, since another tab may have played.
import { dayOf } from '../games/fill-blanks/ways/learn/standing';
import { MAX_NAME_LENGTH, tidyName } from '../scores/rows';
import { dayOfDate } from './calendar';
import type { PageContext, PageEvent } from './context';
import type { Step } from './keeper';
import { idOf, type PackedPage } from './page';
import { merged, NO_PROGRESS, type Progress } from './progress';
import { withLessonScores } from './standing';
import { withEnding, withTurns } from './steps';

type Change = Partial<PageContext>;

export const todayOn = ({ preview }: PackedPage): number =>
  preview ? dayOfDate(preview.today) : dayOf(new Date());

const now = (): number => Math.floor(Date.now() / 1000);

export const nameOf = (typed: string): string => [...tidyName(typed)].slice(0, MAX_NAME_LENGTH).join('');

export function reread(context: PageContext, player = context.player): Change {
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
export function changed(context: PageContext, change: (progress: Progress) => Progress): Change {
  const fresh = { ...context, ...reread(context) };
  return { ...fresh, progress: withLessonScores({ ...fresh, progress: change(fresh.progress) }) };
}

export function afterStep(context: PageContext, event: PageEvent): [Change, Step] {
  const { news, turns } = event as PageEvent & { type: 'STEP' };
  const { activity } = context.chosen!;
  const step: Step = { activity, news };
  const hasEnded = activity.kind !== 'learn' && news.signals.some(({ type }) => type === 'end');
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
  context: PageContext,
  { player, progress }: Pick<PageContext, 'player' | 'progress'>,
): Change {
  const isTest = (id: number): boolean =>
    context.page.activities.some((one) => one.kind === 'test' && idOf(one) === id);
  const hers = { ...context, ...reread(context, nameOf(player)) };
  return { ...changed(hers, (own) => merged(own, progress, isTest)), status: 'restored' };
}
