import { ANONYMOUS, MAX_NAME_LENGTH } from '../../scores/rows';
import type { ButtonList } from '../../ui/button';
import type { FrameInfo, ViewProps } from '../../ui/screen';
import type { StatusMessage } from '../../ui/status';
import { WORD_SCORE_COLUMNS } from '../../words/view';
import type { FillBlanksContext } from './context';
import type { FillBlanksSnapshot, FillBlanksTexts } from './game';
import type { FillBlanksEvent } from './machine';
import { instructionsOf, messageOf, phaseOf } from './messages';
import type { PlayProps } from './play-screen';
import { playView } from './play-view';
import { hasMoved } from './rules';
import { sceneOf } from './scenes';
import type { SetupProps } from './setup-screen';
import { aids, wayOf } from './way';

export type FillBlanksViewProps = ViewProps<FillBlanksEvent, FillBlanksTexts>;

export type FillBlanksView = FrameInfo & ({ setup: SetupProps } | { play: PlayProps });

/** More categories than this are reached by typing. */
const MAX_CATEGORIES = 200;

function setupView(
  context: FillBlanksContext,
  phase: string,
  message: StatusMessage,
  { t, send, show }: FillBlanksViewProps,
): SetupProps {
  const art = sceneOf(context);
  if (phase === 'askingName') {
    const onEnter = (name: string): void => send({ type: 'NAME', name });
    return {
      title: t('blanksTitle'),
      scene: { art, tokens: 3, left: 3, mood: 'calm' },
      entry: {
        label: t('askName'),
        action: t('continue'),
        maxLength: MAX_NAME_LENGTH,
        autofocus: true,
        onEnter,
      },
      message,
      actions: [{ label: t('noName'), variant: 'quiet', onPress: () => onEnter(ANONYMOUS) }],
    };
  }
  if (phase === 'choosingCategory') {
    const onEnter = (name: string): void => send({ type: 'CATEGORY', name });
    return {
      title: t('pickCategory'),
      autofocus: true,
      categories: context.list.categories
        .slice(0, MAX_CATEGORIES)
        .map(({ name }) => ({ label: name || t('otherWords'), onPress: () => onEnter(name) })),
      entry: { label: t('typeCategory'), action: t('play'), onEnter },
      message,
    };
  }
  const isMenu = phase === 'menu';
  const actions: ButtonList = [
    {
      label: t(isMenu ? 'play' : 'playAgain'),
      variant: 'primary',
      autofocus: true,
      onPress: () => send({ type: 'PLAY' }),
    },
    isMenu && { label: t('instructions'), onPress: () => show('instructions') },
    isMenu && { label: t('quit'), onPress: () => send({ type: 'QUIT' }) },
  ];
  return {
    title: t(isMenu ? 'blanksTitle' : 'goodbye'),
    scene: { art, tokens: isMenu ? 5 : 1, left: 5, mood: 'happy' },
    message,
    actions,
  };
}

/** Turns the game's snapshot into plain data and handlers. */
export function connect(snapshot: FillBlanksSnapshot, given: FillBlanksViewProps): FillBlanksView {
  const { context } = snapshot;
  const { t } = given;
  const send = (event: FillBlanksEvent): void => {
    for (const aid of aids) aid.beforePress?.(snapshot as never, given as never, event.type);
    given.send(event);
  };
  const props = { ...given, send };
  const phase = phaseOf(snapshot);
  const message = messageOf(context, phase, t, !!props.percent);
  const canQuit = phase !== 'menu' && snapshot.can({ type: 'QUIT' });
  const hasWorkToLose = snapshot.matches('playing') && hasMoved(context);
  const confirm = hasWorkToLose ? { question: t('confirmQuit'), yes: t('yesQuit') } : undefined;
  const common = {
    step: phase,
    instructions: () => instructionsOf(context, t),
    scoreColumns: WORD_SCORE_COLUMNS,
    quit: canQuit ? { label: t('quit'), onQuit: () => send({ type: 'QUIT' }), confirm } : undefined,
  };
  const card = wayOf(context).course.card?.(context, phase, props as never);
  if (card)
    return {
      ...common,
      setup: card,
      announcement: [`${card.autofocus ? '' : card.title} ${card.message.text}`],
    };
  if (!message || !(snapshot.matches('settingUp') || phase === 'goodbye'))
    return { ...common, ...playView(context, phase, message, props) };
  return {
    ...common,
    setup: setupView(context, phase, message, props),
    announcement: [message.text, context.note],
    isMenu: phase === 'menu',
  };
}
