import { tableOf } from '../../host/session/play';
import type { Notice } from '../../ui/frame';
import type { ViewSource } from './source';

export const warning = (text: string, label?: string, onPress?: () => void): Notice => ({
  text,
  isWarning: true,
  action: label && onPress ? { label, onPress } : undefined,
});

/** The lines below the game that say what is not being saved. */
export function noticesOf({ session, scores, savedGame, isInspected, sending, t }: ViewSource): Notice[] {
  if (isInspected) return [warning(t('inspected'))];
  const { unsaved, damaged } = scores.context;
  const { savedUnder, saveNotice } = session;
  return [
    unsaved.some(({ trouble }) => trouble) &&
      warning(t('scoreNotSaved'), t('retry'), sending('scores', { type: 'RETRY' })),
    tableOf(session).store.isVolatile && warning(t('storageBlocked')),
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
