import { hasMoves, isTemporary, tableOf } from '../../host/session/play';
import type { Notice } from '../../ui/frame';
import type { ViewSource } from './source';

export const warning = (text: string, label?: string, onPress?: () => void): Notice => ({
  text,
  isWarning: true,
  action: label && onPress ? { label, onPress } : undefined,
});

/** Between games, there is room to say that the page may forget. That is then the first notice. */
export const warnsOfLeaving = ({ session, isInspected }: ViewSource): boolean | undefined =>
  !isInspected && isTemporary(session) && !hasMoves(session);

/** The lines below the game that say what is not being saved. */
export function noticesOf(source: ViewSource): Notice[] {
  const { session, scores, savedGame, isInspected, sending, t } = source;
  if (isInspected) return [warning(t('inspected'))];
  const { unsaved, damaged } = scores.context;
  const { savedUnder, saveNotice } = session;
  return [
    tableOf(session).store.isVolatile
      ? warning(t('storageBlocked'))
      : warnsOfLeaving(source) && warning(t('mayForget')),
    unsaved.some(({ trouble }) => trouble) &&
      warning(t('scoreNotSaved'), t('retry'), sending('scores', { type: 'RETRY' })),
    damaged.length > 0 &&
      warning(
        t('rowDamaged', { name: damaged.join(', ') }),
        t('removeDamaged'),
        sending('scores', { type: 'REMOVE_DAMAGED' }),
      ),
    savedUnder &&
      savedGame.matches('unreadable') &&
      warning(t('savedUnreadable'), t('removeSaved'), sending('savedGame', { type: 'REMOVE_UNREADABLE' })),
    saveNotice && warning(t(saveNotice as never)),
    savedUnder && savedGame.context.isFailing && warning(t('progressNotSaved')),
  ].filter((one) => !!one) as Notice[];
}
