import { isGraded, platformOf, tableOf } from '../../host/session';
import type { Notice } from '../../ui/frame';
import type { CommonTexts } from '../../ui/texts';
import { toScores } from './scores';
import type { ViewSource } from './source';

type Key = keyof CommonTexts;

/** The lines below the game that say what is, and is not, being saved and sent. */
export function noticesOf(source: ViewSource): Notice[] {
  const { context, send, t } = source;
  const { config, game, scores, savedGame } = context;
  const session = context.session!;
  const notice = (text: Key, label?: Key, onPress?: () => void, name = ''): Notice => ({
    text: t(text, { name }),
    action: label && { label: t(label), onPress: onPress! },
  });
  const toPlatform = (type: 'RETRY' | 'FINISH') => (): void => send({ type: 'TO_PLATFORM', event: { type } });

  function platformNotice(): Notice {
    const platform = platformOf(context);
    if (!platform) return notice('noPlatform');
    if (platform.isFinished) return notice(platform.hasFailed ? 'platformRefused' : 'platformFinished');
    if (platform.hasFailed) return notice('platformRefused', 'retry', toPlatform('RETRY'));
    if (isGraded(context)) return notice(game.grade?.(session.snapshot) ? 'graded' : 'completion');
    if (platform.isGrading) return notice('practice');
    return notice(session.wasGraded ? 'resultSent' : 'practice', 'finish', toPlatform('FINISH'));
  }

  if (session.isInspected) return [notice('inspected')];
  const { unsaved, damaged } = scores!.context;
  return [
    config.storage === 'scorm' && platformNotice(),
    unsaved.some(({ trouble }) => trouble) && notice('scoreNotSaved', 'retry', toScores(source, 'RETRY')),
    tableOf(context).store.isVolatile && notice('storageBlocked'),
    damaged.length > 0 &&
      notice('rowDamaged', 'removeDamaged', toScores(source, 'REMOVE_DAMAGED'), damaged.join(', ')),
    isGraded(context) && platformOf(context)!.isUnreadable && notice('savedUnreadable'),
    session.hasUnreadableSave &&
      notice('savedUnreadable', 'removeSaved', () => send({ type: 'REMOVE_UNREADABLE' })),
    session.hadOutdatedSave && notice('savedChanged'),
    !!session.slotOwner && savedGame!.context.failures > 0 && notice('progressNotSaved'),
  ].filter((one) => !!one);
}
