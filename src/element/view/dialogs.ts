import type { Failure } from '../../core/game';
import { hasMoves, isTemporary } from '../../host/session/play';
import { isNameless, MAX_NAME_LENGTH } from '../../scores/rows';
import type { ButtonProps } from '../../ui/button';
import type { DialogProps } from '../../ui/card';
import type { Screen } from '../../ui/screen';
import type { CommonTexts } from '../../ui/texts';
import { scoreToolsOf } from './scores';
import { failureText, type AnyViewProps, type ViewSource } from './source';

export const MAIN = { variant: 'primary', autofocus: true } as const;

export const failureDialog = (t: ViewSource['t'], failure: Failure, onPress: () => void): DialogProps => ({
  title: t('cannotStart'),
  message: failureText(t, failure),
  report: failure.details ? { text: failure.details, lang: 'en' } : undefined,
  buttons: [failure.canRetry && { ...MAIN, label: t('retry'), onPress }],
});

export function offerDialog({ session, send, t }: ViewSource, isConfirming: boolean): DialogProps {
  type Choice = [label: keyof CommonTexts, type: 'CONTINUE' | 'KEEP' | 'DROP' | 'CANCEL'];
  const ask = (title: keyof CommonTexts, ...choices: (Choice | false)[]): DialogProps => ({
    title: t(title),
    buttons: choices
      .filter((choice) => !!choice)
      .map(([label, type], at) => ({
        ...(!at && MAIN),
        label: t(label),
        confirms: isConfirming && at > 0,
        onPress: () => send({ type }),
      })),
  });
  const reason = session.offer?.reason;
  const keep: Choice | false = hasMoves(session) && ['keepThisGame', 'KEEP'];
  if (isConfirming) return ask('confirmNewGame', ['cancel', 'CANCEL'], ['yesNewGame', 'DROP']);
  if (reason === 'ended') return ask('endedElsewhere', ['newGame', 'CONTINUE']);
  if (reason === 'replaced') return ask('replacedElsewhere', keep, ['newGame', 'CONTINUE']);
  if (reason === 'late') return ask('foundLate', keep, ['openOlderGame', 'CONTINUE']);
  const drop: Choice | false = !session.account?.counts() && ['newGame', 'DROP'];
  return ask(reason === 'moved' ? 'movedElsewhere' : 'unfinished', ['continue', 'CONTINUE'], drop);
}

export const backButton = ({ t, showing }: Pick<ViewSource, 't' | 'showing'>): ButtonProps => ({
  label: t('back'),
  onPress: showing(),
});

function profileDialog(source: ViewSource, screen: Screen): DialogProps {
  const { session, send, t } = source;
  const profile = { title: t('profile'), content: screen.profile };
  if (session.account) return { ...profile, autofocus: true, buttons: [backButton(source)] };
  return {
    ...profile,
    entry: {
      label: t('askName'),
      action: t(isTemporary(session) ? 'continue' : 'save'),
      maxLength: MAX_NAME_LENGTH,
      autofocus: true,
      onEnter: (name) => send(name.trim() ? { type: 'SET_NAME', name } : { type: 'SHOW' }),
    },
    buttons: [
      backButton(source),
      !isNameless(session.player) && {
        label: t('noName'),
        variant: 'quiet',
        onPress: () => send({ type: 'SET_NAME', name: '' }),
      },
    ],
  };
}

/** A module's own panel is drawn by that module. */
export function panelDialog(
  source: ViewSource,
  screen: Screen,
  props: AnyViewProps,
): DialogProps | undefined {
  const { session, t } = source;
  const back = backButton(source);
  const { confirm, onQuit } = screen.quit ?? {};
  switch (session.panel?.name) {
    case 'profile':
      return profileDialog(source, screen);
    case 'game':
      return screen.panel?.();
    case 'instructions':
      return { title: t('instructions'), autofocus: true, rules: screen.instructions(), buttons: [back] };
    case 'scores':
    case 'clear': {
      const tools = scoreToolsOf(source);
      const table = props.scoreTable && { ...props.scoreTable, columns: screen.scoreColumns, tools };
      return { title: t('scores'), autofocus: !tools.question, table, buttons: [back] };
    }
    case 'quit': {
      const onPress = (): void => {
        source.showing()();
        onQuit!();
      };
      const stay = { ...back, ...MAIN, label: t('keepPlaying') };
      return (
        confirm && {
          title: confirm.question,
          buttons: [stay, { label: confirm.yes, confirms: true, onPress }],
        }
      );
    }
  }
  return undefined;
}
