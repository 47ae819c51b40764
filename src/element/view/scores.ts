import type { ScoreTableProps, ScoreTools } from '../../ui/score-table';
import type { ViewSource } from './source';

export function scoreTableOf({
  session,
  scores,
  sending,
  t,
  lang,
}: ViewSource): Omit<ScoreTableProps, 'columns'> {
  const { rows, unsaved, trouble, badField } = scores.context;
  const isWaiting = !trouble && (!scores.matches({ open: 'fresh' }) || unsaved.some((one) => !one.trouble));
  const status = trouble ? t(trouble) : badField ? t('store-row-bad', { name: badField }) : '';
  return {
    t,
    lang,
    rows,
    player: session.player,
    emptyText: isWaiting ? t('loading') : status || unsaved.length ? '' : t('noScores'),
    status,
    // The notice of an unsaved score has a Retry of its own.
    onRetry: trouble === 'storeFailed' && !unsaved.length ? sending('scores', { type: 'RETRY' }) : undefined,
  };
}

export function scoreToolsOf({ session, sending, showing, t }: ViewSource): ScoreTools {
  const onCancel = showing({ name: 'scores' });
  return {
    more: [],
    question: session.panel?.name === 'clear' ? [t('confirmClear')] : undefined,
    onAskToClear: showing({ name: 'clear' }),
    onCancel,
    onClear() {
      onCancel();
      sending('scores', { type: 'CLEAR' })();
    },
  };
}
