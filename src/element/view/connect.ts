import type { AnyEventObject, AnyMachineSnapshot } from 'xstate';
import { HAS_CODES, HAS_PLATFORM } from '../../core/features';
import { visibleOffer, isNameless, platformOf } from '../../host/session';
import type { BarProps } from '../../ui/bar';
import type { FrameView } from '../../ui/frame';
import type { Screen, ViewProps } from '../../ui/screen';
import { resultCodeOf } from './codes';
import { failureDialog, offerDialog, panelDialog } from './dialogs';
import { noticesOf } from './notices';
import { practiceBanner, standingOf } from './platform';
import { scoreTableOf, shareButtonsOf } from './scores';
import type { HostSnapshot, ViewSource } from './source';

/** Turns a game's snapshot into its screen. */
export type ScreenOf = (
  snapshot: AnyMachineSnapshot,
  props: ViewProps<AnyEventObject, Record<string, unknown>>,
) => Screen;

function barOf({ context, send, t }: ViewSource, screen: Screen, isCovered: boolean): BarProps {
  const { session, panel, game, config, isMuted } = context;
  const isOnPlatform = !!platformOf(context);
  const player = isNameless(session!.player) && !isOnPlatform ? '' : session!.player;
  const toggle = (wanted: typeof panel) => (): void =>
    send({ type: 'SHOW', panel: panel === wanted ? undefined : wanted });
  const { quit } = screen;
  const label = t(player ? 'notYou' : screen.profile ? 'profile' : 'addName');
  return {
    t,
    screen,
    player,
    quit:
      quit && !isCovered
        ? { label: quit.label, onPress: quit.confirm ? toggle('quit') : quit.onQuit }
        : undefined,
    profileButton: session!.player || !game.asksForName ? { label, onPress: toggle('profile') } : undefined,
    onInstructions: screen.isMenu && !isCovered ? undefined : toggle('instructions'),
    onScores: isOnPlatform ? undefined : toggle('scores'),
    mute: config.sound ? { isMuted, toggle: () => send({ type: 'TOGGLE_MUTE' }) } : undefined,
  };
}

/** Turns the host's snapshot into plain data and handlers. It changes nothing. */
export function connect(snapshot: HostSnapshot, source: ViewSource, screenOf: ScreenOf): FrameView {
  const { context, send, t, lang, dir, effects } = source;
  const { game, config, session, scores } = context;
  const base = { title: t(game.title as never), lang, dir, colorScheme: config.colorScheme, notices: [] };
  if (snapshot.matches({ attached: 'failed' })) {
    const dialog = failureDialog(source);
    return { ...base, dialog, step: 'failed', announcement: [dialog.message!] };
  }
  if (!snapshot.matches({ attached: 'ready' }))
    return { ...base, waiting: t('loading'), step: 'waiting', announcement: [t('loading')] };

  const offer = visibleOffer(context);
  // These two panels act on the game, which an offer has stopped.
  const panel = offer && (context.panel === 'game' || context.panel === 'quit') ? undefined : context.panel;
  const isCovered = !!(panel ?? offer);
  const screen = screenOf(session!.snapshot, {
    t: t as never,
    lang,
    send: (event) => send({ type: 'PRESS', event }),
    isCovered,
    scoreTable: platformOf(context) ? undefined : scoreTableOf(source),
    standing: HAS_PLATFORM ? standingOf(source) : undefined,
    shareButtons: shareButtonsOf(source),
    resultCode: HAS_CODES ? resultCodeOf(source) : undefined,
    avatar: context.pickedAvatar ?? session!.avatar,
    pickAvatar: (avatar) => send({ type: 'PICK_AVATAR', avatar }),
    bestBefore: session!.bestBefore,
    show: (panel) => send({ type: 'SHOW', panel }),
    announce: effects.announce,
    play: effects.play,
  });
  const question = offer && offerDialog(source, offer);
  return {
    ...base,
    screen,
    bar: barOf(source, screen, isCovered),
    dialog: panel ? panelDialog(source, screen) : question,
    notices: noticesOf(source, screen),
    banner: HAS_PLATFORM ? practiceBanner(source, screen) : undefined,
    step: `${panel ?? offer?.reason ?? screen.step} ${!!scores?.matches({ tools: 'confirmingClear' })}`,
    announcement: question ? [question.title] : screen.announcement,
    onEscape: panel && (() => send({ type: 'SHOW' })),
  };
}
