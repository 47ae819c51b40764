import { HAS_CODES, HAS_LEARNING, HAS_PLATFORM } from '../../core/features';
import { levelsOwnerOf } from '../../host/learning';
import { isGraded, platformOf, tableOf } from '../../host/session';
import type { Notice } from '../../ui/frame';
import type { FrameInfo } from '../../ui/screen';
import type { CommonTexts } from '../../ui/texts';
import { codeNotice } from './codes';
import { platformNotice } from './platform';
import { toScores } from './scores';
import type { ViewSource } from './source';

type Key = keyof CommonTexts;

/** The lines below the game that say what is, and is not, being saved and sent. */
export function noticesOf(source: ViewSource, screen: FrameInfo): Notice[] {
  const { context, send, t } = source;
  const { config, scores, savedGame, levels } = context;
  const session = context.session!;
  const notice = (text: Key, label?: Key, onPress?: () => void, name = ''): Notice => ({
    text: t(text, { name }),
    isWarning: true,
    action: label && { label: t(label), onPress: onPress! },
  });

  if (session.isInspected) return [notice('inspected')];
  const { unsaved, damaged } = scores!.context;
  return [
    HAS_PLATFORM && config.storage === 'scorm' && platformNotice(source, screen),
    unsaved.some(({ trouble }) => trouble) && notice('scoreNotSaved', 'retry', toScores(source, 'RETRY')),
    tableOf(context).store.isVolatile && notice('storageBlocked'),
    damaged.length > 0 &&
      notice('rowDamaged', 'removeDamaged', toScores(source, 'REMOVE_DAMAGED'), damaged.join(', ')),
    isGraded(context) && platformOf(context)!.isUnreadable && notice('savedUnreadable'),
    session.hasUnreadableSave &&
      notice('savedUnreadable', 'removeSaved', () => send({ type: 'REMOVE_UNREADABLE' })),
    HAS_LEARNING &&
      !!levels?.context.unreadable.includes(levelsOwnerOf(context)) &&
      notice('levelsUnreadable', 'removeDamaged', () => send({ type: 'REMOVE_LEVELS' })),
    HAS_LEARNING && !!levels?.context.failures && notice('levelsNotSaved'),
    HAS_CODES && codeNotice(source, screen),
    session.saveNotice && notice(session.saveNotice),
    !!session.savedUnder && savedGame!.context.failures > 0 && notice('progressNotSaved'),
  ].filter((one) => !!one);
}
