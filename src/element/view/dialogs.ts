import { HAS_CODES } from '../../core/features';
import type { Offer } from '../../host/context';
import { isGraded, isNameless, platformOf } from '../../host/session';
import { MAX_NAME_LENGTH } from '../../scores/rows';
import type { ButtonProps } from '../../ui/button';
import type { DialogProps } from '../../ui/card';
import type { Screen } from '../../ui/screen';
import { codesDialog } from './codes';
import { reportText, scoreTableOf, scoreToolsOf, shareButtonsOf } from './scores';
import { failureText, type ViewSource } from './source';

const MAIN = { variant: 'primary', autofocus: true } as const;

export function failureDialog({ context: { failure }, send, t }: ViewSource): DialogProps {
  const { details, canRetry } = failure!;
  return {
    title: t('cannotStart'),
    message: failureText(t, failure!),
    report: details ? { text: details, lang: 'en' } : undefined,
    buttons: [canRetry && { ...MAIN, label: t('retry'), onPress: () => send({ type: 'RETRY' }) }],
  };
}

export function offerDialog({ context, send, t }: ViewSource, { reason }: Offer): DialogProps {
  const resume = (label: string): ButtonProps => ({ label, onPress: () => send({ type: 'CONTINUE' }) });
  const decline = (label: string): ButtonProps => ({ label, onPress: () => send({ type: 'DECLINE' }) });
  if (reason === 'ended')
    return { title: t('endedElsewhere'), buttons: [{ ...decline(t('newGame')), ...MAIN }] };
  if (reason === 'late') {
    return {
      title: t('foundLate'),
      buttons: [{ ...decline(t('keepThisGame')), ...MAIN }, resume(t('openOlderGame'))],
    };
  }
  return {
    title: t(reason === 'moved' ? 'movedElsewhere' : 'unfinished'),
    buttons: [{ ...resume(t('continue')), ...MAIN }, !isGraded(context) && decline(t('newGame'))],
  };
}

export function panelDialog(source: ViewSource, screen: Screen): DialogProps {
  const { context, send, t } = source;
  const { panel, shareStatus, session } = context;
  const back = { label: t('back'), onPress: () => send({ type: 'SHOW' }) };
  if (panel === 'quit') {
    const { confirm, onQuit } = screen.quit ?? {};
    const quit = (): void => {
      back.onPress();
      onQuit!();
    };
    return {
      title: confirm?.question ?? '',
      buttons: [
        { ...back, ...MAIN, label: t('keepPlaying') },
        confirm && { label: confirm.yes, onPress: quit },
      ],
    };
  }
  if (panel === 'game') return screen.panel!();
  if (panel === 'instructions')
    return { title: t('instructions'), autofocus: true, rules: screen.instructions(), buttons: [back] };
  if (panel === 'scores') {
    const tools = scoreToolsOf(source);
    const table = { ...scoreTableOf(source), columns: screen.scoreColumns, tools };
    return { title: t('scores'), autofocus: !tools.isConfirmingClear, table, buttons: [back] };
  }
  if (HAS_CODES && panel === 'codes') return { ...codesDialog(source), buttons: [back] };
  if (panel === 'result') {
    return {
      title: t('selfReported'),
      autofocus: true,
      report: { text: reportText(source).replace(/.*\n/, '') },
      status: shareStatus ? t(shareStatus) : '',
      buttons: [...shareButtonsOf(source), back],
    };
  }
  const profile = { title: t('profile'), picture: screen.profile };
  if (platformOf(context))
    return { ...profile, autofocus: true, message: t('platformName'), buttons: [back] };
  return {
    ...profile,
    entry: {
      label: t('askName'),
      action: t('save'),
      maxLength: MAX_NAME_LENGTH,
      autofocus: true,
      onEnter: (name) => send(name.trim() ? { type: 'SET_NAME', name } : { type: 'SHOW' }),
    },
    buttons: [
      back,
      !isNameless(session!.player) && {
        label: t('noName'),
        variant: 'quiet',
        onPress: () => send({ type: 'SET_NAME', name: '' }),
      },
    ],
  };
}
